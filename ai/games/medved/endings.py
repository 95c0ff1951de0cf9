"""Proves which moves are sure to get Medvěd's last part in this turn."""

import numpy as np

from brloh.ai.features import ROUNDING
from brloh.ai.kernels import Floats, Indices, Records
from brloh.ai.proofs import Proof
from brloh.engine.medved.state import VERB_OF, Action

KERNELS = ()


def prove(knowledge: Records, starts: Indices, actions: Indices, candidates: Records) -> Floats:
    """A `Proof` for each candidate. Its `wins` is exact, and counts the Knights that a payment can spare."""
    kinds = np.where(VERB_OF[actions] == Action.EDWARD, Proof.WINS_GAME_LATER, Proof.WINS_GAME)
    proofs: Floats = (kinds * (candidates["wins"] > 1 - ROUNDING)).astype(np.float32)
    return proofs
