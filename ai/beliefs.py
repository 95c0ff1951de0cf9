"""Deals of the unknown cards that fit what a seat knows, and what the others chose to do.

A move says something about its player's hand: whoever draws blind probably holds nothing good. So each
deal is weighted by how likely the policy, holding those cards, was to play this round as the others did.
"""

import numpy as np

from brloh.ai.decisions import softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.tables import Tables
from brloh.engine.layout import NONE

OVERSAMPLING = 2  # how many uniform deals are weighted for each one that is kept
MOVE_NOISE = 0.02  # added to each move's probability, since the others need not play like the policy


def likely_deals(network: Network, knowledge: np.void, count: int, rng: np.random.Generator) -> Tables:
    spec, public = network.spec, knowledge["public"]
    has_evidence = spec.keeps_trail and public["trail"]["size"] and public["to_act"] != NONE
    deals = Tables(spec, count * (OVERSAMPLING if has_evidence else 1), rng)
    spec.kernels.sample(knowledge, deals.states)
    if not has_evidence:
        return deals
    kept = deals.copies(_resample(_likelihoods(network, knowledge, deals), count, rng))
    kept.states["rng"] = deals.states["rng"][:count]  # Copies of one deal then shuffle differently later.
    return kept


def _likelihoods(network: Network, knowledge: np.void, deals: Tables) -> Floats:
    """Play the round again on each deal, with every seat knowing what it would then have known."""
    rows, trail = np.arange(len(deals)), knowledge["public"]["trail"]
    replays, likelihoods = deals.copies(rows), np.ones(len(deals), np.float32)
    network.spec.kernels.rewind(replays.states)
    for action in trail["actions"][: trail["size"]].tolist():
        decisions = replays.decisions(rows)
        if decisions.seats[0] != knowledge["seat"]:  # The seat already knows its own hand.
            likelihoods *= softmax(network.scores(decisions))[:, action] + MOVE_NOISE
            likelihoods /= likelihoods.max()  # A long round would underflow.
        replays.step(decisions, np.full(len(rows), action))
    return likelihoods


def _resample(weights: Floats, count: int, rng: np.random.Generator) -> Indices:
    """Systematic resampling, which repeats fewer rows than independent draws would."""
    ends = weights.cumsum(dtype=np.float64)
    return rng.permutation(np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1]))
