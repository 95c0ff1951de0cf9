"""What a `Setup`'s level can be: one of Brloh's, or the name of an AI that the host offers."""

from collections.abc import Mapping
from typing import Protocol

from brloh.chatbots.table.model import Setup
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine import Move, View

OFFERED_LEVELS = ("easy", "normal", "hard")
BUILT_IN = (*OFFERED_LEVELS, "random", "scripted")
DEFAULT_LEVEL = "normal"


class NamedAI(Protocol):
    """An opponent that the host offers beside the levels. A `Setup` has its name as the level."""

    @property
    def games(self) -> tuple[str, ...]: ...

    @property
    def slow(self) -> bool: ...

    def choose(self, view: View, seed: int) -> Move | None:
        """None if it has failed to move."""


def level_name(level: str, say: Catalogue) -> str:
    return say(f"level-{level}") if level in BUILT_IN else level


def with_known_level(setup: Setup, named: Mapping[str, NamedAI]) -> Setup:
    """With the default level in place of a named AI that is gone, or does not play this game."""
    ai = named.get(setup.level)
    if setup.level in BUILT_IN or (ai and setup.game in ("", *ai.games)):
        return setup
    return setup.model_copy(update={"level": DEFAULT_LEVEL})
