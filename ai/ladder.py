"""The eight levels. Levels 1 to 6 are the policy with blind spots, and with less trust in its judgement.

Each game's `beginner.py` says what they never see, and what tempts them. Temptation and judgement are added
up for every move, so a level errs in the same way each time, and most where least seems to be at stake.
"""

import re
import tomllib
from functools import cache
from importlib.resources import files

import numpy as np

from brloh.ai.decisions import Decisions, softmax
from brloh.ai.kernels import Floats
from brloh.ai.network import Network
from brloh.ai.players import StochasticPlayer
from brloh.engine.words import fold

LADDER = tuple(f"level{number}" for number in range(1, 9))
ALIASES = {"easy": "level2", "normal": "level7", "hard": "level8"}
*BEGINNERS, POLICY_LEVEL, SEARCH_LEVEL = LADDER
OVERLOOKED = np.float32(-1e4)  # the score of a move that a blind spot hides
JUDGEMENT_FILE = files("brloh.models") / "ladder.toml"


def ladder_level(name: str) -> str | None:
    """The entry of `LADDER` that a name means, such as "easy", "Level 3" or "úroveň 3"."""
    folded = fold(name[:100])
    level = ALIASES.get(folded) or re.sub(r"^(?:level|uroven)[ _-]?", "level", folded)
    return level if level in LADDER else None


@cache
def shipped_judgement(game: str) -> dict[str, float]:
    """For each of `BEGINNERS`, as fitted to the shipped weights."""
    return dict(zip(BEGINNERS, tomllib.loads(JUDGEMENT_FILE.read_text())[game], strict=True))


class Beginner(StochasticPlayer):
    def __init__(self, rng: np.random.Generator, network: Network, level: str, judgement: float) -> None:
        """`judgement` is the weight of the policy's scores, where temptation has 1."""
        super().__init__(rng)
        self.network, self.judgement = network, np.float32(judgement)
        number = LADDER.index(level) + 1
        self.blind_spots = [spot for spot in network.spec.blind_spots if number <= spot.last_level]

    def probabilities(self, decisions: Decisions) -> Floats:
        seen = decisions.without(self.blind_spots)
        temptations = seen.by_action(seen.spec.temptation(seen.candidates))
        scores = temptations + self.judgement * self.network.scores(seen)
        return softmax(decisions.surest(np.maximum(scores, OVERLOOKED)))  # A sure win is never overlooked.
