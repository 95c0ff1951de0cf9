"""The observation spaces' bounds hold for any deck, mode, seat and way of playing."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from brloh.ai.batch import Batch, features_of
from brloh.ai.features import column_names
from brloh.ai.games import SPECS
from brloh.engine import Deck

SEEDS = st.integers(0, 2**64)
CARD = st.tuples(st.integers(-99, 99), st.sets(st.sampled_from(["heart", "season", "claw"])))


def check(name, mode, seed, deck=None):
    batch = Batch(name, 60, players=mode[0], teams=mode[1], seed=seed, deck=deck, redeal=False)
    rows, rng = [], np.random.default_rng(seed)
    for step in range(150):
        batch.step(
            np.where(
                rng.random(60) < np.linspace(0, 1, 60), batch.random_actions(), batch.actions_of("scripted")
            )
        )
        game = batch.game(step % 60)  # The seats that wait, and finished games, are observed too.
        rows += [batch.features.copy(), [features_of(game.view(seat)) for seat in range(game.players)]]
    seen, (low, high) = np.concatenate(rows), SPECS[name].bounds
    inside = ((low <= seen) & (seen <= high)).all(axis=0)
    assert [
        field for field, ok in zip(column_names(SPECS[name].position), inside, strict=True) if not ok
    ] == []


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.sampled_from(SPECS["medved"].modes), SEEDS)
def test_medved(mode, seed):
    check("medved", mode, seed)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.sampled_from(SPECS["smecka"].modes), SEEDS, st.lists(CARD, min_size=22, max_size=22), st.integers(0, 6)
)
@example((6, False), 0, [(99, set())] + [(-99, set())] * 21, 0)
@example((6, True), 0, [(99, set())] * 2 + [(-99, set())] * 20, 6)
@example((6, False), 0, [(7, {"heart", "season", "claw"})] * 22, 6)
def test_smecka(mode, seed, faces, traps):
    cards = [
        {
            "colour": ("red", "blue")[at % 2],
            "value": value,
            "symbols": [*sorted(symbols), *["trap"] * (at < traps)],
        }
        for at, (value, symbols) in enumerate(faces)
    ]
    check("smecka", mode, seed, Deck.from_dict({"cards": cards, "backs_show_colour": seed % 2 == 1}))


@pytest.mark.parametrize("spec", SPECS.values(), ids=SPECS)
def test_the_bounds_are_fit_to_scale_by_and_each_range_names_a_field(spec):
    low, high = spec.bounds
    assert (high - low >= 1).all() and (high - low < 20).all()
    assert all(any(path.endswith(name) for path in column_names(spec.position)) for name in spec.ranges)
