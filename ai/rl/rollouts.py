"""The compiled steps of a search by random play. Each leaves `known` and `mask` as the awaited seat's."""

from functools import cache
from importlib import import_module
from typing import Any

from brloh.engine.chance import below
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, Generator, Mask


class Rollouts:
    """One game's kernels. They enclose its modules for the same reason as `GameKernels`."""

    def __init__(self, game: str) -> None:
        rules = import_module(f"brloh.engine.{game}.rules")
        secrets = import_module(f"brloh.engine.{game}.secrets")

        def redeal(root: Any, state: Any, known: Any, mask: Mask) -> Any:
            """Deal a game that fits what `root` knows. Returns its seat, which is the first to act."""
            secrets.sample(root, state)
            secrets.conceal(state, root.seat, known)
            rules.legal(known, mask)
            return root.seat

        def play(action: int, state: Any, known: Any, mask: Mask) -> Any:
            """Returns the next seat to act, or NONE."""
            rules.step(state, known.seat, action)
            secrets.conceal(state, state.public.to_act, known)
            rules.legal(known, mask)
            return state.public.to_act

        def play_out(state: Any, known: Any, mask: Mask) -> Any:
            """Play at random, from the state's own generator. Returns the winning side, or NONE."""
            while state.public.to_act != NONE:
                rules.step(state, known.seat, _random_action(state.rng, mask))
                secrets.conceal(state, state.public.to_act, known)
                rules.legal(known, mask)
            return state.public.winner

        self.redeal = kernel(redeal)
        self.play = kernel(play)
        self.play_out = kernel(play_out)


rollouts_of = cache(Rollouts)


@inner
def _random_action(rng: Generator, mask: Mask) -> int:
    choices = 0
    for allowed in mask:
        choices += allowed
    action, left = -1, below(rng, choices)
    while left >= 0:
        action += 1
        left -= mask[action]
    return action
