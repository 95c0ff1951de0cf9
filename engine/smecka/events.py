"""What can happen in Smečka. `seat` is always the one who acts, or to whom it happens."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from brloh.engine.events import Event, GameOver
from brloh.engine.history import Row
from brloh.engine.layout import NONE
from brloh.engine.moves import Move
from brloh.engine.smecka.deck import ForestCard
from brloh.engine.smecka.moves import moves
from brloh.engine.smecka.state import Logged
from brloh.engine.smecka.view import OBJECTIVES, Objective, SmeckaView, Tableau


class Source(StrEnum):
    HAND = "hand"
    RIVER = "river"
    DECK = "deck"


class Verdict(StrEnum):
    PAIRING = "pairing"
    BEST_TOTAL = "best-total"
    TIE_BY_ORDER = "tie-by-order"
    ALL_TRAPPED = "all-trapped"


_SOURCES = {"take": Source.HAND, "river": Source.RIVER, "deck": Source.DECK}
_VERDICTS = tuple(Verdict)


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int  # from 0
    starter: int
    objective: Objective
    river: tuple[ForestCard, ...]


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    seat: int
    cards: tuple[ForestCard | None, ...]
    outward: tuple[bool, ...]  # by slot: the other players see it, and its holder does not

    def seen_by(self, seat: int | None) -> Self:
        seen = [seat is not None and outward != (seat == self.seat) for outward in self.outward]
        return replace(
            self, cards=tuple(card if ok else None for card, ok in zip(self.cards, seen, strict=True))
        )


@dataclass(frozen=True, slots=True)
class Took(Event):
    """A card was taken and laid face up."""

    seat: int
    card: ForestCard
    source: Source
    owner: int | None  # of the hand
    slot: int | None  # in the hand or the river
    laid_slot: int


@dataclass(frozen=True, slots=True)
class SeasonChanged(Event):
    seat: int
    objective: Objective  # the new one


@dataclass(frozen=True, slots=True)
class Clawed(Event):
    """A card went to the bottom of the deck."""

    seat: int
    card: ForestCard
    owner: int | None  # before whom it lay; None for the river
    slot: int | None


@dataclass(frozen=True, slots=True)
class ClawDeclined(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class ClawWasSpent(Event):
    """The Claw just laid has acted this round already, so it offers no choice."""

    seat: int
    card: ForestCard


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    round: int
    objective: Objective
    seats: tuple[Tableau, ...]  # with this round's win counted
    winner: int | None
    verdict: Verdict


def decode(row: Row, view: SmeckaView) -> Event:
    code, seat, first, second, items = row
    cards = view.deck.cards
    match code:
        case Logged.TOOK:
            move = _move(view, seat, first)
            source = _SOURCES[move.verb]
            return Took(seat, cards[second], source, move.seat, move.slot, items[0])
        case Logged.DEALT:
            return Dealt(seat, (cards[first], cards[second]), (items[0] > 0, items[0] > 1))
        case Logged.ROUND:
            return RoundBegan(first, seat, OBJECTIVES[second], tuple(cards[card] for card in items))
        case Logged.FLIPPED:
            return SeasonChanged(seat, OBJECTIVES[first])
        case Logged.CLAWED:
            move = _move(view, seat, first)
            return Clawed(seat, cards[second], move.seat, move.slot)
        case Logged.CLAW_DECLINED:
            return ClawDeclined(seat)
        case Logged.CLAW_SPENT:
            return ClawWasSpent(seat, cards[first])
        case Logged.ROUND_OVER:
            slots = [*cards, None]  # NONE is -1
            laid = zip(map(slots.__getitem__, items[1::3]), map(slots.__getitem__, items[2::3]), strict=True)
            seats = tuple(map(Tableau, laid, items[3::3]))
            return RoundEnded(
                items[0], OBJECTIVES[second], seats, None if seat == NONE else seat, _VERDICTS[first]
            )
        case _:
            return GameOver(view.sides[seat])


def _move(view: SmeckaView, seat: int, action: int) -> Move:
    move = moves(view.players, seat)[action]
    assert move is not None
    return move
