"""Sure wins are found and taken, and nothing else is called sure."""

from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from brloh.ai import LADDER, load_opponent
from brloh.ai.claims import percent
from brloh.ai.decisions import Decisions
from brloh.engine import Deck, Game, new_game, read_record
from tests.support.ai.endings import endings, judge
from tests.support.ai.slow_solver import sure_moves
from tests.support.engine.positions import smecka


def recorded(name):
    game = Game.from_record(read_record(Path(__file__).with_name("fixtures") / f"{name}.json"))
    return game, game.view(game.to_act[0])


@pytest.mark.parametrize(("name", "positions"), [("medved", 400), ("smecka", 1500)])
def test_the_proofs_are_the_slow_solvers_and_no_sure_win_is_missed(name, positions):
    found = sum(map(judge, islice(endings(name), positions)), Counter())
    assert found["sure"] > 30 and (found["wrong"], found["missed"]) == (0, 0)


@pytest.mark.parametrize(
    ("name", "moves", "chance", "reason"),
    [
        ("medved-last-part", {"edward explorer"}, 1, "last-part"),
        ("smecka-match-point", {"river 0", "river 1"}, 1, "proved"),
        ("smecka-sure-round", {"take 0 0", "take 0 1"}, None, "proved"),
    ],
)
def test_every_level_and_the_coach_take_a_sure_win(name, moves, chance, reason):
    game, view = recorded(name)
    assert set(map(str, sure_moves(game, view.seat))) == moves
    assert {str(load_opponent(level, 1).choose(view)) for level in LADDER} <= moves
    advice = load_opponent("normal", 1).explain(view)
    assert str(advice.move) in moves and (advice.reason, advice.is_close) == (reason, False)
    assert advice.chance == chance if chance else advice.chance < 0.9


def test_a_chance_is_100_percent_only_when_it_is_proved():
    game, view = recorded("smecka-false-certainty")
    assert not sure_moves(game, view.seat)
    for seed in range(3):
        coach = load_opponent("normal", seed)
        chances = [coach.explain(view).chance, *coach.chances_after(view).values(), *coach.chances(view)]
        assert all(0 < percent(chance) < 100 for chance in chances)


def test_a_move_that_loses_the_game_at_once_is_known_and_avoided():
    view = smecka("b2", "b10 r10", "r2 r6", river="b6 b9", wins=[0, 2, 0]).view(0)
    chances = {str(move): chance for move, chance in load_opponent("normal", 1).chances_after(view).items()}
    assert chances["river 0"] == 0 < chances["river 1"]
    assert all(str(load_opponent("level1", seed).choose(view)) != "river 0" for seed in range(20))


def test_a_deck_of_claws_is_solved_within_the_limit():
    cards = [{"colour": ("red", "blue")[at % 2], "value": at, "symbols": ["claw"]} for at in range(22)]
    game = new_game("smecka", 3, seed=1, deck=Deck.from_dict({"cards": cards}))
    player, proofs = load_opponent("normal", 1), set()
    while game.view(None).round == 0:
        view = game.view(game.to_act[0])
        proofs.add(Decisions.of(view).proofs.max())
        game.play(view.seat, player.choose(view))
    assert 0 in proofs
