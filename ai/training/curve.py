"""Draws a run's learning curve."""

from pathlib import Path

from matplotlib.figure import Figure

from brloh.ai.training.run import Run


def draw_curve(run: Run, path: Path) -> None:
    options, curve = run.yardstick, run.progress.curve
    figure = Figure(figsize=(6, 3.4), dpi=100, layout="constrained")
    axes = figure.subplots()
    for name, marker in zip(curve[-1][1], "os^", strict=False):
        minutes, rates = zip(*((at, 100 * rates[name]) for at, rates in curve if name in rates), strict=True)
        axes.plot(
            minutes, rates, marker=marker, markersize=3, label=f"against {Path(name).name}".replace("$", "")
        )
    axes.axhline(100 * (1 + options.teams) / options.players, color="grey", linestyle=":", label="fair share")
    axes.set(title=options.title, xlabel="minutes of training", ylabel="games won, %")
    axes.set_ylim(0, 102)
    axes.grid(alpha=0.3)
    figure.legend(loc="outside lower center", ncols=4, frameon=False, fontsize="small")
    figure.savefig(path)
