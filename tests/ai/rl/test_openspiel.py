import copy
import pickle
import random
import shutil

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts

from brloh.ai.arena import run_arena
from brloh.ai.rl.ismcts import Ismcts, _Simulation
from brloh.ai.rl.openspiel import SpielState, view_of
from brloh.engine import Game, InvalidInput, new_game
from tests.support.engine.positions import ODD_DECK, medved, play, smecka
from tests.support.engine.twins import twin

NAMES = ["brloh_medved", "brloh_smecka", "brloh_smecka(players=4,teams=True)"]


def dealt(name, seed):
    state = pyspiel.load_game(name).new_initial_state()
    for byte in seed.to_bytes(16):
        state.apply_action(byte)
    return state


@pytest.mark.parametrize("name", NAMES)
def test_it_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_the_chance_nodes_spell_the_seed():
    state = dealt("brloh_smecka(players=5)", 2**127 + 5)
    assert state.dealt.record() == new_game("smecka", 5, seed=2**127 + 5).record()
    moves = state.dealt.view(state.current_player()).moves
    assert [state.action_to_string(action) for action in state.legal_actions()] == list(map(str, moves))


def test_a_deck_is_a_parameter():
    assert pyspiel.load_game("brloh_smecka", {"deck": str(ODD_DECK)}).options.deck.backs_show_colour


@pytest.mark.parametrize("name", NAMES)
def test_resampling_keeps_what_the_player_knows_and_varies_the_rest(name):
    state, rng = dealt(name, 1), random.Random(0)
    samples = [state.resample_from_infostate(0, rng.random) for _ in range(20)]
    for ask in ("information_state_string", "observation_string", "observation_tensor"):
        assert all(getattr(sample, ask)(0) == getattr(state, ask)(0) for sample in samples)
    assert len({sample.information_state_string(1) for sample in samples}) > 5


def test_openspiels_ismcts_plays_the_registered_game_as_it_is():
    game, rng = pyspiel.load_game("brloh_smecka"), np.random.RandomState(0)
    state = SpielState(game, smecka("b5", "b10", "r10", river="b2 r5", wins=[2, 2, 2]))
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 200, random_state=rng)
    bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))
    assert state.action_to_string(bot.step(state)) == "river 1"


@pytest.mark.parametrize("name", NAMES)
def test_a_simulation_is_the_same_game_as_a_state(name):
    root, rng = dealt(name, 1), random.Random(0)
    simulation = _Simulation(root.dealt.view(root.current_player()), seed=0).redeal()
    state = SpielState(root.get_game(), Game.from_state(root.dealt.name, simulation._records[0]))
    while not state.is_terminal():
        for ask in ("is_terminal", "current_player", "legal_actions", "information_state_string"):
            assert getattr(simulation, ask)() == getattr(state, ask)()
        action = rng.choice(state.legal_actions())
        state.apply_action(action)
        simulation.apply_action(action)
    assert simulation.is_terminal() and simulation.returns() == state.returns()


def test_rollouts_end_in_varied_zero_sum_results():
    simulation = _Simulation(new_game("smecka", 4, teams=True, seed=1, first_seat=0).view(0), seed=0)
    assert {tuple(simulation.redeal().returns()) for _ in range(30)} == {(1, -1, 1, -1), (-1, 1, -1, 1)}


def test_ismcts_takes_a_winning_move():
    game = smecka("b5", "b10", "r10", river="b2 r5", wins=[2, 2, 2])
    assert str(Ismcts(200, seed=0).choose(game.view(0))) == "river 1"


def test_ismcts_can_offer_out_of_turn_order():
    game = medved("suppino", "knight", "pipp warren")
    play(game, "suppino")
    assert Ismcts(20, seed=0).choose(game.view(2)) in game.view(2).moves


def test_a_seed_fixes_ismcts_and_it_sees_only_its_view():
    game = new_game("smecka", 4, seed=1, first_seat=0)
    choices = [[Ismcts(30, seed).choose(g.view(0)) for seed in range(5)] for g in (game, twin(game, 0))]
    assert choices[0] == choices[1] and len(set(choices[0])) > 1


def test_ismcts_enters_the_arena():
    result = run_arena("medved", Ismcts(10, seed=0), "scripted", games=2, seed=0)
    assert (result.games, result.draws) == (2, 0)


@pytest.mark.parametrize("name", ["medved", "smecka"])
def test_a_games_class_can_be_pickled(name):
    kind = type(pyspiel.load_game(f"brloh_{name}"))
    assert pickle.loads(pickle.dumps(kind)) is kind


@pytest.mark.parametrize("folder", ["plain", "my, decks (new)=1", "100%2C"])
def test_every_copy_plays_to_the_end_with_its_deck_whatever_the_path(tmp_path, folder):
    (tmp_path / folder).mkdir()
    game = pyspiel.load_game("brloh_smecka", {"deck": str(shutil.copy(ODD_DECK, tmp_path / folder))})
    state = game.new_initial_state()
    games = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), pyspiel.load_game(str(game))]
    states = [pickle.loads(pickle.dumps(state)), copy.deepcopy(state), state.clone()]
    for each in states + [each.new_initial_state() for each in games]:
        while not each.is_terminal():
            each.apply_action(each.legal_actions()[-1])
        assert view_of(each, 0).deck == game.options.deck and view_of(each, 0).winners


def test_a_state_gives_its_players_views():
    state = dealt("brloh_smecka", 3)
    game = new_game("smecka", seed=3)
    assert view_of(state) == game.view(game.to_act[0]) and view_of(state, 2) == game.view(2)
    assert list(view_of(state).actions) == state.legal_actions()
    with pytest.raises(InvalidInput, match="not dealt yet"):
        view_of(state.get_game().new_initial_state())
