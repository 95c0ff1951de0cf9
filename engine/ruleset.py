"""Everything that the shared code needs from a game's rules. Each game's ruleset.py fills one in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from brloh.engine.chance import generator
from brloh.engine.errors import Refusal
from brloh.engine.events import Event
from brloh.engine.history import Row
from brloh.engine.jit import is_compiled
from brloh.engine.layout import Mask
from brloh.engine.moves import Move


@dataclass(frozen=True, eq=False)
class Ruleset:
    state: np.dtype[np.void]
    knowledge: np.dtype[np.void]
    actions: int

    # The kernels, from the game's rules.py and secrets.py.
    start: Callable[[Any, int, bool, int], None]
    legal: Callable[[Any, Mask], None]
    step: Callable[[Any, int, int], None]
    conceal: Callable[[Any, int, Any], None]
    sample: Callable[[Any, Any], None]

    view: Callable[..., Any]  # the game's subclass of View
    # For a player count and a seat, each action's move, or None where it points past the last seat.
    moves: Callable[[int, int], tuple[Move | None, ...]]
    notation: Mapping[str, Move] = field(repr=False)  # every move that can be written, legal or not
    event: Callable[[Row, Any], Event]  # from a log row and any view of its game
    refusal: Callable[[Any, Move], Refusal]  # why an awaited seat, given its view, may not make a move

    def must_compile(self) -> bool:
        """Whether dealing and playing a game will have to compile a kernel."""
        return not all(map(is_compiled, (self.start, self.legal, self.step, self.conceal)))

    def blank_state(self, seed: int) -> np.ndarray[Any, np.dtype[np.void]]:
        """An array of one state, zeroed except for its seeded generator."""
        states = np.zeros(1, self.state)
        states["rng"] = generator(seed)
        return states

    def numberings(self, players: int) -> list[Mapping[Move, int]]:
        """For each seat, the inverse of `moves`."""
        return _numberings(self, players)


@cache
def _numberings(rules: Ruleset, players: int) -> list[Mapping[Move, int]]:
    seats = (rules.moves(players, seat) for seat in range(players))
    return [{move: action for action, move in enumerate(moves) if move} for moves in seats]
