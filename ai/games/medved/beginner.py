"""What a beginner sees in Medvěd: their own hand and parts, and nothing that must be remembered."""

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import ROUNDING
from brloh.engine.medved.state import Action

_APPEAL = {
    Action.SET: 12.0,
    Action.EDWARD: 12.0,
    Action.DEFEND: 12.0,
    Action.CORSAIR: 2.0,
    Action.EXPLORER: 2.0,
    Action.DIGGER: 2.0,
    Action.CRABSON: 2.0,
    Action.PIPP: 2.0,
    Action.SUPPINO: 2.0,
    Action.WARREN: 2.0,
}
_VERB_APPEAL = np.array([_APPEAL.get(verb, 0.0) for verb in Action], np.float32)


def temptation(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Open any book at once, whatever lies on top. Else play a card for the fun of it, and like pairs."""
    hand = moves["prospect"]
    total: NDArray[np.float32] = moves["verb"] @ _VERB_APPEAL + 4 * hand["sets"] + hand["pairs"]
    return total


def sure_wins(
    positions: NDArray[np.void], rows: NDArray[np.int64], moves: NDArray[np.void]
) -> NDArray[np.bool_]:
    """The moves that get the last part whatever the book holds."""
    wins: NDArray[np.bool_] = moves["wins"] > 1 - ROUNDING
    return wins
