"""The rules of Medvěd WRR: the deal, the legal moves and what each move does."""

from brloh.engine.chance import below, shuffle
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, Mask
from brloh.engine.log import log_event, log_item
from brloh.engine.medved.cards import (
    EVERYONE,
    discard,
    draw,
    gain,
    lose,
    put_on_pile,
    random_card,
    shuffle_book,
    take_from_pile,
    take_top,
    turn_page,
)
from brloh.engine.medved.state import (
    BEARS,
    BOOK_SIZE,
    CARDS,
    COPIES,
    HAND_LIMIT,
    KINDS,
    MAX_PLAYERS,
    SET_SIZE,
    TURN_LIMIT,
    VERB_OF,
    Action,
    Card,
    Knowledge,
    Logged,
    Page,
    Phase,
    Public,
    State,
)


@kernel
def start(state: State, players: int, teams: bool, first_seat: int) -> None:
    """Deal a new game into any record, from its generator. With `first_seat` NONE the starter is random."""
    table = state.public
    _clear(state, players)
    at = 0
    for card in range(KINDS):
        for _ in range(COPIES[card]):
            state.deck[at] = card
            at += 1
    shuffle(state.rng, state.deck, CARDS)
    for book in range(BEARS):
        shuffle_book(state, book)
    for seat in range(players):
        log_event(state.log, Logged.DEALT, seat, take_top(state, seat), take_top(state, seat))
    random_seat = below(state.rng, players)
    table.current = random_seat if first_seat == NONE else first_seat
    _begin_turn(state)


@inner
def _clear(state: State, players: int) -> None:
    table = state.public
    table.players, table.deck_size = players, CARDS
    table.winner = table.book = NONE
    table.turns = table.owed = table.discard_size = state.log.size = 0
    table.book_size[:] = BOOK_SIZE
    table.discards[:] = state.offers[:] = NONE
    table.owes_offer[:] = table.has_offered[:] = table.hand_size[:] = table.discarded[:] = 0
    table.pirates_out[:] = table.shown[:] = table.parts[:] = table.explored[:] = state.hands[:] = 0
    thefts = table.thefts
    thefts.counts[:] = thefts.from_leader[:] = thefts.past_leader[:] = 0
    thefts.last_thief[:] = NONE


@kernel
def legal(known: Knowledge, mask: Mask) -> None:
    """Mark the actions open to the knowing seat: none, unless it is awaited."""
    table, seat = known.public, known.seat
    mask[:] = False
    if seat < 0 or not (table.owes_offer[seat] or seat == table.to_act):
        return
    hand, phase = known.hands[seat], table.phase
    if phase == Phase.PLAY:
        _legal_plays(known, mask)
    elif phase == Phase.DEFEND:
        mask[Action.DEFEND] = mask[Action.YIELD] = True
    elif phase == Phase.KEEP:
        for other in range(table.players):
            if table.has_offered[other]:
                mask[Action.KEEP + known.offers[other]] = True
    elif phase == Phase.PAY:
        for bear in range(BEARS):
            mask[Action.PAY + bear] = hand[bear] > 0
    else:
        verb = Action.OFFER if phase == Phase.OFFER else Action.DISCARD
        for card in range(KINDS):
            mask[verb + card] = hand[card] > 0


@inner
def _legal_plays(known: Knowledge, mask: Mask) -> None:
    """A play that can do nothing is illegal."""
    table, seat = known.public, known.seat
    hand = known.hands[seat]
    bears = hand[0] + hand[1] + hand[2] + hand[3]
    pirates_out = 0
    for book in range(BEARS):
        lacks_part = table.parts[seat, book] == 0
        mask[Action.SET + book] = lacks_part & (hand[book] >= SET_SIZE)
        mask[Action.EDWARD + book] = lacks_part & (hand[Card.EDWARD] > 0) & (bears >= SET_SIZE)
        mask[Action.EXPLORER + book] = (hand[Card.EXPLORER] > 0) & (table.book_size[book] > 0)
        mask[Action.DIGGER + book] = (hand[Card.DIGGER] > 0) & (table.discarded[book] > 0)
        pirates_out += table.pirates_out[book]
    their_cards = 0
    for away in range(1, table.players):
        size = table.hand_size[_seats_on(table, seat, away)]
        mask[Action.CORSAIR + away] = (hand[Card.CORSAIR] > 0) & (size > 0)
        their_cards += size
    mask[Action.PASS] = True
    mask[Action.CRABSON] = (hand[Card.CRABSON] > 0) & (pirates_out > 0)
    mask[Action.PIPP] = (hand[Card.PIPP] > 0) & (table.discard_size > 0)
    mask[Action.SUPPINO] = (hand[Card.SUPPINO] > 0) & (their_cards > 0)
    mask[Action.WARREN] = hand[Card.WARREN] > 0


@kernel
def step(state: State, seat: int, action: int) -> None:
    """Play an action that `legal` allows this seat. Nothing is checked here."""
    table, log = state.public, state.log
    log.size = 0
    table.phase = Phase.DISCARD  # what comes next, unless the action asks for another choice or wins
    verb = VERB_OF[action]
    argument = action - verb
    if verb == Action.PASS:
        log_event(log, Logged.PASSED, seat, 0, 0)
    elif verb == Action.SET:
        _hand_in_set(state, seat, argument)
    elif verb == Action.EDWARD:
        _play_edward(state, seat, argument)
    elif verb == Action.PAY:
        _pay(state, seat, argument)
    elif verb == Action.CORSAIR:
        _play_corsair(state, seat, _seats_on(table, seat, argument))
    elif verb == Action.EXPLORER:
        _play_explorer(state, seat, argument)
    elif verb == Action.DIGGER:
        _fetch_discard(state, seat, Card.DIGGER, argument, Logged.DIGGER)
    elif verb == Action.CRABSON:
        _play_crabson(state, seat)
    elif verb == Action.PIPP:
        _fetch_discard(state, seat, Card.PIPP, table.discards[table.discard_size - 1], Logged.PIPP)
    elif verb == Action.SUPPINO:
        _play_suppino(state, seat)
    elif verb == Action.WARREN:
        _play_warren(state, seat)
    elif verb == Action.DEFEND:
        discard(state, seat, Card.KNIGHT)
        log_event(log, Logged.DEFENDED, seat, table.book, 0)
        _open_book(state, seat, table.book)
    elif verb == Action.YIELD:
        _lose_hand(state, seat, 1)
    elif verb == Action.OFFER:
        _offer(state, seat, argument)
    elif verb == Action.KEEP:
        _keep(state, seat, argument)
    elif verb == Action.DISCARD:
        discard(state, seat, argument)
        log_event(log, Logged.DISCARDED, seat, argument, 0)
    if table.phase == Phase.DISCARD:
        table.book = NONE
        if table.hand_size[seat] <= HAND_LIMIT or verb == Action.WARREN:
            _end_turn(state)


@inner
def _seats_on(table: Public, seat: int, away: int) -> int:
    return seat + away - table.players * (seat + away >= table.players)  # faster than a division


@inner
def _begin_turn(state: State) -> None:
    table = state.public
    table.phase, table.to_act = Phase.PLAY, table.current
    log_event(state.log, Logged.TURN, table.current, table.turns, 0)
    draw(state, table.current)


@inner
def _end_turn(state: State) -> None:
    table = state.public
    table.turns += 1
    if table.turns == TURN_LIMIT:
        table.phase, table.to_act = Phase.OVER, NONE
        log_event(state.log, Logged.DRAWN, 0, 0, 0)
    else:
        table.current = _seats_on(table, table.current, 1)
        _begin_turn(state)


# A played card leaves the hand first, and reaches the discards only after its effect.


@inner
def _play_edward(state: State, seat: int, book: int) -> None:
    table = state.public
    lose(state, seat, Card.EDWARD, EVERYONE)
    table.phase, table.book, table.owed = Phase.PAY, book, SET_SIZE
    log_event(state.log, Logged.EDWARD, seat, book, 0)


@inner
def _play_corsair(state: State, seat: int, victim: int) -> None:
    lose(state, seat, Card.CORSAIR, EVERYONE)
    card = random_card(state, victim)
    lose(state, victim, card, seat)
    gain(state, seat, card, victim)
    log_event(state.log, Logged.CORSAIR, seat, victim, card)
    put_on_pile(state.public, Card.CORSAIR)
    _count_theft(state.public, seat, victim)


@inner
def _count_theft(table: Public, thief: int, victim: int) -> None:
    thefts, leader, most = table.thefts, NONE, 0
    for rival in range(MAX_PLAYERS):  # A fixed length and no branch, since the cards would mispredict it.
        parts = table.parts[rival]
        held = (parts[0] + parts[1] + parts[2] + parts[3]) * (rival != thief)
        leader += (held > most) * (rival - leader) + (held == most) * (NONE - leader)
        most = max(most, held)
    thefts.counts[thief, victim] += 1
    thefts.from_leader[thief] += leader == victim
    thefts.past_leader[thief] += (leader != victim) & (leader != NONE)
    thefts.last_thief[victim] = thief


@inner
def _play_explorer(state: State, seat: int, book: int) -> None:
    table = state.public
    lose(state, seat, Card.EXPLORER, EVERYONE)
    table.explored[seat, book] = 1
    log_event(state.log, Logged.EXPLORER, seat, book, 0)
    for at in range(table.book_size[book]):
        log_item(state.log, state.books[book, at])
    put_on_pile(table, Card.EXPLORER)


@inner
def _fetch_discard(state: State, seat: int, played: int, card: int, event: int) -> None:
    """Play Gold Digger or Pipp."""
    lose(state, seat, played, EVERYONE)
    take_from_pile(state, seat, card)
    log_event(state.log, event, seat, card, 0)
    put_on_pile(state.public, played)


@inner
def _play_warren(state: State, seat: int) -> None:
    lose(state, seat, Card.WARREN, EVERYONE)
    log_event(state.log, Logged.WARREN, seat, 0, 0)
    draw(state, seat)
    draw(state, seat)
    put_on_pile(state.public, Card.WARREN)


@inner
def _play_crabson(state: State, seat: int) -> None:
    table = state.public
    lose(state, seat, Card.CRABSON, EVERYONE)
    log_event(state.log, Logged.CRABSON, seat, 0, 0)
    for book in range(BEARS):
        if table.pirates_out[book]:
            table.book_size[book] += table.pirates_out[book]
            table.pirates_out[book] = 0
            shuffle_book(state, book)
            for explorer in range(table.players):
                table.explored[explorer, book] = 0
            log_item(state.log, book)
    put_on_pile(table, Card.CRABSON)


@inner
def _hand_in_set(state: State, seat: int, book: int) -> None:
    for _ in range(SET_SIZE):
        discard(state, seat, book)
    log_event(state.log, Logged.SET, seat, book, 0)
    _open_book(state, seat, book)


@inner
def _pay(state: State, seat: int, bear: int) -> None:
    table = state.public
    discard(state, seat, bear)
    table.owed -= 1
    log_event(state.log, Logged.PAID, seat, bear, table.owed)
    if table.owed == 0:
        put_on_pile(table, Card.EDWARD)
        _open_book(state, seat, table.book)
    else:
        table.phase = Phase.PAY


@inner
def _open_book(state: State, seat: int, book: int) -> None:
    table, log = state.public, state.log
    if turn_page(state, book) == Page.PART:
        parts = table.parts[seat]
        parts[book] = 1
        held = parts[0] + parts[1] + parts[2] + parts[3]
        log_event(log, Logged.PART, seat, book, held)
        if held == BEARS:
            table.phase, table.winner, table.to_act, table.book = Phase.OVER, seat, NONE, NONE
            log_event(log, Logged.WON, seat, 0, 0)
        return
    table.pirates_out[book] += 1
    log_event(log, Logged.PIRATE, seat, book, 0)
    if state.hands[seat, seat, Card.KNIGHT]:
        table.phase, table.book = Phase.DEFEND, book
        # Being asked to defend tells everyone that the hand holds a Knight.
        table.shown[seat, Card.KNIGHT] += table.shown[seat, Card.KNIGHT] == 0
        for observer in range(table.players):
            state.hands[observer, seat, Card.KNIGHT] += state.hands[observer, seat, Card.KNIGHT] == 0
    else:
        _lose_hand(state, seat, 0)


@inner
def _lose_hand(state: State, seat: int, yielded: int) -> None:
    log_event(state.log, Logged.LOST_HAND, seat, yielded, 0)
    for card in range(KINDS - 1, -1, -1):
        while state.hands[seat, seat, card]:
            discard(state, seat, card)
            log_item(state.log, card)


@inner
def _play_suppino(state: State, seat: int) -> None:
    table = state.public
    lose(state, seat, Card.SUPPINO, EVERYONE)
    log_event(state.log, Logged.SUPPINO, seat, 0, 0)
    for away in range(1, table.players):
        other = _seats_on(table, seat, away)
        if table.hand_size[other]:
            table.owes_offer[other] = 1
            log_item(state.log, other)
    _await_offers(table)


@inner
def _await_offers(table: Public) -> None:
    for away in range(1, table.players):
        other = _seats_on(table, table.current, away)
        if table.owes_offer[other]:
            table.phase, table.to_act = Phase.OFFER, other
            return
    table.phase, table.to_act = Phase.KEEP, table.current


@inner
def _offer(state: State, seat: int, card: int) -> None:
    table = state.public
    lose(state, seat, card, table.current)
    state.offers[seat], table.owes_offer[seat], table.has_offered[seat] = card, 0, 1
    log_event(state.log, Logged.OFFERED, seat, table.current, card)
    _await_offers(table)


@inner
def _keep(state: State, seat: int, kept: int) -> None:
    table, offers = state.public, state.offers
    giver, copies = NONE, 0
    for other in range(table.players):
        if offers[other] == kept:
            giver, copies = other, copies + 1
    # A giver learns what was kept only by not finding a card like theirs among the discards.
    seen_by = giver if copies == 1 else NONE
    gain(state, seat, kept, seen_by)
    log_event(state.log, Logged.KEPT, seat, kept, 0)
    offers[giver] = NONE
    for card in range(KINDS):
        for other in range(table.players):
            if offers[other] == card:
                put_on_pile(table, card)
                log_item(state.log, card)
    offers[:] = NONE
    table.has_offered[:] = 0
    table.to_act = seat
    put_on_pile(table, Card.SUPPINO)
