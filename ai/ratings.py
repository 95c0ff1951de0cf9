"""Ratings from a tournament's matches, on the Elo scale.

The model is Bradley and Terry's: a side wins in proportion to its strength, and 400 points are ten times
the strength. So one A among n − 1 Bs wins A / (A + (n − 1) B) of the games.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from brloh.ai.matches import Z95, Result

POINTS = 400 / math.log(10)  # for one unit of the logarithm of a strength
NEWTON_STEPS = 100


@dataclass(frozen=True)
class Rating:
    name: str
    rating: float  # the entrants' mean is 0
    ci95: tuple[float, float]


def ratings_from(names: Sequence[str], matches: Mapping[tuple[str, str], Result]) -> tuple[Rating, ...]:
    """The most likely ratings, the strongest first. The intervals count the games as independent."""
    sides = next(iter(matches.values())).sides
    contrasts = np.array([[(name == a) - (name == b) for name in names] for a, b in matches], np.float64)
    # A draw is a fair share of a win. One more is added, so that a clean sweep has a finite rating.
    games = np.array([result.games + 1 for result in matches.values()])
    wins = np.array([result.wins + (result.draws + 1) / sides for result in matches.values()])
    strengths = np.zeros(len(names))
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + (sides - 1) * np.exp(-contrasts @ strengths))
        information = contrasts.T * (games * chances * (1 - chances)) @ contrasts
        # Only differences are known. Adding a constant before inverting, and taking it off, fixes the mean.
        covariance = np.linalg.inv(information + 1 / len(names)) - 1 / len(names)
        step = covariance @ contrasts.T @ (wins - games * chances)
        strengths += step / max(np.abs(step).max(), 1)  # A longer step could overshoot.
    points, margins = (POINTS * strengths).tolist(), (POINTS * Z95 * np.sqrt(covariance.diagonal())).tolist()
    ratings = (
        Rating(name, rating, (rating - margin, rating + margin))
        for name, rating, margin in zip(names, points, margins, strict=True)
    )
    return tuple(sorted(ratings, key=lambda each: -each.rating))
