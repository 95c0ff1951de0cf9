"""The rule-based player: a score for each legal move, from the same facts that the network is given."""

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features.medved import VERBS
from brloh.engine.medved.state import Action

CHANCE_OF_A_FLIP = 0.3  # of Smečka's objective, while a rival has a card to lay

_MEDVED_VERBS = {
    Action.SET: 10.0,
    Action.EDWARD: 9.0,
    Action.DEFEND: 10.0,
    Action.WARREN: 3.0,
    Action.SUPPINO: 2.0,
    Action.CORSAIR: 0.6,
    Action.EXPLORER: -0.1,
    Action.CRABSON: -0.1,
}
_MEDVED_VERB_SCORES = np.array([_MEDVED_VERBS.get(verb, 0.0) for verb in VERBS], np.float32)


def medved(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Open the safest book as soon as one can be opened, and defend. Until then, gather needed bears."""
    hand = moves["prospect"]
    worth = 4 * hand["sets"] + hand["pairs"] + hand["needed_bears"] + 0.3 * hand["bears"]
    worth += 2 * hand["edward"] + 2 * hand["edward_ready"] + 0.5 * hand["knight"]
    opens = moves["success"] > 0
    scores: NDArray[np.float32] = moves["verb"] @ _MEDVED_VERB_SCORES + 3 * moves["success"]
    scores += np.where(opens, 0.1, 1) * worth + 0.1 * moves["rival"]["parts"]
    return scores


def smecka(moves: NDArray[np.void]) -> NDArray[np.float32]:
    """Make the move that gives one's side the best odds in this round, if all later cards were random.

    That pairs Hearts, shuns Traps, claws the leader and leaves a partner's lead alone.
    """
    flip = CHANCE_OF_A_FLIP * (1 - moves["last_word"])
    outlook = moves["outlook"]
    scores: NDArray[np.float32] = (1 - flip) * outlook["side_odds"] + flip * outlook["side_odds_flipped"]
    return scores
