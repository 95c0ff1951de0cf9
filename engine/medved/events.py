"""What can happen in Medvěd. `seat` is always the one who acts, or to whom it happens."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from brloh.engine.events import Event, GameOver
from brloh.engine.game import View
from brloh.engine.history import Row
from brloh.engine.medved.names import CARDS, PAGES, Card, Page
from brloh.engine.medved.state import Logged


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    seat: int
    cards: tuple[Card, ...] | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, cards=None)


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int
    turn: int  # from 0


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """At the start of a turn, or for Warren."""

    seat: int
    card: Card | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The discards became the deck."""

    size: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class HandedInSet(Event):
    seat: int
    book: Card


@dataclass(frozen=True, slots=True)
class PlayedEdward(Event):
    seat: int
    book: Card


@dataclass(frozen=True, slots=True)
class Paid(Event):
    seat: int
    card: Card
    owed: int  # after this one


@dataclass(frozen=True, slots=True)
class PlayedCorsair(Event):
    seat: int
    victim: int
    card: Card | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.victim) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class PlayedExplorer(Event):
    seat: int
    book: Card
    pages: tuple[Page, ...] | None  # top first

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, pages=None)


@dataclass(frozen=True, slots=True)
class PlayedDigger(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PlayedCrabson(Event):
    seat: int
    books: tuple[Card, ...]  # those that got pirates back and were shuffled


@dataclass(frozen=True, slots=True)
class PlayedPipp(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class PlayedSuppino(Event):
    seat: int
    asked: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Offered(Event):
    seat: int
    to: int
    card: Card | None

    def seen_by(self, seat: int | None) -> Self:
        return self if seat in (self.seat, self.to) else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Kept(Event):
    seat: int
    card: Card | None
    discarded: tuple[Card, ...]  # the other offers

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class PlayedWarren(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class FoundPart(Event):
    seat: int
    book: Card
    parts: int  # how many the seat has now


@dataclass(frozen=True, slots=True)
class FoundPirate(Event):
    seat: int
    book: Card


@dataclass(frozen=True, slots=True)
class Defended(Event):
    seat: int
    book: Card


@dataclass(frozen=True, slots=True)
class LostHand(Event):
    seat: int
    cards: tuple[Card, ...]  # in the order discarded; there may be none
    yielded: bool  # by choice, not for want of a Knight


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: int
    card: Card


_NAMING_A_CARD: dict[int, Callable[[int, Card], Event]] = {
    Logged.DREW: Drew,
    Logged.SET: HandedInSet,
    Logged.EDWARD: PlayedEdward,
    Logged.DIGGER: PlayedDigger,
    Logged.PIPP: PlayedPipp,
    Logged.PIRATE: FoundPirate,
    Logged.DEFENDED: Defended,
    Logged.DISCARDED: Discarded,
}


def decode(row: Row, view: View) -> Event:
    code, seat, first, second, items = row
    match code:
        case Logged.TURN:
            return TurnBegan(seat, first)
        case simple if simple in _NAMING_A_CARD:
            return _NAMING_A_CARD[simple](seat, CARDS[first])
        case Logged.DEALT:
            return Dealt(seat, _cards(sorted((first, second))))
        case Logged.RESHUFFLED:
            return Reshuffled(first)
        case Logged.PASSED:
            return Passed(seat)
        case Logged.PAID:
            return Paid(seat, CARDS[first], second)
        case Logged.CORSAIR:
            return PlayedCorsair(seat, first, CARDS[second])
        case Logged.EXPLORER:
            return PlayedExplorer(seat, CARDS[first], tuple(PAGES[page] for page in items))
        case Logged.CRABSON:
            return PlayedCrabson(seat, _cards(items))
        case Logged.SUPPINO:
            return PlayedSuppino(seat, tuple(items))
        case Logged.OFFERED:
            return Offered(seat, first, CARDS[second])
        case Logged.KEPT:
            return Kept(seat, CARDS[first], _cards(items))
        case Logged.WARREN:
            return PlayedWarren(seat)
        case Logged.PART:
            return FoundPart(seat, CARDS[first], second)
        case Logged.LOST_HAND:
            return LostHand(seat, _cards(items), bool(first))
        case _:
            return GameOver((seat,) if code == Logged.WON else ())


def _cards(numbers: Iterable[int]) -> tuple[Card, ...]:
    return tuple(CARDS[number] for number in numbers)
