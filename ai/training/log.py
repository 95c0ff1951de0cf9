"""A run's log: a CSV file with a row for each wave."""

import csv
from collections.abc import Mapping
from pathlib import Path

from brloh.ai.training.checkpoints import beside, writing
from brloh.ai.training.reports import opponent_names
from brloh.ai.training.run import Run

FIGURES = (
    *("wave", "decisions", "minutes", "decisions_per_second", "decisions_per_cpu_second", "learning_rate"),
    *("policy_loss", "value_loss", "entropy", "kl", "clip_fraction", "explained_variance"),
)


def log_of(run: Run) -> Path:
    return beside(run.out, ".log.csv")


class Log:
    def __init__(self, run: Run) -> None:
        """Keeps the rows of the waves that the run has behind it. A killed run logged some that it lost."""
        self._run = run
        self._columns = [*FIGURES, *(f"wins_against_{name}" for name in opponent_names(run.recipe))]
        with writing(run.out):
            self.rows = [row for row in _read(log_of(run)) if row["wave"] <= run.progress.waves]
            with log_of(run).open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([self._columns, *map(self._cells, self.rows)])

    def add(self, figures: Mapping[str, float], win_rates: Mapping[str, float]) -> None:
        progress = self._run.progress
        row = {"wave": progress.waves, "decisions": progress.decisions, "minutes": progress.seconds / 60}
        self.rows.append(
            {**row, **figures, **{f"wins_against_{name}": win_rates[name] for name in win_rates}}
        )
        with writing(self._run.out), log_of(self._run).open("a", newline="", encoding="utf-8") as file:
            csv.writer(file).writerow(self._cells(self.rows[-1]))

    def _cells(self, row: Mapping[str, float]) -> list[str]:
        return [_written(row[name]) if name in row else "" for name in self._columns]


def _written(number: float) -> str:
    return f"{number:.0f}" if number >= 1000 else f"{number:.5g}"


def _read(path: Path) -> list[dict[str, float]]:
    """The whole rows, so not one that a kill cut short."""
    rows = []
    for row in csv.DictReader(path.read_text("utf-8-sig", "replace").splitlines() if path.exists() else ()):
        try:
            numbers = {name: float(cell) for name, cell in row.items() if cell != ""}
        except (TypeError, ValueError):
            continue
        if numbers.keys() >= set(FIGURES):
            rows.append(numbers)
    return rows
