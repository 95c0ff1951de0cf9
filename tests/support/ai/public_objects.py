"""One of every public kind of object, and what a user can see it do. Worker processes import this."""

import random
from pathlib import Path

import gymnasium
import numpy as np
import pyspiel

from brloh.ai import Opponent, load_opponent
from brloh.ai.arena import run_arena, run_tournament
from brloh.ai.batch import Batch, features_of
from brloh.ai.rl.gymnasium import SeatEnv, SeatVectorEnv
from brloh.ai.rl.ismcts import Ismcts
from brloh.ai.rl.pettingzoo import env as pettingzoo_env
from brloh.ai.weights import shipped
from brloh.engine import GAMES, Game, View, load_deck, new_game

EXAMPLE = f"{Path(__file__).parents[3]}/examples/own_opponent.py:Greedy"


def public_objects():
    found = {"GAMES": GAMES, "Deck": load_deck(None)}
    for name, info in GAMES.items():
        game = new_game(name, 3, seed=1)
        for _ in range(5):
            game.play(game.to_act[0], game.view(game.to_act[0]).moves[-1])
        view, batch = game.view(game.to_act[0]), Batch(name, 600, seed=1, threads=2)
        spiel = pyspiel.load_game(f"brloh_{name}(players=3)")
        state = spiel.new_initial_state()
        for _ in range(20):
            state.apply_action(state.legal_actions()[0])
        envs = {
            "PettingZoo": pettingzoo_env(name, 3),
            "bare PettingZoo": pettingzoo_env(name, 3).unwrapped,
            "SeatEnv": SeatEnv(name, opponent="easy"),
            "gymnasium.make": gymnasium.make(f"brloh/{name.title()}-v1", opponent="easy"),
            "SeatVectorEnv": SeatVectorEnv(name, 3, opponent="easy"),
        }
        for env in envs.values():
            env.reset(seed=1)
        kinds = envs | {
            "GameInfo": info,
            "Game": game,
            "sampled Game": view.sample(1),
            "View": view,
            "spectator's View": game.view(None),
            "parts of a View": [getattr(view, field) for field in view.to_dict()],
            "events": game.open_events(),
            "Assessment": load_opponent("normal", 1).assess(view),
            "Advice": load_opponent("normal", 1).explain(view),
            "Outcome": batch.step(batch.actions_of("easy")),
            "Batch": batch,
            "OpenSpiel game": spiel,
            "OpenSpiel state": state,
            "resampled state": state.resample_from_infostate(0, random.Random(1).random),
        }
        found |= {f"{name} {kind}": value for kind, value in kinds.items()}
    opponents = ("random", "scripted", "easy", "normal", "hard", shipped("smecka"), EXAMPLE)
    mistakes = {
        "IllegalMove": lambda: new_game("medved", seed=1, first_seat=0).play(0, "set knight"),
        "InvalidMove": lambda: game.play(0, "hop"),
        "InvalidInput": lambda: new_game("chess"),
        "OpponentError": lambda: load_opponent("wizard"),
    }
    return (
        found
        | {f"Opponent {Path(level).name}": load_opponent(level, 1) for level in opponents}
        | {kind: _raised(mistake) for kind, mistake in mistakes.items()}
        | {"Ismcts": Ismcts(5, seed=1), "Result": run_arena("smecka", "easy", "random", games=3, seed=1)}
        | {"Tournament": run_tournament("smecka", ["easy", "random"], games=3, seed=1)}
    )


def behaviour(thing):
    """Uses the object, and so may change it."""
    if isinstance(thing, Batch):
        steps = (thing.random_actions, lambda: thing.actions_of("easy")) * 3
        return [(thing.step(act()), thing.features.copy(), thing.masks.copy(), thing.to_act) for act in steps]
    if isinstance(thing, Game):
        played, rng = [], random.Random(0)
        while not thing.over:
            played += thing.play(thing.to_act[0], rng.choice(thing.view(thing.to_act[0]).moves))
        return played, thing.view(0)
    if isinstance(thing, View):
        return thing, hash(thing) == hash(thing.sample(1).view(thing.seat)), features_of(thing)
    if isinstance(thing, Opponent | Ismcts):
        return [thing.choose(new_game("smecka", seed=seed, first_seat=0).view(0)) for seed in range(4)]
    if isinstance(thing, gymnasium.Env | gymnasium.vector.VectorEnv):
        steps = []
        while not (steps and np.any(steps[-1][2])):
            steps.append(thing.step(thing.unwrapped.action_masks().argmax(axis=-1)))
        return steps, thing.reset()
    if hasattr(thing, "agent_iter"):
        rng = random.Random(0)
        for _ in thing.agent_iter():
            seen, reward, is_over, *_ = thing.last()
            thing.step(None if is_over else rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
        return seen, reward, thing.reset(), thing.last()
    if isinstance(thing, pyspiel.Game):
        return str(thing), thing.num_players(), behaviour(thing.new_initial_state())
    if isinstance(thing, pyspiel.State):
        rng = random.Random(0)
        while not thing.is_terminal():
            thing.apply_action(rng.choice(thing.legal_actions()))
        return str(thing), thing.history(), thing.returns()
    if isinstance(thing, Exception):
        return type(thing), str(thing), vars(thing)
    return thing


def behaviours(things):
    return {name: behaviour(thing) for name, thing in things.items()}


def send_behaviours(things, pipe):
    pipe.send(behaviours(things))


def _raised(mistake):
    try:
        mistake()
    except ValueError as error:
        return error
    raise AssertionError("it was no mistake")
