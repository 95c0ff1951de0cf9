"""The batch API: thousands of games stepped in one call, for training and research."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from brloh.ai import kernels
from brloh.ai.decisions import vectors
from brloh.ai.games import SPECS
from brloh.ai.kernels import Floats, Indices
from brloh.ai.opponents import Opponent
from brloh.ai.tables import Tables
from brloh.engine import Game, InvalidInput, View
from brloh.engine.errors import quoted
from brloh.engine.files import FilePath
from brloh.engine.info import BaseDeck
from brloh.engine.layout import NONE, Mask, blank
from brloh.engine.options import checked_options, is_whole

MAX_SIZE = 1_000_000


def features_of(view: View) -> Floats:
    """What a `Batch` would have as this seat's row of `features`."""
    spec = SPECS[view.game]
    memory = bytearray(spec.position.itemsize)
    spec.kernels.describe_position(view.knowledge, np.frombuffer(memory, spec.position)[0])
    return np.frombuffer(memory, np.float32)


class Outcome(NamedTuple):
    done: Mask  # [game]: it has just ended, and a new one is dealt in its place
    rewards: Floats  # [game, seat]: 1 for each seat that has just won


class Batch:
    """Games that each await one seat. The arrays describe that seat, and are overwritten by each `step`."""

    def __init__(
        self,
        game: str,
        size: int,
        *,
        players: int | None = None,
        teams: bool = False,
        seed: int | None = None,
        deck: BaseDeck | FilePath | None = None,
    ) -> None:
        self._options = options = checked_options(game, players, teams, None, deck, seed)
        if not (is_whole(size) and 1 <= size <= MAX_SIZE):
            raise InvalidInput(f"A batch cannot hold {quoted(size)} games; use 1 to {MAX_SIZE:,}.")
        spec = SPECS[options.game.name]
        self._rng = np.random.default_rng(options.seed)
        self._tables = Tables.dealt(options, size, self._rng)
        self._known = blank(spec.knowledge)
        self._positions = np.zeros(size, spec.position)
        self._masks = np.zeros((size, spec.actions), np.bool_)
        self.features: Floats = vectors(self._positions)
        self.masks: Mask = self._masks.view()
        self.masks.flags.writeable = False  # `step` relies on them to keep illegal actions out.
        # A row of rewards for each winning side. The last two rows, for RUNNING and a draw, are zero.
        sides = options.sides
        self._rewards = np.tile(np.eye(sides + 2, sides, dtype=np.float32), options.players // sides)
        self._advance(np.full(size, NONE))

    def __len__(self) -> int:
        return len(self._masks)

    @property
    def to_act(self) -> Indices:
        return self._tables.public["to_act"].astype(np.int64)

    def step(self, actions: ArrayLike) -> Outcome:
        """Play one action in every game. If any is illegal, raise InvalidInput and change nothing."""
        winners = self._advance(self._checked(np.asarray(actions)))
        return Outcome(winners != kernels.RUNNING, self._rewards.take(winners, axis=0))

    def random_actions(self) -> Indices:
        """A uniformly drawn legal action for each game."""
        actions = np.empty(len(self), np.int64)
        kernels.pick_uniformly(self._masks, self._rng.random(len(self)), actions)
        return actions

    def actions_of(self, opponent: Opponent) -> Indices:
        """What one of Brloh's opponents would play in each game."""
        if not isinstance(opponent, Opponent):
            raise InvalidInput(f"{quoted(opponent)} is not an opponent; pass what `load_opponent` gives.")
        return opponent.player(self._options.game.name).act(self._tables.decisions(np.arange(len(self))))

    def game(self, index: int) -> Game:
        """An independent copy of one game, for its views and the notation of its actions."""
        if not (is_whole(index) and -len(self) <= index < len(self)):
            raise InvalidInput(f"The batch has no game {quoted(index)}; use 0 to {len(self) - 1}.")
        return Game.from_state(self._options.game.name, self._tables.states[index])

    def _advance(self, actions: Indices) -> Indices:
        states, teams, winners = self._tables.states, self._options.teams, np.empty(len(self), np.int64)
        self._tables.spec.kernels.advance(
            states, actions, teams, winners, self._known, self._positions, self.features, self._masks
        )
        return winners

    def _checked(self, actions: np.ndarray) -> Indices:
        if actions.shape != (len(self),) or actions.dtype.kind not in "iu":
            raise InvalidInput(f"A step needs one whole number for each of the {len(self)} games.")
        actions = actions.astype(np.int64)
        if (row := kernels.first_illegal(self._masks, actions)) != NONE:
            allowed = np.flatnonzero(self._masks[row]).tolist()
            raise InvalidInput(f"Action {actions[row]} is illegal in game {row}; use one of {allowed}.")
        return actions
