"""The policy and value network in NumPy. `training/model.py` is its twin in PyTorch.

Every legal move is scored with the same weights, in the light of the position and of the other moves.
The value is a chance of winning for each side, counted from the player's own.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from brloh.ai import kernels
from brloh.ai.decisions import Decisions, softmax, vectors, width
from brloh.ai.games import Spec
from brloh.ai.kernels import Floats


def layer_sizes(spec: Spec, hidden: int, per_move: int) -> dict[str, tuple[int, int]]:
    """Each layer's outputs and inputs."""
    return {
        "position": (hidden, width(spec.position)),
        "move": (per_move, width(spec.candidate)),
        "trunk": (hidden, hidden + per_move),
        "context": (per_move, hidden),
        "mix": (per_move, per_move),
        "score": (1, per_move),
        "value": (spec.seats, hidden),
    }


@dataclass(frozen=True, eq=False)
class Network:
    spec: Spec
    weights: Mapping[str, Floats]

    def evaluate(self, decisions: Decisions) -> tuple[Floats, Floats]:
        """Scores by action (-inf where illegal), and the sides' chances."""
        moves = _relu(self._layer("move", vectors(decisions.candidates)))
        options = np.zeros((len(decisions), moves.shape[1]), np.float32)
        kernels.mean_of_runs(moves, decisions.starts, options)
        position = _relu(self._layer("position", vectors(decisions.positions)))
        trunk = _relu(self._layer("trunk", np.concatenate([position, options], axis=1)))
        mixed = self._layer("mix", moves)
        mixed += self._layer("context", trunk).repeat(np.diff(decisions.starts), axis=0)
        scores = self._layer("score", _relu(mixed))[:, 0]
        values = self._layer("value", trunk)
        values[np.arange(self.spec.seats) >= decisions.sides[:, None]] = -np.inf
        return decisions.by_action(scores), softmax(values)

    def _layer(self, name: str, inputs: Floats) -> Floats:
        outputs: Floats = inputs @ self.weights[f"{name}.weight"].T
        outputs += self.weights[f"{name}.bias"]
        return outputs


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0, out=values)
