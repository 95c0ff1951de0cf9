"""The network of `ai/network.py` in PyTorch. A test holds the two equal."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from brloh.ai.network import Network, layer_sizes
from brloh.ai.spec import Spec

IMPOSSIBLE = -1e9  # finite, so that no gradient becomes NaN


class Inputs(NamedTuple):
    positions: Tensor
    candidates: Tensor
    masks: Tensor
    sides: Tensor


class Model(nn.ModuleDict):
    def __init__(self, spec: Spec, hidden: int, per_move: int, seed: int) -> None:
        sizes = layer_sizes(spec, hidden, per_move)
        super().__init__({name: nn.Linear(inputs, outputs) for name, (outputs, inputs) in sizes.items()})
        self.spec = spec
        generator = torch.Generator().manual_seed(seed)
        for name, parameter in self.named_parameters():
            if name.endswith("bias"):
                nn.init.zeros_(parameter)
            else:
                gain = 0.02 if name.startswith(("score", "value")) else 1.0
                nn.init.orthogonal_(parameter, gain, generator)

    def forward(self, inputs: Inputs) -> tuple[Tensor, Tensor]:
        """Log-probabilities of the actions, and of each side winning."""
        owners, actions = inputs.masks.nonzero(as_tuple=True)
        moves = self["move"](inputs.candidates).relu_()
        options = moves.new_zeros(len(inputs.masks), moves.shape[1]).index_add_(0, owners, moves)
        options = options / inputs.masks.sum(1, keepdim=True)
        trunk = self["trunk"](torch.cat([self["position"](inputs.positions).relu_(), options], 1)).relu_()
        mixed = self["mix"](moves).add_(self["context"](trunk).index_select(0, owners)).relu_()
        scores = trunk.new_full(inputs.masks.shape, IMPOSSIBLE)
        scores[owners, actions] = self["score"](mixed)[:, 0]
        absent = torch.arange(self.spec.seats, device=trunk.device) >= inputs.sides[:, None]
        return scores.log_softmax(1), self["value"](trunk).masked_fill(absent, IMPOSSIBLE).log_softmax(1)

    def network(self) -> Network:
        return Network(
            self.spec, {name: np.array(value.cpu().numpy()) for name, value in self.state_dict().items()}
        )
