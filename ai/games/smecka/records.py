"""Smečka's features. They give a card's value and symbols, not its number, so any deck can be played.

A value is in standard deviations from the deck's mean, signed so that higher is better under the objective.
Seats are counted from the player's own.
"""

import math
from collections.abc import Sequence
from typing import Annotated, Protocol

import numpy as np

from brloh.ai.features import Real, Reals
from brloh.engine.layout import dtype_of
from brloh.engine.smecka.state import CARDS, MAX_PLAYERS, SLOTS

VERSION = 2


class Face(Protocol):
    """A card, or the average of the cards that an unseen one could be. All zero for an empty slot."""

    unseen: Real
    known: Real
    value: Real
    heart: Real
    season: Real
    claw: Real  # and not yet spent
    trap: Real


class Standing(Protocol):
    """How one seat stands in the game and in the round."""

    rival: Real
    partner: Real
    scored: Real
    match_point: Real
    order: Real  # of play in this round, from 0 towards 1
    started: Real
    finished: Real
    total: Real
    heart: Real
    trap: Real
    odds: Real  # of winning the round
    odds_flipped: Real


class Seat(Protocol):
    standing: Standing
    best_laid: Real
    hand: Annotated[Sequence[Face], dtype_of(Face), SLOTS]


class Position(Protocol):
    seats: Annotated[Sequence[Seat], dtype_of(Seat), MAX_PLAYERS]
    river: Annotated[Sequence[Face], dtype_of(Face), SLOTS]
    top: Face
    in_sight: Face  # summed over the known cards that can be taken
    players: Annotated[Reals, np.float32, MAX_PLAYERS - 2]
    pairs: Real
    clawing: Real
    lone_wolf: Real
    unseen: Real
    deck_size: Real
    rival_takes: Real  # cards that the rivals have yet to lay
    partner_takes: Real
    rivals_can_pair: Real  # rivals with one Heart and room for another
    partner_can_pair: Real


class Outlook(Protocol):
    """The round just after a move. Averaged over the cards that an unseen one could be."""

    pairing: Real
    total: Real
    extreme: Real
    own_odds: Real
    side_odds: Real
    side_odds_flipped: Real
    danger: Real  # that a rival at match point wins the round
    danger_flipped: Real
    margin: Real  # over the best rival who has finished


class Candidate(Protocol):
    from_hand: Real
    from_river: Real
    claws_laid: Real
    claws_river: Real
    claws_nothing: Real
    own: Real
    away: Real
    owner_sees: Real
    others_see: Real
    denies_rival: Real  # a Heart that a rival could pair
    denies_partner: Real
    follow_up: Real  # the best total with a second card that is in sight now
    heart_follow_up: Real
    second_card: Real
    rivals_finished: Real  # no rival has a card to lay
    face: Face
    sibling: Face  # the card in the neighbouring slot
    owner: Standing
    outlook: Outlook


OUTLOOK = dtype_of(Outlook)


class Shift(Protocol):
    """How far the round's moves shift a hidden card from the average that its `Face` gives."""

    value: Real
    extreme: Real
    heart: Real
    season: Real
    claw: Real
    trap: Real


class SeatHistory(Protocol):
    """The flags are for any move of this round."""

    took_own: Real
    took_blind: Real
    clawed: Real
    hand: Annotated[Sequence[Shift], dtype_of(Shift), SLOTS]


class History(Protocol):
    seats: Annotated[Sequence[SeatHistory], dtype_of(SeatHistory), MAX_PLAYERS]
    top: Shift


class MoveHistory(Protocol):
    """The shifts in a `Candidate`'s fields of the same names."""

    face: Shift
    sibling: Shift
    outlook: Annotated[Reals, np.float32, len(OUTLOOK)]


POSITION = dtype_of(Position)
CANDIDATE = dtype_of(Candidate)
HISTORY = dtype_of(History)
MOVE_HISTORY = dtype_of(MoveHistory)


def _sum_of(cards: int, scale: float = 1) -> tuple[float, float]:
    """The range of the summed values of that many cards. The ends need a deck whose other cards are equal."""
    most = scale * math.sqrt(cards * (CARDS - cards))
    return -most, most


_IN_SIGHT = SLOTS * (MAX_PLAYERS + 1)  # every hand, and the river
RANGES = {
    "in_sight.value": _sum_of(CARDS // 2, scale=0.5),
    "in_sight.known": (0, _IN_SIGHT / 4),
    **{f"in_sight.{symbol}": (0, _IN_SIGHT) for symbol in ("heart", "season", "claw", "trap")},
    "value": _sum_of(1),
    "best_laid": _sum_of(1),
    "standing.total": _sum_of(SLOTS),
    "standing.heart": (0, SLOTS),
    "rival_takes": (0, (MAX_PLAYERS - 1) * SLOTS / 4),
    "rivals_can_pair": (0, MAX_PLAYERS - 1),
}
