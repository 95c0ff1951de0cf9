"""The steps of a search by random play, compiled. Each leaves `known` and `mask` as the awaited seat's."""

from typing import Any

from brloh.ai import games
from brloh.engine.chance import below
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, Mask


@kernel
def redeal(root: Any, state: Any, known: Any, mask: Mask) -> int:
    """Deal a game that fits what `root` knows. Returns its seat, which is the first to act."""
    games.sample(root, state)
    return _look(state, root.seat, known, mask)


@kernel
def play(action: int, state: Any, known: Any, mask: Mask) -> int:
    """Returns the next seat to act, or NONE."""
    games.step(state, known.seat, action)
    return _look(state, state.public.to_act, known, mask)


@kernel
def play_out(state: Any, known: Any, mask: Mask) -> int:
    """Draws the moves from the state's own generator. Returns the winning side, or NONE."""
    while state.public.to_act != NONE:
        choices = 0
        for allowed in mask:
            choices += allowed
        action, left = -1, below(state.rng, choices)
        while left >= 0:
            action += 1
            left -= mask[action]
        play(action, state, known, mask)
    winner: int = state.public.winner
    return winner


@inner
def _look(state: Any, seat: int, known: Any, mask: Mask) -> int:
    games.conceal(state, seat, known)
    games.legal(known, mask)
    return seat
