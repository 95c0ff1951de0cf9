"""A seat: whose it is, and how they take part."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, Field

from brloh.chatbots.contract.addresses import Person, Place

Partner = int | Literal["ai"] | None  # another seat's ticket, the AI, or anyone


class Status(StrEnum):
    """The game waits for the first three. A stand-in plays for the others, unless it is paused."""

    HERE = "here"  # They have agreed to play.
    MISSED = "missed"  # Their time ran out on their last move.
    CUT_OFF = "cut off"  # Their cards cannot be delivered, so no clock runs on them.
    ASKED = "asked"  # They have not agreed to play now, so they cannot lose.
    AWAY = "away"  # They have walked out on people who were playing, and may come back.
    GONE = "gone"  # They walked out, and were then removed.
    CONCEDED = "conceded"
    REMOVED = "removed"  # for good, without having walked out


class Channel(StrEnum):
    """Where a player is asked to move."""

    CHAT = "chat"  # where they sat down
    PRIVATE = "private"
    PAGE = "page"


class Told(BaseModel):
    """What one reader, a place or a player in private, has been sent. Only `announce` changes it."""

    moves: int | None = None  # how many moves' news
    tips: list[str] = Field(default_factory=list)  # their keys in the catalogue
    notes: list[str] = Field(default_factory=list)  # lines that go out with the next board
    awaited: tuple[int, ...] = ()  # the seats that the last board asked to move
    had_moves: bool = True  # The last board had moves on it, so every decision outdates it.


class Seat(BaseModel):
    person: Person | None = None  # Their name is in their `Profile`.
    ai_name: str = ""  # without a person
    level: str = ""  # of a stand-in, or of an AI that has replaced a person: as well as that person plays
    status: Status = Status.HERE
    is_guest: bool = False  # Some of the game was played without them, so it does not count for them.
    channel: Channel = Channel.CHAT
    place: Place | None = None  # where the person sat down
    ticket: int = 0  # identifies the seat in buttons, while others come and go
    partner: Partner = None
    seen_at: float = 0.0  # when they last moved or said that they are ready, or else were asked
    last_move: int | None = None  # the number of the last move that a person made here
    pauses: int = 0  # how many they have called
    told: Told = Field(default_factory=Told)

    @property
    def active(self) -> bool:
        """Whether the game waits for a person here."""
        return self.person is not None and self.status in _ACTIVE

    @property
    def is_playing(self) -> bool:
        """Whether a person seems to be at the table. One missed move does not disprove that."""
        return self.active and self.status is not Status.CUT_OFF

    @property
    def in_game(self) -> bool:
        """Whether a person plays here, or could come back."""
        return self.person is not None and self.status not in (Status.GONE, Status.CONCEDED, Status.REMOVED)

    @property
    def has_walked_out(self) -> bool:
        return self.status in (Status.AWAY, Status.GONE)

    @property
    def has_given_up(self) -> bool:
        return self.has_walked_out or self.status is Status.CONCEDED


_ACTIVE = frozenset((Status.HERE, Status.MISSED, Status.CUT_OFF))
