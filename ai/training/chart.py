"""Draws a run's learning curve, with its log beside it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator

from brloh.ai.training.checkpoints import beside, writing
from brloh.ai.training.reports import evaluation_options
from brloh.ai.training.run import Run

PANELS = {
    "policy_loss": "policy loss",
    "value_loss": "value loss",
    "explained_variance": "explained variance",
    "entropy": "entropy",
    "kl": "KL from the policy that played",
    "clip_fraction": "clip fraction",
    "decisions_per_second": "decisions a second",
    "learning_rate": "learning rate",
}


def chart_of(run: Run) -> Path:
    return beside(run.out, ".png")


def draw_chart(run: Run, rows: Sequence[Mapping[str, float]]) -> None:
    figure = Figure(figsize=(12, 7), dpi=100, layout="constrained")
    names = list(PANELS)
    layout = [["wins", "wins", *names[at : at + 2]] for at in range(0, len(names), 2)]
    panels = figure.subplot_mosaic(layout, sharex=True)  # type: ignore[arg-type]
    _draw_wins(run, panels["wins"])
    for name, title in PANELS.items():
        panels[name].plot([row["decisions"] for row in rows], [row[name] for row in rows], linewidth=1)
        panels[name].set_title(title, fontsize="medium")
    for axes in panels.values():
        axes.grid(alpha=0.3)
        axes.xaxis.set(major_formatter=EngFormatter(), major_locator=MaxNLocator(4))
    figure.supxlabel("decisions learned from", fontsize="medium")
    with writing(run.out):
        figure.savefig(chart_of(run))


def _draw_wins(run: Run, axes: Axes) -> None:
    options, progress = evaluation_options(run.recipe), run.progress
    points = [(at, rates) for at, (_, rates) in zip(progress.curve_decisions, progress.curve, strict=True)]
    for name, marker in zip(points[-1][1], "os^", strict=False):
        line = zip(*((at, 100 * rates[name]) for at, rates in points if name in rates), strict=True)
        axes.plot(*line, marker=marker, markersize=4, label=f"against {Path(name).name}".replace("$", ""))
    axes.axhline(100 / options.sides, color="grey", linestyle=":", label="fair share")
    axes.set(title=options.title, ylabel="games won, %", ylim=(0, 102))
    axes.legend(fontsize="small")
