"""Change all that a seat cannot know, and nothing that the AI computes for it changes."""

import dataclasses

import numpy as np
import pytest

from brloh.ai import LEVELS, load_opponent
from brloh.ai.arena import run_arena
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.tables import Tables
from brloh.engine import load_deck
from tests.support.ai.positions import MODES, games_in_play
from tests.support.engine.twins import twin

COLOURED_BACKS = dataclasses.replace(load_deck(), backs_show_colour=True)


def features(decisions):
    return [each.tobytes() for each in (decisions.masks, decisions.proofs, *decisions.inputs)]


def through_the_batch_path(game):
    tables = Tables(SPECS[game.name], 1, np.random.default_rng(0))
    tables.states[0] = game.state
    return features(tables.decisions(np.arange(1)))


@pytest.mark.parametrize(
    ("name", "players", "teams", "deck"),
    [*((*mode, None) for mode in MODES), ("smecka", 5, False, COLOURED_BACKS)],
)
def test_features_depend_only_on_what_the_seat_knows(name, players, teams, deck):
    others_noticed = 0
    for number, game in enumerate(games_in_play(name, players, teams, every=3, count=40, deck=deck)):
        seat = game.to_act[0]
        other = twin(game, seat, number)
        expected = features(Decisions.of(game.view(seat)))
        assert features(Decisions.of(other.view(seat))) == expected
        assert through_the_batch_path(game) == through_the_batch_path(other) == expected
        neighbour = (seat + 1) % players
        before, after = (features(Decisions.of(each.view(neighbour))) for each in (game, other))
        others_noticed += before != after
    assert others_noticed > 10  # so the twins did differ, in ways that features show


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("name", "teams"), [("medved", False), ("smecka", True)])
def test_every_level_chooses_alike_in_games_that_it_cannot_tell_apart(name, teams, level):
    for number, game in enumerate(games_in_play(name, 4, teams, count=5)):
        seat = game.to_act[-1]
        views = game.view(seat), twin(game, seat, number).view(seat)
        assert len({load_opponent(level, seed=number).choose(view) for view in views}) == 1


@pytest.mark.parametrize("name", SPECS)
def test_advice_and_reviews_use_only_the_view(name):
    def advice(view):
        coach = load_opponent("normal", seed=1)
        return coach.chances(view), coach.chances_after(view), view.seat is None or coach.assess(view)

    for game in games_in_play(name, 3, every=9, count=3):
        for seat in (0, 1, 2, None):
            assert advice(game.view(seat)) == advice(twin(game, seat).view(seat))


def test_a_view_in_the_arena_does_not_share_memory_with_other_seats():
    class MemoryReader:
        def choose(self, view):
            memory = view.knowledge
            while getattr(memory, "base", None) is not None:
                memory = memory.base
            assert len(bytes(memory)) == view.knowledge.itemsize
            return view.moves[0]

    assert run_arena("smecka", MemoryReader(), MemoryReader(), games=3, seed=0).games == 3
