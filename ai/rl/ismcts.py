"""OpenSpiel's own Python ISMCTS, as an opponent for the arena."""

from typing import Any, Self

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from brloh.ai.copying import CopiesDeeply
from brloh.ai.rl.common import move_for, payoffs
from brloh.ai.rl.openspiel import SpielState
from brloh.ai.rl.rollouts import rollouts_of
from brloh.engine import GAMES, InvalidInput, Move, View
from brloh.engine.errors import quoted
from brloh.engine.layout import NONE, blank
from brloh.engine.options import checked_seed, is_whole

UCT_C = 2.0  # as in OpenSpiel's examples, for payoffs from -1 to 1


class Ismcts(CopiesDeeply):
    """Searches deals sampled from its view. A seed fixes its play."""

    def __init__(self, simulations: int = 1000, seed: int | None = None) -> None:
        if not (is_whole(simulations) and simulations >= 2):
            raise InvalidInput(f"ISMCTS cannot run {quoted(simulations)} simulations; use 2 or more.")
        self._simulations = simulations
        self._rng = np.random.default_rng(checked_seed(seed))

    def choose(self, view: View) -> Move:
        if not view.moves:
            raise InvalidInput("This view has no move to make; pass the view of a seat in `game.to_act`.")
        # OpenSpiel's game needs no deck, since every state is sampled from the view, which has it.
        game: Any = pyspiel.load_game(f"brloh_{view.game}", {"players": view.players, "teams": view.teams})
        deals, search, root = self._rng.integers(2**32, size=3).tolist()
        bot = ismcts.ISMCTSBot(
            game, _RandomRollout(), UCT_C, self._simulations, random_state=np.random.RandomState(search)
        )
        simulation = _Simulation(view, deals)
        bot.set_resampler(lambda state, seat: simulation.redeal())
        return move_for(view, bot.step(SpielState(game, view.sample(root), view.seat)))


class _Simulation:
    """Stands in for a sampled `SpielState`. It calls the kernels directly, which is far quicker."""

    def __init__(self, view: View, seed: int) -> None:
        rules = GAMES[view.game].rules
        self._rollouts = rollouts_of(view.game)
        self._root, self._seat = view.knowledge, NONE
        self._known, self._mask = blank(rules.knowledge), np.empty(rules.actions, np.bool_)
        self._records = rules.blank_state(seed)[0], self._known, self._mask
        self._payoffs = [payoffs(view.players, side) for side in (*view.sides, ())]  # The last is a draw's.

    def redeal(self) -> Self:
        self._seat = self._rollouts.redeal(self._root, *self._records)
        return self

    def current_player(self) -> int:
        return self._seat

    def is_terminal(self) -> bool:
        return self._seat == NONE

    def is_chance_node(self) -> bool:
        return False

    def information_state_string(self) -> str:
        return str(self._known.tobytes().hex())

    def legal_actions(self) -> list[int]:
        actions: list[int] = self._mask.nonzero()[0].tolist()
        return actions

    def apply_action(self, action: int) -> None:
        self._seat = self._rollouts.play(action, *self._records)

    def returns(self) -> list[float]:
        """The payoffs, after playing at random to the end if the game is not over."""
        return self._payoffs[self._rollouts.play_out(*self._records)]


class _RandomRollout(mcts.Evaluator):  # type: ignore[misc]
    """OpenSpiel's `RandomRolloutEvaluator` with one rollout."""

    def evaluate(self, state: _Simulation) -> list[float]:
        return state.returns()

    def prior(self, state: _Simulation) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]
