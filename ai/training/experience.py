"""Plays a wave of whole games, and turns the learner's decisions into training data."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brloh.ai.decisions import Decisions, draw, softmax, vectors
from brloh.ai.kernels import Floats, Indices
from brloh.ai.network import Network
from brloh.ai.players import Random, Scripted
from brloh.ai.tables import Player, Tables
from brloh.ai.training.recipe import Recipe
from brloh.engine.layout import Mask

LEARNER, SCRIPTED, RANDOM, RIVAL = range(4)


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
    recipe: Recipe, network: Network, rival: Player | None, games: int, rng: np.random.Generator
) -> Experience:
    tables = Tables(network.spec, games, rng)
    _deal(recipe, tables, rng)
    learner = _Learner(network, rng)
    players: list[Player] = [learner, Scripted(rng), Random(rng)]
    own_side = np.arange(tables.spec.seats) % tables.sides[:, None] == 0
    if rival is None:
        seating, typical = _mixed_seating(recipe, own_side, rng)
    else:
        players.append(rival)
        seating, typical = np.where(own_side, LEARNER, RIVAL), np.ones(games, np.bool_)
    tables.play_out(players, seating)

    steps = learner.steps
    targets = _targets(steps, tables, recipe.trace)
    return Experience(
        positions=np.concatenate([vectors(step.decisions.positions) for step in steps]),
        candidates=np.concatenate([vectors(step.decisions.candidates) for step in steps]),
        masks=np.concatenate([step.decisions.masks for step in steps]),
        sides=np.concatenate([step.decisions.sides for step in steps]),
        actions=np.concatenate([step.actions for step in steps]),
        log_probabilities=np.concatenate([step.log_probabilities for step in steps]),
        advantages=targets[:, 0] - np.concatenate([step.chances[:, 0] for step in steps]),
        targets=targets,
        typical=np.concatenate([typical[step.decisions.tables] for step in steps]),
    )


def _deal(recipe: Recipe, tables: Tables, rng: np.random.Generator) -> None:
    if deck := recipe.main_deck():
        tables.public["faces"] = deck.faces
    if tables.spec.random_faces and not recipe.against:
        for row in range(round(recipe.other_decks * len(tables))):
            tables.public["faces"][row] = tables.spec.random_faces(rng)
    players, teams = recipe.mode or rng.choice(tables.spec.modes, len(tables), p=recipe.mode_shares).T
    tables.deal(np.arange(len(tables)), players, teams)


def _mixed_seating(recipe: Recipe, own_side: Mask, rng: np.random.Generator) -> tuple[Indices, Mask]:
    """Seat scripted and random players in some games, so that the policy does not rely on its own copies."""
    shares = [recipe.against_random, recipe.against_scripted, recipe.among_strangers]
    kind = rng.choice(4, (len(own_side), 1), p=[*shares, max(1 - sum(shares), 0)])
    anyone = rng.choice([LEARNER, SCRIPTED, RANDOM], own_side.shape, p=[0.4, 0.45, 0.15])
    anyone[:, 0] = LEARNER
    seatings = [
        np.where(own_side, LEARNER, RANDOM),
        np.where(own_side, LEARNER, SCRIPTED),
        anyone,
        np.full_like(anyone, LEARNER),
    ]
    return np.choose(kind, seatings), kind[:, 0] == len(shares)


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
