"""Smečka's scripted player: a score for each legal move, from the same features that the network gets."""

import numpy as np
from numpy.typing import NDArray

CHANCE_OF_A_FLIP = 0.3  # of the objective, while a rival still has a card to lay


def scores(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Make the move that gives one's side the best odds in this round, if all later cards were random.

    That pairs Hearts, avoids Traps, claws the leader and leaves a partner's lead alone.
    """
    flip = CHANCE_OF_A_FLIP * (1 - moves["rivals_finished"])
    outlook = moves["outlook"]
    total: NDArray[np.float32] = (1 - flip) * outlook["side_odds"] + flip * outlook["side_odds_flipped"]
    return total
