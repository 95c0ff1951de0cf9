"""Random play to the end of a game, compiled."""

from typing import Any

from brloh.ai import games
from brloh.engine.chance import below
from brloh.engine.jit import kernel
from brloh.engine.layout import NONE, Mask


@kernel
def play_out(state: Any, known: Any, mask: Mask) -> None:
    """Draws the moves from the state's own generator. `known` and `mask` are scratch space."""
    while state.public.to_act != NONE:
        seat = state.public.to_act
        games.conceal(state, seat, known)
        games.legal(known, mask)
        choices = 0
        for allowed in mask:
            choices += allowed
        action, left = -1, below(state.rng, choices)
        while left >= 0:
            action += 1
            left -= mask[action]
        games.step(state, seat, action)
