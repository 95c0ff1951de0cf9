"""Plays a wave of whole games, and turns the learner's decisions into training data."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brloh.ai.decisions import Decisions, draw, softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.players import Habitual, Random, Scripted
from brloh.ai.tables import Tables
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.seating import Rival, deal
from brloh.engine.layout import Mask


class Experience(NamedTuple):
    """A row for each decision, except that `candidates` has one for each legal move."""

    positions: Floats
    candidates: Floats
    masks: Mask
    sides: Indices
    actions: Indices
    log_probabilities: Floats
    advantages: Floats
    targets: Floats  # each side's chance, counted from the player's
    typical: Mask  # whether no seat was scripted or random; only such games train the chances

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return parts[0] if len(parts) == 1 else cls(*map(np.concatenate, zip(*parts, strict=True)))


class _Step(NamedTuple):
    decisions: Decisions
    actions: Indices
    log_probabilities: Floats
    chances: Floats


class _Learner:
    def __init__(self, network: Network, rng: np.random.Generator) -> None:
        self.network, self.rng = network, rng
        self.steps: list[_Step] = []

    def act(self, decisions: Decisions) -> Indices:
        scores, chances = self.network.evaluate(decisions)
        probabilities = softmax(scores)
        actions = draw(probabilities, self.rng)
        self.steps.append(
            _Step(decisions, actions, np.log(probabilities[np.arange(len(actions)), actions]), chances)
        )
        return actions


def play_wave(
    recipe: Recipe, network: Network, rivals: Sequence[Rival], games: int, rng: np.random.Generator
) -> Experience:
    tables, learner = Tables(network.spec, games, rng), _Learner(network, rng)
    seating, typical = deal(recipe, rivals, tables, rng)
    habitual = [Habitual(rng, network, habit) for habit in network.spec.habits.values()]
    others = [Scripted(rng), Random(rng), *(rival.player for rival in rivals), *habitual]
    tables.play_out([learner, *others], seating)

    steps = learner.steps
    targets = _targets(steps, tables, recipe.trace)
    return Experience(
        positions=np.concatenate([step.decisions.inputs[0] for step in steps]),
        candidates=np.concatenate([step.decisions.inputs[1] for step in steps]),
        masks=np.concatenate([step.decisions.masks for step in steps]),
        sides=np.concatenate([step.decisions.sides for step in steps]),
        actions=np.concatenate([step.actions for step in steps]),
        log_probabilities=np.concatenate([step.log_probabilities for step in steps]),
        advantages=targets[:, 0] - np.concatenate([step.chances[:, 0] for step in steps]),
        targets=targets,
        typical=np.concatenate([typical[step.decisions.tables] for step in steps]),
    )


def _targets(steps: Sequence[_Step], tables: Tables, trace: float) -> Floats:
    """λ-returns, worked backwards from each game's result along each seat's own decisions."""
    seats, sides = np.arange(tables.spec.seats), tables.sides[:, None, None]
    side_of = (seats[:, None] + seats) % sides  # [game, seat, how many sides on]
    ahead = np.take_along_axis(tables.results()[:, None], side_of, axis=2) * (seats < sides)
    targets = []
    for step in reversed(steps):
        cells = step.decisions.tables, step.decisions.seats
        targets.append(ahead[cells])
        ahead[cells] = trace * targets[-1] + (1 - trace) * step.chances
    return np.concatenate(targets[::-1])
