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

    view: Callable[[np.void], Any]  # the game's subclass of View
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

    def numbering(self, players: int, seat: int) -> Mapping[Move, int]:
        """The inverse of `moves`."""
        return _numbering(self, players, seat)


@cache
def _numbering(rules: Ruleset, players: int, seat: int) -> Mapping[Move, int]:
    return {move: action for action, move in enumerate(rules.moves(players, seat)) if move}
