"""What the wrappers share: a seat's actions and its payoff."""

import numpy as np

from brloh.engine import InvalidInput, Move, View
from brloh.engine.errors import quoted
from brloh.engine.options import is_whole


def move_for(view: View, action: object) -> Move:
    number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
    if not is_whole(number) or number not in view.actions:
        raise InvalidInput(f"Action {quoted(number)} is illegal; use one of {list(view.actions)}.")
    return view.moves[view.actions.index(number)]


def payoffs(players: int, winners: tuple[int, ...]) -> list[float]:
    """1 for each winner, paid equally by the others. All 0 in a draw, or before the end."""
    loss = len(winners) / (players - len(winners))
    return [1.0 if seat in winners else 0.0 - loss for seat in range(players)]
