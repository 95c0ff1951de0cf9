"""True statements about a move, and picking the one that sets it apart from other moves.

A game's `reasons.py` lists a move's claims, the most telling first, and its `locales/` has their sentences.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from brloh.engine import Move, View


@dataclass(frozen=True)
class Claim:
    kind: str
    facts: dict[str, Any]
    # Moves are compared by the strength of their claims on one topic.
    topic: str = field(default="", compare=False)
    strength: float = field(default=0, compare=False)
    is_minor: bool = field(default=False, compare=False)  # about what the move leaves, not what it does

    def on(self, topic: str, strength: float = 0) -> "Claim":
        return replace(self, topic=topic, strength=strength)


def claim(kind: str, /, **facts: object) -> Claim:
    return Claim(kind, facts, topic=kind)


Claims = Callable[[Any, Move], Iterable[Claim]]  # `Any` is the game's own kind of view


def distinction(claims: Claims, view: View, move: Move, others: Sequence[Move]) -> Claim | None:
    """The first claim in which `move` beats another move. One that no move beats is preferred."""
    rivals = [list(claims(view, other)) for other in others]

    def margins(own: Claim) -> list[float]:
        theirs = ((each.strength for each in rival if each.topic == own.topic) for rival in rivals)
        return [own.strength - max(strengths, default=-float("inf")) for strengths in theirs]

    telling = [own for own in claims(view, move) if max(margins(own), default=0) > 0]
    return min(telling, key=lambda own: (own.is_minor, min(margins(own)) < 0), default=None)


def percent(chance: float) -> int:
    """0 and 100 are kept for what is certain."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))
