"""Seats whoever came to a game night."""

import random
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.play.model import Setup

DRAWS = 300
PARTNERS = 3  # Playing as partners counts as so many games at one table.
RATING_OF_A_GAME = 100  # Pairs that differ by so much are as bad as two people who meet again.
AI_RATING = 1000

Seating = list[Person | None]  # None is the AI. Partners sit opposite.


def tables(
    people: Sequence[Person],
    setup: Setup,
    ratings: Mapping[Person, int],
    met: Callable[[Person, Person], int],
    rng: random.Random,
) -> list[Seating]:
    """As few as fit. Of many random seatings, the one with the fairest pairs and the fewest reunions."""
    count = -(-len(people) // max(setup.seat_counts))

    def drawn() -> list[Seating]:
        order = rng.sample(people, len(people))
        groups: list[Seating] = [[*order[first::count]] for first in range(count)]
        return [
            group + [None] * (min(n for n in setup.seat_counts if n >= len(group)) - len(group))
            for group in groups
        ]

    def cost(seats: Seating) -> float:
        reunions = sum(met(one, other) * weight for one, other, weight in meetings(seats, setup))
        half = len(seats) // 2
        pairs = [sum(ratings[p] if p else AI_RATING for p in seats[side::half]) for side in range(half)]
        return reunions + setup.teams * (max(pairs) - min(pairs)) / RATING_OF_A_GAME

    return min((drawn() for _ in range(DRAWS)), key=lambda seatings: sum(map(cost, seatings)))


def meetings(seats: Seating, setup: Setup) -> list[tuple[Person, Person, int]]:
    """Each two people at a table, and how much that counts as having played together."""
    return [
        (one, other, PARTNERS if setup.teams and 2 * (second - first) == len(seats) else 1)
        for (first, one), (second, other) in combinations(enumerate(seats), 2)
        if one and other
    ]
