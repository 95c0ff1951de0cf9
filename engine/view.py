"""What the views of every game share."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, count
from typing import Any, ClassVar

import numpy as np

from brloh.engine.catalogue import GAMES
from brloh.engine.jsonable import jsonable
from brloh.engine.layout import NONE, SPECTATOR, Reader
from brloh.engine.moves import Move

_COMMON = ("game", "seat", "players", "teams", "sides", "phase", "to_act", "over", "winners", "moves")


@dataclass(frozen=True, eq=False, repr=False)
class BaseView(ABC):
    """All of `game.View` except `sample`. Every property is read from `knowledge`, on demand."""

    game: ClassVar[str]
    _PHASES: ClassVar[tuple[str, ...]]
    _DETAILS: ClassVar[tuple[str, ...]]  # what `to_dict` adds to the common properties
    _READERS: ClassVar[dict[str, Reader]]  # of the knowledge record

    knowledge: np.void  # the record that the game's `conceal` filled; read-only
    seat: int | None = field(init=False)
    players: int = field(init=False)
    to_act: tuple[int, ...] = field(init=False)
    _bytes: bytes = field(init=False)

    def __post_init__(self) -> None:
        fields = vars(self)  # The class is frozen. These are read now, since every use of a view needs them.
        fields["_bytes"] = self.knowledge.tobytes()
        seat = self._number("seat")
        fields["seat"] = None if seat == SPECTATOR else seat
        fields["players"] = self._number("players")
        fields["to_act"] = self._awaited()

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win together: pairs, or everyone alone."""
        return tuple((seat,) for seat in range(self.players))

    @property
    def teams(self) -> bool:
        return len(self.sides) < self.players

    @property
    def phase(self) -> str:
        return self._PHASES[self._number("phase")]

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

    @property
    def actions(self) -> tuple[int, ...]:
        """The kernels' numbers for `moves`, in the same order."""
        return tuple(compress(count(), self.mask))

    @cached_property
    def mask(self) -> bytes:
        """For each action, whether it is legal."""
        rules = GAMES[self.game].rules
        mask = np.empty(rules.actions, np.bool_)
        rules.legal(self.knowledge, mask)
        return mask.tobytes()

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """This seat's legal moves: none for a spectator, or for a seat that is not awaited."""
        if self.seat is None:
            return ()
        moves = GAMES[self.game].rules.moves(self.players, self.seat)
        return tuple(compress(moves, self.mask))  # type: ignore[arg-type]  # A legal action has a move.

    @property
    @abstractmethod
    def public_moves(self) -> tuple[Move, ...] | None:
        """The awaited seat's legal moves if everyone knows them; None if they depend on a hand."""

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, and equal for any two games that the seat cannot tell apart."""
        return {name: jsonable(getattr(self, name)) for name in _COMMON + self._DETAILS}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BaseView) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash(json.dumps(self.to_dict()))

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.game, self._bytes)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat={self.seat} phase={self.phase} to_act={self.to_act}>"

    @cached_property
    def _public(self) -> Any:
        return self.knowledge["public"]

    def _number(self, name: str) -> int:
        return self._READERS[name](self._bytes)[0]

    def _numbers(self, name: str) -> Any:
        return self._public[name].tolist()


def _restored(game: str, knowledge: bytes) -> Any:
    rules = GAMES[game].rules
    return rules.view(np.frombuffer(knowledge, rules.knowledge)[0])
