"""Matches: one seat or pair of one opponent against another opponent in all the other seats."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.kernels import Indices
from brloh.ai.opponents import Opponent, load_opponent
from brloh.ai.tables import Player, Tables
from brloh.ai.weights import OpponentError
from brloh.engine import IllegalMove, InvalidInput, Move, View
from brloh.engine.errors import quoted
from brloh.engine.files import FilePath
from brloh.engine.info import BaseDeck
from brloh.engine.legality import action_for
from brloh.engine.options import Options, checked_options, is_whole

MAX_GAMES = 10_000_000
DEALS_AT_ONCE = 256
Z95 = 1.959964


class Chooser(Protocol):
    def choose(self, view: View) -> Move | str: ...


Entrant = str | os.PathLike[str] | Chooser


@dataclass(frozen=True)
class Result:
    games: int
    wins: int
    draws: int  # not counted as wins
    sides: int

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


def run_arena(
    game: str,
    a: Entrant,
    b: Entrant,
    *,
    players: int | None = None,
    teams: bool = False,
    games: int = 1000,
    seed: int | None = None,
    deck: BaseDeck | FilePath | None = None,
    partner: Entrant | None = None,
    on_progress: Callable[[int], object] = lambda played: None,
) -> Result:
    """How often `a` beats `b`. Each deal is played once with `a` on each side.

    An entrant is a level, a weights file, or any object with `choose(view)`. `partner` pairs with `a`.
    """
    options = checked_options(game, players, teams, None, deck, seed)
    if not (is_whole(games) and 1 <= games <= MAX_GAMES):
        raise InvalidInput(f"A match cannot have {quoted(games)} games; use 1 to {MAX_GAMES:,}.")
    if partner is not None and not teams:
        raise InvalidInput("Only a pair has a partner; add teams, or leave the partner out.")
    rng = np.random.default_rng(options.seed)
    seeds = rng.integers(2**63, size=3).tolist()
    entrants = (a, b) if partner is None else (a, b, partner)
    seated = [_player(entrant, options, seed) for entrant, seed in zip(entrants, seeds, strict=False)]
    return play_match(options, seated, games, rng, on_progress)


def play_match(
    options: Options,
    players: list[Player],
    games: int,
    rng: np.random.Generator,
    on_progress: Callable[[int], object] = lambda played: None,
) -> Result:
    """`players` holds A, B and, if A does not pair with itself, its partner."""
    spec = SPECS[options.game.name]
    sides = options.sides
    wins = draws = 0
    for played in range(0, games, DEALS_AT_ONCE * sides):
        count = min(games - played, DEALS_AT_ONCE * sides)
        tables = Tables.dealt(options, math.ceil(count / sides), rng).copies(np.arange(count) // sides)
        own_side, seat = np.arange(count)[:, None] % sides, np.arange(spec.seats)
        seating = np.where(seat % sides == own_side, 0, 1)
        if len(players) > 2:
            seating[seat == own_side + sides] = 2
        tables.play_out(players, seating)
        winner = tables.public["winner"]
        wins, draws = wins + int((winner == own_side[:, 0]).sum()), draws + int((winner < 0).sum())
        on_progress(played + count)
    return Result(int(games), wins, draws, sides)


def _player(entrant: Entrant, options: Options, seed: int) -> Player:
    if isinstance(entrant, str | os.PathLike):
        entrant = load_opponent(entrant, seed)
    if type(entrant) is Opponent:
        return entrant.player(options.game.name)
    if isinstance(entrant, type) or not callable(getattr(entrant, "choose", None)):
        raise OpponentError(
            f"{quoted(entrant)} cannot play; give a level, a file or an object with choose(view)."
        )
    return _OneByOne(entrant)


@dataclass(frozen=True)
class _OneByOne:
    chooser: Chooser

    def act(self, decisions: Decisions) -> Indices:
        actions = []
        for view in map(decisions.view, range(len(decisions))):
            move = self.chooser.choose(view)
            try:
                actions.append(action_for(view, move))
            except IllegalMove as error:
                name = type(self.chooser).__name__
                hint = " (action N is view.moves[view.actions.index(N)])" * is_whole(move)
                raise OpponentError(f"{name} did not choose one of view.moves{hint}: {error}") from None
        return np.array(actions, np.int64)
