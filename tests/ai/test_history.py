"""The features that remember earlier moves, and the habits that they are there to notice."""

import numpy as np
import pytest

from brloh.ai import load_opponent
from brloh.ai.batch import Batch, history_of, move_features_of
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.games.medved.habits import HABITS, HELD_OUT_HABITS
from brloh.ai.games.smecka.reader import guess
from brloh.ai.players import Habitual
from brloh.ai.tables import Tables
from brloh.ai.weights import shipped_network
from brloh.engine.layout import UNKNOWN
from brloh.engine.options import checked_options
from tests.support.engine.positions import medved, play, smecka


def test_the_reader_guesses_better_than_counting_cards():
    rng, player, gains = np.random.default_rng(0), load_opponent("normal", 0).player("smecka"), []
    tables = Tables.dealt(checked_options("smecka", 4, True, None, None, 0), 100, rng)

    def read(decisions, actions):
        known, hands = decisions.knowledge, tables.states["hands"][decisions.tables]
        guesses, hidden = guess(known), known["hands"] == UNKNOWN
        np.testing.assert_allclose(guesses.sum(axis=3), hidden, atol=1e-5)
        right = np.take_along_axis(guesses, hands[..., None].astype(int), axis=3)[..., 0]
        is_own = (decisions.seats[:, None] == np.arange(6))[..., None]
        gains.extend(np.log2((right * known["unseen"].sum(axis=1)[:, None, None])[hidden & is_own]))

    tables.play_out([player], np.zeros((100, 6), int), read)
    assert np.mean(gains) > 0.25


def test_a_card_that_nobody_wanted_is_probably_no_second_heart():
    game = smecka("b5", "b6", "b10", hands={2: "b2 r2"}, river="r6 b1", wins=[0, 0, 2])
    play(game, "river 0", "deck")
    assert (Decisions.of(game.view(2)).histories["seats"]["hand"]["heart"][0, 0] < -0.1).all()


def test_medved_remembers_who_robbed_whom():
    game = medved("corsair corsair", "corsair knight knight", "knight knight", parts={2: "digger"})
    play(game, "corsair 1", "corsair 2", "pass")
    own, second, third, _ = Decisions.of(game.view(0)).histories["seats"][0]
    assert (own["from_next"], own["from_previous"], own["from_leader"]) == (0.5, 0, -0.5)
    assert (second["from_next"], second["from_leader"], second["last_robbed_by_player"]) == (0.5, 0.5, 1)
    assert (third["thefts"], third["robbed_by_others"]) == (0, 0.5)


def thefts_by(habit):
    """`[seats on]`: how often four players with that habit robbed there."""
    rng = np.random.default_rng(0)
    tables = Tables.dealt(checked_options("medved", 4, False, None, None, 0), 10, rng)
    tables.play_out([Habitual(rng, shipped_network("medved"), habit)], np.zeros((10, 4), int))
    counts = tables.public["thefts"]["counts"].sum(axis=0)
    return tuple(int(np.roll(counts, -away, axis=1).trace()) for away in range(4))


def test_the_habits_differ_plainly():
    found = {name: thefts_by(habit) for name, habit in (HABITS | HELD_OUT_HABITS).items()}
    assert len(set(found.values())) == len(found) and sum(found["never"]) == 0
    assert found["next"][1] > 0.8 * sum(found["next"]) and found["previous"][3] > 0.8 * sum(found["previous"])


@pytest.mark.parametrize("name", SPECS)
def test_a_batch_offers_all_that_the_network_reads(name):
    batch = Batch(name, 12, players=3, seed=1, redeal=False)
    while (batch.to_act >= 0).all():
        batch.step(batch.actions_of("scripted"))
    history, moves = batch.history(), batch.move_features()
    assert history.any() and not moves[~batch.masks | (batch.to_act < 0)[:, None]].any()
    for row in np.flatnonzero(batch.to_act >= 0):
        view = batch.game(row).view(batch.to_act[row])
        position, candidates = Decisions.of(view).inputs
        np.testing.assert_allclose(np.append(batch.features[row], history[row]), position[0], atol=1e-5)
        np.testing.assert_allclose(moves[row, list(view.actions)], candidates, atol=1e-5)
        np.testing.assert_allclose(history_of(view), history[row], atol=1e-5)
        np.testing.assert_allclose(move_features_of(view), moves[row], atol=1e-5)
    for seat in (0, None):
        ended = batch.game(int(batch.to_act.argmin())).view(seat)
        assert np.isfinite(history_of(ended)).all() and not move_features_of(ended).any()
