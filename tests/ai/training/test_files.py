"""A run's log, and the files that it must leave alone."""

import csv
import math
import shutil

import pytest

from brloh.ai.training.checkpoints import checkpoint_of, reserved, resume, save
from brloh.ai.training.log import FIGURES, log_of
from brloh.ai.training.loop import train
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.run import Run
from brloh.ai.weights import load_network, shipped
from brloh.engine import InvalidInput

SHIPPED = shipped("smecka").read_bytes()


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run.safetensors"


def small_run(out, **settings):
    small = {"hidden": 16, "per_move": 16, "wave_size": 1000, "evaluation_games": 4, "waves": 2}
    return Run(Recipe.for_game("smecka", **small | settings), out)


def logged(run):
    return list(csv.DictReader(log_of(run).read_text().splitlines()))


def test_the_log_has_the_figures_of_an_untrained_policy(out):
    train(run := small_run(out, mode=(4, True), learning_rate=0, kept_share=1))
    first, last = logged(run)
    figures = {name: float(first[name]) for name in FIGURES}
    assert figures["value_loss"] == pytest.approx(math.log(2), abs=0.01)  # a coin's toss between two sides
    assert math.log(4) < figures["entropy"] < math.log(11)
    assert [figures[name] for name in ("kl", "clip_fraction", "policy_loss")] == pytest.approx(
        [0] * 3, abs=1e-5
    )
    assert abs(figures["explained_variance"]) < 0.1
    assert (first["wins_against_normal"], last["wins_against_normal"]) == ("", "0")
    assert int(last["decisions"]) == run.progress.decisions


def test_large_steps_show_in_the_log_and_a_torn_row_is_dropped(out):
    train(run := small_run(out, learning_rate=0.1, passes=4, minibatch=200))
    assert float(logged(run)[0]["kl"]) > 0.01 and float(logged(run)[0]["clip_fraction"]) > 0.1
    log_of(run).write_text(log_of(run).read_text() + "2,17")
    train(run := resume(out, more_decisions=1))
    assert [row["wave"] for row in logged(run)] == ["1", "2", "3"]


def test_a_stale_checkpoint_does_not_replace_newer_weights(out):
    save(small_run(out))
    out.write_bytes(SHIPPED)
    with pytest.raises(InvalidInput, match="is not the file that"):
        resume(out)
    assert out.read_bytes() == SHIPPED


def test_a_kill_between_the_two_files_can_be_resumed(out, tmp_path):
    train(run := small_run(out), on_wave=lambda run: shutil.copy(out, tmp_path / "before"))
    shutil.copy(tmp_path / "before", out)
    assert resume(out).progress.waves == run.progress.waves


def test_weights_that_appear_during_a_run_are_kept_and_so_is_the_run(out):
    with pytest.raises(InvalidInput, match=r"--out .*run-2\.safetensors --resume"):
        train(small_run(out), on_wave=lambda run: out.write_bytes(SHIPPED))
    assert out.read_bytes() == SHIPPED
    assert resume(out.with_name("run-2.safetensors")).progress.waves == 2


def test_a_new_run_leaves_a_lone_checkpoint_alone(out):
    checkpoint_of(out).write_bytes(b"mine")
    with pytest.raises(InvalidInput, match="checkpoint exists already"):
        train(small_run(out))
    assert checkpoint_of(out).read_bytes() == b"mine" and not out.exists()


def test_two_runs_cannot_share_their_files(out):
    with reserved(out), pytest.raises(InvalidInput, match="Another run"):
        train(small_run(out))
    assert not out.exists()


def test_a_run_that_blows_up_keeps_its_last_sound_weights(out, monkeypatch):
    monkeypatch.setattr("brloh.ai.training.muon._orthogonalised", lambda matrix: matrix * math.nan)
    with pytest.raises(InvalidInput, match="lower learning_rate"):
        train(small_run(out))
    assert load_network(out)
