"""For objects that are mostly a generator and mutable arrays."""

from copy import deepcopy
from typing import Self


class CopiesDeeply:
    """A shallow copy would share that state, so that using one changed the other."""

    def __copy__(self) -> Self:
        return deepcopy(self)
