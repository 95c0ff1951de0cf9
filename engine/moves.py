"""A move, and its notation."""

from dataclasses import dataclass

from brloh.engine.lazy import lazy


@dataclass(frozen=True)
class Move:
    """`str(move)` is its notation: the fields that are set, in order. Seats and slots count from 0."""

    verb: str
    word: str | None = None  # a card or a book; for a Claw, "river" or "none"
    seat: int | None = None
    slot: int | None = None

    def __str__(self) -> str:
        return self._notation

    @lazy
    def _notation(self) -> str:
        parts = (self.verb, self.word, self.seat, self.slot)
        return " ".join(str(part) for part in parts if part is not None)
