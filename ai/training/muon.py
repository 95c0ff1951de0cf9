"""The optimiser: Muon for the hidden matrices, Adam for the rest.

Muon steps along the momentum with its singular values set to about 1. PyTorch's own works in bfloat16, which
most CPUs only emulate, and `torch.optim` takes seconds to import.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor

from brloh.ai.training.model import Model
from brloh.ai.training.recipe import Recipe

Map = Callable[..., Iterator[Any]]  # `map`, or a pool's


class Optimiser:
    def __init__(self, model: Model, recipe: Recipe) -> None:
        self.recipe = recipe
        self.parameters = dict(model.named_parameters())
        self.state = {
            f"{moment}.{name}": torch.zeros_like(parameter)
            for name, parameter in self.parameters.items()
            for moment in ("mean", "square")
        }

    def step(self, gradients: Sequence[Tensor], rate: float, each: Map = map) -> None:
        """The gradients are in the order of the model's parameters."""
        list(each(partial(self._follow, rate), self.parameters, gradients))

    def _follow(self, rate: float, name: str, gradient: Tensor) -> None:
        recipe, parameter = self.recipe, self.parameters[name].detach()
        mean = self.state[f"mean.{name}"].lerp_(gradient, 1 - recipe.momentum)
        if parameter.ndim == 2 and not name.startswith(("score", "value")):
            scale = 0.2 * max(parameter.shape) ** 0.5
            direction = _orthogonalised(gradient.lerp(mean, recipe.momentum)) * scale
        else:
            square = self.state[f"square.{name}"].lerp_(gradient.square(), 1 - recipe.square_decay)
            direction = mean / (square.sqrt() + 1e-8)
        parameter.mul_(1 - rate * recipe.weight_decay).sub_(direction, alpha=rate)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Bring every singular value near 1, by the quintic Newton-Schulz iteration of Jordan's Muon."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(
            matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445
        )
    return matrix
