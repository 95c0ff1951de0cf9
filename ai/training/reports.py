"""Measures a run's win rates as it goes, and draws them as a learning curve."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from brloh.ai import weights
from brloh.ai.arena import play_match
from brloh.ai.players import Policy
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.run import Run
from brloh.engine import GAMES
from brloh.engine.options import Options, checked_options

EVALUATIONS = 20  # in a run, unless it is short
SHORTEST_GAP = 30.0  # seconds between evaluations
PLAYERS = 4  # or the nearest count that the game allows


def evaluation_options(recipe: Recipe) -> Options:
    """The mode and deck that win rates are measured in."""
    nearest = min(GAMES[recipe.game].players, key=lambda count: abs(count - PLAYERS))
    players, teams = recipe.mode or (nearest, False)
    return checked_options(recipe.game, players, teams, None, recipe.main_deck(), recipe.seed)


def evaluation_is_due(run: Run) -> bool:
    gap = max(run.recipe.minutes * 60 / EVALUATIONS, SHORTEST_GAP)
    last_minutes, _ = run.progress.curve[-1]
    return run.done == 1 or run.progress.seconds >= last_minutes * 60 + gap


def evaluate(run: Run) -> None:
    """Add a point to the run's curve."""
    recipe, rates = run.recipe, {}
    options = evaluation_options(recipe)
    for name in _opponent_names(recipe):
        rng = np.random.default_rng(0)
        players = [Policy(rng, run.model.network()), run.opponents.player(name, rng)]
        rates[name] = play_match(options, players, recipe.evaluation_games, rng).win_rate
    run.progress.curve.append((run.progress.seconds / 60, rates))


def draw_curve(run: Run, path: Path) -> None:
    options, curve = evaluation_options(run.recipe), run.progress.curve
    figure = Figure(figsize=(6, 3.4), dpi=100, layout="constrained")
    axes = figure.subplots()
    for name, marker in zip(curve[-1][1], "os^", strict=False):
        minutes, rates = zip(*((at, 100 * rates[name]) for at, rates in curve if name in rates), strict=True)
        axes.plot(
            minutes, rates, marker=marker, markersize=3, label=f"against {Path(name).name}".replace("$", "")
        )
    axes.axhline(100 / options.sides, color="grey", linestyle=":", label="fair share")
    axes.set(title=options.title, xlabel="minutes of training", ylabel="games won, %")
    axes.set_ylim(0, 102)
    axes.grid(alpha=0.3)
    figure.legend(loc="outside lower center", ncols=4, frameon=False, fontsize="small")
    figure.savefig(path)


def _opponent_names(recipe: Recipe) -> list[str]:
    if recipe.against:
        return [recipe.against]
    # `normal` still shows progress once the others always lose. A new game has no weights for it yet.
    return (
        ["random", "scripted", "normal"] if weights.shipped(recipe.game).exists() else ["random", "scripted"]
    )
