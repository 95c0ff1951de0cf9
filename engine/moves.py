"""A move, its notation, and the verb of an action number."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Move:
    """`str(move)` is its notation: the fields that are set, in order. Seats and slots count from 0."""

    verb: str
    word: str | None = None  # such as a card's name
    seat: int | None = None
    slot: int | None = None

    def __str__(self) -> str:
        return self._notation

    @cached_property
    def _notation(self) -> str:
        parts = (self.verb, self.word, self.seat, self.slot)
        return " ".join(str(part) for part in parts if part is not None)


def verbs_by_action(verbs: type[IntEnum], actions: int) -> NDArray[np.int64]:
    """The verb of each action, where a verb's value is its first action. Kernels dispatch on it."""
    return np.array([max(verb for verb in verbs if verb <= action) for action in range(actions)], np.int64)
