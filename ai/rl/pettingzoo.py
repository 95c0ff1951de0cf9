"""Any of the games as a PettingZoo AEC environment."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from brloh.ai.batch import features_of
from brloh.ai.copying import CopiesDeeply
from brloh.ai.games import SPECS
from brloh.ai.rl import rendering
from brloh.ai.rl.common import move_for, payoffs
from brloh.engine import Game, new_game
from brloh.engine.files import FilePath
from brloh.engine.info import BaseDeck
from brloh.engine.options import SEED_BITS, checked_options, checked_seed


def env(game: str, players: int | None = None, **options: Any) -> Any:
    """A `BrlohEnv` that checks the order of calls."""
    return OrderEnforcingWrapper(BrlohEnv(game, players, **options))


class BrlohEnv(CopiesDeeply, AECEnv):  # type: ignore[misc]
    """Agent `player_N` has seat N. Seats that are awaited together act in turn order."""

    game: Game  # the engine's own, from the last `reset`

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        teams: bool = False,
        deck: BaseDeck | FilePath | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._options = options = checked_options(game, players, teams, None, deck, None)
        spec = SPECS[options.game.name]
        self._seeds: random.Random | None = None  # Until a seed is given, copies deal different games.
        self._actions = spec.actions
        self.render_mode = rendering.checked_mode(render_mode)
        name = f"{spec.name}_v{options.game.rules_version}"
        self.metadata = rendering.METADATA | {"name": name, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(options.players)]
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(spec.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(*spec.bounds, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (spec.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals the game that `new_game` would, and fixes the games of later resets."""
        if seed is not None:
            self._seeds = random.Random(checked_seed(seed))
        elif self._seeds:
            seed = self._seeds.getrandbits(SEED_BITS)
        given = self._options
        self.game = new_game(given.game.name, given.players, teams=given.teams, deck=given.deck, seed=seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.to_act[0]]

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self.possible_agents.index(agent))
        mask = np.zeros(self._actions, np.int8)
        if agent == self.agent_selection:
            mask[list(view.actions)] = 1
        return {"observation": features_of(view), "action_mask": mask}

    def step(self, action: object) -> None:
        """An illegal action raises InvalidInput and changes nothing."""
        game = self.game
        if game.over:
            self._was_dead_step(action)
            return
        seat = game.to_act[0]
        game.play(seat, move_for(game.view(seat), action))
        if game.over:
            self.rewards = dict(zip(self.agents, payoffs(game.players, game.winners), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[game.to_act[0]]

    def render(self) -> Any:
        """What a spectator sees, with the last move."""
        since = self.game.moves_played - 1 if self.game.moves_played else None
        return rendering.render(self.render_mode, self.game.view(None), self.game.events(None, since))

    def close(self) -> None:
        """There is nothing to release."""
