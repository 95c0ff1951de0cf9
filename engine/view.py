"""What the views of every game share."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from brloh.engine.catalogue import GAMES
from brloh.engine.layout import NONE, SPECTATOR
from brloh.engine.lazy import lazy
from brloh.engine.moves import Move
from brloh.engine.options import checked_seed
from brloh.engine.plain import plain

if TYPE_CHECKING:
    from brloh.engine.game import Game

_COMMON = ("game", "seat", "players", "teams", "sides", "phase", "to_act", "over", "winners", "moves")


@dataclass(frozen=True, eq=False, repr=False)
class View(ABC):
    """What one seat or a spectator knows at one moment. All of it is read from `knowledge`, on demand."""

    game: ClassVar[str]
    _PHASES: ClassVar[tuple[str, ...]]
    _DETAILS: ClassVar[tuple[str, ...]]  # what `to_dict` adds to the common properties

    knowledge: np.void  # the record that the game's `conceal` filled; read-only

    @lazy
    def seat(self) -> int | None:
        seat = int(self.knowledge["seat"])
        return None if seat == SPECTATOR else seat

    @lazy
    def players(self) -> int:
        return self._number("players")

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win together: pairs, or everyone alone."""
        return tuple((seat,) for seat in range(self.players))

    @property
    def teams(self) -> bool:
        return len(self.sides) < self.players

    @property
    def phase(self) -> str:
        return self._PHASES[self._number("phase")]

    @lazy
    def to_act(self) -> tuple[int, ...]:
        return self._awaited()

    def _awaited(self) -> tuple[int, ...]:
        seat = self._number("to_act")
        return () if seat == NONE else (seat,)

    @property
    def over(self) -> bool:
        return not self.to_act

    @property
    def winners(self) -> tuple[int, ...]:
        side = self._number("winner")
        return () if side == NONE else self.sides[side]

    @lazy
    def actions(self) -> tuple[int, ...]:
        """The kernels' numbers for `moves`, in the same order."""
        rules = GAMES[self.game].rules
        mask = np.empty(rules.actions, np.bool_)
        rules.legal(self.knowledge, mask)
        return tuple(mask.nonzero()[0].tolist())

    @lazy
    def moves(self) -> tuple[Move, ...]:
        """This seat's legal moves: none for a spectator, or for a seat that is not awaited."""
        if self.seat is None:
            return ()
        moves = GAMES[self.game].rules.moves(self.players, self.seat)
        return tuple([move for action in self.actions if (move := moves[action])])

    @property
    @abstractmethod
    def public_moves(self) -> tuple[Move, ...] | None:
        """The awaited seat's legal moves if everyone knows them; None if they depend on a hand."""

    def sample(self, seed: int | None = None) -> "Game":
        """A game that fits this view, with the unknown cards dealt at random. It has no record."""
        from brloh.engine.game import Game

        rules = GAMES[self.game].rules
        state = rules.blank_state(checked_seed(seed))[0]
        rules.sample(self.knowledge, state)
        return Game.from_state(self.game, state)

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, and equal for any two games that the seat cannot tell apart."""
        return {name: plain(getattr(self, name)) for name in _COMMON + self._DETAILS}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(json.dumps(self.to_dict()))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat={self.seat} phase={self.phase} to_act={self.to_act}>"

    @lazy
    def _public(self) -> Any:
        return self.knowledge["public"]

    def _number(self, field: str) -> int:
        return int(self._public[field])

    def _numbers(self, field: str) -> Any:
        return self._public[field].tolist()
