"""OpenSpiel's ISMCTS bot against its random bot, through OpenSpiel's API alone.

python examples/openspiel_ismcts.py [GAMES]
"""

import sys

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import brloh.ai.rl.openspiel  # noqa: F401 (it registers the games)

game, rng = pyspiel.load_game("brloh_smecka(players=3)"), np.random.RandomState(1)
searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 100, random_state=rng)
searcher.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random_sample))
bots = [searcher, UniformRandomBot(1, rng), UniformRandomBot(2, rng)]

games = int(sys.argv[1]) if sys.argv[1:] else 10
wins = 0
for _ in range(games):
    state = game.new_initial_state()
    while state.is_chance_node():  # They come only at the start, and their outcomes are equally likely.
        state.apply_action(rng.choice(state.legal_actions()))
    while not state.is_terminal():
        state.apply_action(bots[state.current_player()].step(state))
    wins += state.returns()[0] > 0
print(f"ISMCTS wins {wins} of {games} games against two random players.")
