"""What the views of every game share."""

import json
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from itertools import compress, count
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np

from brloh.engine.catalogue import GAMES
from brloh.engine.layout import NONE, SPECTATOR, Reader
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
    _READERS: ClassVar[dict[str, Reader]]  # of the knowledge record

    knowledge: np.void  # the record that the game's `conceal` filled; read-only
    seat: int | None = field(init=False)
    players: int = field(init=False)
    to_act: tuple[int, ...] = field(init=False)
    _bytes: bytes = field(init=False)

    def __post_init__(self) -> None:
        fields = vars(self)  # Every use of a view needs these.
        fields["_bytes"] = self.knowledge.tobytes()
        seat = self._number("seat")
        fields["seat"] = None if seat == SPECTATOR else seat
        fields["players"] = self._number("players")
        fields["to_act"] = self._awaited()

    @lazy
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

    @lazy
    def mask(self) -> bytes:
        """For each action, whether it is legal."""
        rules = GAMES[self.game].rules
        mask = np.empty(rules.actions, np.bool_)
        rules.legal(self.knowledge, mask)
        return mask.tobytes()

    @lazy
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

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.game, self._bytes)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} seat={self.seat} phase={self.phase} to_act={self.to_act}>"

    @lazy
    def _public(self) -> Any:
        return self.knowledge["public"]

    def _number(self, name: str) -> int:
        return self._READERS[name](self._bytes)[0]

    def _numbers(self, name: str) -> Any:
        return self._public[name].tolist()


def _restored(game: str, knowledge: bytes) -> View:
    rules = GAMES[game].rules
    return rules.view(np.frombuffer(knowledge, rules.knowledge)[0])
