"""What hints and reviews cost, how often a hint has no reason, and whether a review's losses are real.

Seat 0 plays at a middle level against `normal`. Each loss that its review lists is measured once more.
"""

import argparse
import operator
import time
from statistics import fmean, median

import numpy as np

from brloh.ai import load_opponent, warm_up
from brloh.ai.review import Analysis, Comparison
from brloh.ai.search import outcomes
from brloh.engine import Game, new_game

MODES = (("medved", 2, False), ("medved", 4, False), ("smecka", 3, False), ("smecka", 4, True))
HINTS_A_GAME = 8
CHECK_DEALS = 1000
COACH = load_opponent("normal", 0)


def play(name: str, players: int, teams: bool, level: str, seed: int) -> list[Game]:
    """The game before each move of seat 0, and at its end."""
    game, positions = new_game(name, players, teams=teams, seed=seed), []
    player, others = load_opponent(level, seed), load_opponent("normal", seed)
    while not game.over:
        seat = game.to_act[0]
        positions += [game.copy()] if seat == 0 and len(game.view(0).moves) > 1 else []
        game.play(seat, (others if seat else player).choose(game.view(seat)))
    return [*positions, game]


def cost_again(mistake: Comparison, rng: np.random.Generator) -> float:
    view = mistake.decision.view
    actions = [view.actions[view.moves.index(move)] for move in (mistake.decision.played, mistake.other)]
    chances = outcomes(COACH.network(view.game), view.knowledge, np.array(actions), CHECK_DEALS, rng)
    return float((chances[:, 1] - chances[:, 0]).mean())


def measure(name: str, players: int, teams: bool, level: str, games: int) -> list[str]:
    rng, hint_times, review_times, reasons, reviews = np.random.default_rng(2**32), [], [], [], []
    for seed in range(games):
        *positions, end = play(name, players, teams, level, seed)
        for at in rng.permutation(len(positions))[:HINTS_A_GAME]:
            start = time.process_time()
            reasons.append(COACH.explain(positions[at].view(0)).reason)
            hint_times.append(time.process_time() - start)
        start, analysis = time.process_time(), Analysis(end.record(), COACH, operator.call)
        analysis.chances()
        reviews.append(analysis.review(0))
        review_times.append(time.process_time() - start)
    mistakes = [mistake for review in reviews for mistake in review.mistakes]
    listed, again = [each.cost for each in mistakes], [cost_again(each, rng) for each in mistakes]
    return [
        f"{name} {players}{' in pairs' * teams}",
        f"{median(hint_times):.2f}, {max(hint_times):.2f}",
        f"{reasons.count('search')} of {len(reasons)}",
        f"{median(review_times):.1f}, {max(review_times):.1f}",
        f"{sum(cost > 0 for cost in again)} of {len(again)}",
        f"{100 * fmean(listed):.1f}, {100 * fmean(again):.1f}" if listed else "",
        str(sum(review.praised is not None for review in reviews)),
        str(sum(review.luck is not None or review.lost_faultlessly for review in reviews)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10, help="for each mode")
    parser.add_argument("--level", default="level4", help="of the reviewed player")
    options = parser.parse_args()
    print(
        "| Mode | Hint, s: median, most | No reason in sight | Review, s: median, most "
        "| Losses that hold again | Mean loss, points: listed, again | Praised | Luck |"
    )
    print("|---" * 8 + "|")
    for name, players, teams in MODES:
        warm_up(name)
        print("|", " | ".join(measure(name, players, teams, options.level, options.games)), "|", flush=True)


if __name__ == "__main__":
    main()
