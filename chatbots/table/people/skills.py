"""How well a person plays, on the ladder's scale, and the level that gives them a fair share of wins."""

import math
from collections.abc import Sequence
from statistics import fmean

from pydantic import BaseModel

from brloh.ai import LADDER

LOG_ODDS_OF_A_LEVEL = 0.55
FIRST_GAIN, GAIN_DECAY, LAST_GAIN = 4.5, 0.91, 1.2  # levels gained by a win that nobody expected
AHEAD = 2  # Nobody meets a level more than this above the best that they have beaten.


class Skill(BaseModel):
    """An Elo rating on the ladder's scale, which moves less as the games add up."""

    estimate: float = 3.0
    games: int = 0
    beaten: int = 0  # the highest level, without help

    @property
    def level(self) -> float:
        return min(self.estimate, self.beaten + AHEAD)

    @property
    def stand_in(self) -> str:
        """Rounded down, so that staying away is never better than playing."""
        return LADDER[min(max(math.floor(self.level), 1), len(LADDER)) - 1]

    def count(self, level: int, expected: float, *, won: bool) -> None:
        gain = max(FIRST_GAIN * GAIN_DECAY**self.games, LAST_GAIN)
        self.estimate = min(max(self.estimate + gain * (won - expected), 0), len(LADDER) + 0.5)
        self.games += 1
        self.beaten = max(self.beaten, level * won)


def fitting_level(skills: Sequence[Skill]) -> int:
    return min(max(math.floor(fmean(skill.level for skill in skills) + 0.5), 1), len(LADDER))


def chances(levels: Sequence[float]) -> list[float]:
    """Of sides that play at these levels."""
    strengths = [math.exp(LOG_ODDS_OF_A_LEVEL * level) for level in levels]
    return [strength / sum(strengths) for strength in strengths]
