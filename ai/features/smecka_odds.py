"""A rough guess at who wins a round of Smečka, if every missing card were drawn at random.

A race is a small table with a column for each seat. Totals are signed so that higher is better under
the objective as it lies.
"""

import math

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features.scratch import stack_zeros
from brloh.engine.jit import inner
from brloh.engine.layout import NONE
from brloh.engine.smecka.state import MAX_PLAYERS, SLOTS, Objective, Public

Race = NDArray[np.float64]

# The rows of a race. AS_IS and FLIPPED are chances of winning, without and with one more Season Change.
TOTAL, MISSING, TRAPS, HEARTS, AS_IS, FLIPPED = range(6)

blank_race = stack_zeros(FLIPPED + 1, MAX_PLAYERS)


@inner
def direction(public: Public) -> float:
    return 1.0 if public.objective == Objective.WOLF_PACK else -1.0


@inner
def signed_value(public: Public, card: int) -> float:
    value: float = public.faces.value[card] * direction(public)
    return value


@inner
def count_card(public: Public, race: Race, seat: int, card: int, times: float) -> None:
    """Lay a card in the race (1), or take it away (-1)."""
    race[TOTAL, seat] += times * signed_value(public, card)
    race[MISSING, seat] -= times
    race[TRAPS, seat] += times * public.faces.trap[card]
    race[HEARTS, seat] += times * public.faces.heart[card]


@inner
def count_laid(public: Public, race: Race) -> None:
    """Fill in a blank race."""
    faces = public.faces
    for seat in range(public.players):
        total = laid = traps = hearts = 0
        for slot in range(SLOTS):
            card = public.laid[seat, slot]
            there = card != NONE  # Multiplying is quicker than a branch that cannot be predicted.
            laid += there
            total += there * faces.value[card]
            traps += there & faces.trap[card]
            hearts += there & faces.heart[card]
        race[TOTAL, seat], race[MISSING, seat] = total * direction(public), SLOTS - laid
        race[TRAPS, seat], race[HEARTS, seat] = traps, hearts


@inner
def judge(public: Public, race: Race, mean: float, spread: float) -> None:
    """Fill in the chances, given the mean and standard deviation of a card that is still to come."""
    players = public.players
    for seat in range(MAX_PLAYERS):  # Loops of a fixed length are unrolled.
        race[AS_IS, seat] = race[FLIPPED, seat] = (seat < players) & (race[TRAPS, seat] == 0)
    for a in range(players):
        for b in range(a + 1, players):
            if race[TRAPS, a] or race[TRAPS, b]:
                continue
            lead = race[TOTAL, a] - race[TOTAL, b] + (race[MISSING, a] - race[MISSING, b]) * mean
            scale = math.sqrt(lead * lead + (race[MISSING, a] + race[MISSING, b]) * spread * spread)
            if scale > 0:
                higher = 0.5 + 0.5 * lead / scale
                lower = 1 - higher
            else:  # a tie goes to the earlier seat under either objective
                higher = lower = 0.0 if a < public.starter <= b else 1.0
            race[AS_IS, a] *= higher
            race[AS_IS, b] *= 1 - higher
            race[FLIPPED, a] *= lower
            race[FLIPPED, b] *= 1 - lower
    for row in (AS_IS, FLIPPED):
        whole = 1e-9
        for seat in range(MAX_PLAYERS):
            whole += race[row, seat]
        share = 1 / whole
        for seat in range(MAX_PLAYERS):
            race[row, seat] *= share
