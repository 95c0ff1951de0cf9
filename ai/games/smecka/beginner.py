"""What a beginner sees in Smečka: the number on a card, and not what its symbol or the rivals will do."""

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import ROUNDING


def temptation(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Grab a good number, even with a Trap or a Season Change on it. Claw a rival, whoever leads."""
    takes = 1 - moves["claws_laid"] - moves["claws_river"] - moves["claws_nothing"]
    claws = moves["claws_laid"] * (2 * moves["owner"]["rival"] - 1)
    total: NDArray[np.float32] = takes * moves["face"]["value"] + 3 * claws
    return total


def sure_wins(
    positions: NDArray[np.void], rows: NDArray[np.int64], moves: NDArray[np.void]
) -> NDArray[np.bool_]:
    """The moves that pair Hearts, or that end the round with one's own side ahead."""
    own = positions["seats"]["standing"][:, 0]
    nothing_more_to_lay = np.where(positions["clawing"], own["finished"], own["started"]) > 0
    is_last = nothing_more_to_lay & (positions["rival_takes"] + positions["partner_takes"] == 0)
    outlook = moves["outlook"]
    ends_ahead = is_last[rows] & (moves["claws_laid"] == 0) & (outlook["side_odds"] > 1 - ROUNDING)
    wins: NDArray[np.bool_] = ends_ahead | (outlook["pairing"] > 1 - ROUNDING)
    return wins
