"""How long the daily puzzle takes to find, and whether its lead holds when it is measured again."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import time
from itertools import count
from statistics import fmean, median

import numpy as np

from brloh.ai import load_opponent
from brloh.ai.puzzles import puzzle_in
from brloh.ai.review import Decision, compare
from brloh.engine import GAMES, Game

BATCHES, DEALS = 10, 100  # of the second measurement


def measure(name: str, puzzles: int) -> str:
    coach, seeds, rng = load_opponent("normal", 0), count(), np.random.default_rng(0)
    seconds, listed, again = [], [], []
    puzzle_in(coach, name, 10**6)  # loads the kernels
    for _ in range(puzzles):
        started = time.process_time()
        found = next(filter(None, (puzzle_in(coach, name, seed) for seed in seeds)))
        seconds.append(time.process_time() - started)
        game, chances = Game.from_record(found.record), list(found.chances.values())
        view = game.view(game.to_act[0])
        best, *others = sorted(view.moves, key=lambda move: -found.chances[str(move)])
        compared = compare(coach, rng, Decision(game.moves_played, view, best), others, BATCHES, DEALS)
        listed.append(100 * (chances[0] - chances[1]))
        again.append(100 * min(-each.cost for each in compared))
    cells = (
        name,
        f"{median(seconds):.1f}, {max(seconds):.1f}",
        f"{sum(lead > 0 for lead in again)} of {puzzles}",
        f"{fmean(listed):.1f}, {fmean(again):.1f}",
    )
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=8)
    puzzles = parser.parse_args().puzzles
    print("| Game | Search, s: median, most | Best again | Mean lead, points: listed, again |")
    print("|---|---|---|---|")
    for name in GAMES:
        print(measure(name, puzzles), flush=True)


if __name__ == "__main__":
    main()
