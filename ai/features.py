"""What the features of every game share.

Features are computed from one seat's knowledge record and nothing else. Each game has a `Position` and a
`Candidate` (one legal move). Both are records of float32 fields, so the code uses names and the network
reads the same memory as a vector. docs/ai.md says how to add a field and keep old weights.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from brloh.engine.jit import inner

Real = Annotated[float, np.float32]
Reals = NDArray[np.float32]


@inner
def wrap(seat: int, seats: int) -> int:
    """`seat % seats` without the slow division, for a seat that is less than one round out of range."""
    return seat + seats * ((seat < 0) - (seat >= seats))
