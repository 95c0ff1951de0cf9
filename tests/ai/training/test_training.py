import csv
import shutil
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from brloh.ai.arena import run_arena
from brloh.ai.decisions import Decisions, softmax
from brloh.ai.games import SPECS
from brloh.ai.games.smecka.decks import random_faces
from brloh.ai.matches import play_deals
from brloh.ai.players import Policy, Random
from brloh.ai.training.checkpoints import checkpoint_of, resume, save
from brloh.ai.training.experience import play_wave
from brloh.ai.training.log import log_of
from brloh.ai.training.loop import train
from brloh.ai.training.model import Inputs, Model
from brloh.ai.training.ppo import learn
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.reports import evaluation_options
from brloh.ai.training.run import Run
from brloh.ai.weights import load_network, shipped, shipped_network
from brloh.engine import Deck, InvalidInput
from tests.support.ai.positions import MODES, awaited_view, games_in_play

SMALL = {"hidden": 32, "per_move": 32, "wave_size": 3000, "minibatch": 300, "evaluation_games": 4}


@pytest.mark.parametrize("name", SPECS)
def test_numpy_evaluates_the_shipped_weights_as_torch_does(name):
    network = load_network(shipped(name))
    model = Model(network.spec, len(network.weights["position.bias"]), len(network.weights["move.bias"]), 0)
    model.load_state_dict({key: torch.tensor(value) for key, value in network.weights.items()})
    views = [awaited_view(game) for mode in MODES if mode[0] == name for game in games_in_play(*mode)]
    decisions = Decisions(network.spec, np.concatenate([Decisions.of(view).knowledge for view in views]))
    arrays = *decisions.inputs, decisions.masks, decisions.sides

    with torch.no_grad():
        policy, chances = model(Inputs(*map(torch.from_numpy, arrays)))
    scores, numpy_chances = network.evaluate(decisions)

    np.testing.assert_allclose(softmax(scores), policy.exp(), atol=1e-4)
    np.testing.assert_allclose(numpy_chances, chances.exp(), atol=1e-4)


def test_self_play_learns(tmp_path):
    out = tmp_path / "learner.safetensors"
    alone = {"against_random": 0, "against_scripted": 0, "among_strangers": 0}
    run = Run(Recipe.for_game("smecka", waves=14, mode=(3, False), **alone, **SMALL), out)

    class WithoutProofs(Policy):
        """The sure wins alone would beat `random`."""

        def probabilities(self, decisions):
            return softmax(self.network.scores(decisions) / np.float32(self.temperature))

    def against_random():
        rng = np.random.default_rng(1)
        players = [WithoutProofs(rng, run.model.network()), Random(rng)]
        return play_deals(evaluation_options(run.recipe), players, 600, rng)

    before = against_random()
    train(run)
    after = against_random()
    assert before.ci95[1] < 0.45 < 0.55 < after.ci95[0]


def test_medved_learns_from_a_fixed_opponent(tmp_path):
    out = tmp_path / "learner.safetensors"
    train(Run(Recipe.for_game("medved", waves=6, mode=(2, False), against="random", **SMALL), out))
    assert run_arena("medved", out, "random", games=100, seed=1).ci95[0] > 0.5


def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path):
    def press_ctrl_c(run):
        if run.progress.waves == 2:
            raise KeyboardInterrupt

    recipe = Recipe.for_game("smecka", decisions=8000, mode=(4, True), **SMALL)
    whole = Run(recipe, tmp_path / "whole")
    train(whole)
    with pytest.raises(KeyboardInterrupt):
        train(Run(recipe, tmp_path / "broken"), on_wave=press_ctrl_c)
    resumed = resume(tmp_path / "broken")
    assert (resumed.recipe, resumed.progress.waves) == (recipe, 1)
    train(resumed, threads=2)
    assert (tmp_path / "broken").read_bytes() == (tmp_path / "whole").read_bytes()
    assert 8000 <= resumed.progress.decisions < 9500
    logs = [list(csv.DictReader(log_of(run).read_text().splitlines())) for run in (whole, resumed)]
    assert [row["kl"] for row in logs[0]] == [row["kl"] for row in logs[1]]


def test_rivals_are_kept_until_the_weights_leave_their_checkpoint(tmp_path):
    rival, general, out = str(tmp_path / "rival"), str(shipped("smecka").resolve()), tmp_path / "out"
    save(Run(Recipe.for_game("smecka", mode=(4, True), **SMALL), Path(rival)))
    save(Run(Recipe.for_game("smecka", waves=1, **SMALL), out))
    run = resume(out, rivals=(rival, general))
    Path(rival).unlink()
    train(run)
    assert [each.mode for each in run.opponents.rivals(np.random.default_rng(0))] == [(4, True), None]
    with pytest.raises(InvalidInput, match=r"rival is not a file.*without its checkpoint"):
        resume(out)
    checkpoint_of(out).unlink()
    assert resume(out).recipe.rivals == ()


def test_a_checkpoint_of_the_first_format_trains_on(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/smecka-1.checkpoint", tmp_path / "old.checkpoint")
    run = resume(tmp_path / "old")
    assert (run.progress.waves, run.recipe.mixed_rivals) == (3, 0)
    train(run)
    assert run.progress.waves == 4


def test_a_step_that_another_thread_is_taking_at_ctrl_c_is_undone_too(tmp_path, monkeypatch):
    class Pool(ThreadPoolExecutor):
        def shutdown(self, *args, **more):
            ending.set()
            super().shutdown(*args, **more)

    def follow(rate, name, gradient):
        if name == next(iter(run.optimiser.parameters)):
            stepping.wait()
            raise KeyboardInterrupt
        stepping.set()
        ending.wait()
        run.optimiser.parameters[name].detach().add_(1)

    stepping, ending = threading.Event(), threading.Event()
    run = Run(Recipe.for_game("smecka", **SMALL), tmp_path / "out")
    before = run.tensors()
    monkeypatch.setattr("brloh.ai.training.loop.ThreadPoolExecutor", Pool)
    monkeypatch.setattr(run.optimiser, "_follow", follow)
    with pytest.raises(KeyboardInterrupt):
        train(run, threads=2)
    np.testing.assert_equal(run.tensors(), before)
    np.testing.assert_equal(resume(tmp_path / "out").tensors(), before)


def test_a_run_is_saved_when_a_users_code_calls_exit(tmp_path):
    run = Run(Recipe.for_game("smecka", **SMALL), tmp_path / "out")
    with pytest.raises(SystemExit):
        train(run, on_wave=lambda run: run.progress.waves == 2 and sys.exit())
    assert resume(tmp_path / "out").progress.waves == 1


def test_a_killed_run_has_a_recent_checkpoint(tmp_path, monkeypatch):
    class Killed(BaseException):
        """Nothing handles it."""

    def kill(run):
        if run.progress.waves == 2:
            raise Killed

    monkeypatch.setattr("brloh.ai.training.loop.SAVE_EVERY", 0)
    with pytest.raises(Killed):
        train(Run(Recipe.for_game("smecka", **SMALL), tmp_path / "out"), on_wave=kill)
    assert resume(tmp_path / "out").progress.waves == 1


def test_with_a_full_trace_each_decision_is_judged_by_its_own_sides_result():
    network, rng = load_network(shipped("smecka")), np.random.default_rng(0)
    recipe = Recipe(
        "smecka", mode=(6, True), trace=1, against_random=1, against_scripted=0, among_strangers=0
    )
    wave = play_wave(recipe, network, [], 100, rng)
    assert set(np.unique(wave.targets)) == {0, 1}
    assert (wave.targets[:, :3].sum(axis=1) == 1).all()
    assert wave.targets[:, 0].mean() > 0.6
    assert not wave.typical.any()


def test_training_decks_are_legal_and_varied():
    rng = np.random.default_rng(0)
    decks = [Deck.from_faces(random_faces(rng)) for _ in range(300)]
    assert len(set(decks)) == 300
    assert {deck.backs_show_colour for deck in decks} == {True, False}
    assert any(len(card.symbols) > 1 for deck in decks for card in deck.cards)


@pytest.mark.parametrize("game", SPECS)
def test_weights_without_their_checkpoint_can_be_trained_further(tmp_path, game):
    shutil.copyfile(shipped(game), tmp_path / "copy")
    run = resume(tmp_path / "copy", more_minutes=1)
    np.testing.assert_equal(run.model.network().weights, shipped_network(game).weights)
    assert 0.9 < run.done < 1
    assert 0.9 < run.share_at(run.progress.curve[-1][0], 0) < 1
    assert (run.recipe.rivals, run.recipe.against_rivals) == ((), 0.3)


@pytest.mark.parametrize("minibatch", [1, 10**6])
def test_the_decisions_that_are_kept_give_the_gradient_of_them_all(minibatch):
    def gradient(share, passes):
        recipe = Recipe.for_game("smecka", kept_share=share, passes=passes, minibatch=minibatch)
        steps = []
        optimiser = SimpleNamespace(
            step=lambda parts, *_: steps.append(torch.cat([*map(torch.ravel, parts)]))
        )
        learn(recipe, Model(network.spec, 8, 8, 0), optimiser, wave, 0, np.random.default_rng(0))
        return sum(steps) / passes

    network = shipped_network("smecka")
    wave = play_wave(Recipe("smecka"), network, [], 1 if minibatch == 1 else 5, np.random.default_rng(0))
    whole = gradient(1, 1)
    errors = [(gradient(0.4, passes) - whole).norm() / whole.norm() for passes in (1, 64)]
    assert errors[1] < errors[0] / 3
