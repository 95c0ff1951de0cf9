"""The policy and value network in NumPy. `training/model.py` is the same network in PyTorch.

Every legal move is scored with the same weights, given the position and the mean of the other moves.
The value is a chance of winning for each side, counted from the player's own.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from brloh.ai import kernels
from brloh.ai.decisions import Decisions, softmax, vectors, width
from brloh.ai.kernels import Floats
from brloh.ai.spec import Spec


def layer_sizes(spec: Spec, hidden: int, per_move: int) -> dict[str, tuple[int, int]]:
    """Each layer's outputs and inputs."""
    return {
        "position": (hidden, width(spec.position) + width(spec.history)),
        "move": (per_move, width(spec.candidate) + width(spec.move_history)),
        "trunk": (hidden, hidden + per_move),
        "context": (per_move, hidden),
        "mix": (per_move, per_move),
        "score": (1, per_move),
        "value": (spec.seats, hidden),
    }


@cache
def keep_freed_memory() -> None:
    """Allocate and free one big block. glibc then reuses freed memory, and does not map each batch anew."""
    np.empty(31 * 2**20, np.uint8)


@dataclass(frozen=True, eq=False)
class Network:
    spec: Spec
    weights: Mapping[str, Floats]

    def evaluate(self, decisions: Decisions) -> tuple[Floats, Floats]:
        """The `scores`, and each side's chance of winning."""
        scores, trunk = self._forward(decisions)
        values = self._layer("value", trunk)
        values[np.arange(self.spec.seats) >= decisions.sides[:, None]] = -np.inf
        return scores, softmax(values)

    def scores(self, decisions: Decisions) -> Floats:
        """A score for each action, with -inf for an illegal one."""
        return self._forward(decisions)[0]

    def _forward(self, decisions: Decisions) -> tuple[Floats, Floats]:
        if self.reads_history:
            positions, candidates = decisions.inputs
        else:
            positions, candidates = vectors(decisions.positions), vectors(decisions.candidates)
        starts, moves = decisions.starts, self._relu_layer("move", candidates)
        options = np.zeros((len(decisions), moves.shape[1]), np.float32)
        kernels.mean_of_runs(moves, starts, options)
        position = self._relu_layer("position", positions)
        trunk = self._relu_layer("trunk", np.concatenate([position, options], axis=1))
        mixed, context = moves @ self._layers["mix"][0], self._layer("context", trunk)
        context += self._layers["mix"][1]  # once for each decision, and not for each of its moves
        kernels.add_to_runs_and_clip(mixed, starts, context)
        return decisions.by_action(self._layer("score", mixed)[:, 0]), trunk

    @cached_property
    def reads_history(self) -> bool:
        """Weights from before the history features give them no weight, and so need not wait for them."""
        return any(self.weights[name][:, first:].any() for name, first in self._history_columns.items())

    @cached_property
    def without_history(self) -> "Network":
        weights = dict(self.weights)
        for name, first in self._history_columns.items():
            weights[name] = weights[name] * (np.arange(weights[name].shape[1]) < first)
        return Network(self.spec, weights)

    @property
    def _history_columns(self) -> dict[str, int]:
        """Where they begin, in each matrix that has any."""
        return {"position.weight": width(self.spec.position), "move.weight": width(self.spec.candidate)}

    @cached_property
    def _layers(self) -> dict[str, tuple[Floats, Floats]]:
        """Each layer's matrix, laid out for multiplying from the left, and its bias as one row."""
        names = {name.partition(".")[0] for name in self.weights}
        return {
            name: (self.weights[f"{name}.weight"].T.copy(), self.weights[f"{name}.bias"][None].copy())
            for name in names
        }

    def _layer(self, name: str, inputs: Floats) -> Floats:
        matrix, bias = self._layers[name]
        outputs: Floats = inputs @ matrix
        outputs += bias
        return outputs

    def _relu_layer(self, name: str, inputs: Floats) -> Floats:
        matrix, bias = self._layers[name]
        outputs: Floats = inputs @ matrix[: inputs.shape[1]]
        kernels.add_to_runs_and_clip(outputs, np.array([0, len(outputs)]), bias)
        return outputs
