"""What the AI needs to know about a game. Each folder in `games/` fills in one `Spec`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np

from brloh.ai.blind_spots import BlindSpot
from brloh.ai.claims import Claim, Claims
from brloh.ai.features import Ranges, bounds_of
from brloh.ai.kernels import Floats, GameKernels, Records, kernels_of
from brloh.engine import GAMES, Event, Move

Habit = Callable[[Records, Floats], Floats]  # given each seat's knowledge, changes the policy's scores


@dataclass(frozen=True, eq=False)
class Spec:
    name: str

    # From the engine's state.py.
    actions: int
    state: np.dtype[np.void]
    knowledge: np.dtype[np.void]
    sides_field: str  # the public field with the number of sides; a seat's side is its number modulo this

    # Features and players.
    position: np.dtype[np.void]
    candidate: np.dtype[np.void]
    history: np.dtype[np.void]  # what the earlier moves add to a position
    move_history: np.dtype[np.void]  # and to a candidate
    ranges: Ranges  # of the position's fields that can leave 0 to 1
    features_version: int  # weights files are stamped with it
    script: Callable[[Records], Floats]  # the scripted player: a score for each candidate

    # Levels 1 to 6.
    temptation: Callable[[Records], Floats]  # each candidate's log-odds of being played on impulse
    blind_spots: Sequence[BlindSpot]

    # Advice.
    merits: Claims
    drawbacks: Claims
    two_sided: Mapping[str, tuple[str, ...]]  # by a merit's kind, the drawbacks that tell the same fact
    effort: Callable[[Any, Move], int]  # given the view; of equal moves, a hint names the one with least
    in_english: Callable[[Mapping[str, Any]], dict[str, str]]  # the words for the cards among a claim's facts

    # Search.
    clock_field: str  # the public field that counts turns or rounds
    horizon: int  # how many of those `hard` looks ahead, at least
    oversampling: int  # how many even deals are weighed for each one that is kept
    plain_play_outs: bool = False  # whether they go without the history and the proofs, which are slow
    hand_likelihoods: Callable[[Records], Floats] | None = None  # of sampled games, by the hands in them
    redeals: bool = False  # whether each of those deals all cards anew, so that no earlier secret matters
    keeps_trail: bool = False  # whether the public record has a `trail` of moves, and the rules a `rewind`

    # In pairs. See `advice.partners_reasons`.
    partners_reasons: Callable[..., Iterable[tuple[Event, Claim]]] = lambda *_: ()

    # Training.
    recipe: Mapping[str, Any] = field(default_factory=dict)  # the settings that differ from `Recipe`'s
    random_faces: Callable[[np.random.Generator], np.void] | None = None  # makes a random deck
    habits: Mapping[str, Habit] = field(default_factory=dict)  # of the players that the learner meets

    @property
    def modes(self) -> list[tuple[int, bool]]:
        """Each player count, alone and then in pairs."""
        game = GAMES[self.name]
        return [(count, False) for count in game.players] + [(count, True) for count in game.team_sizes]

    @property
    def bounds(self) -> tuple[Floats, Floats]:
        """The lowest and highest value of each of the position's columns."""
        return bounds_of(self.position, self.ranges)

    @property
    def seats(self) -> int:
        return GAMES[self.name].players[-1]

    @cached_property
    def columns(self) -> int:
        """How many numbers describe a position."""
        return self.position.itemsize // 4

    @cached_property
    def kernels(self) -> GameKernels:
        return kernels_of(self.name)

    def __reduce__(self) -> tuple[object, ...]:
        return _load_spec, (self.name,)  # By name, so that a game's functions need not be picklable.


def _load_spec(name: str) -> Spec:
    spec: Spec = import_module(f"brloh.ai.games.{name}").SPEC
    return spec
