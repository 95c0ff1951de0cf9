"""Measures a run's win rates as it goes."""

import numpy as np

from brloh.ai import weights
from brloh.ai.matches import Result, play_deals
from brloh.ai.players import Policy
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.run import Run
from brloh.engine import GAMES
from brloh.engine.options import Options, checked_options

EVALUATIONS = 20  # in a run, unless it is short
SHORTEST_GAP = 500_000  # decisions between evaluations, which are some 15 seconds
PLAYERS = 4  # or the nearest count that the game allows


def evaluation_options(recipe: Recipe) -> Options:
    """The mode and deck that win rates are measured in."""
    nearest = min(GAMES[recipe.game].players, key=lambda count: abs(count - PLAYERS))
    players, teams = recipe.mode or (nearest, False)
    return checked_options(recipe.game, players, teams, None, recipe.main_deck(), recipe.seed)


def evaluation_is_due(run: Run) -> bool:
    progress = run.progress
    minutes, decisions = progress.curve[-1][0], progress.curve_decisions[-1]
    is_far_enough = run.done >= run.share_at(minutes, decisions) + 1 / EVALUATIONS
    return run.done == 1 or (is_far_enough and progress.decisions >= decisions + SHORTEST_GAP)


def evaluate(run: Run) -> dict[str, float]:
    """Add a point to the run's curve, and return its win rates."""
    recipe, rates = run.recipe, {}
    options = evaluation_options(recipe)
    for name in opponent_names(recipe):
        rng = np.random.default_rng(0)
        players = [Policy(rng, run.model.network()), run.opponents.player(name, rng)]
        rates[name] = play_deals(options, players, recipe.evaluation_games, rng).win_rate
    run.progress.curve.append((run.progress.seconds / 60, rates))
    run.progress.curve_decisions.append(run.progress.decisions)
    return rates


def with_interval(win_rate: float, games: int) -> str:
    """Such as "52% (48–56)", with the 95% interval."""
    low, high = Result(games, round(win_rate * games), 0, 2).ci95
    return f"{win_rate:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def opponent_names(recipe: Recipe) -> list[str]:
    if recipe.against:
        return [recipe.against]
    # `normal` still shows progress once the others always lose. A new game has no weights for it yet.
    return (
        ["random", "scripted", "normal"] if weights.shipped(recipe.game).exists() else ["random", "scripted"]
    )
