"""The eight levels. Levels 1 to 6 are the policy, with a share of its moves made on impulse.

An impulse is what tempts a beginner, who looks only at their own cards and remembers nothing. Each game's
`beginner.py` says what that is. A sure win is always taken, impulse or not.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

import numpy as np

from brloh.ai.decisions import Decisions
from brloh.ai.kernels import Floats
from brloh.ai.network import Network
from brloh.ai.players import Policy, impulse_shares, uniform
from brloh.engine.words import fold

LADDER = tuple(f"level{number}" for number in range(1, 9))
ALIASES = {"easy": "level2", "normal": "level7", "hard": "level8"}
*BEGINNERS, POLICY_LEVEL, SEARCH_LEVEL = LADDER
IMPULSIVENESS_FILE = files("brloh.models") / "ladder.toml"


def ladder_level(name: str) -> str | None:
    """The entry of `LADDER` that a name means, such as "easy", "Level 3" or "úroveň 3"."""
    folded = fold(name[:100])
    level = ALIASES.get(folded) or re.sub(r"^(?:level|uroven)[ _-]?", "level", folded)
    return level if level in LADDER else None


@cache
def shipped_impulsiveness(game: str) -> dict[str, float]:
    """For each of `BEGINNERS`, as fitted to the shipped weights."""
    return dict(zip(BEGINNERS, tomllib.loads(IMPULSIVENESS_FILE.read_text())[game], strict=True))


class Beginner(Policy):
    def __init__(self, rng: np.random.Generator, network: Network, impulsiveness: float) -> None:
        """`impulsiveness` is the share of moves that are made on impulse."""
        super().__init__(rng, network)
        self.impulsiveness = np.float32(impulsiveness)

    def probabilities(self, decisions: Decisions) -> Floats:
        spec, moves = decisions.spec, decisions.candidates
        impulses = impulse_shares(decisions)
        shares = self.impulsiveness * impulses + (1 - self.impulsiveness) * super().probabilities(decisions)
        rows = np.arange(len(decisions)).repeat(np.diff(decisions.starts))
        wins = decisions.by_action(spec.sure_wins(decisions.positions, rows, moves).astype(np.float32)) > 0
        can_win = wins.any(axis=1)
        shares[can_win] = uniform(wins[can_win])
        return shares
