"""Random Smečka decks to train on, so that the network can play any deck file."""

import numpy as np

from brloh.engine.smecka.deck import MAX_TRAPS
from brloh.engine.smecka.state import CARDS, FACES


def random_faces(rng: np.random.Generator) -> np.void:
    faces: np.void = np.zeros(1, FACES)[0]
    highest = rng.integers(4, 25)
    shape = rng.integers(3)
    if shape == 0:
        faces["value"] = np.tile(np.linspace(1, highest, CARDS // 2).round(), 2)
    else:
        values = rng.integers(-highest * (shape - 1), highest + 1, CARDS)
        faces["value"] = (
            np.sort(values) if rng.random() < 0.3 else values
        )  # If sorted, colour hints at value.
    faces["colour"] = np.arange(CARDS) >= CARDS // 2
    free = list(rng.permutation(CARDS))
    overlap = rng.random() < 0.5
    for symbol, most in (("heart", 6), ("season", 6), ("claw", 5), ("trap", MAX_TRAPS - 1)):
        count = rng.integers(most + 1) if rng.random() < 0.5 else rng.integers(2, 5)
        cards = rng.choice(CARDS, count, replace=False) if overlap else [free.pop() for _ in range(count)]
        faces[symbol][cards] = 1
    faces["backs_show_colour"] = rng.random() < 0.4
    return faces
