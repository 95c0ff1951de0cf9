"""`conceal` is the only way for Smečka's secrets to leave a state. `sample` is its inverse."""

from brloh.engine.chance import below, shuffle
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, UNKNOWN
from brloh.engine.smecka.state import CARDS, MAX_PLAYERS, SLOTS, Knowledge, State


@kernel
def conceal(state: State, seat: int, known: Knowledge) -> None:
    """Fill `known` with what a seat, or SPECTATOR, may know, by copying only what is allowed."""
    table, unseen, hands, backs = state.public, known.unseen, known.hands, known.backs
    faces = table.faces
    known.public = table
    known.seat = seat
    known.top_back = NONE
    hands[:] = backs[:] = NONE
    seen = 0  # a bit for each card, which is quicker than marking them in `unseen` one by one
    for holder in range(table.players):
        for slot in range(SLOTS):
            card, faces_outward = state.hands[holder, slot], slot < table.outward[holder]
            is_hidden = (card != NONE) & ((seat < 0) | (faces_outward == (seat == holder)))
            shown = card + is_hidden * (UNKNOWN - card)  # A branch here could not be predicted.
            hands[holder, slot] = shown
            seen |= _bit(shown) | _bit(table.laid[holder, slot])
            if faces.backs_show_colour and card != NONE:
                backs[holder, slot] = faces.colour[card]
    for slot in range(SLOTS):
        seen |= _bit(table.river[slot])
    for at in range(table.clawed_size):
        seen |= _bit(table.clawed[at])
    for card in range(CARDS):
        unseen[card] = ~seen >> card & 1
    if faces.backs_show_colour and table.stock_size + table.clawed_size:
        top = state.stock[table.stock_size - 1] if table.stock_size else table.clawed[0]
        known.top_back = faces.colour[top]


@inner
def _bit(card: int) -> int:
    """NONE and UNKNOWN get bits that no card has."""
    return 1 << (card & 31)


@kernel
def sample(known: Knowledge, state: State) -> None:
    """Fill `state` with a game that conceals to `known`, dealing the unknown cards from its generator."""
    state.public = known.public
    state.log.size = 0
    size = 0
    for card in range(CARDS):
        if known.unseen[card]:
            state.stock[size] = card
            size += 1
    for holder in range(MAX_PLAYERS):
        for slot in range(SLOTS):
            card = known.hands[holder, slot]
            if card == UNKNOWN:
                card = _bring_to_top(state, size, known.backs[holder, slot])
                size -= 1
            state.hands[holder, slot] = card
    if size:
        _bring_to_top(state, size, known.top_back)
        shuffle(state.rng, state.stock, size - 1)


@inner
def _bring_to_top(state: State, size: int, colour: int) -> int:
    """Swap a random card of a colour, or of any for NONE, to the top of the stock's first `size` cards."""
    stock = state.stock
    while True:
        at = below(state.rng, size)
        card: int = stock[at]
        if (colour == NONE) | (colour == state.public.faces.colour[card]):
            stock[at], stock[size - 1] = stock[size - 1], card
            return card
