"""A game's past, kept as the kernels' own numbers and decoded only on demand."""

from array import array
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from brloh.engine.layout import ITEM

_WIDTH = 4


class Row(NamedTuple):
    """One logged event."""

    code: int
    seat: int
    first: int
    second: int
    items: list[int]


class History:
    def __init__(self) -> None:
        self.log = array("h")
        self.starts = array("I")  # where each move's rows begin; the deal's come before the first
        self.seats = bytearray()
        self.actions = bytearray()

    def __len__(self) -> int:
        return len(self.actions)

    def add_move(self, seat: int, action: int) -> None:
        self.starts.append(len(self.log))
        self.seats.append(seat)
        self.actions.append(action)

    def add_log(self, log: np.void) -> None:
        self.log.frombytes(log["rows"][: log["size"]].tobytes())

    def rows(self, since: int | None) -> Iterator[Row]:
        """The events from move number `since` on, or with None from the deal on."""
        if since is not None and since >= len(self):
            return
        numbers = self.log[0 if since is None else self.starts[since] :].tolist()
        row = None
        for at in range(0, len(numbers), _WIDTH):
            code, seat, first, second = numbers[at : at + _WIDTH]
            if row and code == ITEM:
                row.items.append(seat)
                continue
            if row:
                yield row
            row = Row(code, seat, first, second, [])
        if row:
            yield row

    def copy(self) -> "History":
        other = History()
        other.log, other.starts = self.log[:], self.starts[:]
        other.seats, other.actions = self.seats[:], self.actions[:]
        return other
