"""What a game's folder declares about the game, without loading its rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from brloh.engine.files import FilePath

if TYPE_CHECKING:
    from brloh.engine.ruleset import Ruleset


class BaseDeck(ABC):
    """The cards of a game that lets a deck file replace them."""

    @classmethod
    @abstractmethod
    def load(cls, path: FilePath | None) -> "BaseDeck":
        """Read a deck file, or with None return the game's default deck."""

    @classmethod
    @abstractmethod
    def from_dict(cls, data: object) -> Self:
        """The inverse of `to_dict`. Raises InvalidInput."""

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, for a record."""

    @property
    @abstractmethod
    def faces(self) -> np.void:
        """The value for the `faces` field of the game's public record."""


@dataclass(frozen=True)
class GameInfo:
    name: str  # also the name of the game's folders
    title: str
    aliases: tuple[str, ...]  # other names that people may type, in lower case
    players: range
    team_sizes: tuple[int, ...]  # the player counts that can play in pairs
    rules_version: int  # raised whenever the same seed and moves would give another game
    deck_type: type[BaseDeck] | None = None

    @property
    def takes_deck(self) -> bool:
        return self.deck_type is not None

    @cached_property
    def rules(self) -> "Ruleset":
        """The `RULES` of the game's ruleset.py. They are imported on first use, since they load Numba."""
        rules: Ruleset = import_module(f"brloh.engine.{self.name}.ruleset").RULES
        return rules

    def must_compile(self) -> bool:
        """Whether the first game will have to compile its rules, which takes some seconds."""
        return self.rules.must_compile()

    def __reduce__(self) -> tuple[object, ...]:
        return load_info, (self.name,)  # By name, so that the kernels are not pickled.


def load_info(name: str) -> GameInfo:
    """The `INFO` of the folder with this name."""
    info: GameInfo = import_module(f"brloh.engine.{name}").INFO
    return info
