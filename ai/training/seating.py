"""Chooses the mode, the deck and the players of each game in a wave."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from brloh.ai.kernels import Indices
from brloh.ai.tables import Player, Tables
from brloh.ai.training.recipe import Recipe
from brloh.engine.layout import Mask

LEARNER, SCRIPTED, RANDOM, FIRST_RIVAL = range(4)


class Rival(NamedTuple):
    player: Player
    mode: tuple[int, bool] | None = None  # the only one that it was trained for


class Seating(NamedTuple):
    players: Indices  # [game, seat]: LEARNER, SCRIPTED, RANDOM, the rivals from FIRST_RIVAL, then the habits
    typical: Mask  # whether no seat is scripted or random


def deal(recipe: Recipe, rivals: Sequence[Rival], tables: Tables, rng: np.random.Generator) -> Seating:
    """Deal every game, and say who plays it. The learner always has seat 0."""
    games = len(tables)
    share = 1 if recipe.against else recipe.against_rivals * bool(rivals)
    has_rival = rng.random(games) < share
    opponent = FIRST_RIVAL + rng.integers(len(rivals) or 1, size=games)

    modes = rng.choice(tables.spec.modes, games, p=recipe.mode_shares)
    is_specialist = np.zeros(games, np.bool_)
    for number, rival in enumerate(rivals, FIRST_RIVAL):
        if rival.mode:
            rows = has_rival & (opponent == number)
            modes[rows], is_specialist[rows] = rival.mode, True
    _choose_decks(recipe, tables, ~is_specialist & (recipe.against is None), rng)
    tables.deal(np.arange(games), *recipe.mode or modes.T)

    own_side = np.arange(tables.spec.seats) % tables.sides[:, None] == 0
    players = _without_rivals(recipe, own_side, rng)
    players[has_rival] = np.where(own_side, LEARNER, opponent[:, None])[has_rival]
    if not recipe.against:
        population = [number for number, rival in enumerate(rivals, FIRST_RIVAL) if not rival.mode]
        is_mixed = has_rival & ~is_specialist & (rng.random(games) < recipe.mixed_rivals)
        players[is_mixed, 1:] = rng.choice([LEARNER, *population], players[is_mixed, 1:].shape)
        if tables.spec.habits and recipe.among_habits:
            has_habits = ~has_rival & (tables.sides > 2) & (rng.random(games) < recipe.among_habits)
            habits = FIRST_RIVAL + len(rivals) + np.arange(len(tables.spec.habits))
            players[has_habits, 1:] = _with_habits(habits, players[has_habits, 1:].shape, rng)
    is_seated = np.arange(tables.spec.seats) < tables.public["players"][:, None]
    is_simple = np.isin(players, (SCRIPTED, RANDOM)) & is_seated
    return Seating(players, is_simple.sum(axis=1) == 0)


def _with_habits(habits: Indices, shape: tuple[int, ...], rng: np.random.Generator) -> Indices:
    """At half the tables the others share one habit. Some seats are the learner's too."""
    shared, each_own = rng.choice(habits, (shape[0], 1)), rng.choice(habits, shape)
    others = np.where(rng.random(shared.shape) < 0.5, shared, each_own)
    return np.where(rng.random(shape) < 0.3, LEARNER, others)


def _choose_decks(recipe: Recipe, tables: Tables, may_vary: Mask, rng: np.random.Generator) -> None:
    if deck := recipe.main_deck():
        tables.public["faces"] = deck.faces
    if tables.spec.random_faces:
        for row in np.flatnonzero(may_vary & (rng.random(len(tables)) < recipe.other_decks)):
            tables.public["faces"][row] = tables.spec.random_faces(rng)


def _without_rivals(recipe: Recipe, own_side: Mask, rng: np.random.Generator) -> Indices:
    """Self-play, with scripted and random players in some games."""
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
    players: Indices = np.choose(kind, seatings)
    return players
