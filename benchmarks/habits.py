"""How a policy fares in Medvěd among players with habits, and in each seat of a mixed table.

A player with a habit is a policy whose choice of Corsair's victim is overruled. Training meets only the
first group of habits.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from collections.abc import Iterator

import numpy as np

from benchmarks.strength import SEED, show
from brloh.ai import load_opponent
from brloh.ai.games.medved.habits import HABITS, HELD_OUT_HABITS
from brloh.ai.matches import play_deals
from brloh.ai.players import Habitual
from brloh.ai.tables import Player, Tables
from brloh.engine.options import checked_options


def among(policy: Player, other: Player, players: int, games: int) -> str:
    """The policy alone among the others."""
    options = checked_options("medved", players, False, None, None, SEED)
    return (
        f"{players * play_deals(options, [policy, other], games, np.random.default_rng(SEED)).win_rate:.2f}"
    )


def around(policy: Player, other: Player, players: int, games: int) -> str:
    """The other alone, and then the policy in each seat after it."""
    options = checked_options("medved", players, False, None, None, SEED)
    tables = Tables.dealt(options, games, np.random.default_rng(SEED))
    tables.play_out([other, policy], np.tile(np.arange(tables.spec.seats).clip(max=1), (games, 1)))
    first, *rest = (f"{players * share:.2f}" for share in tables.results().mean(axis=0)[:players])
    return f"{first}: {', '.join(rest)}"


def rows(policy: Player, others: dict[str, Player], games: int, seats: bool) -> Iterator[list[str]]:
    measures = [among, around] if seats else [among]
    yield [f"Fair shares in {games:,} games", *(f"{each.__name__}, {n}" for each in measures for n in (3, 4))]
    for name, other in others.items():
        yield [name, *(each(policy, other, players, games) for each in measures for players in (3, 4))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--policy", default="normal")
    parser.add_argument("--base", default="normal", help="the policy that the habits bend")
    parser.add_argument(
        "--other", action="append", help="a habit, level or file; by default the held-out habits"
    )
    parser.add_argument("--games", type=int, default=2400)
    parser.add_argument("--seats", action="store_true", help="also seat each other player among the policy")
    given = parser.parse_args()
    rng, base = np.random.default_rng(SEED), load_opponent(given.base).network("medved")
    habits = HABITS | HELD_OUT_HABITS
    others: dict[str, Player] = {
        name: Habitual(rng, base, habits[name])
        if name in habits
        else load_opponent(name, SEED).player("medved")
        for name in given.other or HELD_OUT_HABITS
    }
    show(rows(load_opponent(given.policy, SEED).player("medved"), others, given.games, given.seats))


if __name__ == "__main__":
    main()
