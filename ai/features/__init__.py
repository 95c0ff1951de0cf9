"""What the network is told, computed from one seat's knowledge record and nothing else.

Each game has a `Position` and a `Candidate` (one legal move). Both are records of float32 fields, so
kernels and the scripted player use names, and the network reads the same memory as a vector.
A game's `VERSION` must rise whenever a field or its meaning changes: weights are stamped with it.
"""

from typing import Annotated

import numpy as np

Real = Annotated[float, np.float32]
