"""A position as pieces in areas. A game describes it, and the page draws it without knowing the game."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Piece:
    """A card, a book or a token. Without `art` it is an empty slot."""

    id: str  # names its slot, and is the same from move to move
    art: str  # for the game's `piece_art`
    label: str  # for a screen reader
    topics: tuple[str, ...] = ()  # the rules that explain it, as `Presenter.glossary` names them
    badge: str = ""  # a count on its corner
    caption: str = ""
    marker: str = ""  # art that is laid over it
    extras: tuple[str, ...] = ()  # small art in a row below it
    faint: bool = False  # stands for something that is yet to be won


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    title: str
    pieces: list[Piece]
    look: Literal["cards", "stack", "tokens", "books", "banner"] = "cards"


@dataclass(frozen=True, slots=True)
class SeatLayout:
    """Its own id is `seat-N`."""

    score: Area
    areas: list[Area]
    team: str = ""
    total: str = ""


@dataclass(frozen=True, slots=True)
class Layout:
    heading: str
    middle: list[Area]
    seats: list[SeatLayout]
    hand: Area | None = None  # the viewer's, if it is not in their seat
    columns: tuple[str, ...] = ()  # headings above the seats' areas and total
    note: str = ""
    flights: list[tuple[str, str, str]] = field(default_factory=list)  # art that has just moved: from, to
    is_result: bool = False  # It is shown for longer, such as the cards at the end of a round.
    winners: tuple[int, ...] = ()  # of that round
