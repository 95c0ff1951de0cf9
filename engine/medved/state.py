"""Medvěd's records, and the numbering of its cards and actions."""

from enum import IntEnum
from typing import Annotated, Protocol

import numpy as np

from brloh.engine.layout import Bytes, Counts, Generator, Log, dtype_of
from brloh.engine.moves import verbs_by_action

MAX_PLAYERS = 4
BEARS = 4  # the first four cards; a book has its bear's number
KINDS = 9
COPIES = (8, 8, 8, 8, 2, 2, 2, 2, 2)
CARDS = 42
BOOK_SIZE = 6
PIRATES = 2  # in each book
SET_SIZE = 3
HAND_LIMIT = 5
TURN_LIMIT = 1000


class Card(IntEnum):
    CORSAIR = 0
    EXPLORER = 1
    KNIGHT = 2
    DIGGER = 3
    CRABSON = 4
    EDWARD = 5
    PIPP = 6
    SUPPINO = 7
    WARREN = 8


class Page(IntEnum):
    """A card of a book."""

    PART = 0
    PIRATE = 1


class Phase(IntEnum):
    PLAY = 0
    PAY = 1  # Edward is on the table: in no hand and not yet discarded
    DEFEND = 2
    OFFER = 3  # Suppino is on the table, here and in KEEP
    KEEP = 4
    DISCARD = 5
    OVER = 6


class Action(IntEnum):
    """Where each verb's numbers begin. An action is that number plus the verb's argument."""

    PASS = 0
    SET = 1  # + book
    EDWARD = 5  # + book
    PAY = 9  # + bear
    CORSAIR = 13  # + how many seats on from the player the victim sits
    EXPLORER = 17  # + book
    DIGGER = 21  # + bear
    CRABSON = 25
    PIPP = 26
    SUPPINO = 27
    WARREN = 28
    DEFEND = 29
    YIELD = 30
    OFFER = 31  # + card
    KEEP = 40  # + card
    DISCARD = 49  # + card


ACTIONS = 58
VERB_OF = verbs_by_action(Action, ACTIONS)


class Logged(IntEnum):
    """The codes of log rows. `events.decode` gives each its meaning."""

    DEALT = 0
    TURN = 1
    DREW = 2
    RESHUFFLED = 3
    PASSED = 4
    SET = 5
    EDWARD = 6
    PAID = 7
    CORSAIR = 8
    EXPLORER = 9
    DIGGER = 10
    CRABSON = 11
    PIPP = 12
    SUPPINO = 13
    OFFERED = 14
    KEPT = 15
    WARREN = 16
    PART = 17
    PIRATE = 18
    DEFENDED = 19
    LOST_HAND = 20
    DISCARDED = 21
    WON = 22
    DRAWN = 23


class Thefts(Protocol):
    """What Corsair has done in this game. A leader is the one rival of the thief who had the most parts."""

    counts: Annotated[Counts, np.int16, MAX_PLAYERS, MAX_PLAYERS]  # [thief, victim]
    from_leader: Annotated[Counts, np.int16, MAX_PLAYERS]  # by thief
    past_leader: Annotated[Counts, np.int16, MAX_PLAYERS]  # from another seat, when there was a leader
    last_thief: Annotated[Bytes, np.int8, MAX_PLAYERS]  # by victim, or NONE


class Public(Protocol):
    """What everyone knows, spectators included."""

    players: int
    phase: int
    current: int  # whose turn it is
    to_act: int  # the first awaited seat; NONE once the game is over
    winner: int  # NONE until someone wins, and in a draw
    turns: Annotated[int, np.int16]  # finished so far
    book: int  # the one being opened, in PAY and DEFEND; else NONE
    owed: int  # bears still to pay for Edward
    owes_offer: Annotated[Bytes, np.int8, MAX_PLAYERS]
    has_offered: Annotated[Bytes, np.int8, MAX_PLAYERS]
    hand_size: Annotated[Bytes, np.int8, MAX_PLAYERS]
    shown: Annotated[Bytes, np.int8, MAX_PLAYERS, KINDS]  # the least that everyone knows each hand to hold
    parts: Annotated[Bytes, np.int8, MAX_PLAYERS, BEARS]  # 1 where the seat has that book's part
    deck_size: int
    discard_size: int
    discards: Annotated[Bytes, np.int8, CARDS]  # oldest first, then NONE
    discarded: Annotated[Bytes, np.int8, KINDS]  # the same pile, counted by kind
    book_size: Annotated[Bytes, np.int8, BEARS]
    pirates_out: Annotated[Bytes, np.int8, BEARS]
    explored: Annotated[Bytes, np.int8, MAX_PLAYERS, BEARS]  # 1 where the seat knows that book's order
    thefts: Thefts


class State(Protocol):
    """A whole game."""

    rng: Annotated[Generator, np.uint64, 4]
    public: Public
    # [observer, holder, kind]: the least the observer knows the holder to have. A seat's own row is its hand.
    hands: Annotated[Bytes, np.int8, MAX_PLAYERS, MAX_PLAYERS, KINDS]
    offers: Annotated[Bytes, np.int8, MAX_PLAYERS]  # each seat's card for Suppino, or NONE
    deck: Annotated[Bytes, np.int8, CARDS]  # the top card is at deck_size - 1
    books: Annotated[Bytes, np.int8, BEARS, BOOK_SIZE]  # pages, top first, then NONE
    log: Log


class Knowledge(Protocol):
    """What one seat knows. It has no field that could hold another seat's secret."""

    public: Public
    seat: int  # or SPECTATOR
    # The seat's own hand, and for each other hand the least that the seat knows it to hold.
    hands: Annotated[Bytes, np.int8, MAX_PLAYERS, KINDS]
    offers: Annotated[Bytes, np.int8, MAX_PLAYERS]  # a card, UNKNOWN or NONE
    books: Annotated[Bytes, np.int8, BEARS, BOOK_SIZE]  # top first: a page, UNKNOWN or NONE


STATE = dtype_of(State)
KNOWLEDGE = dtype_of(Knowledge)
