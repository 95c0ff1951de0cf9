"""Generated positions near the end of a round or a game, and how the AI does in them."""

import random
from collections import Counter

from brloh.ai import load_opponent
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.engine import new_game
from tests.support.ai.slow_solver import sure_moves

CARDS_TO_LAY = 4


def is_near_the_end(view):
    if view.game == "medved":
        has_three = len(view.seats[view.seat].parts) == 3
        return has_three and any(move.verb in ("set", "edward", "pay", "defend") for move in view.moves)
    return sum(seat.laid.count(None) for seat in view.seats) <= CARDS_TO_LAY


def endings(name):
    """From games of every mode between players of mixed strength."""
    rng = random.Random(name)
    players = [load_opponent(level, 1) for level in ("level2", "scripted", "normal")]
    while True:
        count, teams = rng.choice(SPECS[name].modes)
        game = new_game(name, count, teams=teams, seed=rng.getrandbits(64))
        while not game.over:
            view = game.view(game.to_act[0])
            if is_near_the_end(view):
                yield game
            game.play(view.seat, rng.choice(players).choose(view))


def judge(game):
    """Counts a sure win, whether the proofs differ from the slow solver's, and the players that miss it."""
    view = game.view(game.to_act[0])
    sure, proofs = sure_moves(game, view.seat), Decisions.of(view).proofs[0]
    proved = {move for move, action in zip(view.moves, view.actions, strict=True) if proofs[action] > 0}
    found = Counter(sure=bool(sure), wrong=proved != sure)
    if sure:
        normal, hard = (load_opponent(level, game.moves_played) for level in ("normal", "hard"))
        found["missed"] = sum(each.choose(view) not in sure for each in (normal, hard))
    return found
