"""The level `auto`: how well each person plays, and the level that gives them a fair share of wins."""

import math
from collections.abc import Sequence
from statistics import fmean

from pydantic import BaseModel

from brloh.ai import LADDER
from brloh.chatbots.table.levels import has_ai_rival, number_of
from brloh.chatbots.table.model import Document, Outcome, Seat, Setup, Table
from brloh.chatbots.table.step import Step

LOG_ODDS_OF_A_LEVEL = 0.55
FIRST_GAIN, GAIN_DECAY, LAST_GAIN = 4.5, 0.91, 1.2  # levels gained by a win that nobody expected
AHEAD = 2  # Nobody meets a level more than this above the best that they have beaten.


class Skill(BaseModel):
    """An Elo rating on the ladder's scale, which moves less as the games add up."""

    estimate: float = 3.0
    games: int = 0
    beaten: int = 0

    @property
    def level(self) -> float:
        return min(self.estimate, self.beaten + AHEAD)

    def count(self, level: int, expected: float, *, won: bool) -> None:
        gain = max(FIRST_GAIN * GAIN_DECAY**self.games, LAST_GAIN)
        self.estimate = min(max(self.estimate + gain * (won - expected), 0), len(LADDER) + 0.5)
        self.games += 1
        self.beaten = max(self.beaten, level * won)


class Skills(Document):
    """Its key is a person's, so it follows them from chat to chat."""

    kind = "skills"
    by_form: dict[str, Skill] = {}  # Pairs are kept apart, since a partner does half the work.


def fitting_level(skills: Sequence[Skill]) -> int:
    return min(max(math.floor(fmean(skill.level for skill in skills) + 0.5), 1), len(LADDER))


def chances(levels: Sequence[float]) -> list[float]:
    """Of sides that play at these levels."""
    strengths = [math.exp(LOG_ODDS_OF_A_LEVEL * level) for level in levels]
    return [strength / sum(strengths) for strength in strengths]


def pick_level(step: Step, setup: Setup, seats: Sequence[Seat]) -> str:
    skills = [_skill(step, setup, seat) for seat in seats if seat.person]
    return LADDER[fitting_level(skills or [Skill()]) - 1]


def record_result(step: Step, table: Table) -> None:
    """Any game against a level of the ladder counts, rated or not, for those who finished or conceded it."""
    if table.was_helped or table.level not in LADDER or not has_ai_rival(table):
        return
    level = number_of(table.level)
    skills = {index: _skill(step, table.setup, seat) for index, seat in enumerate(table.seats) if seat.person}
    sides = [[skills[index].estimate for index in side if index in skills] or [level] for side in table.sides]
    for side, expected in zip(table.sides, chances(list(map(fmean, sides))), strict=True):
        for index in side:
            seat, outcome = table.seats[index], table.outcomes[index]
            saw_the_end = seat.conceded or (table.game.over and seat.active)
            if seat.person and not seat.kicked and saw_the_end and outcome in (Outcome.WON, Outcome.LOST):
                skills[index].count(level, expected, won=outcome is Outcome.WON)
                stored = step.store.get(Skills, seat.person.key) or Skills(key=seat.person.key)
                stored.by_form[_form(table.setup)] = skills[index]
                step.store.add(stored)


def _skill(step: Step, setup: Setup, seat: Seat) -> Skill:
    stored = step.store.get(Skills, seat.person.key) if seat.person else None
    return (stored.by_form.get(_form(setup)) if stored else None) or Skill()


def _form(setup: Setup) -> str:
    return f"{setup.game} pairs" if setup.teams else setup.game
