"""What a set-up's level can be, and the level at which the AI plays each seat."""

from collections.abc import Mapping, Sequence

from brloh.ai import LADDER
from brloh.chatbots.table.core.step import NamedAI, Step
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.people.skills import Skill, fitting_level
from brloh.chatbots.table.play.model import AUTO, SAME, Seat, Setup, Table
from brloh.chatbots.text.catalogue import Catalogue

BUILT_IN = (*LADDER, "random", "scripted")


def number_of(level: str) -> int:
    return LADDER.index(level) + 1


def level_beside(level: str, steps: int) -> str | None:
    """None off the ladder."""
    is_on_it = level in LADDER and 1 <= number_of(level) + steps <= len(LADDER)
    return LADDER[LADDER.index(level) + steps] if is_on_it else None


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


def rivals_level(step: Step, setup: Setup, seats: Sequence[Seat]) -> str:
    """The set-up's, or on `auto` the one that suits these people now."""
    if setup.level != AUTO:
        return setup.level
    skills = [profile_of(step, seat.person).skill(setup.form) for seat in seats if seat.person]
    return LADDER[fitting_level(skills or [Skill()]) - 1]


def level_at(table: Table, index: int) -> str:
    is_own_level = is_ai_partner(table, index) and table.setup.partner != SAME
    return table.seats[index].level or (table.setup.partner if is_own_level else table.level)


def is_ai_partner(table: Table, index: int) -> bool:
    return not table.seats[index].person and any(table.seats[other].person for other in table.side_of(index))


def has_ai_rival(table: Table) -> bool:
    return any(all(table.seats[index].person is None for index in side) for side in table.sides)
