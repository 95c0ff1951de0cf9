"""Habits of choosing Corsair's victim. Each gives `[decision, seats on]` a number, and robs the highest."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brloh.ai.kernels import Floats, Records
from brloh.engine.medved.state import MAX_PLAYERS, Action

_AWAY = np.arange(MAX_PLAYERS)
_THEFTS = slice(Action.CORSAIR, Action.CORSAIR + MAX_PLAYERS)

Liking = Callable[[Records, NDArray[Any]], NDArray[Any]]  # given `public`, and the seats from its own


def _of_each(values: NDArray[Any], seats: NDArray[Any]) -> NDArray[Any]:
    return np.take_along_axis(values, seats, axis=1)


def _own_thefts(public: Records, seats: NDArray[Any]) -> NDArray[Any]:
    return _of_each(public["thefts"]["counts"][np.arange(len(seats)), seats[:, 0]], seats)


def _rob(liking: Liking, knowledge: Records, scores: Floats) -> Floats:
    """Rob whenever the policy would rob anybody. The policy chooses among victims that are liked as much."""
    public, thefts = knowledge["public"], scores[:, _THEFTS]
    seats = (knowledge["seat"][:, None] + _AWAY) % public["players"][:, None]
    liked = np.where(thefts > -np.inf, liking(public, seats), -np.inf)
    victims = np.where(liked == liked.max(axis=1, keepdims=True), thefts, -np.inf).argmax(axis=1)
    changed = scores.copy()
    changed[:, _THEFTS] = np.where(victims[:, None] == _AWAY, thefts.max(axis=1, keepdims=True), -np.inf)
    return changed


def _never(knowledge: Records, scores: Floats) -> Floats:
    changed = scores.copy()
    changed[:, _THEFTS] = -np.inf
    return changed


_TRAINED: dict[str, Liking] = {
    "next": lambda public, seats: -_AWAY,
    "previous": lambda public, seats: _AWAY,
    "leader": lambda public, seats: _of_each(public["parts"].sum(axis=2), seats),
    "fullest": lambda public, seats: _of_each(public["hand_size"], seats),
    "revenge": lambda public, seats: seats == _of_each(public["thefts"]["last_thief"], seats[:, :1]),
}
_HELD_OUT: dict[str, Liking] = {
    "in-turn": lambda public, seats: -_own_thefts(public, seats) - _AWAY / MAX_PLAYERS,
    # The next seat, unless another needs only one more part.
    "watchful": lambda public, seats: (
        MAX_PLAYERS * (_of_each(public["parts"].sum(axis=2), seats) == 3) - _AWAY
    ),
    "grudge": _own_thefts,
    "last-place": lambda public, seats: -_of_each(public["parts"].sum(axis=2), seats),
    "thieves": lambda public, seats: _of_each(public["thefts"]["counts"].sum(axis=2), seats),
}
HABITS = {name: partial(_rob, liking) for name, liking in _TRAINED.items()} | {"never": partial(_never)}
HELD_OUT_HABITS = {name: partial(_rob, liking) for name, liking in _HELD_OUT.items()}  # only for measuring
