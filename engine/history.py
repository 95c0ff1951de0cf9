"""A game's moves and events, stored as the kernels' numbers and decoded only on demand."""

import re
import struct
from array import array

Row = tuple[int, int, int, int, list[int]]  # one event: its code, a seat, two numbers and its items
ROW_BYTES = 8

# An event is a row of the log, and the rows after it whose code is ITEM, which is two bytes of 0xff.
split_events = re.compile(rb".{8}(?:\xff\xff.{6})*", re.DOTALL).findall


def read_event(packed: bytes) -> Row:
    (code, seat, first, second), *items = struct.iter_unpack("4h", packed)
    return code, seat, first, second, [item[1] for item in items]


class History:
    def __init__(self) -> None:
        self.log = bytearray()
        self.starts = array("I")  # where each move's rows begin; the deal's come before the first
        self.seats = bytearray()
        self.actions = bytearray()

    def __len__(self) -> int:
        return len(self.actions)

    def add_move(self, seat: int, action: int, log: bytes) -> None:
        self.starts.append(len(self.log))
        self.seats.append(seat)
        self.actions.append(action)
        self.log += log

    def log_since(self, move: int | None) -> bytes:
        """The rows from that move on, or with None from the deal on."""
        if move is not None and move >= len(self.starts):
            return b""
        return bytes(self.log[0 if move is None else self.starts[move] :])

    def copy(self) -> "History":
        other = History()
        other.log, other.starts = self.log[:], self.starts[:]
        other.seats, other.actions = self.seats[:], self.actions[:]
        return other
