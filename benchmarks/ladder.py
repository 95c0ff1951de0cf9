"""Fits the weak levels to the shipped weights, and measures the ladder.

python -m benchmarks.ladder fit       # writes models/ladder.toml
python -m benchmarks.ladder measure   # every step in every mode, and `auto`; draws models/ladder.png
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import math
import random
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
from matplotlib.figure import Figure

from benchmarks.strength import MODES, SEED, Mode, show
from brloh.ai import LADDER
from brloh.ai.arena import Result, run_arena
from brloh.ai.ladder import BEGINNERS, JUDGEMENT_FILE, Beginner, shipped_judgement
from brloh.ai.matches import play_deals
from brloh.ai.players import Policy
from brloh.ai.tables import Player
from brloh.ai.weights import shipped_network
from brloh.chatbots.table.people.skills import Skill, chances, fitting_level
from brloh.engine import GAMES
from brloh.engine.options import checked_options


class Fitted(NamedTuple):
    modes: tuple[str, ...]
    step: float  # their mean, in log-odds. People's stored skills are counted in it, so it must stay.


FITTED = {
    "medved": Fitted(("Medvěd 2", "Medvěd 3"), 0.53),
    "smecka": Fitted(("Smečka 2v2", "Smečka 4"), 0.49),
}
TRIES = 3  # for each level
SLOPE = 0.7  # about how many log-odds a level gains when its judgement grows e times
LEAST = 0.001  # judgement; 0 would have no logarithm
PEOPLE, SETTLING, COUNTED = 400, 10, 10  # simulated for each strength; their first games, and those after
FILE = Path(str(JUDGEMENT_FILE))

Steps = dict[str, list[Result]]  # by mode: level 2 against level 1, and so on


def limit(sides: int) -> float:
    """The most that a level may win against the one below, in fair shares."""
    return 1.4 if sides == 2 else 1.6


def log_odds(win_rate: float, sides: int) -> float:
    """How much stronger than each of the others a side is, if sides win in proportion to their strengths."""
    return math.log(win_rate * (sides - 1) / (1 - win_rate))


def gap(result: Result) -> float:
    return log_odds((result.wins + result.fair_share) / (result.games + 1), result.sides)


def step_below(upper: Player, level: str, judgement: float, game: str, games: int) -> float:
    """How far the level is below `upper`, in log-odds."""
    rng = np.random.default_rng([SEED, hash(judgement)])  # not the deals that `measure` plays
    players = [upper, Beginner(rng, shipped_network(game), level, judgement)]
    modes = (checked_options(*MODES[name], None, None, SEED) for name in FITTED[game].modes)
    return fmean(gap(play_deals(options, players, games, rng)) for options in modes)


def fit(names: list[str], games: int) -> None:
    """From the top down, each level against the one above. It starts from the numbers that are there."""
    fitted, rng = {game: dict(shipped_judgement(game)) for game in GAMES}, np.random.default_rng(SEED)
    for game in names:
        network = shipped_network(game)
        upper: Player = Policy(rng, network)
        for level in reversed(BEGINNERS):
            guess, better = math.log(fitted[game][level]), []
            for _ in range(TRIES):
                step = step_below(upper, level, math.exp(guess), game, games)
                print(f"{game} {level}: {math.exp(guess):.3f} makes a step of {step:.2f}", flush=True)
                better.append(guess + (step - FITTED[game].step) / SLOPE)
                guess = fmean(better[-2:])
            fitted[game][level] = float(f"{max(math.exp(guess), LEAST):.3g}")
            upper = Beginner(rng, network, level, fitted[game][level])
    lines = [f"{game} = {list(levels.values())}\n" for game, levels in fitted.items()]
    heading = (
        "# The weight of the policy's judgement at levels 1 to 6, from `python -m benchmarks.ladder fit`.\n"
    )
    FILE.write_text("".join([heading, *lines]))


def measure(mode: Mode, games: int, top_games: int) -> list[Result]:
    counts = [games] * len(BEGINNERS) + [top_games] * (top_games > 0)
    return [
        run_arena(mode.game, upper, lower, players=mode.players, teams=mode.teams, games=count, seed=SEED + n)
        for n, ((lower, upper), count) in enumerate(zip(pairwise(LADDER), counts, strict=False))
    ]


def step_rows(steps: Steps, games: int, top_games: int) -> Iterator[list[str]]:
    """Fills in `steps`. A step is marked if it is over the limit, or its interval reaches the fair share."""
    yield [f"{games:,} games", *(f"{n + 2} against {n + 1}" for n in range(len(BEGINNERS) + (top_games > 0)))]

    def cell(result: Result) -> str:
        share = result.win_rate / result.fair_share
        is_good = result.ci95[0] > result.fair_share and share <= limit(result.sides)
        return f"{100 * result.win_rate:.1f} {share:.2f}×{'' if is_good else ' !'}"

    for name, mode in MODES.items():
        steps[name] = measure(mode, games, top_games)
        yield [name, *map(cell, steps[name])]


def auto_rows(steps: Steps) -> Iterator[list[str]]:
    """People who play as well as each level meet `auto`. Their results are drawn from the measured steps.

    Level 8, unless it was measured, is taken to be no better than level 7.
    """
    levels, rng = range(1, len(LADDER)), random.Random(SEED)
    yield [
        f"Fair shares won in games {SETTLING + 1} to {SETTLING + COUNTED}",
        *(f"like level {n}" for n in levels),
    ]
    for name, results in steps.items():
        sides, strength = results[0].sides, np.cumsum([0, *map(gap, results), 0]).tolist()
        people = [[win_rate_under_auto(strength, own, sides, rng) for _ in range(PEOPLE)] for own in levels]
        yield [name, *(f"{sides * rate:.2f}" for rate in np.mean(people, axis=1))]


def win_rate_under_auto(strength: list[float], own: int, sides: int, rng: random.Random) -> float:
    """One person's mean chance in the counted games."""
    skill, odds = Skill(), []
    for _ in range(SETTLING + COUNTED):
        level = fitting_level([skill])
        odds.append(1 / (1 + (sides - 1) * math.exp(strength[level - 1] - strength[own - 1])))
        skill.count(level, chances([skill.estimate, *[level] * (sides - 1)])[0], won=rng.random() < odds[-1])
    return sum(odds[SETTLING:]) / COUNTED


def draw(steps: Steps, games: int) -> None:
    figure = Figure(figsize=(11, 4.4), dpi=100, layout="constrained")
    figure.suptitle(f"One side of each level against the level below ({games:,} games, 95% intervals)")
    panels = figure.subplots(1, len(GAMES), sharey=True)
    for game, axes in zip(GAMES, panels, strict=True):
        names = [name for name in steps if MODES[name].game == game]
        for place, name in enumerate(names):
            shares = np.array([(r.win_rate, *r.ci95) for r in steps[name]]).T * steps[name][0].sides
            levels = np.arange(shares.shape[1]) + 2
            shift, errors = 0.09 * (place - (len(names) - 1) / 2), abs(shares[1:] - shares[0])
            marker = "s" if steps[name][0].sides == 2 else "o"
            axes.errorbar(levels + shift, shares[0], errors, fmt=marker, ms=5, elinewidth=0.8, label=name)
        for height, text in (
            (1, "even"),
            (limit(2), "limit with\ntwo sides ■"),
            (limit(3), "limit with\nmore ●"),
        ):
            axes.axhline(height, color="grey", linewidth=0.8, linestyle="-" if height == 1 else "--")
            if axes is panels[-1]:
                axes.annotate(text, (1.01, height), xycoords=axes.get_yaxis_transform(), va="center")
        axes.set_xticks(levels, [f"{level} v {level - 1}" for level in levels])
        axes.legend(loc="lower center", ncols=3, frameon=False)
    panels[0].set_ylim(bottom=0.8)  # This fixes the top too, so it comes after all the points.
    panels[0].set_ylabel("wins, in fair shares")
    figure.savefig(FILE.with_suffix(".png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("job", choices=["fit", "measure"])
    parser.add_argument("--games", type=int, help="for each match: 1,200 to fit and 2,400 to measure")
    parser.add_argument("--game", action="append", choices=GAMES, help="fit only this one")
    parser.add_argument("--top-games", type=int, default=0, help="for level 8 against 7, which is slow")
    arguments = parser.parse_args()
    if arguments.job == "fit":
        fit(arguments.game or list(GAMES), arguments.games or 1200)
        return
    steps: Steps = {}
    games = arguments.games or 2400
    show(step_rows(steps, games, arguments.top_games))
    draw(steps, games)
    show(auto_rows(steps))


if __name__ == "__main__":
    main()
