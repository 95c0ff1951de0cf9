"""How a table ended. Messages, the page, the history, ratings, matches and tournaments all read this."""

from enum import StrEnum

from pydantic import BaseModel

Side = tuple[int, ...]


class Ending(StrEnum):
    PLAYED = "played"
    CONCEDED = "conceded"
    CLAIMED = "claimed"  # by the only side that was there, in a game or before its deal
    CALLED_OFF = "called off"
    EXPIRED = "expired"


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    VOID = "void"  # The game does not count for this seat.


class Verdict(BaseModel):
    ending: Ending
    winners: Side = ()
    outcomes: list[Outcome] = []  # for each seat
    rated: bool = False
    ratings: dict[int, tuple[int, int]] = {}  # people's before and after, in the chat where each sat down
