"""OpenSpiel's ISMCTS bot against its random bot, through OpenSpiel's API alone.

python examples/openspiel_ismcts.py [GAMES]
"""

import sys

import numpy as np
import pyspiel
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import brloh.ai.rl.openspiel  # noqa: F401 (it registers the games)

game, rng = pyspiel.load_game("brloh_smecka(players=3)"), np.random.RandomState(1)
searcher = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2.0, 100, random_state=rng)
searcher.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random_sample))
bots = [searcher, UniformRandomBot(1, rng), UniformRandomBot(2, rng)]

games = int(sys.argv[1]) if sys.argv[1:] else 20
wins = sum(evaluate_bots.evaluate_bots(game.new_initial_state(), bots, rng)[0] > 0 for _ in range(games))
print(f"ISMCTS wins {wins} of {games} games against two random players.")
