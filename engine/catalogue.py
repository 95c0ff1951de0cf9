"""The games that the engine has, and what each allows."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING

from brloh.engine.errors import InvalidInput, quoted
from brloh.engine.lazy import lazy
from brloh.engine.words import fold

if TYPE_CHECKING:
    from brloh.engine.ruleset import Ruleset


@dataclass(frozen=True)
class GameInfo:
    name: str
    title: str
    aliases: tuple[str, ...]  # folded
    players: range
    team_sizes: tuple[int, ...]  # the player counts that can play in pairs
    rules_version: int  # raised whenever a seed and moves would give another game
    takes_deck: bool

    @lazy
    def rules(self) -> "Ruleset":
        """The game's kernels. The first use loads Numba."""
        rules: Ruleset = import_module(f"brloh.engine.{self.name}.ruleset").RULES
        return rules

    def __reduce__(self) -> tuple[object, ...]:
        return find_game, (self.name,)  # A copy would take the kernels with it.

    def must_compile(self) -> bool:
        """Whether the first game will have to compile its rules, which takes some seconds."""
        from brloh.engine.jit import must_compile

        return must_compile(f"brloh.engine.{self.name}.rules", f"brloh.engine.{self.name}.secrets")


_MEDVED = GameInfo("medved", "Medvěd WRR", ("medved wrr", "wrr"), range(2, 5), (), 1, takes_deck=False)
_SMECKA = GameInfo("smecka", "Smečka", ("amarok",), range(3, 7), (4, 6), 1, takes_deck=True)
GAMES: Mapping[str, GameInfo] = MappingProxyType({game.name: game for game in (_MEDVED, _SMECKA)})


def find_game(text: str) -> GameInfo:
    """The game with this name, title or alias, however it is typed. Raises InvalidInput if there is none."""
    if isinstance(text, str) and text in GAMES:
        return GAMES[text]
    wanted = _letters(text[:100]) if isinstance(text, str) else None
    for game in GAMES.values():
        if wanted in map(_letters, (game.name, *game.aliases)):
            return game
    raise InvalidInput(f"There is no game called {quoted(text)}; choose {' or '.join(GAMES)}.")


def _letters(text: str) -> str:
    return fold(text).replace(" ", "").replace("-", "").replace("_", "")
