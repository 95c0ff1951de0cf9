"""The state of a training run. loop.py advances it, checkpoints.py stores it and reports.py measures it."""

from dataclasses import dataclass, field
from pathlib import Path

import torch

from brloh.ai.games import SPECS
from brloh.ai.training.model import Model
from brloh.ai.training.muon import Optimiser
from brloh.ai.training.opponents import Opponents
from brloh.ai.training.recipe import Recipe
from brloh.engine import InvalidInput

FIRST_WAVE = 16  # games; few, since an untrained policy's games can be very long


@dataclass
class Progress:
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    waves: int = 0
    decisions: int = 0
    wave_games: int = FIRST_WAVE
    # At each evaluation: the minutes so far, and the win rate against each opponent.
    curve: list[tuple[float, dict[str, float]]] = field(default_factory=list)


class Run:
    def __init__(self, recipe: Recipe, out: Path, device: str = "cpu") -> None:
        self.recipe, self.out = recipe, out
        self.spec = SPECS[recipe.game]
        torch.set_num_threads(1)  # The rounding of the first weights would depend on the number of threads.
        self.model = Model(self.spec, recipe.hidden, recipe.per_move, recipe.seed % 2**63).to(_device(device))
        self.optimiser = Optimiser(self.model)
        self.opponents = Opponents(recipe, out)
        self.progress = Progress()

    @property
    def done(self) -> float:
        """How much of the run is over, from 0 to 1."""
        recipe, progress = self.recipe, self.progress
        return min(
            progress.waves / recipe.waves if recipe.waves else progress.seconds / 60 / recipe.minutes, 1
        )


def _device(name: str) -> torch.device:
    try:
        device = torch.device(name.strip().lower())
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError):
        raise InvalidInput(f"PyTorch cannot use the device {name!r} here; use --device cpu.") from None
    return device
