"""A position as pieces in areas. A game describes it, and the page draws it without knowing the game."""

from dataclasses import dataclass
from typing import Literal

Rich = list[list[str]]  # pieces of text, each followed by its styles
Mood = Literal["good", "bad", "plain"]  # for the viewer; it picks the colour, the sound and the vibration


@dataclass(frozen=True, slots=True)
class Piece:
    """A card, a book or a token. Without `art` it is an empty slot."""

    id: str  # names its slot, and is the same from move to move
    art: str  # a name for the game's `picture.piece`
    label: str  # for a screen reader
    topics: tuple[str, ...] = ()  # the rules that explain it, as `Presenter.glossary` names them
    badge: str = ""  # a count on its corner
    caption: str = ""
    marker: str = ""  # art that is laid over it
    beside: tuple[str, ...] = ()  # small art that lies next to it
    contents: tuple[str, ...] = ()  # art for what the viewer knows to be in this pile, top first


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    title: str
    pieces: tuple[Piece, ...]
    look: Literal["cards", "hand", "laid", "stack", "tokens", "books", "banner"] = "cards"


@dataclass(frozen=True, slots=True)
class Tag:
    """A fact about a seat, such as that it started the round."""

    sign: str
    label: str


@dataclass(frozen=True, slots=True)
class SeatLayout:
    """Its own id is `seat-N`."""

    score: Area
    areas: tuple[Area, ...]
    total: str = ""
    total_label: str = ""
    team: int | None = None
    tags: tuple[Tag, ...] = ()


@dataclass(frozen=True, slots=True)
class Flight:
    """Art that moves between two pieces or seats."""

    art: str
    start: str
    end: str
    kind: Literal["flight"] = "flight"


@dataclass(frozen=True, slots=True)
class Moment:
    """Something that everyone should notice, shown large over the table."""

    art: str
    text: Rich
    mood: Mood = "plain"
    cover: str = ""  # art that is shown first, and turns over
    marker: str = ""  # art that strikes it
    kind: Literal["moment"] = "moment"


@dataclass(frozen=True, slots=True)
class RoundEnd:
    art: str
    text: Rich  # who won, and why
    mood: Mood
    seat: int | None  # whose cards won


@dataclass(frozen=True, slots=True)
class Layout:
    heading: str
    middle: tuple[Area, ...]  # The first is the largest, and gets a row of its own where there is room.
    seats: tuple[SeatLayout, ...]
    cues: tuple[Flight | Moment, ...] = ()  # how the last move led here, in order
    round_end: RoundEnd | None = None
