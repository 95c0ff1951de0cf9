"""Feeds damaged input to the engine's parsers. For a long run: python -m tests.support.engine.fuzz 100000"""

import copy
import random
import sys

from brloh.engine import GAMES, Game, IllegalMove, InvalidInput, new_game, read_record
from brloh.engine.smecka.deck import parse_deck
from tests.support.engine.positions import FIXTURES, ODD_DECK

PIECES = [
    *"\"'[]{},=.#-_ \n\0ě٣²\u202e\ud800",
    "0",
    "99",
    "1e9",
    "nan",
    "true",
    "2020-01-01",
    "[[cards]]",
    "red",
]
VALUES = [
    None,
    True,
    -1,
    0,
    3,
    2**200,
    1.5,
    float("nan"),
    "",
    "pass",
    "\ud800",
    "\n",
    [],
    [[]],
    [0, 0],
    {},
    {1: 2},
]
DECK = ODD_DECK.read_text()
RECORDS = [read_record(path) for path in sorted(FIXTURES.glob("*.json"))]


def damaged_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(["", *PIECES]) + text[at + rng.choice([0, 1, 5]) :]
    return text


def damaged_value(value, rng):
    if not value or not isinstance(value, dict | list) or rng.random() < 0.1:
        return (
            damaged_text(value, rng) if isinstance(value, str) and rng.random() < 0.5 else rng.choice(VALUES)
        )
    value = copy.copy(value)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if rng.random() < 0.2:
        del value[key]
    else:
        value[key] = damaged_value(value[key], rng)
    return value


def move(rng):
    game = new_game(rng.choice(list(GAMES)), seed=rng.getrandbits(32))
    game.play(game.to_act[0], damaged_value(rng.choice(list(GAMES[game.name].rules.notation)), rng))


def deck(rng):
    parse_deck(damaged_text(DECK, rng))


def record(rng):
    whole = rng.choice(RECORDS)
    Game.from_record(damaged_value(whole | {"moves": whole["moves"][:5]}, rng)).record()


PARSERS = {"move": move, "deck": deck, "record": record}


def fuzz(parser, inputs):
    """How many inputs were refused. Any other error escapes."""
    rng, refused = random.Random(0), 0
    for _ in range(inputs):
        try:
            PARSERS[parser](rng)
        except (IllegalMove, InvalidInput) as error:
            assert "\n" not in str(error) and len(str(error).encode()) < 500
            refused += 1
    return refused


if __name__ == "__main__":
    for name in PARSERS:
        print(f"{name}: {fuzz(name, int(sys.argv[1])):,} of {int(sys.argv[1]):,} refused, no crash")
