"""The benchmark behind the model card's figures for `hard`."""

import numpy as np
import pytest

from benchmarks import gain
from benchmarks.strength import MODES
from brloh.ai import load_opponent
from brloh.ai.arena import run_arena
from brloh.ai.tables import Tables
from brloh.ai.weights import shipped_network
from brloh.engine import Game
from brloh.engine.options import checked_options


@pytest.mark.parametrize("name", ["Smečka 3", "Smečka 2v2"])
def test_games_alike_differ_only_in_what_the_side_has_not_seen(name):
    mode, rng, usual = MODES[name], np.random.default_rng(0), gain.Best(shipped_network("smecka"))
    real, others = Tables.dealt(checked_options(*mode, None, None, 0), 1, rng), 0

    def check(decisions, actions):
        nonlocal others
        if decisions.seats[0] % decisions.sides[0] == 0:
            games = [Game.from_state("smecka", state) for state in gain.games_alike(real, usual, rng).states]
            assert (games[0].state["hands"] == real.states["hands"][0]).all()
            for seat in range(0, mode.players, decisions.sides[0]):
                assert len({bytes(game.view(seat).memory) for game in games}) == 1
            others += len(games) - 1

    real.play_out([usual], np.zeros((1, real.spec.seats), int), check)
    assert others > 100


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Smečka 2v2", "Medvěd 2"])
def test_a_weak_levels_losses_add_up_to_about_its_rate_in_the_arena(name, monkeypatch):
    monkeypatch.setattr(gain, "PLAY_OUTS", 16)
    monkeypatch.setattr(gain, "DEALS_TRIED", 32)
    mode, weaker = MODES[name], load_opponent("level4", 0)
    usual = gain.Best(weaker.network(mode.game))
    found = gain.gains(mode, weaker.player(mode.game), usual, 40, np.random.default_rng(0))
    arena = run_arena(
        mode.game, "level4", "normal", players=mode.players, teams=mode.teams, games=1000, seed=0
    )
    error = found.std() / np.sqrt(len(found))
    assert found.mean() < -2 * error
    assert found.mean() + arena.fair_share == pytest.approx(arena.win_rate, abs=3 * error)
