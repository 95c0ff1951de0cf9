"""The luck that is still to come in Smečka."""

from collections.abc import Sequence

from brloh.engine.chance import below, shuffle
from brloh.engine.jit import kernel
from brloh.engine.smecka.state import State


@kernel
def shuffle_unknown(states: Sequence[State]) -> None:
    """Shuffle the stock, which nobody has seen. Its top card keeps its colour if the backs show that."""
    for at in range(len(states)):
        state = states[at]
        stock, size, faces = state.stock, state.public.stock_size, state.public.faces
        if size:
            top = below(state.rng, size)
            while faces.backs_show_colour and faces.colour[stock[top]] != faces.colour[stock[size - 1]]:
                top = below(state.rng, size)
            stock[top], stock[size - 1] = stock[size - 1], stock[top]
            shuffle(state.rng, stock, size - 1)
