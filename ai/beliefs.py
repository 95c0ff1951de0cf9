"""Deals of the unknown cards that fit what a seat knows, and what the others chose to do.

Whoever draws blind in Smečka probably holds nothing good. So a deal is as likely as the policy, holding
those cards, would have been to play this round as the others did.
"""

import numpy as np

from brloh.ai import kernels
from brloh.ai.decisions import softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.tables import Tables
from brloh.engine.layout import NONE

OVERSAMPLING = 2  # even deals weighed for each one that is kept
DOUBT = 0.02  # added to each move's probability, since the others need not play like the policy


def likely_deals(network: Network, knowledge: np.void, count: int, rng: np.random.Generator) -> Tables:
    spec, public = network.spec, knowledge["public"]
    telling = spec.keeps_trail and public["trail"]["size"] and public["to_act"] != NONE
    deals = Tables(spec, count * (OVERSAMPLING if telling else 1), rng)
    kernels.sample(knowledge, deals.states)
    if not telling:
        return deals
    kept = deals.copies(_in_proportion(_likelihoods(network, knowledge, deals), count, rng))
    kept.states["rng"] = deals.states["rng"][:count]  # A deal that is kept twice gets two futures.
    return kept


def _likelihoods(network: Network, knowledge: np.void, deals: Tables) -> Floats:
    """Play the round again on each deal, with every seat knowing what it would then have known."""
    rows, trail = np.arange(len(deals)), knowledge["public"]["trail"]
    replays, likelihoods = deals.copies(rows), np.ones(len(deals), np.float32)
    kernels.rewind(replays.states)
    for action in trail["actions"][: trail["size"]].tolist():
        decisions = replays.decisions(rows)
        if decisions.seats[0] != knowledge["seat"]:  # One's own moves tell one nothing.
            likelihoods *= softmax(network.scores(decisions))[:, action] + DOUBT
            likelihoods /= likelihoods.max()  # A long round would underflow.
        replays.step(decisions, np.full(len(rows), action))
    return likelihoods


def _in_proportion(weights: Floats, count: int, rng: np.random.Generator) -> Indices:
    """Draws at even steps through the weights, which repeats fewer rows than drawing each by itself."""
    ends = weights.cumsum(dtype=np.float64)
    return rng.permutation(np.searchsorted(ends, (np.arange(count) + rng.random()) / count * ends[-1]))
