"""The batch API: thousands of games stepped in one call, for training and research."""

import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from brloh.ai import kernels
from brloh.ai.copying import CopiesDeeply
from brloh.ai.decisions import Decisions, vectors
from brloh.ai.games import SPECS
from brloh.ai.kernels import Floats, Indices
from brloh.ai.opponents import Entrant, Opponent, as_opponent
from brloh.ai.tables import Tables
from brloh.ai.threads import share
from brloh.ai.workers import MAX_WORKERS
from brloh.engine import Game, InvalidInput, View
from brloh.engine.chance import generator
from brloh.engine.errors import quoted
from brloh.engine.files import FilePath
from brloh.engine.info import BaseDeck
from brloh.engine.layout import NONE, Mask, blank
from brloh.engine.options import checked_options, checked_seed, is_whole

MAX_SIZE = 1_000_000


def features_of(view: View) -> Floats:
    """What a `Batch` would have as this seat's row of `features`."""
    spec = SPECS[view.game]
    vector = np.zeros(spec.columns, np.float32)
    spec.kernels.describe_view(view.memory, vector)
    return vector


def history_of(view: View) -> Floats:
    """What a `Batch` would have as this seat's row of `history()`."""
    row: Floats = vectors(Decisions.of(view).histories)[0]
    return row


def move_features_of(view: View) -> Floats:
    """What a `Batch` would have as this seat's row of `move_features()`."""
    row: Floats = _by_action(Decisions.of(view))[0]
    return row


def _by_action(decisions: Decisions) -> Floats:
    moves = decisions.inputs[1]
    table = np.zeros((*decisions.masks.shape, moves.shape[1]), np.float32)
    table[decisions.masks] = moves
    return table


class Outcome(NamedTuple):
    done: Mask  # [game]: it has just ended
    rewards: Floats  # [game, seat]: 1 for each seat that has just won


class Batch(CopiesDeeply):
    """Games that each await one seat. The arrays describe that seat, and are overwritten by each `step`.

    `where`, a boolean for each game, limits a method to some of the games.
    """

    def __init__(
        self,
        game: str,
        size: int,
        *,
        players: int | None = None,
        teams: bool = False,
        seed: int | None = None,
        deck: BaseDeck | FilePath | None = None,
        threads: int = 1,
        redeal: bool = True,
    ) -> None:
        self._options = options = checked_options(game, players, teams, None, deck, seed)
        if not (is_whole(size) and 1 <= size <= MAX_SIZE):
            raise InvalidInput(f"A batch cannot hold {quoted(size)} games; use 1 to {MAX_SIZE:,}.")
        if not (is_whole(threads) and 1 <= threads <= MAX_WORKERS):
            raise InvalidInput(f"A batch cannot use {quoted(threads)} threads; use 1 to {MAX_WORKERS}.")
        self._spec = spec = SPECS[options.game.name]
        self._threads, self._redeal = int(threads), bool(redeal)
        self._every_row = np.arange(size)
        self._masks = np.zeros((size, spec.actions), np.bool_)
        self._features = np.zeros((size, spec.columns), np.float32)
        self._seed(options.seed)
        self._tables = Tables.dealt(options, size, self._rng)
        self._advance(self._every_row, np.full(size, NONE))

    def __len__(self) -> int:
        return len(self._masks)

    def __repr__(self) -> str:
        return f"<Batch of {len(self):,} games of {self._options.title}>"

    @property
    def features(self) -> Floats:
        return self._features

    @property
    def masks(self) -> Mask:
        masks = self._masks.view()
        masks.flags.writeable = False  # `step` relies on them to keep illegal actions out.
        return masks

    @property
    def to_act(self) -> Indices:
        return self._tables.public["to_act"].astype(np.int64)

    def history(self) -> Floats:
        """What the earlier moves add to `features`. It is computed when asked for, and costs more."""
        return self._of_running(lambda decisions: vectors(decisions.histories))

    def move_features(self) -> Floats:
        """`[game, action, column]`, with zeros for an illegal action. It too is computed when asked for."""
        return self._of_running(_by_action)

    def _of_running(self, features: Callable[[Decisions], Floats]) -> Floats:
        found = features(self._tables.decisions(rows := self._tables.live))
        table = np.zeros((len(self), *found.shape[1:]), np.float32)
        table[rows] = found
        return table

    def reset(
        self, seed: int | Sequence[int | None] | None = None, *, where: ArrayLike | None = None
    ) -> None:
        """Deal new games. With a seed and no `where`, the batch is as a new one with that seed would be.

        With a seed for each game, each is dealt as `new_game` would deal it.
        """
        rows = self._rows(where)
        if isinstance(seed, Sequence | np.ndarray):
            if len(seed) != len(self):
                raise InvalidInput(
                    f"There are {len(seed)} seeds; give one, or one for each of the {len(self)} games."
                )
            words = np.array([generator(checked_seed(each)) for each in seed])
            self._seed(words.ravel().tolist())
            self._tables.states["rng"][rows] = words[rows]
        else:
            if seed is not None:
                self._seed(checked_seed(seed))
            self._tables.seed(rows, self._rng)
        self._tables.deal(rows, self._options.players, self._options.teams)
        self._advance(rows, np.full(len(self), NONE))

    def step(self, actions: ArrayLike, *, where: ArrayLike | None = None) -> Outcome:
        """Play one action in every game. If any is illegal, raise InvalidInput and change nothing."""
        rows = self._running(where)
        return self._advance(rows, self._checked(rows, np.asarray(actions)))

    def random_actions(self) -> Indices:
        """A uniformly drawn legal action for each game."""
        actions, uniform = np.empty(len(self), np.int64), self._rng.random(len(self))
        share(
            lambda rows: kernels.pick_uniformly(self._masks, rows, uniform, actions),
            self._every_row,
            self._threads,
        )
        return actions

    def actions_of(self, opponent: Entrant, *, where: ArrayLike | None = None) -> Indices:
        """What an opponent would play in each game, and -1 in those that are left out."""
        game, actions = self._options.game.name, np.full(len(self), NONE)
        if isinstance(opponent, str | os.PathLike):
            name = os.fspath(opponent)
            if name not in self._opponents:
                self._opponents[name] = as_opponent(
                    opponent, int(self._rng.spawn(1)[0].integers(2**63)), game
                )
            opponent = self._opponents[name]
        player = as_opponent(opponent, 0, game).player(game)
        if len(rows := self._running(where)):
            actions[rows] = player.act(self._tables.decisions(rows))
        return actions

    def game(self, index: int) -> Game:
        """An independent copy of one game, for its views and the notation of its actions."""
        if not (is_whole(index) and -len(self) <= index < len(self)):
            raise InvalidInput(f"The batch has no game {quoted(index)}; use 0 to {len(self) - 1}.")
        return Game.from_state(self._options.game.name, self._tables.states[index])

    def _seed(self, seed: int | list[int]) -> None:
        self._rng = np.random.default_rng(seed)
        self._opponents: dict[str, Opponent] = {}  # those given by name, which are seeded from `_rng`

    def _rows(self, where: ArrayLike | None) -> Indices:
        if where is None:
            return self._every_row
        chosen = np.asarray(where)
        if chosen.shape != (len(self),) or chosen.dtype != np.bool_:
            raise InvalidInput(f"`where` needs one boolean for each of the {len(self)} games.")
        return np.flatnonzero(chosen)

    def _running(self, where: ArrayLike | None) -> Indices:
        rows = self._rows(where)
        return rows if self._redeal else rows[self._tables.public["to_act"][rows] != NONE]

    def _advance(self, rows: Indices, actions: Indices) -> Outcome:
        spec, options = self._spec, self._options
        done, rewards = np.zeros(len(self), np.bool_), np.zeros((len(self), options.players), np.float32)
        arrays = np.frombuffer(self._features, spec.position), self._features, self._masks

        def advance(rows: Indices) -> None:
            states, known = self._tables.states, blank(spec.knowledge)
            spec.kernels.advance(
                states, rows, actions, options.sides, self._redeal, done, rewards, known, *arrays
            )

        share(advance, rows, self._threads)
        return Outcome(done, rewards)

    def _checked(self, rows: Indices, actions: np.ndarray) -> Indices:
        if actions.shape != (len(self),) or actions.dtype.kind not in "iu":
            raise InvalidInput(f"A step needs one whole number for each of the {len(self)} games.")
        actions = actions.astype(np.int64)
        if (row := kernels.first_illegal(self._masks, rows, actions)) != NONE:
            allowed = np.flatnonzero(self._masks[row]).tolist()
            raise InvalidInput(f"Action {actions[row]} is illegal in game {row}; use one of {allowed}.")
        return actions
