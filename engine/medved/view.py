"""What a seat knows of a game of Medvěd, by name."""

from dataclasses import dataclass
from functools import cached_property

from brloh.engine.game import View
from brloh.engine.layout import NONE, UNKNOWN
from brloh.engine.medved.names import BEARS, CARDS, PAGES, Card, Page
from brloh.engine.medved.state import KNOWLEDGE, PIRATES, Phase
from brloh.engine.moves import Move


@dataclass(frozen=True, slots=True)
class Player:
    hand_size: int
    known: tuple[Card, ...]  # cards that the viewer knows to be in this hand: all of the viewer's own
    parts: tuple[Card, ...]
    explored: tuple[Card, ...]  # the books whose order this player knows


@dataclass(frozen=True, slots=True)
class Book:
    bear: Card
    size: int
    pirates_out: int
    pages: tuple[Page, ...] | None  # top first, if the viewer knows them from Explorer

    @property
    def pirate_odds(self) -> float:
        """The chance, for the viewer, that the top card is a pirate."""
        if self.pages:
            return float(self.pages[0] is Page.PIRATE)
        return (PIRATES - self.pirates_out) / self.size if self.size else 0.0


@dataclass(frozen=True, slots=True)
class Offer:
    seat: int
    card: Card | None  # seen by its giver and the Suppino player


class MedvedView(View, knowledge=KNOWLEDGE):
    """`phase` is play, pay, defend, offer, keep, discard or over."""

    game = "medved"
    _PHASES = tuple(phase.name.lower() for phase in Phase)
    _SHARED_PHASE = int(Phase.OFFER)
    _DETAILS = (
        "current",
        "turn",
        "hand",
        "seats",
        "books",
        "deck_size",
        "discards",
        "opening",
        "owed",
        "offers",
    )

    def _awaited_together(self) -> tuple[int, ...]:
        owes, players = self._numbers("owes_offer"), self.players
        in_turn_order = ((self.current + away) % players for away in range(1, players))
        return tuple(seat for seat in in_turn_order if owes[seat])

    @property
    def public_moves(self) -> tuple[Move, ...] | None:
        return {"defend": (Move("defend"), Move("yield")), "over": ()}.get(self.phase)

    @property
    def current(self) -> int:
        """Whose turn it is, also while others offer."""
        return self._number("current")

    @property
    def turn(self) -> int:
        """How many turns have been finished."""
        return self._number("turns")

    @property
    def hand(self) -> tuple[Card, ...]:
        """The viewer's cards, in the order of the card words. A spectator has none."""
        return () if self.seat is None else self.seats[self.seat].known

    @cached_property
    def seats(self) -> tuple[Player, ...]:
        hands = self.knowledge["hands"].tolist()
        sizes, parts, explored = (self._numbers(field) for field in ("hand_size", "parts", "explored"))
        return tuple(
            Player(sizes[seat], _counted(hands[seat]), _counted(parts[seat]), _counted(explored[seat]))
            for seat in range(self.players)
        )

    @cached_property
    def books(self) -> tuple[Book, ...]:
        sizes, pirates = self._numbers("book_size"), self._numbers("pirates_out")
        return tuple(map(Book, BEARS, sizes, pirates, map(_pages, self.knowledge["books"].tolist())))

    @property
    def deck_size(self) -> int:
        return self._number("deck_size")

    @cached_property
    def discards(self) -> tuple[Card, ...]:
        """Oldest first."""
        return tuple(CARDS[card] for card in self._numbers("discards") if card != NONE)

    @property
    def opening(self) -> Card | None:
        """The book being paid for or defended at."""
        book = self._number("book")
        return None if book == NONE else BEARS[book]

    @property
    def owed(self) -> int:
        """How many bears are still to be paid for Edward."""
        return self._number("owed")

    @property
    def offers(self) -> tuple[Offer, ...]:
        """The offers that lie before Suppino."""
        offers = enumerate(self.knowledge["offers"].tolist())
        return tuple(
            Offer(seat, None if card == UNKNOWN else CARDS[card]) for seat, card in offers if card != NONE
        )


def _counted(counts: list[int]) -> tuple[Card, ...]:
    return tuple(card for card, count in zip(CARDS, counts, strict=False) for _ in range(count))


def _pages(pages: list[int]) -> tuple[Page, ...] | None:
    return None if pages[0] == UNKNOWN else tuple(PAGES[page] for page in pages if page != NONE)
