"""Smečka's records, and the numbering of its actions. A card is its index in the game's deck."""

from enum import IntEnum
from typing import Annotated, Protocol

import numpy as np

from brloh.engine.layout import Bytes, Generator, Log, dtype_of
from brloh.engine.moves import verbs_by_action

MAX_PLAYERS = 6
CARDS = 22
SLOTS = 2  # in a hand, before a player and in the river
WINS_NEEDED = 3
ROUND_MOVES = MAX_PLAYERS * SLOTS + 2 * CARDS  # the most, reached when every card is a Claw


class Colour(IntEnum):
    BLUE = 0
    RED = 1


class Objective(IntEnum):
    WOLF_PACK = 0  # highest total
    LONE_WOLF = 1  # lowest total


class Phase(IntEnum):
    TAKE = 0
    CLAW = 1
    OVER = 2


class Action(IntEnum):
    """Where each verb's numbers begin. `away` is how many seats on from the player the owner sits."""

    TAKE = 0  # + 2 * away + slot
    RIVER = 12  # + slot
    DECK = 14
    CLAW = 15  # + 2 * away + slot
    CLAW_RIVER = 27  # + slot
    CLAW_NONE = 29


ACTIONS = 30
VERB_OF = verbs_by_action(Action, ACTIONS)


class Verdict(IntEnum):
    """Why a round ended as it did."""

    PAIRING = 0
    BEST_TOTAL = 1
    TIE_BY_ORDER = 2
    ALL_TRAPPED = 3


class Logged(IntEnum):
    """The codes of log rows. `events.decode` gives each its meaning."""

    ROUND = 0
    DEALT = 1
    TOOK = 2
    FLIPPED = 3
    CLAW_SPENT = 4
    CLAWED = 5
    CLAW_DECLINED = 6
    ROUND_OVER = 7
    WON = 8


class Faces(Protocol):
    """What is printed on the cards. Each symbol's array has 1 for a card that carries it."""

    value: Annotated[Bytes, np.int8, CARDS]
    colour: Annotated[Bytes, np.int8, CARDS]
    heart: Annotated[Bytes, np.int8, CARDS]
    season: Annotated[Bytes, np.int8, CARDS]
    claw: Annotated[Bytes, np.int8, CARDS]
    trap: Annotated[Bytes, np.int8, CARDS]
    backs_show_colour: int


class Trail(Protocol):
    """The moves of this round, in order. Each showed its card to everyone."""

    size: int
    seats: Annotated[Bytes, np.int8, ROUND_MOVES]
    actions: Annotated[Bytes, np.int8, ROUND_MOVES]
    cards: Annotated[Bytes, np.int8, ROUND_MOVES]  # NONE for `claw none`


class Public(Protocol):
    """What everyone knows, spectators included."""

    faces: Faces
    players: int
    sides: int  # a seat's side is seat % sides
    phase: int
    to_act: int  # NONE once the game is over
    winner: int  # the winning side, or NONE
    round: Annotated[int, np.int32]  # from 0
    starter: int
    objective: int
    wins: Annotated[Bytes, np.int8, MAX_PLAYERS]  # by seat: partners have the same number
    # How many hand slots, from slot 0, face the other players.
    outward: Annotated[Bytes, np.int8, MAX_PLAYERS]
    laid: Annotated[Bytes, np.int8, MAX_PLAYERS, SLOTS]  # a card or NONE
    river: Annotated[Bytes, np.int8, SLOTS]  # a card or NONE
    claw_slot: int  # where the acting Claw lies, in the CLAW phase; else NONE
    spent: Annotated[Bytes, np.int8, CARDS]  # 1 for a Claw that has been laid this round
    # The deck is the unseen stock, with the clawed cards under it.
    stock_size: int
    clawed_size: int
    clawed: Annotated[Bytes, np.int8, CARDS]  # top first, then NONE
    trail: Trail


class State(Protocol):
    """A whole game."""

    rng: Annotated[Generator, np.uint64, 4]
    public: Public
    hands: Annotated[Bytes, np.int8, MAX_PLAYERS, SLOTS]  # a card or NONE
    stock: Annotated[Bytes, np.int8, CARDS]  # the top card is at stock_size - 1
    log: Log


class Knowledge(Protocol):
    """What one seat knows. It has no field that could hold another seat's secret."""

    public: Public
    seat: int  # or SPECTATOR
    hands: Annotated[Bytes, np.int8, MAX_PLAYERS, SLOTS]  # a card, UNKNOWN or NONE
    backs: Annotated[Bytes, np.int8, MAX_PLAYERS, SLOTS]  # a held card's colour if backs show it; else NONE
    top_back: int  # the same for the deck's top card
    unseen: Annotated[Bytes, np.int8, CARDS]  # 1 for a card whose place the seat does not know


FACES = dtype_of(Faces)
STATE = dtype_of(State)
KNOWLEDGE = dtype_of(Knowledge)
