"""What the network is told, computed from one seat's knowledge record and nothing else.

Each game has a `Position` and a `Candidate` (one legal move). Both are records of float32 fields, so
kernels and the scripted player use names, and the network reads the same memory as a vector.
Weights are stamped with the game's `VERSION`. docs/ai.md says how to add a field and keep old weights.
"""

from typing import Annotated

import numpy as np

Real = Annotated[float, np.float32]
