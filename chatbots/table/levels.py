"""What a `Setup`'s level can be, and the level at which the AI plays each seat."""

from collections.abc import Mapping
from typing import Protocol

from brloh.ai import LADDER
from brloh.ai.ladder import POLICY_LEVEL
from brloh.chatbots.table.model import AUTO, Setup, Table
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine import Move, View

BUILT_IN = (*LADDER, "random", "scripted")
SAME = "same"  # as a partner's level: that of the rivals
STEPS = {"easier": -1, "harder": 1}
COACH_LEVEL = "normal"  # whose network hints and reviews search with


class NamedAI(Protocol):
    """An opponent that the host offers beside the levels. A `Setup` has its name as the level."""

    @property
    def games(self) -> tuple[str, ...]: ...

    @property
    def slow(self) -> bool: ...

    def choose(self, view: View, seed: int) -> Move | None:
        """None if it has failed to move."""


def number_of(level: str) -> int:
    return LADDER.index(level) + 1


def level_name(level: str, say: Catalogue) -> str:
    if level in LADDER:
        return say("level", number=number_of(level))
    return say(f"level-{level}") if level in (AUTO, SAME, *BUILT_IN) else level


def with_known_level(setup: Setup, named: Mapping[str, NamedAI]) -> Setup:
    """With `auto` in place of a named AI that is gone, or does not play this game."""
    ai = named.get(setup.level)
    if setup.level in BUILT_IN or (ai and setup.game in ("", *ai.games)):
        return setup
    return setup.model_copy(update={"level": AUTO})


def is_partner(table: Table, index: int) -> bool:
    """Whether the AI plays this seat as a person's partner."""
    seat, side = table.seats[index], next(side for side in table.sides if index in side)
    others = [table.seats[other] for other in side if other != index]
    return not seat.active and any(other.active if seat.person else other.person for other in others)


def level_at(table: Table, index: int) -> str:
    if table.seats[index].active and table.setup.level == AUTO:
        return POLICY_LEVEL  # Someone whose time has run out should not get a beginner's move as well.
    return table.setup.partner if is_partner(table, index) and table.setup.partner != SAME else table.level


def has_ai_rival(table: Table) -> bool:
    return any(all(table.seats[index].person is None for index in side) for side in table.sides)


def steps_offered(table: Table) -> list[str]:
    """Which of `STEPS` can follow a finished game."""
    if table.level not in LADDER or not has_ai_rival(table) or table.series_goes_on or table.tournament:
        return []
    return [name for name, step in STEPS.items() if 1 <= number_of(table.level) + step <= len(LADDER)]
