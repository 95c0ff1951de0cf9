"""What the events of every game share."""

from dataclasses import dataclass
from typing import Any, Self

from brloh.engine.jsonable import jsonable


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened. That it happened is public; a class with secret details says who sees them."""

    def seen_by(self, seat: int | None) -> Self:
        """The event with None for each detail that this seat, or a spectator, may not see."""
        return self

    def to_dict(self) -> dict[str, Any]:
        return {"event": type(self).__name__, **jsonable(self)}


@dataclass(frozen=True, slots=True)
class GameOver(Event):
    winners: tuple[int, ...]  # empty for a draw
