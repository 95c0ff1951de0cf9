"""Train sb3-contrib's MaskablePPO on Smečka, and enter it in the arena. It needs `pip install sb3-contrib`.

python examples/maskable_ppo.py [STEPS]
brloh arena smecka examples/maskable_ppo.py:Trained random scripted normal
"""

import sys

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from brloh.ai.arena import run_arena
from brloh.ai.batch import features_of
from brloh.ai.rl.gymnasium import SeatEnv

FILE = "maskable_ppo.zip"
ACTIONS = np.arange(30)

torch.set_num_threads(1)  # The network is too small to gain from more.


class Trained:
    brloh_games = ("smecka",)

    def __init__(self):
        self.policy = MaskablePPO.load(FILE, device="cpu").policy

    def choose(self, view):
        mask = np.isin(ACTIONS, view.actions)
        action, _ = self.policy.predict(features_of(view), action_masks=mask, deterministic=True)
        return view.moves[view.actions.index(action)]


if __name__ == "__main__":
    envs = make_vec_env(SeatEnv, 16, seed=1, env_kwargs={"game": "smecka", "opponent": "random"})
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=128,
        batch_size=256,
        n_epochs=4,
        gae_lambda=0.7,
        learning_rate=1e-3,
        seed=1,
        device="cpu",
    )
    model.learn(int(sys.argv[1]) if sys.argv[1:] else 100_000)
    model.save(FILE)
    for level in ("random", "scripted"):
        result = run_arena("smecka", Trained(), level, games=300, seed=1)
        print(f"It wins {result.win_rate:.0%} against {level}; a fair share is {result.fair_share:.0%}.")
