"""Guesses at what a seat cannot see: the unknown cards, and the style in which the others play.

Deals that fit the seat's knowledge are drawn evenly, and then kept in proportion to their likelihood.
A game can judge that by the hands, since players keep what they need, or by this round's moves, since
whoever draws blind probably holds nothing good.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from brloh.ai import styles
from brloh.ai.decisions import draw
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.tables import Tables
from brloh.engine.layout import NONE

MOVE_NOISE = 0.01  # added to each move's probability, since a person may play in none of the styles


class Deals(NamedTuple):
    tables: Tables
    styles: Indices  # [deal, seat]


def likely_deals(network: Network, knowledge: np.void, count: int, rng: np.random.Generator) -> Deals:
    spec, public = network.spec, knowledge["public"]
    tables = Tables(spec, count * spec.oversampling, rng)
    spec.kernels.sample(knowledge, tables.states)

    # The rivals share one style, so that each one's moves tell of them all. A partner has another.
    seats = np.arange(spec.seats)
    is_partner = ((seats - knowledge["seat"]) % public[spec.sides_field] == 0) & (knowledge["seat"] >= 0)
    groups = is_partner.astype(np.int64)
    by_style = np.tile(styles.PRIOR.astype(np.float64), (len(tables), 2, 1))  # [deal, group, style]
    if spec.keeps_trail and public["trail"]["size"] and public["to_act"] != NONE:
        by_style *= _move_likelihoods(network, knowledge, tables, groups)
    weights = by_style.sum(axis=2).prod(axis=1)
    if spec.hand_likelihoods:
        weights *= spec.hand_likelihoods(tables.states)

    rows = _resample(weights, count, rng)
    kept = tables.copies(rows)
    kept.states["rng"] = tables.states["rng"][:count]  # Copies of one deal then shuffle differently later.
    shares = (by_style[rows] / by_style[rows].sum(axis=2, keepdims=True)).astype(np.float32)
    drawn = draw(shares.reshape(2 * count, -1), rng).reshape(count, 2)
    return Deals(kept, np.where(seats == knowledge["seat"], styles.POLICY, drawn[:, groups]))


def _move_likelihoods(network: Network, knowledge: np.void, tables: Tables, groups: Indices) -> Floats:
    """Play the round again on each deal, with every seat knowing what it would then have known."""
    rows, trail = np.arange(len(tables)), knowledge["public"]["trail"]
    replays, likelihoods = tables.copies(rows), np.ones((len(rows), 2, len(styles.PRIOR)), np.float32)
    network.spec.kernels.rewind(replays.states)
    for action in trail["actions"][: trail["size"]].tolist():
        decisions = replays.decisions(rows)
        if (seat := decisions.seats[0]) != knowledge["seat"]:  # The seat already knows its own hand.
            of_group = likelihoods[:, groups[seat]]
            of_group *= styles.likelihoods(decisions, network.scores(decisions), action) + MOVE_NOISE
            of_group[:] = np.maximum(of_group / of_group.max(), 1e-20)  # A long round would underflow.
        replays.step(decisions, np.full(len(rows), action))
    return likelihoods


def _resample(weights: NDArray[np.float64], count: int, rng: np.random.Generator) -> Indices:
    """Systematic resampling, which repeats fewer rows than independent draws would."""
    ends = weights.cumsum()
    return rng.permutation(np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1]))
