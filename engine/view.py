"""What the views of every game share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import FrozenInstanceError
from functools import cached_property
from itertools import compress, count
from typing import Any, ClassVar

import numpy as np

from brloh.engine.catalogue import GAMES
from brloh.engine.jsonable import jsonable
from brloh.engine.layout import NONE, SPECTATOR, Reader, reader, scalar_fields
from brloh.engine.moves import Move

_COMMON = ("game", "seat", "players", "teams", "sides", "phase", "to_act", "over", "winners", "moves")


class BaseView(ABC):
    """All of `game.View` except `sample`. Every property is read from `knowledge`, on demand."""

    game: ClassVar[str]
    _PHASES: ClassVar[tuple[str, ...]]
    _SHARED_PHASE: ClassVar[int] = NONE  # the phase, if any, that awaits several seats
    _DETAILS: ClassVar[tuple[str, ...]]  # what `to_dict` adds to the common properties
    _READERS: ClassVar[dict[str, Reader]]  # of the knowledge record
    _HEADER: ClassVar[Reader]  # of the fields that every use of a view needs

    memory: bytes  # of the record that the game's `conceal` filled
    seat: int | None
    players: int
    phase: str
    to_act: tuple[int, ...]

    def __init_subclass__(cls, knowledge: np.dtype[np.void] | None = None) -> None:
        if knowledge is not None:
            cls._READERS = {name: reader(knowledge, [name]) for name in scalar_fields(knowledge)}
            cls._HEADER = reader(knowledge, ["players", "phase", "to_act", "seat"])

    def __init__(self, memory: bytes, mask: bytes = b"", moves: Sequence[Move | None] = ()) -> None:
        """Not for direct use. Given the mask and the move of each action, it has `moves` ready."""
        players, phase, awaited, seat = type(self)._HEADER(memory)
        fields = self.__dict__
        fields["memory"], fields["players"], fields["phase"] = memory, players, self._PHASES[phase]
        fields["seat"] = None if seat == SPECTATOR else seat
        fields["to_act"] = () if awaited == NONE else (awaited,)
        if phase == self._SHARED_PHASE:
            fields["to_act"] = self._awaited_together()
        if mask:
            fields["mask"], fields["moves"] = mask, tuple(compress(moves, mask))

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError(f"A view cannot be changed, so {name} cannot be set.")

    @cached_property
    def knowledge(self) -> np.void:
        """Read-only."""
        record: np.void = np.frombuffer(self.memory, GAMES[self.game].rules.knowledge)[0]
        return record

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that win together: pairs, or everyone alone."""
        return tuple((seat,) for seat in range(self.players))

    @property
    def teams(self) -> bool:
        return len(self.sides) < self.players

    def _awaited_together(self) -> tuple[int, ...]:
        """The seats that the `_SHARED_PHASE` awaits."""
        raise NotImplementedError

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
        return type(self), (self.memory,)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat={self.seat} phase={self.phase} to_act={self.to_act}>"

    @cached_property
    def _public(self) -> Any:
        return self.knowledge["public"]

    def _number(self, name: str) -> int:
        return self._READERS[name](self.memory)[0]

    def _numbers(self, name: str) -> Any:
        return self._public[name].tolist()
