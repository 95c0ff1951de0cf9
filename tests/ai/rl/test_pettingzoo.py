import copy
import pickle
import random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from brloh.ai.batch import Batch, features_of
from brloh.ai.rl.pettingzoo import env
from brloh.engine import InvalidInput, new_game
from tests.support.engine.positions import every_mode
from tests.support.engine.twins import twin


def environment(mode, **more):
    return env(mode["name"], **{key: value for key, value in mode.items() if key != "name"}, **more)


@every_mode
@pytest.mark.filterwarnings("ignore::UserWarning")  # It advises against any observation that is a dict.
def test_it_passes_pettingzoos_own_tests(mode):
    api_test(environment(mode), num_cycles=300)
    seed_test(lambda: environment(mode), num_cycles=30)


@pytest.mark.parametrize(
    ("mode", "loss"), [({"name": "medved"}, -1), ({"name": "smecka", "players": 6, "teams": True}, -0.5)]
)
def test_it_plays_the_engines_game_and_pays_the_winners(mode, loss):
    table, game, rng, paid = environment(mode), new_game(**mode, seed=3), random.Random(0), {}
    table.reset(seed=3)
    for agent in table.agent_iter():
        seen, paid[agent], terminated, _, _ = table.last()
        if terminated:
            table.step(None)
            continue
        view = game.view(game.to_act[0])
        assert (agent, tuple(np.flatnonzero(seen["action_mask"]))) == (f"player_{view.seat}", view.actions)
        choice = rng.randrange(len(view.moves))
        game.play(view.seat, view.moves[choice])
        table.step(view.actions[choice])
    assert game.winners
    assert paid == {f"player_{seat}": 1 if seat in game.winners else loss for seat in range(game.players)}


@pytest.mark.parametrize("name", ["medved", "smecka"])
def test_an_observation_and_the_rendering_hold_no_secret(name):
    table = env(name, 4, render_mode="ansi")
    table.reset(seed=1)
    seen, shown = table.observe("player_1"), table.render()
    table.unwrapped.game = twin(table.unwrapped.game, 1)
    np.testing.assert_equal(table.observe("player_1"), seen)
    table.unwrapped.game = twin(table.unwrapped.game, None)
    assert table.render() == shown


@pytest.mark.parametrize("action", [29, -1, 99, None, "deck", 14.0])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    table = env("smecka")
    table.reset(seed=1)
    with pytest.raises(InvalidInput, match=r"is illegal; use one of \[0, 1,"):
        table.step(action)
    assert table.unwrapped.game.moves_played == 0


def test_resets_after_a_seeded_one_deal_new_games_that_the_seed_fixes():
    def deals():
        table = env("medved")
        return [table.reset(seed) or table.unwrapped.game.commitment() for seed in (5, None, None)]

    assert deals() == deals() and len(set(deals())) == 3


@pytest.mark.parametrize("name", ["medved", "smecka"])
def test_an_observation_is_the_batch_apis(name):
    batch = Batch(name, 1, players=4, seed=1)
    for _ in range(50):
        batch.step(batch.random_actions())
        np.testing.assert_equal(features_of(batch.game(0).view(batch.to_act[0])), batch.features[0])


def test_copies_that_were_never_seeded_deal_different_games():
    original = env("smecka")
    original.reset()
    tables = [original, copy.deepcopy(original), pickle.loads(pickle.dumps(original))]
    for table in tables:
        table.reset()
    assert len({table.unwrapped.game.commitment() for table in tables}) == 3
