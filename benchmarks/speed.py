"""Random play with features and a legal mask at every decision, Brloh beside OpenSpiel.

The peer plays another game, Crazy Eights, so the ratio compares libraries and not the same work.
Rates are per second of this process's CPU time. The rows take turns, so other load affects all alike.
Threads are timed by the wall clock, so that row needs two idle cores.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator

import pyspiel
from open_spiel.python.observation import make_observation

from brloh.ai.batch import Batch, features_of
from brloh.engine import GAMES, new_game

PLAYERS = 4
BATCH_SIZE = 1024
THREADED_SIZE = 16_384
ROUNDS = 7
PEER = "OpenSpiel crazy_eights, observer buffer"

Work = Iterator[int]  # endless; each item is the number of decisions made since the last


def players_of(game: str) -> int:
    return min(GAMES[game].players, key=lambda count: abs(count - PLAYERS))


def batch_api(game: str, size: int = BATCH_SIZE, threads: int = 1) -> Work:
    batch = Batch(game, size, players=players_of(game), seed=0, threads=threads)
    while True:
        batch.step(batch.random_actions())
        yield len(batch)


def game_api(name: str, features: bool) -> Work:
    rng = random.Random(0)
    while True:
        game = new_game(name, players_of(name), seed=rng.getrandbits(64))
        while not game.over:
            seat = game.to_act[0]
            view = game.view(seat)
            if features:
                features_of(view)
            game.play(seat, rng.choice(view.moves))
        yield game.moves_played


def peer() -> Work:
    """Its chance nodes, like Brloh's shuffles, cost time and are not counted as decisions."""
    game, rng = pyspiel.load_game("crazy_eights", {"players": PLAYERS}), random.Random(0)
    observer = make_observation(game)
    while True:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                observer.set_from(state, state.current_player())
                decisions += 1
            state.apply_action(rng.choice(state.legal_actions()))
        yield decisions


def rate(work: Work, seconds: float, clock: Callable[[], float] = time.process_time) -> float:
    start, decisions = clock(), 0
    while (spent := clock() - start) < seconds:
        decisions += next(work)
    return decisions / spent


def gain_from_threads(game: str, seconds: float) -> float:
    one, two = (batch_api(game, THREADED_SIZE, threads) for threads in (1, 2))
    next(one), next(two)
    return statistics.median(
        rate(two, seconds, time.perf_counter) / rate(one, seconds, time.perf_counter) for _ in range(ROUNDS)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.5, help="CPU time for each row in a round")
    seconds = parser.parse_args().seconds
    workloads = {PEER: peer()}
    for game in GAMES:
        workloads[f"Batch, {game}"] = batch_api(game)
        workloads[f"Game, {game}"] = game_api(game, features=True)
        workloads[f"Game, {game}, without features"] = game_api(game, features=False)
    for work in workloads.values():
        next(work)  # compiles or loads the kernels
    rounds = [{name: rate(work, seconds) for name, work in workloads.items()} for _ in range(ROUNDS)]
    print(f"| {PLAYERS} players, median of {ROUNDS} rounds | Decisions a second | Times the peer |")
    print("|---|--:|--:|")
    for name in workloads:
        speed = statistics.median(rates[name] for rates in rounds)
        ratio = statistics.median(rates[name] / rates[PEER] for rates in rounds)
        print(f"| {name} | {speed:,.0f} | {ratio:.2f} |")
    print()
    for game in GAMES:
        gain = gain_from_threads(game, seconds)
        print(f"Batch of {THREADED_SIZE:,}, {game}: two threads are {gain:.2f} times as fast as one.")


if __name__ == "__main__":
    main()
