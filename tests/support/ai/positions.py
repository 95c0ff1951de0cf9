"""Positions from seeded random games."""

import random

from brloh.ai.games import SPECS
from brloh.engine import new_game

MODES = [(spec.name, players, teams) for spec in SPECS.values() for players, teams in spec.modes]


def games_in_play(name, players=4, teams=False, *, every=5, count=12, deck=None):
    """`count` unfinished games, `every` moves apart."""
    rng = random.Random(f"{name}{players}{teams}")
    game = None
    while count:
        if game is None or game.over:
            game = new_game(name, players, teams=teams, seed=rng.getrandbits(64), deck=deck)
        if game.moves_played % every == every - 1:
            count -= 1
            yield game.copy()
        seat = rng.choice(game.to_act)
        game.play(seat, rng.choice(game.view(seat).moves))


def awaited_view(game):
    return game.view(game.to_act[-1])
