"""How the search spends its deals, on outcomes whose truth is known, and how it plays each style."""

import json
from pathlib import Path

import numpy as np
import pytest

from brloh.ai import search, styles
from brloh.ai.beliefs import likely_deals
from brloh.ai.decisions import Decisions
from brloh.ai.network import Network
from brloh.ai.players import scripted_shares
from brloh.ai.weights import shipped_network
from brloh.engine import GAMES, Game
from tests.support.ai.positions import awaited_view, games_in_play


@pytest.fixture
def race(monkeypatch):
    """Gives the move that the search picks, and how many deals it tried each move on."""

    def run(chances, scores, noise):
        tried = np.zeros(len(chances), int)

        def outcomes(network, knowledge, actions, deals, rng):
            tried[actions] += deals
            return np.take(chances, actions) + rng.normal(0, noise, (deals, len(actions)))

        monkeypatch.setattr(search, "outcomes", outcomes)
        player = search.Search(np.random.default_rng(0), None)
        actions, values, _ = player._evaluate_moves(None, np.array(scores, np.float32))
        return actions[values.argmax()], tried.tolist()

    return run


def test_a_clearly_better_move_beats_the_policys_favourite_after_one_stage(race):
    first_stage = search.STAGES[0][1]
    assert race([0.4, 0.7, 0.3], [0, -3, -1], noise=0.05) == (1, [first_stage] * 3)


def test_only_close_moves_get_more_deals(race):
    _, tried = race([0.5, 0.5, 0.0], [0, -0.1, -0.2], noise=0.2)
    assert tried[0] == tried[1] > tried[2]


def test_the_policy_decides_between_equal_moves(race):
    assert race([0.5, 0.5], [-1, 0], noise=0)[0] == 1


def test_nothing_is_tried_when_the_policy_has_one_candidate(race):
    assert race([0.5, 0.9], [0, -search.MAX_SCORE_GAP - 1], noise=0) == (0, [0, 0])


@pytest.mark.parametrize("name", GAMES)
def test_each_style_plays_its_own_legal_move(name):
    rng, rows, impulses = np.random.default_rng(0), np.arange(3), 0
    for game in games_in_play(name, count=30):
        one = Decisions.of(awaited_view(game))
        decisions = Decisions(one.spec, one.knowledge.repeat(3))
        scores = shipped_network(name).scores(decisions)
        actions = styles.actions_in(rows, decisions, scores, rng)
        assert decisions.masks[rows, actions].all()
        assert actions[styles.POLICY] == scores[styles.POLICY].argmax()
        assert scripted_shares(one)[0, actions[styles.SCRIPTED]] > 0
        impulses += actions[styles.BEGINNER] != actions[styles.POLICY]
    assert 0 < impulses < 20


def test_a_network_without_its_history_plays_as_if_the_round_had_no_moves():
    network, changed = shipped_network("smecka"), 0
    for game in games_in_play("smecka", count=30):
        decisions = Decisions.of(awaited_view(game))
        plain = network.without_history.scores(decisions)
        forgetful = decisions.without([spot for spot in network.spec.blind_spots if spot.last_level == 6])
        np.testing.assert_allclose(plain, network.scores(forgetful), atol=1e-3)
        changed += not np.allclose(plain, network.scores(decisions), atol=0.1)
    assert changed > 10 and not network.without_history.reads_history


def test_medveds_play_outs_take_a_sure_win():
    game = Game.from_record(
        json.loads((Path(__file__).parent / "fixtures/medved-last-part.json").read_text())
    )
    shipped, rng, seat = shipped_network("medved"), np.random.default_rng(0), game.to_act[0]
    perverse = Network(shipped.spec, {**shipped.weights, "score.weight": -shipped.weights["score.weight"]})
    deals = likely_deals(perverse, Decisions.of(game.view(seat)).knowledge[0], 8, rng)
    search.play_on(perverse, deals, seat, deals.tables.public["turns"] + 1, rng)
    assert (deals.tables.public["winner"] == seat).all()
