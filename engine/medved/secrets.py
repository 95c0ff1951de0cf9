"""`conceal` is the only way for Medvěd's secrets to leave a state. `sample` is its inverse."""

from brloh.engine.chance import shuffle
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, UNKNOWN
from brloh.engine.medved.cards import shuffle_book
from brloh.engine.medved.state import (
    BEARS,
    BOOK_SIZE,
    COPIES,
    KINDS,
    MAX_PLAYERS,
    Card,
    Knowledge,
    Phase,
    State,
)


@kernel
def conceal(state: State, seat: int, known: Knowledge) -> None:
    """Fill `known` with what a seat, or SPECTATOR, may know, by copying only what is allowed."""
    table = state.public
    known.public = table
    known.seat = seat
    seated = seat >= 0
    least, hands, offers = state.hands[seat] if seated else table.shown[:], known.hands, known.offers
    for holder in range(MAX_PLAYERS):
        for card in range(KINDS):
            hands[holder, card] = least[holder, card]
        if not table.has_offered[holder]:
            offers[holder] = NONE
        elif (seat == holder) | (seat == table.current):
            offers[holder] = state.offers[holder]
        else:
            offers[holder] = UNKNOWN
    books = known.books
    for book in range(BEARS):
        is_unread = (table.explored[seat, book] == 0) | (not seated)
        for at in range(BOOK_SIZE):
            page = state.books[book, at]
            books[book, at] = UNKNOWN if is_unread & (page != NONE) else page  # This compiles to no branch.


@kernel
def sample(known: Knowledge, state: State) -> None:
    """Fill `state` with a game that conceals to `known`, dealing the unknown cards from its generator."""
    table, hands, pool = known.public, state.hands, state.deck
    state.public = table
    state.log.size = 0
    for observer in range(MAX_PLAYERS):
        for holder in range(MAX_PLAYERS):
            mine = (observer == known.seat) | (observer == holder)
            least = known.hands if mine else table.shown
            for card in range(KINDS):
                hands[observer, holder, card] = least[holder, card] * (observer < table.players)
    size = _gather_unknown(known, state)
    if table.phase == Phase.PAY:
        size = _deal_bears_owed(state, size)
    shuffle(state.rng, pool, size)
    for holder in range(MAX_PLAYERS):
        missing = table.hand_size[holder]
        for card in range(KINDS):
            missing -= hands[holder, holder, card]
        for _ in range(missing):
            size -= 1
            hands[holder, holder, pool[size]] += 1
        state.offers[holder] = known.offers[holder]
        if known.offers[holder] == UNKNOWN:
            size -= 1
            state.offers[holder] = pool[size]
    for book in range(BEARS):
        if known.books[book, 0] == UNKNOWN:
            shuffle_book(state, book)
        else:
            for at in range(BOOK_SIZE):
                state.books[book, at] = known.books[book, at]


@inner
def unseen(known: Knowledge, card: int) -> int:
    """How many cards of a kind lie where the seat cannot see them: the deck, other hands or offers."""
    table = known.public
    copies: int = COPIES[card] - table.discarded[card]
    for holder in range(MAX_PLAYERS):
        copies -= known.hands[holder, card]
    if table.phase == Phase.PAY:
        copies -= card == Card.EDWARD
    elif table.phase in (Phase.OFFER, Phase.KEEP):
        copies -= card == Card.SUPPINO
        for holder in range(MAX_PLAYERS):
            copies -= known.offers[holder] == card
    return copies


@inner
def _gather_unknown(known: Knowledge, state: State) -> int:
    size = 0
    for card in range(KINDS):
        for _ in range(unseen(known, card)):
            state.deck[size] = card
            size += 1
    return size


@inner
def _deal_bears_owed(state: State, size: int) -> int:
    """Give the player who is paying for Edward enough bears to finish, as the real hand has."""
    pool, payer = state.deck, state.public.current
    hand = state.hands[payer, payer]
    shuffle(state.rng, pool, size)
    for at in range(size - 1, -1, -1):
        if pool[at] < BEARS and hand[0] + hand[1] + hand[2] + hand[3] < state.public.owed:
            hand[pool[at]] += 1
            size -= 1
            pool[at] = pool[size]
    return size
