"""Medvěd's scripted player: a score for each legal move, from the same features that the network gets."""

import numpy as np
from numpy.typing import NDArray

from brloh.engine.medved.state import Action

_PREFERENCES = {
    Action.SET: 10.0,
    Action.EDWARD: 9.0,
    Action.DEFEND: 10.0,
    Action.WARREN: 3.0,
    Action.SUPPINO: 2.0,
    Action.CORSAIR: 0.6,
    Action.EXPLORER: -0.1,
    Action.CRABSON: -0.1,
}
_VERB_SCORES = np.array([_PREFERENCES.get(verb, 0.0) for verb in Action], np.float32)


def scores(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Open the safest book as soon as one can be opened, and defend. Until then, gather needed bears."""
    hand = moves["prospect"]
    worth = 4 * hand["sets"] + hand["pairs"] + hand["needed_bears"] + 0.3 * hand["bears"]
    worth += 2 * hand["edward"] + 2 * hand["edward_ready"] + 0.5 * hand["knight"]
    opens = moves["success"] > 0
    total: NDArray[np.float32] = moves["verb"] @ _VERB_SCORES + 3 * moves["success"]
    total += np.where(opens, 0.1, 1) * worth + 0.1 * moves["rival"]["parts"]
    return total
