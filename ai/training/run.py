"""The state of a training run. loop.py advances it, checkpoints.py stores it and reports.py measures it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import torch

from brloh.ai.games import SPECS
from brloh.ai.training.model import Model
from brloh.ai.training.muon import Optimiser
from brloh.ai.training.opponents import Opponents
from brloh.ai.training.recipe import Recipe
from brloh.ai.weights import Tensors
from brloh.engine import InvalidInput

FIRST_WAVE = 16  # games; few, since an untrained policy's games can be very long
USUAL_SPEED = 35_000  # decisions a second, on one core


@dataclass
class Progress:
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    waves: int = 0
    decisions: int = 0
    wave_games: int = FIRST_WAVE
    # At each evaluation: the minutes so far, and the win rate against each opponent.
    curve: list[tuple[float, dict[str, float]]] = field(default_factory=list)
    curve_decisions: list[int] = field(default_factory=list)  # and the decisions so far

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        progress = cls(**stored)
        if "curve_decisions" not in stored:  # The first release kept only the minutes.
            each_minute = 60 * progress.decisions / (progress.seconds or 1)
            progress.curve_decisions = [round(minutes * each_minute) for minutes, _ in progress.curve]
        return progress

    def without_times(self) -> Self:
        return replace(self, seconds=0.0, cpu_seconds=0.0, curve=[(0.0, rates) for _, rates in self.curve])

    def with_times(self) -> Self:
        """Estimates the times that `without_times` left out, since a run by minutes is scheduled by them."""
        if self.seconds:
            return self
        points = zip(self.curve_decisions, self.curve, strict=True)
        curve = [(decisions / USUAL_SPEED / 60, rates) for decisions, (_, rates) in points]
        return replace(self, seconds=self.decisions / USUAL_SPEED, curve=curve)


class Run:
    def __init__(self, recipe: Recipe, out: Path, device: str = "cpu") -> None:
        self.recipe, self.out = recipe, out
        self.spec = SPECS[recipe.game]
        torch.set_num_threads(1)  # The rounding of the first weights would depend on the number of threads.
        self.model = Model(self.spec, recipe.hidden, recipe.per_move, recipe.seed % 2**63).to(_device(device))
        self.optimiser = Optimiser(self.model, recipe)
        self.opponents = Opponents(recipe, out)
        self.progress = Progress()
        self.files: dict[Path, str | None] = {}  # a hash of each, as the run last read or wrote it

    @property
    def done(self) -> float:
        """How much of the run is over, from 0 to 1."""
        return min(self.share_at(self.progress.seconds / 60, self.progress.decisions), 1)

    def share_at(self, minutes: float, decisions: int) -> float:
        """How much of the run was over at such a point."""
        recipe, progress = self.recipe, self.progress
        if recipe.waves:
            return progress.waves / recipe.waves * (decisions / progress.decisions if decisions else 0)
        return decisions / recipe.decisions if recipe.decisions else minutes / recipe.minutes

    def tensors(self) -> Tensors:
        """A copy of the weights and of the optimiser's state."""
        live = self.model.state_dict() | self.optimiser.state
        return {name: tensor.cpu().numpy().copy() for name, tensor in live.items()}

    def load(self, tensors: Tensors, *, with_optimiser: bool = False) -> None:
        for name, tensor in (
            self.model.state_dict() | (self.optimiser.state if with_optimiser else {})
        ).items():
            tensor.copy_(torch.tensor(tensors[name]))


def _device(name: str) -> torch.device:
    try:
        device = torch.device(name.strip().lower())
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError):
        raise InvalidInput(f"PyTorch cannot use the device {name!r} here; use --device cpu.") from None
    return device
