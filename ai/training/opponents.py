"""The fixed opponents that a run plays beside itself, or in place of itself."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np

from brloh.ai import weights
from brloh.ai.opponents import load_opponent
from brloh.ai.tables import Player
from brloh.ai.training.recipe import Recipe
from brloh.engine import InvalidInput


class Opponents:
    """Reads their files once, so that the run goes on if a file is changed or deleted."""

    def __init__(self, recipe: Recipe, out: Path) -> None:
        self._game = recipe.game
        rivals = [_recipe_against(rival, recipe, out) for rival in recipe.rivals]
        share = recipe.against_rivals if rivals else 0
        # Each kind of game in a wave, and its share of the games.
        self.shares = [(recipe, 1 - share), *((rival, share / len(rivals)) for rival in rivals)]
        names = [each.against for each in (recipe, *rivals) if each.against]
        self._loaded = {name: load_opponent(name, game=recipe.game) for name in names}

    def player(self, name: str, rng: np.random.Generator) -> Player:
        """The player for a level, or for one of the recipe's own opponents."""
        opponent = self._loaded.get(name) or load_opponent(name)
        return opponent.reseeded(int(rng.integers(2**63))).player(self._game)


def _recipe_against(rival: str, recipe: Recipe, out: Path) -> Recipe:
    """The recipe for games against one rival: in the run's own mode if it has one, else in the rival's."""
    path = os.path.realpath(os.path.expanduser(rival))  # noqa: PTH111 (Path's methods can raise)
    if recipe.against:
        raise InvalidInput("A run --against one opponent has no games left for a --rival; leave one out.")
    if path == os.path.realpath(out):
        raise InvalidInput(f"{out} cannot be its own rival, since the run overwrites it; name a copy.")
    if not os.path.isfile(path):  # noqa: PTH113
        raise InvalidInput(
            f"The rival {path} is not a file; give --rival a weights file, not a level. "
            "A run that is resumed without its checkpoint needs none."
        )
    spec, _, notes = weights.read(Path(path), "weights")
    against = replace(recipe, against=path)
    match notes:
        case {"recipe": {"mode": [int(players), bool(teams)]}} if (players, teams) in spec.modes:
            return replace(against, mode=recipe.mode or (players, teams))
    return against
