"""How a round of Smečka stands for the seat to move, and how it would stand after a card."""

from dataclasses import dataclass, replace
from functools import cached_property
from statistics import fmean

from brloh.engine import Move
from brloh.engine.smecka.deck import ForestCard, Symbol
from brloh.engine.smecka.state import SLOTS
from brloh.engine.smecka.view import Objective, SmeckaView


@dataclass(frozen=True)
class Standing:
    view: SmeckaView
    me: int
    laid: tuple[tuple[ForestCard, ...], ...]  # by seat
    sign: int  # 1 while the highest total wins, and -1 while the lowest does
    average: float  # of the deck's values
    starter: int
    is_clawing: bool = False  # the card just laid has a Claw that has yet to act

    @classmethod
    def of(cls, view: SmeckaView) -> "Standing":
        laid = tuple(tuple(filter(None, seat.laid)) for seat in view.seats)
        sign = 1 if view.objective is Objective.WOLF_PACK else -1
        return cls(
            view, view.to_act[0], laid, sign, fmean(card.value for card in view.deck.cards), view.starter
        )

    def laying(self, card: ForestCard, seat: int | None = None) -> "Standing":
        seat = self.me if seat is None else seat
        laid = tuple((*cards, card) if at == seat else cards for at, cards in enumerate(self.laid))
        view = self.view
        is_spent = view.deck_size == len(view.clawed) > 0 and card is view.clawed[0] and view.clawed_spent[0]
        if (after := replace(self, laid=laid, is_clawing=False)).is_paired(seat):
            return after  # The round ends before the other symbols act.
        after = replace(after, is_clawing=Symbol.CLAW in card.symbols and not is_spent)
        return after.flipped if Symbol.SEASON in card.symbols else after

    def clawed_by(self, move: Move) -> tuple[ForestCard | None, "Standing"]:
        """The card that a Claw's move removes, and what it leaves."""
        if move.slot is None:
            return None, self
        if move.seat is None:
            return self.view.river[move.slot], self
        slots, laid = self.view.seats[move.seat].laid, list(self.laid)
        laid[move.seat] = tuple(card for slot, card in enumerate(slots) if card and slot != move.slot)
        return slots[move.slot], replace(self, laid=tuple(laid))

    @property
    def flipped(self) -> "Standing":
        return replace(self, sign=-self.sign)

    @property
    def objective(self) -> Objective:
        return Objective.WOLF_PACK if self.sign > 0 else Objective.LONE_WOLF

    @property
    def friends(self) -> tuple[int, ...]:
        """The seat itself, and its partner."""
        return next(side for side in self.view.sides if self.me in side)

    @property
    def rivals(self) -> list[int]:
        """The next to play first."""
        seats = ((self.me + away) % self.view.players for away in range(self.view.players))
        return [seat for seat in seats if seat not in self.friends]

    @property
    def heart_seekers(self) -> list[int]:
        """The rivals whose only laid card is a Heart."""
        return [seat for seat in self.rivals if len(self.laid[seat]) == self._count(seat, Symbol.HEART) == 1]

    def total(self, seat: int) -> int:
        return sum(card.value for card in self.laid[seat])

    def worth(self, card: ForestCard) -> float:
        """How much better than the deck's average its value is, under this objective."""
        return self.sign * (card.value - self.average)

    def margin(self, seat: int) -> float:
        return sum(map(self.worth, self.laid[seat]))

    def is_trapped(self, seat: int) -> bool:
        return self._count(seat, Symbol.TRAP) > 0

    def is_paired(self, seat: int) -> bool:
        return self._count(seat, Symbol.HEART) == SLOTS

    def best_of(self, seats: list[int]) -> int | None:
        """Which of them has the best total of two cards without a Trap. A tie goes to the earlier player."""
        able = [seat for seat in seats if len(self.laid[seat]) == SLOTS and not self.is_trapped(seat)]
        able.sort(key=lambda seat: (seat - self.starter) % self.view.players)
        return max(able, key=lambda seat: self.sign * self.total(seat), default=None)

    @cached_property
    def leader(self) -> int | None:
        seats = list(range(self.view.players))
        return next(filter(self.is_paired, seats), self.best_of(seats))

    @property
    def clear_leader(self) -> int | None:
        """The leader, unless someone's first card alone is higher: nobody would call that a lead."""
        if self.leader is None or self.sign < 0:
            return self.leader
        totals = (
            self.total(seat) for seat, cards in enumerate(self.laid) if cards and not self.is_trapped(seat)
        )
        return self.leader if self.total(self.leader) >= max(totals, default=0) else None

    @property
    def is_over(self) -> bool:
        is_full = all(len(cards) == SLOTS for cards in self.laid)
        return self.is_paired(self.me) or (is_full and not self.is_clawing)

    @property
    def winner(self) -> int | None:
        return self.leader if self.is_over else None

    @property
    def is_behind(self) -> bool:
        """Whether the seat has both its cards, and a rival leads."""
        return len(self.laid[self.me]) == SLOTS and self.leader in self.rivals

    def is_hidden(self, move: Move) -> bool:
        """Whether the move takes a card that only its holder sees."""
        if move.verb != "take" or move.seat is None or move.slot is None:
            return False
        held = self.view.seats[move.seat].hand[move.slot]
        return held is not None and not held.outward

    def _count(self, seat: int, symbol: Symbol) -> int:
        return sum(symbol in card.symbols for card in self.laid[seat])


def possible_cards(view: SmeckaView, move: Move) -> tuple[ForestCard, ...]:
    """What a move that takes a card may get."""
    if move.slot is None:
        card, back = view.clawed[0] if view.deck_size == len(view.clawed) else None, view.top_back
    elif move.seat is None:
        card, back = view.river[move.slot], None
    else:
        held = view.seats[move.seat].hand[move.slot]
        assert held is not None
        card, back = held.card, held.back
    return (card,) if card else tuple(each for each in view.unseen if back in (None, each.colour))


def seen_cards(view: SmeckaView) -> dict[Move, ForestCard]:
    """The moves that take a known card."""
    return {move: cards[0] for move in view.moves if len(cards := possible_cards(view, move)) == 1}
