"""Masked PPO over a wave of experience."""

import numpy as np
import torch
from torch import Tensor

from brloh.ai.kernels import Floats, Indices
from brloh.ai.training.experience import Experience
from brloh.ai.training.model import Inputs, Model
from brloh.ai.training.muon import Map, Optimiser
from brloh.ai.training.recipe import Recipe

# On a CPU, a minibatch's gradient is summed over shards of this many decisions. A shard fits the cache,
# and threads can share the shards without changing the sum.
SHARD = 1024
FIGURES = ("policy_loss", "value_loss", "entropy", "kl", "clip_fraction")


def learn(
    recipe: Recipe,
    model: Model,
    optimiser: Optimiser,
    wave: Experience,
    progress: float,
    rng: np.random.Generator,
    each: Map = map,
) -> dict[str, float]:
    """Returns the figures to log. `progress` runs from 0 to 1, and lowers the learning rate and entropy."""
    rate = recipe.learning_rate * (1 - progress)
    entropy_weight = recipe.entropy + progress * (recipe.final_entropy - recipe.entropy)
    explained_variance = _explained_variance(wave)
    wave = wave._replace(
        advantages=(wave.advantages - wave.advantages.mean()) / (wave.advantages.std() + 1e-8)
    )
    chances_kept = _chances_of_being_kept(wave, recipe.kept_share)
    columns = wave._asdict() | {"weights": 1 / chances_kept}
    counts = wave.masks.sum(axis=1)
    starts, size = counts.cumsum() - counts, len(counts)
    parameters = list(model.parameters())
    device = parameters[0].device

    def summed_over(rows: Indices) -> tuple[Tensor, ...]:
        """The `FIGURES`, and then the gradient of each parameter."""
        moves = _runs(starts[rows], counts[rows])
        batch: dict[str, Tensor] = {
            name: torch.from_numpy(column.take(moves if name == "candidates" else rows, axis=0)).to(device)
            for name, column in columns.items()
        }
        policy, chances = model(Inputs(*(batch[name] for name in Inputs._fields)))

        log_ratio = policy.gather(1, batch["actions"][:, None])[:, 0] - batch["log_probabilities"]
        ratio = log_ratio.exp()
        clipped = ratio.clamp(1 - recipe.clip, 1 + recipe.clip)
        policy_loss = -torch.minimum(ratio * batch["advantages"], clipped * batch["advantages"])
        value_loss = -(batch["targets"] * chances).sum(1) * batch["typical"]
        entropy = -(policy.clamp(min=-30).exp() * policy * batch["masks"]).sum(1)
        loss = (policy_loss + recipe.value_weight * value_loss - entropy_weight * entropy) @ batch["weights"]

        kl, is_clipped = ratio - 1 - log_ratio, ratio != clipped
        figures = torch.stack([policy_loss, value_loss, entropy, kl, is_clipped]).detach() @ batch["weights"]
        return figures, *torch.autograd.grad(loss, parameters)

    totals, weight = torch.zeros(len(FIGURES), device=device), 0.0
    for _ in range(recipe.passes):
        for minibatch in np.array_split(rng.permutation(size), max(round(size / recipe.minibatch), 1)):
            rows = minibatch[rng.random(len(minibatch)) < chances_kept[minibatch]]
            shards = np.array_split(rows, max(round(len(rows) / SHARD), 1) if device.type == "cpu" else 1)
            figures, *gradients = map(_total, zip(*each(summed_over, shards), strict=True))
            optimiser.step([gradient / len(minibatch) for gradient in gradients], rate, each)
            totals, weight = totals + figures, weight + columns["weights"][rows].sum()

    means = dict(zip(FIGURES, (totals / (float(weight) or 1)).tolist(), strict=True))
    means["value_loss"] /= float(wave.typical.mean()) or 1  # Only typical games count towards it.
    return means | {"explained_variance": explained_variance, "learning_rate": rate}


def _chances_of_being_kept(wave: Experience, share: float) -> Floats:
    """In proportion to a guess at the size of each decision's gradient, with `share` as their mean.

    A move that turned out as expected teaches little, and neither does one that was certain to be played.
    Those that are kept count for the ones that are not, so the gradient is the same on average.
    """
    sizes = np.abs(wave.advantages) * (1.5 - np.exp(wave.log_probabilities)) + 0.1
    chances: Floats = np.ones_like(sizes)
    if share < 1:
        for _ in range(8):  # Each round makes up for what the cap of 1 took off.
            chances = np.minimum(sizes := sizes * (share / np.minimum(sizes, 1).mean()), 1)
    return chances


def _total(terms: tuple[Tensor, ...]) -> Tensor:
    return sum(terms[1:], terms[0])


def _explained_variance(wave: Experience) -> float:
    """How much of the variance of the λ-returns the chances had foreseen, in typical games."""
    returns, errors = wave.targets[wave.typical, 0], wave.advantages[wave.typical]
    return float(1 - errors.var() / returns.var()) if len(returns) and returns.var() else 0.0


def _runs(starts: Indices, counts: Indices) -> Indices:
    """The ranges from each start, of each count, end to end."""
    runs: Indices = np.arange(counts.sum()) + (starts - counts.cumsum() + counts).repeat(counts)
    return runs
