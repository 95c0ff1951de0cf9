"""The fixed opponents that a run plays beside itself, or in place of itself."""

import os
from pathlib import Path

import numpy as np

from brloh.ai import weights
from brloh.ai.opponents import load_opponent
from brloh.ai.tables import Player
from brloh.ai.training.recipe import Recipe
from brloh.ai.training.seating import Rival
from brloh.engine import InvalidInput


class Opponents:
    """Reads their files once, so that the run goes on if a file is changed or deleted."""

    def __init__(self, recipe: Recipe, out: Path) -> None:
        self._game = recipe.game
        files = [_checked_path(rival, recipe, out) for rival in recipe.rivals]
        self._modes = {recipe.against: None} if recipe.against else {file: _mode_of(file) for file in files}
        self._loaded = {name: load_opponent(name, game=recipe.game) for name in self._modes}

    def rivals(self, rng: np.random.Generator) -> list[Rival]:
        """The run's rivals, or the one opponent that it trains against."""
        return [Rival(self.player(name, rng), mode) for name, mode in self._modes.items()]

    def player(self, name: str, rng: np.random.Generator) -> Player:
        """The player for a level, or for one of the recipe's own opponents."""
        opponent = self._loaded.get(name) or load_opponent(name)
        return opponent.reseeded(int(rng.integers(2**63))).player(self._game)


def _checked_path(rival: str, recipe: Recipe, out: Path) -> str:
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
    return path


def _mode_of(path: str) -> tuple[int, bool] | None:
    """The one mode that a weights file was trained for, if there is one."""
    spec, _, notes = weights.read(Path(path), "weights")
    match notes:
        case {"recipe": {"mode": [int(players), bool(teams)]}} if (players, teams) in spec.modes:
            return players, teams
    return None
