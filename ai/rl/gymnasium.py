"""Seat 0 against fixed opponents, as a Gymnasium environment and as a vector of them.

Importing this registers each game as `brloh/Name-vN`, for `gymnasium.make` and `gymnasium.make_vec`.
"""

import warnings
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike

from brloh.ai.batch import Batch, features_of, history_of, move_features_of
from brloh.ai.copying import CopiesDeeply
from brloh.ai.games import SPECS
from brloh.ai.kernels import Floats, Indices
from brloh.ai.opponents import Entrant, Opponent, as_opponent
from brloh.ai.rl import rendering
from brloh.ai.rl.common import move_for, payoffs
from brloh.engine import GAMES, Game, InvalidInput, new_game
from brloh.engine.errors import quoted
from brloh.engine.files import FilePath
from brloh.engine.info import BaseDeck
from brloh.engine.layout import Mask
from brloh.engine.options import SEED_BITS, Options, checked_options, checked_seed, is_whole

SEAT = 0  # A random seat starts, so this one is like any other.
ILLEGAL_REWARD = -1.0


class SeatEnv(CopiesDeeply, gymnasium.Env[Any, Any]):
    """A step plays the agent's action, and then the others' moves until the agent is awaited again."""

    metadata = rendering.METADATA
    game: Game  # the engine's own, from the last `reset`

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        teams: bool = False,
        deck: BaseDeck | FilePath | None = None,
        opponent: Entrant = "normal",
        partner: Entrant | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._options = checked_options(game, players, teams, None, deck, None)
        self._others = _others(self._options, opponent, partner)
        self.observation_space, self.action_space = _spaces(self._options)
        self.render_mode = rendering.checked_mode(render_mode)
        self._since: int | None = None  # where the last step's events begin
        self._running = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """A seed deals the game that `new_game` would, and fixes the opponents' play and all later games."""
        super().reset(seed=seed)
        given, rng = self._options, self.np_random
        deal = int.from_bytes(rng.bytes(SEED_BITS // 8)) if seed is None else seed
        self.game = new_game(given.game.name, given.players, teams=given.teams, deck=given.deck, seed=deal)
        self._others = _reseeded(self._others, rng)
        self._since = None
        self._play_others()
        return features_of(self.game.view(SEAT)), self._info(illegal=False)

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("No game is running; call `reset`.")
        game, (number,) = self.game, _numbers(np.reshape(action, -1), 1, self._options).tolist()
        view, self._since = game.view(SEAT), game.moves_played
        if illegal := number not in view.actions:
            _warn_of_illegal_action()
        else:
            game.play(SEAT, move_for(view, number))
            self._play_others()
        self._running = not (illegal or game.over)
        reward = ILLEGAL_REWARD if illegal else payoffs(game.players, game.winners)[SEAT]
        return features_of(game.view(SEAT)), reward, not self._running, False, self._info(illegal)

    def action_masks(self) -> Mask:
        """The legal actions. sb3-contrib looks for this name."""
        return np.frombuffer(self.game.view(SEAT).mask, np.bool_).copy()

    def history(self) -> Floats:
        return history_of(self.game.view(SEAT))

    def move_features(self) -> Floats:
        return move_features_of(self.game.view(SEAT))

    def render(self) -> Any:
        return rendering.render(self.render_mode, self.game.view(SEAT), self.game.events(SEAT, self._since))

    def _play_others(self) -> None:
        game, self._running = self.game, False  # If an opponent raises, only a `reset` may follow.
        while not game.over and (seat := game.to_act[0]) != SEAT:
            is_partner = seat == SEAT + self._options.sides
            game.play(seat, self._others[is_partner].choose(game.view(seat)))
        self._running = True

    def _info(self, illegal: bool) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8), "illegal": illegal}


class SeatVectorEnv(CopiesDeeply, VectorEnv[Any, Any, Any]):
    """Many `SeatEnv`s on one `Batch`. The step after a game's last ignores its action, and deals the next."""

    metadata = rendering.METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: str,
        num_envs: int,
        players: int | None = None,
        *,
        teams: bool = False,
        deck: BaseDeck | FilePath | None = None,
        opponent: Entrant = "normal",
        partner: Entrant | None = None,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
    ) -> None:
        self._options = given = checked_options(game, players, teams, None, deck, None)
        if max_episode_steps == -1:  # Gymnasium's word for no limit
            max_episode_steps = None
        if max_episode_steps is not None and not (is_whole(max_episode_steps) and max_episode_steps > 0):
            raise InvalidInput(f"max_episode_steps is {quoted(max_episode_steps)}; use 1 or more, or None.")
        self._most_steps = max_episode_steps or np.inf
        self._batch = Batch(game, num_envs, players=players, teams=teams, deck=given.deck, redeal=False)
        self._others = _others(given, opponent, partner)
        self.num_envs = len(self._batch)
        self.single_observation_space, self.single_action_space = _spaces(given)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.render_mode = rendering.checked_mode(render_mode)
        self._ended = np.zeros(self.num_envs, np.bool_)
        self._steps = np.zeros(self.num_envs, np.int64)  # of each game's episode
        self._attributes: dict[str, tuple[Any, ...]] = {}  # from `set_attr`
        self._running = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """With a `reset_mask` in the options, only those games are dealt anew, if the others are running.

        With a list of seeds, each game is dealt as a `SeatEnv` with its seed would be. One seed
        stands for a list that counts up from it, as in Gymnasium's own vectors.
        """
        every = np.ones(self.num_envs, np.bool_)
        where = (options or {}).get("reset_mask", every) if self._running else every
        if seed is not None and not isinstance(seed, Sequence | np.ndarray):
            seed = range(first := checked_seed(seed), first + self.num_envs)
        if seed is not None:
            self._batch.reset(seed, where=where)
            self.np_random = np.random.default_rng([checked_seed(each) for each in seed])
        else:
            self._batch.reset(int(self.np_random.integers(2**63)), where=where)
        self._others = _reseeded(self._others, self.np_random)
        self._ended[where], self._steps[where] = False, 0
        self._play_others()
        return self._batch.features.copy(), self._info(np.zeros(self.num_envs, np.bool_))

    def step(self, actions: ArrayLike) -> tuple[Floats, Floats, Mask, Mask, dict[str, Any]]:
        if not self._running:
            raise gymnasium.error.ResetNeeded("No game is running; call `reset`.")
        batch, numbers = self._batch, _numbers(np.asarray(actions), self.num_envs, self._options)
        illegal = ~self._ended & ~batch.masks[np.arange(self.num_envs), numbers]
        if illegal.any():
            _warn_of_illegal_action()
        wins = batch.step(numbers, where=~self._ended & ~illegal).rewards
        batch.reset(where=self._ended)
        wins += self._play_others()
        self._steps = np.where(self._ended, 0, self._steps + 1)
        terminated, truncated = illegal | (batch.to_act != SEAT), self._steps >= self._most_steps
        self._ended = terminated | truncated
        loss = np.float32(-1 / (self._options.sides - 1))
        rewards = np.where(wins[:, SEAT], 1, np.where(wins.any(axis=1), loss, 0)).astype(np.float32)
        rewards[illegal] = ILLEGAL_REWARD
        return batch.features.copy(), rewards, terminated, truncated, self._info(illegal)

    def action_masks(self) -> Mask:
        """A game that has just ended allows every action, so that a masked policy has one to draw."""
        return self._batch.masks | self._ended[:, None]

    def history(self) -> Floats:
        return self._batch.history()

    def move_features(self) -> Floats:
        return self._batch.move_features()

    def call(self, name: str, *arguments: Any, **keywords: Any) -> tuple[Any, ...]:
        """Each game's attribute, or the result of its method, as if each were a `SeatEnv`."""
        if name in self._attributes:
            return self._attributes[name]
        if name in ("action_masks", "history", "move_features", "render"):
            found = getattr(self, name)(*arguments, **keywords)
            return (None,) * self.num_envs if found is None else tuple(found)
        if name == "game":
            return tuple(map(self._batch.game, range(self.num_envs)))
        shared = getattr(self, f"single_{name}" if name.endswith("_space") else name)
        if callable(shared):
            raise InvalidInput(f"The games share one {name}(); call it on the vector itself.")
        return (shared,) * self.num_envs

    def get_attr(self, name: str) -> tuple[Any, ...]:
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """A list or a tuple has a value for each game. Anything else is one value for them all."""
        values = tuple(values) if isinstance(values, list | tuple) else (values,) * self.num_envs
        if len(values) != self.num_envs:
            raise InvalidInput(
                f"There are {len(values)} values; give one for each of the {self.num_envs} games."
            )
        self._attributes[name] = values

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        views = (self._batch.game(index).view(SEAT) for index in range(self.num_envs))
        return tuple(rendering.render(self.render_mode, view) for view in views)

    def _play_others(self) -> Floats:
        """Returns the batch's rewards for the games that this ends."""
        batch, (opponent, partner) = self._batch, self._others
        wins = np.zeros((self.num_envs, self._options.players), np.float32)
        self._running = False  # If an opponent raises, the next step would move for its seat.
        while (awaited := (seats := batch.to_act) > SEAT).any():
            paired = seats == SEAT + self._options.sides
            actions = batch.actions_of(opponent, where=awaited & ~paired)
            if paired.any():
                actions[paired] = batch.actions_of(partner, where=paired)[paired]
            wins += batch.step(actions, where=awaited).rewards
        self._running = True
        return wins

    def _info(self, illegal: Mask) -> dict[str, Any]:
        info = {"action_mask": self.action_masks().astype(np.int8), "illegal": illegal}
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}  # which games have each


def _others(options: Options, opponent: Entrant, partner: Entrant | None) -> list[Opponent]:
    """The opponent, and then the partner."""
    if partner is not None and not options.teams:
        raise InvalidInput("Only a pair has a partner; add teams, or leave the partner out.")
    rival = as_opponent(opponent, 0, options.game.name)
    return [rival, rival if partner is None else as_opponent(partner, 0, options.game.name)]


def _reseeded(others: list[Opponent], rng: np.random.Generator) -> list[Opponent]:
    return [other.reseeded(int(rng.integers(2**63))) for other in others]


def _spaces(options: Options) -> tuple[spaces.Box, spaces.Discrete[Any]]:
    spec = SPECS[options.game.name]
    return spaces.Box(*spec.bounds, dtype=np.float32), spaces.Discrete(spec.actions)


def _numbers(actions: np.ndarray, count: int, options: Options) -> Indices:
    size = SPECS[options.game.name].actions
    if (
        actions.shape != (count,)
        or actions.dtype.kind not in "iu"
        or not 0 <= actions.min() <= actions.max() < size
    ):
        raise InvalidInput(f"A step needs one whole number from 0 to {size - 1} for each game.")
    return actions.astype(np.int64)


def _warn_of_illegal_action() -> None:
    """Not an error, since Gymnasium's own checks, and trainers without masks, play any action."""
    warnings.warn("An illegal action loses the game; choose by info['action_mask'].", stacklevel=3)


for _game in GAMES.values():
    gymnasium.register(
        f"brloh/{_game.name.title()}-v{_game.rules_version}",
        entry_point=f"{__name__}:SeatEnv",
        vector_entry_point=f"{__name__}:SeatVectorEnv",
        kwargs={"game": _game.name},
    )
