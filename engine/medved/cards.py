"""Moves cards between Medvěd's piles and hands, and updates what each seat knows about the hands."""

from brloh.engine.chance import below, shuffle
from brloh.engine.jit import inner
from brloh.engine.layout import NONE, Bytes
from brloh.engine.log import log_event
from brloh.engine.medved.state import BOOK_SIZE, KINDS, PIRATES, Logged, Page, Public, State

EVERYONE = -3  # `seen_by` is a seat, NONE or EVERYONE. The hand's holder always sees the card too.


@inner
def gain(state: State, seat: int, card: int, seen_by: int) -> None:
    table, hands = state.public, state.hands
    table.hand_size[seat] += 1
    if seen_by == EVERYONE:
        table.shown[seat, card] += 1
    for observer in range(table.players):
        if (observer == seat) | (observer == seen_by) | (seen_by == EVERYONE):
            hands[observer, seat, card] += 1


@inner
def lose(state: State, seat: int, card: int, seen_by: int) -> None:
    table = state.public
    table.hand_size[seat] -= 1
    _lower_known(table.shown[seat], card, seen_by == EVERYONE)
    for observer in range(table.players):
        seen = (observer == seat) | (observer == seen_by) | (seen_by == EVERYONE)
        _lower_known(state.hands[observer, seat], card, seen)


@inner
def _lower_known(least: Bytes, card: int, seen: bool) -> None:
    """Lower the known counts of a hand. An unseen card could be of any kind, so it lowers them all."""
    if seen:
        least[card] -= least[card] > 0
    else:
        for kind in range(KINDS):
            least[kind] -= least[kind] > 0


@inner
def put_on_pile(table: Public, card: int) -> None:
    table.discards[table.discard_size] = card
    table.discard_size += 1
    table.discarded[card] += 1


@inner
def discard(state: State, seat: int, card: int) -> None:
    lose(state, seat, card, EVERYONE)
    put_on_pile(state.public, card)


@inner
def take_from_pile(state: State, seat: int, card: int) -> None:
    """Take the copy of a card that lies nearest the top of the discards."""
    table = state.public
    pile = table.discards
    at, carried = table.discard_size, NONE
    while carried != card:
        at -= 1
        pile[at], carried = carried, pile[at]
    table.discard_size -= 1
    table.discarded[card] -= 1
    gain(state, seat, card, EVERYONE)


@inner
def take_top(state: State, seat: int) -> int:
    table = state.public
    table.deck_size -= 1
    card: int = state.deck[table.deck_size]
    gain(state, seat, card, NONE)
    return card


@inner
def draw(state: State, seat: int) -> None:
    table = state.public
    if table.deck_size == 0:
        size = table.discard_size
        if size == 0:
            return
        for at in range(size):
            state.deck[at] = table.discards[at]
        table.discards[:] = NONE
        table.discarded[:] = 0
        table.deck_size, table.discard_size = size, 0
        shuffle(state.rng, state.deck, size)
        log_event(state.log, Logged.RESHUFFLED, seat, size, 0)
    log_event(state.log, Logged.DREW, seat, take_top(state, seat), 0)


@inner
def random_card(state: State, seat: int) -> int:
    hand = state.hands[seat, seat]
    card, left = 0, below(state.rng, state.public.hand_size[seat])
    while left >= hand[card]:
        left -= hand[card]
        card += 1
    return card


@inner
def turn_page(state: State, book: int) -> int:
    pages = state.books[book]
    page = NONE
    for at in range(BOOK_SIZE - 1, -1, -1):
        pages[at], page = page, pages[at]
    state.public.book_size[book] -= 1
    return page


@inner
def shuffle_book(state: State, book: int) -> None:
    """Give a book a random order that fits its size and the pirates lying beside it."""
    pages = state.books[book]
    size, pirates = state.public.book_size[book], PIRATES - state.public.pirates_out[book]
    pages[:] = NONE
    for at in range(size):
        pages[at] = Page.PIRATE if at < pirates else Page.PART
    shuffle(state.rng, pages, size)
