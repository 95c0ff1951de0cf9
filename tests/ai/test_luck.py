"""The control variate has no bias, and narrows the interval."""

import numpy as np
import pytest

from brloh.ai.arena import run_arena
from brloh.ai.games import SPECS
from brloh.ai.luck import Luck
from brloh.ai.network import Network
from brloh.ai.players import Scripted
from brloh.ai.tables import Tables
from brloh.ai.weights import shipped_network
from brloh.engine import InvalidInput
from brloh.engine.options import checked_options
from tests.support.ai.positions import games_in_play
from tests.support.engine.positions import ODD_DECK


@pytest.mark.parametrize(("name", "games"), [("medved", 300), ("smecka", 150)])
def test_luck_has_a_mean_of_zero_even_with_a_wrong_network_and_other_players(name, games):
    rng, shipped = np.random.default_rng(0), shipped_network(name)
    wrong = Network(shipped.spec, {**shipped.weights, "value.weight": -2 * shipped.weights["value.weight"]})
    tables = Tables.dealt(checked_options(name, None, False, None, None, 0), games, rng)
    meter = Luck(wrong, tables, rng)
    tables.play_out([Scripted(rng)], np.zeros((games, shipped.spec.seats), int), meter.count)
    luck = meter.totals[:, 0]
    assert luck.std() > 0.1 and abs(luck.mean()) < 3 * luck.std() / np.sqrt(games)


@pytest.mark.parametrize(("name", "deck"), [("medved", None), ("smecka", ODD_DECK)])
def test_a_shuffle_changes_nothing_that_any_seat_knows(name, deck):
    """Otherwise the real game would not be one more such shuffle."""
    changed = 0
    for game in games_in_play(name, 3, every=7, count=40, deck=deck):
        tables = Tables(SPECS[name], 1, np.random.default_rng(0))
        tables.states[0] = game.state
        SPECS[name].kernels.luck.shuffle_unknown(tables.states)
        other = type(game).from_state(name, tables.states[0])
        assert all(other.view(seat).memory == game.view(seat).memory for seat in range(3))
        pile = "deck" if name == "medved" else "stock"
        changed += (other.state[pile] != game.state[pile]).any()
    assert changed > 30


def test_the_adjusted_rate_is_of_the_same_games_and_has_a_narrower_interval():
    plain, measured = (
        run_arena("medved", "normal", "level6", games=100, seed=1, adjust_for_luck=adjust)
        for adjust in (False, True)
    )
    assert plain.adjusted is None and measured.wins == plain.wins
    rate, (low, high) = measured.adjusted
    assert high - low < 0.75 * (plain.ci95[1] - plain.ci95[0]) and plain.ci95[0] < rate < plain.ci95[1]


@pytest.mark.parametrize("games", [1, 3, 1000])
def test_only_whole_deals_are_adjusted(games):
    with pytest.raises(InvalidInput, match=r"multiple of 3 games, such as (6|1002)\."):
        run_arena("smecka", "random", "random", games=games, adjust_for_luck=True)
