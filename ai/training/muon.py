"""The optimiser: Muon for the hidden matrices, Adam for the rest.

Muon steps along the momentum with its singular values set to about 1. PyTorch's own works in bfloat16, which
most CPUs only emulate, and `torch.optim` takes seconds to import.
"""

import torch
from torch import Tensor

from brloh.ai.training.model import Model

MOMENTUM = 0.9
SQUARE_DECAY = 0.99
WEIGHT_DECAY = 0.05


class Optimiser:
    def __init__(self, model: Model) -> None:
        self.parameters = dict(model.named_parameters())
        self.state = {
            f"{moment}.{name}": torch.zeros_like(parameter)
            for name, parameter in self.parameters.items()
            for moment in ("mean", "square")
        }

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Follow the gradients, and clear them."""
        for name, parameter in self.parameters.items():
            gradient, parameter.grad = parameter.grad, None
            assert gradient is not None
            mean = self.state[f"mean.{name}"].lerp_(gradient, 1 - MOMENTUM)
            if parameter.ndim == 2 and not name.startswith(("score", "value")):
                direction = _orthogonalised(gradient.lerp(mean, MOMENTUM)) * (
                    0.2 * max(parameter.shape) ** 0.5
                )
            else:
                square = self.state[f"square.{name}"].lerp_(gradient.square(), 1 - SQUARE_DECAY)
                direction = mean / (square.sqrt() + 1e-8)
            parameter.mul_(1 - rate * WEIGHT_DECAY).sub_(direction, alpha=rate)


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
