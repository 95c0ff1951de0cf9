"""What tempts a beginner in Medvěd, and what each weak level never sees."""

import numpy as np
from numpy.typing import NDArray

from brloh.ai.blind_spots import BlindSpot
from brloh.engine.layout import NONE
from brloh.engine.medved.state import MAX_PLAYERS, PIRATES, Action, Card, Phase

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
_OPENS = np.isin(list(Action), (Action.SET, Action.EDWARD)).astype(np.float32)
_READS = np.equal(list(Action), Action.EXPLORER).astype(np.float32)
_NEVER = 1000  # more than any judgement makes up for


def temptation(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Open a book at once, unless it is sure to take the hand. Else play any card for fun, but keep a set.

    Nobody reads a book twice.
    """
    hand, verbs = moves["prospect"], moves["verb"]
    is_doomed = (verbs @ _OPENS) * (moves["success"] == 0)
    is_idle = (verbs @ _READS) * moves["book"]["explored"]
    total: NDArray[np.float32] = verbs @ _VERB_APPEAL + 4 * hand["sets"]
    total -= _NEVER * (is_doomed + is_idle)
    return total


def _rivals(knowledge: NDArray[np.void]) -> NDArray[np.bool_]:
    rivals: NDArray[np.bool_] = np.arange(MAX_PLAYERS) != knowledge["seat"][:, None]
    return rivals


def _hope_for_parts(knowledge: NDArray[np.void]) -> None:
    """It still heeds a pirate that it has read of."""
    knowledge["public"]["pirates_out"] = PIRATES


def _overlook_edward(knowledge: NDArray[np.void]) -> None:
    rows = np.flatnonzero(knowledge["public"]["phase"] == Phase.PLAY)
    knowledge["hands"][rows, knowledge["seat"][rows], Card.EDWARD] = 0


def _forget_own_parts(knowledge: NDArray[np.void]) -> None:
    knowledge["public"]["parts"][~_rivals(knowledge)] = 0


def _forget_discards(knowledge: NDArray[np.void]) -> None:
    knowledge["public"]["discarded"] = np.minimum(knowledge["public"]["discarded"], 1)


def _ignore_rivals_parts(knowledge: NDArray[np.void]) -> None:
    knowledge["public"]["parts"][_rivals(knowledge)] = 0


def _forget_rivals_cards(knowledge: NDArray[np.void]) -> None:
    knowledge["hands"][_rivals(knowledge)] = 0


def _forget_thefts(knowledge: NDArray[np.void]) -> None:
    thefts = knowledge["public"]["thefts"]
    thefts["counts"] = thefts["from_leader"] = thefts["past_leader"] = knowledge["public"]["turns"] = 0
    thefts["last_thief"] = NONE


BLIND_SPOTS = (
    BlindSpot(1, _overlook_edward),
    BlindSpot(2, _forget_own_parts),
    BlindSpot(2, _hope_for_parts),
    BlindSpot(3, _forget_discards),
    BlindSpot(4, _ignore_rivals_parts),
    BlindSpot(5, _forget_rivals_cards),
    BlindSpot(6, _forget_thefts),
)
