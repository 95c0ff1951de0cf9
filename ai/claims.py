"""True statements about a move, and picking the one that sets it apart from other moves.

A game's `reasons.py` lists a move's claims, the most telling first, and its `locales/` has their sentences.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from math import inf
from typing import Any

from brloh.engine import Move


@dataclass(frozen=True)
class Claim:
    kind: str
    facts: dict[str, Any]
    # Moves are compared by the strength of their claims on one topic.
    topic: str = field(default="", compare=False)
    strength: float = field(default=0, compare=False)
    is_minor: bool = field(default=False, compare=False)  # about what the move leaves, not what it does
    wins: bool = field(default=False, compare=False)  # it says why the round or the game is won for sure
    least_chance: float = field(default=0, compare=False)  # of winning the game, by exact odds

    def on(self, topic: str, strength: float = 0) -> "Claim":
        return replace(self, topic=topic, strength=strength)


def claim(kind: str, /, **facts: object) -> Claim:
    return Claim(kind, facts, topic=kind)


Claims = Callable[[Any, Move], Iterable[Claim]]  # `Any` is the game's own kind of view


def margin(own: Claim, theirs: Iterable[Claim]) -> float:
    """By how much it beats the strongest of those that are on its topic."""
    return own.strength - max((each.strength for each in theirs if each.topic == own.topic), default=-inf)


def distinction(claims: Iterable[Claim], others: Sequence[Sequence[Claim]]) -> Claim | None:
    """The first of a move's claims in which it beats one of the other moves, and a minor one only at need."""
    telling = (own for own in claims if any(margin(own, theirs) > 0 for theirs in others))
    return min(telling, key=lambda own: own.is_minor, default=None)


def percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
