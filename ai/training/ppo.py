"""One pass of masked PPO over a wave of experience."""

import numpy as np
import torch
from torch import Tensor

from brloh.ai.kernels import Indices
from brloh.ai.training.experience import Experience
from brloh.ai.training.model import Inputs, Model
from brloh.ai.training.muon import Optimiser
from brloh.ai.training.recipe import Recipe


def learn(
    recipe: Recipe,
    model: Model,
    optimiser: Optimiser,
    wave: Experience,
    progress: float,
    rng: np.random.Generator,
) -> None:
    """`progress` runs from 0 to 1 over the whole training, and lowers the learning rate and entropy."""
    rate = recipe.learning_rate * (1 - progress)
    entropy_weight = recipe.entropy + progress * (recipe.final_entropy - recipe.entropy)
    counts = wave.masks.sum(axis=1)
    starts = counts.cumsum() - counts
    wave = wave._replace(
        advantages=(wave.advantages - wave.advantages.mean()) / (wave.advantages.std() + 1e-8)
    )
    device = next(model.parameters()).device

    for rows in np.array_split(rng.permutation(len(counts)), max(round(len(counts) / recipe.minibatch), 1)):
        moves = _runs(starts[rows], counts[rows])
        batch: dict[str, Tensor] = {
            name: torch.from_numpy(column.take(moves if name == "candidates" else rows, axis=0)).to(device)
            for name, column in wave._asdict().items()
        }
        policy, chances = model(Inputs(*(batch[name] for name in Inputs._fields)))

        ratio = (policy.gather(1, batch["actions"][:, None])[:, 0] - batch["log_probabilities"]).exp()
        clipped = ratio.clamp(1 - recipe.clip, 1 + recipe.clip)
        gain = torch.minimum(ratio * batch["advantages"], clipped * batch["advantages"])
        entropy = -(policy.clamp(min=-30).exp() * policy * batch["masks"]).sum(1)
        value_error = -(batch["targets"] * chances).sum(1) * batch["typical"]

        (recipe.value_weight * value_error - gain - entropy_weight * entropy).mean().backward()
        optimiser.step(rate)


def _runs(starts: Indices, counts: Indices) -> Indices:
    """The ranges from each start, of each count, end to end."""
    runs: Indices = np.arange(counts.sum()) + (starts - counts.cumsum() + counts).repeat(counts)
    return runs
