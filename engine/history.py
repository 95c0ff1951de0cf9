"""A game's moves and events, stored as the kernels' numbers and decoded only on demand."""

from array import array

from brloh.engine.layout import ITEM

Row = tuple[int, int, int, int, list[int]]  # one event: its code, a seat, two numbers and its items
ROW_BYTES = 8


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

    def add_log(self, rows: memoryview, count: int) -> None:
        self.log.frombytes(rows[: count * ROW_BYTES])

    def rows(self, since: int | None) -> list[Row]:
        """The events from move number `since` on, or with None from the deal on."""
        if since is not None and since >= len(self.starts):
            return []
        numbers = iter(self.log[0 if since is None else self.starts[since] :])
        rows: list[Row] = []
        for code, seat, first, second in zip(numbers, numbers, numbers, numbers, strict=True):
            if code == ITEM:
                rows[-1][-1].append(seat)
            else:
                rows.append((code, seat, first, second, []))
        return rows

    def copy(self) -> "History":
        other = History()
        other.log, other.starts = self.log[:], self.starts[:]
        other.seats, other.actions = self.seats[:], self.actions[:]
        return other
