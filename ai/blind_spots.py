"""Something that the weak levels never take into account. Each game's beginner.py lists its own."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray


class BlindSpot(NamedTuple):
    last_level: int  # the highest that has it
    hide: Callable[[NDArray[np.void]], None]  # takes it out of a copy of what the seats know
