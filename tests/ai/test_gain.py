"""The benchmark behind the model card's figures for `hard` has no bias."""

import numpy as np
import pytest

from benchmarks import gain
from benchmarks.strength import MODES
from brloh.ai import load_opponent
from brloh.ai.arena import run_arena


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Smečka 3", "Smečka 2v2"])
def test_the_gains_add_up_to_the_arenas_win_rate(name, monkeypatch):
    monkeypatch.setattr(gain, "PLAY_OUTS", 16)
    monkeypatch.setattr(gain, "DEALS_TRIED", 32)
    mode, weaker = MODES[name], load_opponent("level5", 0)
    usual = gain.Best(weaker.network("smecka"))
    found = gain.gains(mode, weaker.player("smecka"), usual, 60, np.random.default_rng(0))
    arena = run_arena(
        "smecka", "level5", "normal", players=mode.players, teams=mode.teams, games=3000, seed=0
    )
    error = found.std() / np.sqrt(len(found))
    assert found.mean() < -2 * error
    assert found.mean() + arena.fair_share == pytest.approx(arena.win_rate, abs=3 * error)
