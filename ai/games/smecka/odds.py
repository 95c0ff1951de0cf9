"""A rough guess at who wins a round of Smečka, if every missing card were drawn at random.

A tally is a small table with a column for each seat. Totals are signed so that higher is better under
the current objective.
"""

import math

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import flag
from brloh.ai.scratch import stack_zeros
from brloh.engine.jit import inner
from brloh.engine.layout import NONE
from brloh.engine.smecka.state import MAX_PLAYERS, SLOTS, Objective, Public

Tally = NDArray[np.float64]

# The rows of a tally. AS_IS and FLIPPED are chances of winning, without and with one more Season Change.
TOTAL, MISSING, TRAPS, HEARTS, AS_IS, FLIPPED = range(6)

blank_tally = stack_zeros(np.float64, FLIPPED + 1, MAX_PLAYERS)


@inner
def direction(public: Public) -> float:
    return 2.0 * flag(public.objective == Objective.WOLF_PACK) - 1.0


@inner
def signed_value(public: Public, card: int) -> float:
    value: float = public.faces.value[card] * direction(public)
    return value


@inner
def count_card(public: Public, tally: Tally, seat: int, card: int, times: float) -> None:
    """Lay a card in the tally (1), or take it away (-1)."""
    tally[TOTAL, seat] += times * signed_value(public, card)
    tally[MISSING, seat] -= times
    tally[TRAPS, seat] += times * public.faces.trap[card]
    tally[HEARTS, seat] += times * public.faces.heart[card]


@inner
def count_laid(public: Public, tally: Tally) -> None:
    """Fill in a blank tally."""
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
        tally[TOTAL, seat], tally[MISSING, seat] = total * direction(public), SLOTS - laid
        tally[TRAPS, seat], tally[HEARTS, seat] = traps, hearts


@inner
def estimate_odds(public: Public, tally: Tally, mean: float, spread: float) -> None:
    """Fill in the chances, given the mean and standard deviation of a card that is still to come."""
    players = public.players
    for seat in range(MAX_PLAYERS):  # Loops of a fixed length are unrolled.
        tally[AS_IS, seat] = tally[FLIPPED, seat] = flag((seat < players) & (tally[TRAPS, seat] == 0))
    for a in range(players):
        for b in range(a + 1, players):
            if tally[TRAPS, a] or tally[TRAPS, b]:
                continue
            lead = tally[TOTAL, a] - tally[TOTAL, b] + (tally[MISSING, a] - tally[MISSING, b]) * mean
            scale = math.sqrt(lead * lead + (tally[MISSING, a] + tally[MISSING, b]) * spread * spread)
            if scale > 0:
                higher = 0.5 + 0.5 * lead / scale
                lower = 1 - higher
            else:  # a tie goes to the earlier seat under either objective
                higher = lower = 0.0 if a < public.starter <= b else 1.0
            tally[AS_IS, a] *= higher
            tally[AS_IS, b] *= 1 - higher
            tally[FLIPPED, a] *= lower
            tally[FLIPPED, b] *= 1 - lower
    for row in (AS_IS, FLIPPED):
        whole = 1e-9
        for seat in range(MAX_PLAYERS):
            whole += tally[row, seat]
        share = 1 / whole
        for seat in range(MAX_PLAYERS):
            tally[row, seat] *= share
