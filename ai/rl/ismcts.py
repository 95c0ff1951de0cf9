"""OpenSpiel's own Python ISMCTS, as an opponent for the arena."""

from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from brloh.ai.rl.openspiel import SpielState
from brloh.ai.rl.rollouts import play_out
from brloh.ai.rl.signals import move_for, payoffs
from brloh.engine import GAMES, InvalidInput, Move, View
from brloh.engine.errors import quoted
from brloh.engine.layout import blank
from brloh.engine.options import checked_seed, is_whole

UCT_C = 2.0  # as in OpenSpiel's examples, for payoffs from -1 to 1


class RandomRollouts(mcts.Evaluator):  # type: ignore[misc]
    """OpenSpiel's `RandomRolloutEvaluator` with one rollout, compiled."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = np.random.default_rng(checked_seed(seed))

    def evaluate(self, state: SpielState) -> list[float]:
        game = state.dealt
        if game is None:
            return [0.0] * state.num_players()  # Before the deal no seat has an edge.
        rules, ending = GAMES[game.name].rules, game.state
        ending["rng"] = self._rng.bit_generator.random_raw(4)
        play_out(ending, blank(rules.knowledge), np.empty(rules.actions, np.bool_))
        side = int(ending["public"]["winner"])
        return payoffs(game.players, game.sides[side] if side >= 0 else ())

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


class Ismcts:
    """Searches deals sampled from its view. A seed fixes its play."""

    def __init__(self, simulations: int = 1000, seed: int | None = None) -> None:
        if not (is_whole(simulations) and simulations >= 2):
            raise InvalidInput(f"ISMCTS cannot run {quoted(simulations)} simulations; use 2 or more.")
        self._simulations = simulations
        self._rng = np.random.default_rng(checked_seed(seed))

    def choose(self, view: View) -> Move:
        if not view.moves:
            raise InvalidInput("This view has no move to make; pass the view of a seat in `game.to_act`.")
        # The states come from the view, with its deck.
        game: Any = pyspiel.load_game(f"brloh_{view.game}", {"players": view.players, "teams": view.teams})
        rollouts, search, root = self._rng.integers(2**32, size=3).tolist()
        bot = ismcts.ISMCTSBot(
            game,
            RandomRollouts(rollouts),
            UCT_C,
            self._simulations,
            random_state=np.random.RandomState(search),
        )
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self._rng.random))
        return move_for(view, bot.step(SpielState(game, view.sample(root), view.seat)))
