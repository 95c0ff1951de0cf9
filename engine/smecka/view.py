"""What a seat knows of a game of Smečka, by name."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import cast

import numpy as np

from brloh.engine.catalogue import GAMES
from brloh.engine.game import View
from brloh.engine.layout import NONE, copied
from brloh.engine.moves import Move
from brloh.engine.smecka.deck import COLOURS, Colour, Deck, ForestCard, Symbol
from brloh.engine.smecka.state import FACES, KNOWLEDGE, Phase


class Objective(StrEnum):
    WOLF_PACK = "wolf-pack"  # the highest total wins
    LONE_WOLF = "lone-wolf"  # the lowest


OBJECTIVES = tuple(Objective)


@dataclass(frozen=True, slots=True)
class HeldCard:
    card: ForestCard | None  # None if the viewer cannot see it
    outward: bool  # the other players see it, and its holder does not
    back: Colour | None  # if the deck's backs show colour


@dataclass(frozen=True, slots=True)
class Tableau:
    """The two slots before a player, and the rounds that their side has won."""

    laid: tuple[ForestCard | None, ...]
    wins: int

    @property
    def total(self) -> int:
        return sum(card.value for card in self.laid if card)

    @property
    def trapped(self) -> bool:
        return any(Symbol.TRAP in card.symbols for card in self.laid if card)


@dataclass(frozen=True, slots=True)
class Player(Tableau):
    hand: tuple[HeldCard | None, ...]  # by slot; None where the card has been taken


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    move: Move
    card: ForestCard | None  # the one that was laid or clawed; None for `claw none`


class SmeckaView(View, knowledge=KNOWLEDGE):
    """`phase` is take, claw or over."""

    game = "smecka"
    _PHASES = tuple(phase.name.lower() for phase in Phase)
    _DETAILS = (
        *("round", "starter", "objective", "seats", "river", "claw_slot", "trail"),
        *("deck_size", "top_back", "clawed", "clawed_spent", "unseen", "deck"),
    )

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        sides = self._number("sides")
        return tuple(tuple(range(side, self.players, sides)) for side in range(sides))

    @cached_property
    def public_moves(self) -> tuple[Move, ...]:
        """Always known: they depend only on which slots are filled."""
        knowledge = copied(self.knowledge)
        knowledge["seat"] = self._number("to_act")
        return SmeckaView(knowledge.tobytes()).moves

    @cached_property
    def deck(self) -> Deck:
        """All the cards of this game."""
        return _deck(self._public["faces"].tobytes())

    @property
    def round(self) -> int:
        """From 0."""
        return self._number("round")

    @property
    def starter(self) -> int:
        return self._number("starter")

    @property
    def objective(self) -> Objective:
        return OBJECTIVES[self._number("objective")]

    @cached_property
    def seats(self) -> tuple[Player, ...]:
        laid, wins, outward = map(self._numbers, ("laid", "wins", "outward"))
        hands, backs = self.knowledge["hands"].tolist(), self.knowledge["backs"].tolist()
        return tuple(
            Player(self._cards(laid[seat]), wins[seat], self._hand(hands[seat], backs[seat], outward[seat]))
            for seat in range(self.players)
        )

    @cached_property
    def river(self) -> tuple[ForestCard | None, ...]:
        return self._cards(self._numbers("river"))

    @property
    def claw_slot(self) -> int | None:
        """Where the awaited player's Claw lies while it acts."""
        slot = self._number("claw_slot")
        return None if slot == NONE else slot

    @cached_property
    def trail(self) -> tuple[Played, ...]:
        """The moves of this round, in order."""
        trail, moves = self._public["trail"], GAMES[self.game].rules.moves
        seats, actions, cards = (
            trail[name][: trail["size"]].tolist() for name in ("seats", "actions", "cards")
        )
        return tuple(
            Played(seat, cast(Move, moves(self.players, seat)[action]), card)
            for seat, action, card in zip(seats, actions, self._cards(cards), strict=True)
        )

    @property
    def deck_size(self) -> int:
        """The clawed cards included."""
        return self._number("stock_size") + self._number("clawed_size")

    @property
    def top_back(self) -> Colour | None:
        """The colour of the deck's top card, if backs show it."""
        return _colour(self._number("top_back"))

    @property
    def clawed(self) -> tuple[ForestCard, ...]:
        """The last cards of the deck, upper first."""
        return tuple(card for card in self._cards(self._numbers("clawed")) if card)

    @property
    def clawed_spent(self) -> tuple[bool, ...]:
        """For each of `clawed`, whether it is a Claw that will not act again this round."""
        spent = self._numbers("spent")
        return tuple(bool(spent[card]) for card in self._numbers("clawed") if card != NONE)

    @property
    def unseen(self) -> tuple[ForestCard, ...]:
        """The cards whose place the viewer does not know, lowest first."""
        cards = (
            card for card, unseen in zip(self.deck.cards, self.knowledge["unseen"], strict=True) if unseen
        )
        return tuple(sorted(cards, key=lambda card: (card.value, card.colour, card.symbols)))

    def _hand(self, numbers: list[int], backs: list[int], outward: int) -> tuple[HeldCard | None, ...]:
        return tuple(
            None if numbers[slot] == NONE else HeldCard(card, slot < outward, _colour(backs[slot]))
            for slot, card in enumerate(self._cards(numbers))
        )

    def _cards(self, numbers: list[int]) -> tuple[ForestCard | None, ...]:
        cards = self.deck.cards
        return tuple([cards[number] if number >= 0 else None for number in numbers])


def _colour(number: int) -> Colour | None:
    return None if number == NONE else COLOURS[number]


@lru_cache(maxsize=64)
def _deck(faces: bytes) -> Deck:
    return Deck.from_faces(np.frombuffer(faces, FACES)[0])
