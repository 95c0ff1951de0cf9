"""Plays matches in parts. Each part has its own seeds, so any number of processes gives the same result."""

import math
import pickle
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from brloh.ai.luck import Luck
from brloh.ai.opponents import Opponent
from brloh.ai.tables import Player, Tables
from brloh.ai.weights import OpponentError, shipped_network
from brloh.ai.workers import kill_pool, new_pool
from brloh.engine.options import Options

Z95 = 1.959964
PARTS = 16  # of a match, so that every core has work, as far as a part keeps to `DEALS_IN_A_PART`
DEALS_IN_A_PART = (8, 256)
SECONDS_WORTH_A_POOL = 3.0  # Its processes take about half of that to start.

Match = tuple[int, ...]  # the numbers of A, B and, if A does not pair with itself, its partner


class Estimate(NamedTuple):
    win_rate: float
    ci95: tuple[float, float]


@dataclass(frozen=True)
class Result:
    games: int
    wins: int
    draws: int  # not counted as wins
    sides: int
    # If luck was measured, for each deal: the share of its games that A won, less A's luck in them.
    without_luck: tuple[float, ...] = field(default=(), repr=False)

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def fair_share(self) -> float:
        return 1 / self.sides

    @property
    def ci95(self) -> tuple[float, float]:
        """Wilson's interval, which stays accurate near 0 and 1."""
        games = self.games + Z95**2
        centre = (self.wins + Z95**2 / 2) / games
        half = Z95 * math.sqrt(self.wins * (1 - self.win_rate) + Z95**2 / 4) / games
        return max(min(centre - half, self.win_rate), 0.0), min(max(centre + half, self.win_rate), 1.0)

    @property
    def adjusted(self) -> Estimate | None:
        """The win rate less the measured luck. It has the same mean, and a narrower interval."""
        if len(deals := np.array(self.without_luck)) < 2:
            return None
        mean, half = float(deals.mean()), Z95 * float(deals.std(ddof=1)) / math.sqrt(len(deals))
        return Estimate(mean, (mean - half, mean + half))

    def __add__(self, other: "Result") -> "Result":
        counts = self.games + other.games, self.wins + other.wins, self.draws + other.draws
        return Result(*counts, self.sides, self.without_luck + other.without_luck)


def play_deals(
    options: Options, players: Sequence[Player], games: int, rng: np.random.Generator, luck: bool = False
) -> Result:
    """All games at once, each deal with A on each side. `players` are in the order of a `Match`."""
    sides = options.sides
    tables = Tables.dealt(options, math.ceil(games / sides), rng).copies(np.arange(games) // sides)
    own_side, seat = np.arange(games)[:, None] % sides, np.arange(tables.spec.seats)
    seating = np.where(seat % sides == own_side, 0, 1)
    if len(players) > 2:
        seating[seat == own_side + sides] = 2
    meter = (
        Luck(shipped_network(options.game.name), tables, np.random.default_rng(rng.integers(2**63)))
        if luck
        else None
    )
    tables.play_out(players, seating, *[meter.count] if meter else [])
    winner, by_deal = tables.public["winner"], []
    won = winner == own_side[:, 0]
    if meter:
        by_deal = (
            (won - meter.totals[np.arange(games), own_side[:, 0]]).reshape(-1, sides).mean(axis=1).tolist()
        )
    return Result(games, int(won.sum()), int((winner < 0).sum()), sides, tuple(by_deal))


class _Part(NamedTuple):
    match: Match
    first_deal: int
    games: int
    luck: bool


def play_matches(
    options: Options,
    opponents: Sequence[Opponent],
    matches: Sequence[Match],
    games: int,
    workers: int,
    on_progress: Callable[[int], object],
    luck: bool = False,
) -> list[Result]:
    sides, (fewest, most) = options.sides, DEALS_IN_A_PART
    size = sides * min(max(games // sides // PARTS, fewest), most)
    parts = [
        _Part(match, played // sides, min(size, games - played), luck)
        for played in range(0, games, size)
        for match in matches
    ]
    totals, played = dict.fromkeys(matches, Result(0, 0, 0, sides)), 0
    with closing(_results(options, opponents, parts, workers)) as results:
        for part, result in zip(parts, results, strict=True):
            totals[part.match] += result
            on_progress(played := played + part.games)
    return list(totals.values())


def _results(
    options: Options, opponents: Sequence[Opponent], parts: list[_Part], workers: int
) -> Generator[Result, None, None]:
    """Plays here until it is clear that the rest is worth starting processes for."""
    pickled = _pickled(options, opponents) if workers > 1 else b""
    yield _play(options, opponents, parts[0])  # This one loads the kernels, so it is not timed.
    started, done = time.monotonic(), 1
    while done < len(parts):
        seconds_left = (time.monotonic() - started) / max(done - 1, 1) * (len(parts) - done)
        if workers > 1 and seconds_left >= SECONDS_WORTH_A_POOL:
            break
        yield _play(options, opponents, parts[done])
        done += 1
    if rest := parts[done:]:
        pool = new_pool(min(workers, len(rest)))
        try:
            futures = [pool.submit(_play_pickled, pickled, part) for part in rest]
            yield from (future.result() for future in futures)
        except BrokenProcessPool as error:
            raise OpponentError(
                "A worker process has died; use one worker to see why, and in a script start the match "
                "under `if __name__ == '__main__':`."
            ) from error
        finally:
            kill_pool(pool)


def _play(options: Options, opponents: Sequence[Opponent], part: _Part) -> Result:
    seeds = (
        np.random.default_rng([options.seed, part.first_deal, *part.match]).integers(2**63, size=3).tolist()
    )
    players = [
        opponents[number].reseeded(seed).player(options.game.name)
        for number, seed in zip(part.match, seeds, strict=False)
    ]
    # A seed's deals stay as they were released: four words for each, after three that are unused.
    deals = np.random.Generator(np.random.PCG64(options.seed).advance(3 + 4 * part.first_deal))
    return play_deals(options, players, part.games, deals, part.luck)


def _pickled(options: Options, opponents: Sequence[Opponent]) -> bytes:
    for opponent in opponents:
        try:
            pickle.dumps(opponent)
        except (pickle.PicklingError, TypeError, AttributeError) as error:
            raise OpponentError(
                f"{opponent.level} cannot be sent to another process ({error}); use one worker."
            ) from None
    return pickle.dumps((options, opponents))


_unpickled = lru_cache(1)(pickle.loads)


def _play_pickled(pickled: bytes, part: _Part) -> Result:
    options, opponents = _unpickled(pickled)
    return _play(options, opponents, part)
