"""Random Smečka decks to train on, so that the network can play any deck file."""

import numpy as np
from numpy.typing import NDArray

from brloh.engine.smecka.deck import MAX_TRAPS
from brloh.engine.smecka.state import CARDS, FACES

MOST_OF_A_SYMBOL = {"heart": 7, "season": 8, "claw": 6, "trap": MAX_TRAPS}


def random_faces(rng: np.random.Generator) -> np.void:
    faces: np.void = np.zeros(1, FACES)[0]
    faces["value"] = _values(rng)
    faces["colour"] = np.arange(CARDS) >= CARDS // 2
    places = rng.permutation(CARDS)
    overlap = rng.random() < 0.3
    for symbol, most in MOST_OF_A_SYMBOL.items():
        count = rng.integers(most + 1) if rng.random() < 0.7 else rng.integers(2, 5)
        faces[symbol][places[:count]] = 1
        places = rng.permutation(CARDS) if overlap else np.roll(places, -count)
    faces["backs_show_colour"] = rng.random() < 0.4
    return faces


def _values(rng: np.random.Generator) -> NDArray[np.int64]:
    """The first half is blue, so where the values are sorted, a card's colour hints at its value."""
    highest = rng.integers(4, 25)
    match rng.integers(4):
        case 0:
            return np.tile(np.linspace(1, highest, CARDS // 2).round().astype(np.int64), 2)
        case 1:
            values = np.linspace(1, highest, CARDS).round().astype(np.int64)
        case 2:
            values = rng.integers(0, highest + 1, CARDS)
        case _:
            values = rng.integers(-highest, highest + 1, CARDS)
    return np.sort(values) if rng.random() < 0.4 else rng.permutation(values)
