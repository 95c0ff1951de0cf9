"""Medvěd's features. Seats are counted from the player's own, and card counts are scaled to about 1."""

from collections.abc import Sequence
from typing import Annotated, Protocol

import numpy as np

from brloh.ai.features import Real, Reals
from brloh.engine.layout import dtype_of
from brloh.engine.medved.state import (
    BEARS,
    CARDS,
    COPIES,
    HAND_LIMIT,
    KINDS,
    MAX_PLAYERS,
    SET_SIZE,
    Action,
    Card,
    Phase,
)

VERSION = 2


class Book(Protocol):
    """A book, and the bear that opens it."""

    needed: Real
    explored: Real
    pirate_on_top: Real
    pirates_on_top: Real  # both, so that one Knight is not enough
    pirates_out: Real
    rivals_need: Real
    rival_wins_by_it: Real
    held: Real
    in_discards: Real
    unseen: Real  # the share of the unseen cards that are this bear
    being_opened: Real


class Rival(Protocol):
    present: Real
    parts: Real
    match_point: Real
    hand_size: Real
    progress: Real  # the most bears that it is known to hold for a book that it needs
    informed: Real  # books that it needs and has explored
    known_share: Real
    useful_share: Real  # the chance that a card from its hand is a bear that the player needs
    edward_share: Real


class Prospect(Protocol):
    """What a hand is good for."""

    size: Real
    excess: Real
    bears: Real
    needed_bears: Real
    pairs: Real  # for books that the player needs, as are sets
    sets: Real
    knight: Real
    edward: Real
    edward_ready: Real
    best_opening: Real  # the best chance of a part with this hand as it is
    next_draw: Real  # the chance that the next card completes a set
    can_dig_a_set: Real


class Position(Protocol):
    phase: Annotated[Reals, np.float32, len(Phase)]
    parts: Annotated[Reals, np.float32, BEARS + 1]
    hands: Annotated[Reals, np.float32, MAX_PLAYERS, KINDS]
    rival_parts: Annotated[Reals, np.float32, MAX_PLAYERS - 1, BEARS]
    turn_of: Annotated[Reals, np.float32, MAX_PLAYERS]
    offered: Annotated[Reals, np.float32, KINDS]
    top_discard: Annotated[Reals, np.float32, KINDS]
    unseen: Annotated[Reals, np.float32, KINDS]
    deck_size: Real
    owed: Real
    books: Annotated[Sequence[Book], dtype_of(Book), BEARS]
    rivals: Annotated[Sequence[Rival], dtype_of(Rival), MAX_PLAYERS - 1]
    prospect: Prospect


class Candidate(Protocol):
    verb: Annotated[Reals, np.float32, len(Action)]
    card: Annotated[Reals, np.float32, KINDS]  # the card or book that the move names or takes
    success: Real  # the chance of a part, when the move turns a page
    wins: Real
    helps_rival: Real  # the card goes to a rival who needs it, or Crabson's pirates go to the rivals' books
    own_harm: Real  # Crabson's pirates go to books that the player needs
    book: Book
    rival: Rival  # Corsair's victim, or whoever played Suppino
    prospect: Prospect  # of the hand after the move, without the cards that it may bring unseen


class Thief(Protocol):
    """One seat's habits with Corsair. Each `from_` is a share of its thefts, shrunk while they are few."""

    thefts: Real
    idle: Real  # how far it falls short of the thefts that are usual by this turn
    from_next: Real
    from_previous: Real
    from_player: Real
    from_leader: Real  # less those that passed the leader by
    last_robbed_by_player: Real
    robbed_by_others: Real  # the sum of the shares that the player's rivals aim at this seat


class History(Protocol):
    """All zero with two players."""

    seats: Annotated[Sequence[Thief], dtype_of(Thief), MAX_PLAYERS]


class MoveHistory(Protocol):
    """Corsair's victim. All zero for any other move."""

    is_next: Real
    is_previous: Real
    victim: Thief


POSITION = dtype_of(Position)
CANDIDATE = dtype_of(Candidate)
HISTORY = dtype_of(History)
MOVE_HISTORY = dtype_of(MoveHistory)

# Warren lets a hand stay over the limit, again and again, so only the cards bound its size.
_HIGHEST = {
    "hands": max(COPIES) / 2,
    "offered": MAX_PLAYERS - 1,
    "unseen": 4,
    "books.rival_wins_by_it": MAX_PLAYERS - 1,
    "books.held": max(COPIES) / SET_SIZE,
    "rivals.parts": BEARS / 2,
    "rivals.hand_size": CARDS / HAND_LIMIT,
    "rivals.progress": max(COPIES) / SET_SIZE,
    "rivals.informed": BEARS,
    "rivals.useful_share": 1,
    "prospect.size": CARDS / HAND_LIMIT,
    "prospect.excess": (CARDS - HAND_LIMIT) / 2,
    "prospect.bears": sum(COPIES[:BEARS]) / SET_SIZE,
    "prospect.needed_bears": sum(COPIES[:BEARS]) / SET_SIZE,
    "prospect.pairs": BEARS,
    "prospect.sets": BEARS,
    "prospect.edward": COPIES[Card.EDWARD],
    "prospect.next_draw": 4,
}
RANGES = {name: (0.0, highest) for name, highest in _HIGHEST.items()}
