"""The search for the daily puzzle."""

import numpy as np

from brloh.ai import load_opponent
from brloh.ai.puzzles import SMALLEST_LEAD, puzzle_in
from brloh.ai.review import Decision, compare
from brloh.engine import Game


def test_a_puzzles_move_has_a_reason_and_stays_ahead_on_other_deals():
    coach = load_opponent("normal", 0)
    found = next(filter(None, (puzzle_in(coach, "smecka", seed) for seed in range(100))))
    game, chances = Game.from_record(found.record), list(found.chances.values())
    view = game.view(game.to_act[0])
    assert set(found.chances) == set(map(str, view.moves)) and found.reason.kind != "search"
    assert chances == sorted(chances, reverse=True) and chances[0] - chances[1] >= SMALLEST_LEAD
    best, *others = sorted(view.moves, key=lambda move: -found.chances[str(move)])
    again = compare(coach, np.random.default_rng(99), Decision(game.moves_played, view, best), others, 4, 50)
    assert all(each.cost < 0 for each in again)
