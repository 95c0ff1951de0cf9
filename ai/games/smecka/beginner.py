"""What tempts a beginner in Smečka, and what each weak level never sees."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from brloh.ai.blind_spots import BlindSpot
from brloh.engine.layout import UNKNOWN
from brloh.engine.smecka.state import MAX_PLAYERS


def temptation(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Grab a good number, unless it comes with a Trap. Claw a rival, whoever leads."""
    face, takes = moves["face"], 1 - moves["claws_laid"] - moves["claws_river"] - moves["claws_nothing"]
    claws = moves["claws_laid"] * (2 * moves["owner"]["rival"] - 1)
    total: NDArray[np.float32] = takes * (face["value"] - 8 * face["known"] * face["trap"]) + 3 * claws
    return total


def _overlook(symbol: str, knowledge: NDArray[np.void]) -> None:
    knowledge["public"]["faces"][symbol] = 0


def _overlook_others_hands(knowledge: NDArray[np.void]) -> None:
    hands, is_other = knowledge["hands"], np.arange(MAX_PLAYERS) != knowledge["seat"][:, None]
    rows, seats, slots = np.nonzero((hands >= 0) & is_other[..., None])
    knowledge["unseen"][rows, hands[rows, seats, slots]] = 1
    hands[rows, seats, slots] = UNKNOWN


def _forget_order(knowledge: NDArray[np.void]) -> None:
    """Every tie then seems to be the player's."""
    knowledge["public"]["starter"] = knowledge["seat"]


def _ignore_wins(knowledge: NDArray[np.void]) -> None:
    wins = knowledge["public"]["wins"]
    wins[:] = np.minimum(wins, 1)


def _forget_moves(knowledge: NDArray[np.void]) -> None:
    knowledge["public"]["trail"]["size"] = 0


BLIND_SPOTS = (
    BlindSpot(1, partial(_overlook, "trap")),
    BlindSpot(1, partial(_overlook, "heart")),
    BlindSpot(1, partial(_overlook, "season")),
    BlindSpot(2, _overlook_others_hands),
    BlindSpot(3, partial(_overlook, "claw")),
    BlindSpot(4, _forget_order),
    BlindSpot(5, _ignore_wins),
    BlindSpot(6, _forget_moves),
)
