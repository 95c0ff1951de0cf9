"""Checks the options of a new game."""

import os
import secrets
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from brloh.engine.catalogue import find_game
from brloh.engine.errors import InvalidInput, quoted
from brloh.engine.info import BaseDeck, GameInfo

SEED_BITS = 128


@dataclass(frozen=True, repr=False)  # The seed must not reach a log.
class Options:
    """Everything that determines a game before its first move."""

    game: GameInfo
    players: int
    teams: bool
    first_seat: int | None
    deck: BaseDeck | None
    seed: int

    @property
    def sides(self) -> int:
        return self.players // 2 if self.teams else self.players

    @property
    def title(self) -> str:
        return f"{self.game.title}, {self.players} players{' in pairs' * self.teams}"


def checked_options(name: Any, players: Any, teams: Any, first_seat: Any, deck: Any, seed: Any) -> Options:
    game = find_game(name)
    if not isinstance(teams, Integral | np.bool_) or teams not in (True, False):
        raise InvalidInput(f"teams is {quoted(teams)}; use true or false.")
    players = _checked_players(game, players, bool(teams))
    if first_seat is not None and not (is_whole(first_seat) and 0 <= first_seat < players):
        raise InvalidInput(f"Seat {quoted(first_seat)} cannot start; the seats are 0 to {players - 1}.")
    first_seat = None if first_seat is None else int(first_seat)
    return Options(game, players, bool(teams), first_seat, _checked_deck(game, deck), checked_seed(seed))


def checked_seed(seed: Any) -> int:
    if seed is None:
        return secrets.randbits(SEED_BITS)
    if not (is_whole(seed) and 0 <= seed < 2**SEED_BITS):
        raise InvalidInput(f"The seed is {quoted(seed)}; use a whole number from 0 to 2^{SEED_BITS} - 1.")
    return int(seed)


def is_whole(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def _checked_players(game: GameInfo, players: Any, teams: bool) -> int:
    if teams and not game.team_sizes:
        raise InvalidInput(f"{game.title} is not played in pairs; start it without teams.")
    counts = game.team_sizes if teams else game.players
    if players is None:
        return counts[0]
    if is_whole(players) and players in counts:
        return int(players)
    allowed = " or ".join(map(str, counts)) if teams else f"{counts[0]} to {counts[-1]}"
    title = f"{game.title} in pairs" if teams else game.title
    raise InvalidInput(f"{title} is for {allowed} players, not {quoted(players)}.")


def _checked_deck(game: GameInfo, deck: Any) -> BaseDeck | None:
    if game.deck_type is None:
        if deck is not None:
            raise InvalidInput(f"{game.title} has its own cards; start it without a deck.")
        return None
    if isinstance(deck, game.deck_type):
        return deck
    if deck is None or isinstance(deck, str | os.PathLike):
        return game.deck_type.load(deck)
    raise InvalidInput(f"The deck is {quoted(deck)}; give the path of a deck file, or a Deck.")
