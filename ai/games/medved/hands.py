"""How likely a rival is to hold a hand. Players keep what opens a book, and play the rest at once."""

import numpy as np
from numpy.typing import NDArray

from brloh.engine.medved.state import BEARS, KINDS, MAX_PLAYERS, SET_SIZE, Card

# What each adds to a hand's log-odds, the cards in their order first. `python -m benchmarks.hands` fits them.
LOG_ODDS = {
    "corsair": -0.7,
    "explorer": 0.2,
    "knight": 0.8,
    "digger": -0.2,
    "crabson": 0.5,
    "edward": 0.9,
    "pipp": -0.3,
    "suppino": -1.3,
    "warren": -0.7,
    "needed bear": 0.2,
    "needed pair": 0.6,
    "needed set": 1.0,
    "edward and three bears": -0.3,
}


def traits(states: NDArray[np.void]) -> NDArray[np.float32]:
    """`[game, seat, trait]`: how many of each of `LOG_ODDS` a hand has."""
    seats = np.arange(MAX_PLAYERS)
    hands = states["hands"][:, seats, seats]
    needed = hands[..., :BEARS] * (1 - states["public"]["parts"])
    counts = np.empty((len(states), MAX_PLAYERS, len(LOG_ODDS)), np.float32)
    counts[..., :KINDS] = hands
    counts[..., KINDS] = needed.sum(axis=2)
    counts[..., KINDS + 1] = (needed == SET_SIZE - 1).sum(axis=2)
    counts[..., KINDS + 2] = (needed >= SET_SIZE).any(axis=2)
    counts[..., KINDS + 3] = (hands[..., Card.EDWARD] > 0) & (hands[..., :BEARS].sum(axis=2) >= SET_SIZE)
    return counts


def likelihoods(states: NDArray[np.void]) -> NDArray[np.float32]:
    """Of each sampled game, relative to the likeliest. A hand that is known is the same in them all."""
    log_odds = traits(states).sum(axis=1) @ np.array([*LOG_ODDS.values()], np.float32)
    relative: NDArray[np.float32] = np.exp(log_odds - log_odds.max())
    return relative
