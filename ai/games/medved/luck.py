"""The luck that is still to come in Medvěd."""

from collections.abc import Sequence

from brloh.engine.chance import shuffle
from brloh.engine.jit import kernel
from brloh.engine.medved.cards import shuffle_book
from brloh.engine.medved.state import BEARS, State


@kernel
def shuffle_unknown(states: Sequence[State]) -> None:
    """Shuffle the deck, and each book that nobody has read."""
    for at in range(len(states)):
        state = states[at]
        shuffle(state.rng, state.deck, state.public.deck_size)
        for book in range(BEARS):
            readers = 0
            for seat in range(state.public.players):
                readers += state.public.explored[seat, book]
            if not readers:
                shuffle_book(state, book)
