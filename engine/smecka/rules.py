"""The rules of Smečka: the deal, the legal moves and what each move does."""

from brloh.engine.chance import below, shuffle
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, Mask
from brloh.engine.log import log_event, log_item
from brloh.engine.smecka.state import (
    CARDS,
    SLOTS,
    VERB_OF,
    WINS_NEEDED,
    Action,
    Knowledge,
    Logged,
    Objective,
    Phase,
    Public,
    State,
    Verdict,
)


@kernel
def start(state: State, players: int, teams: bool, first_seat: int) -> None:
    """Deal a new game into a record that has its generator and faces. With `first_seat` NONE it is random."""
    table = state.public
    table.players, table.sides = players, players // 2 if teams else players
    table.winner, table.objective = NONE, Objective.WOLF_PACK
    table.round = state.log.size = 0
    table.wins[:] = 0
    random_seat = below(state.rng, players)
    table.starter = random_seat if first_seat == NONE else first_seat
    _deal(state)


@inner
def _deal(state: State) -> None:
    table, log, stock, hands = state.public, state.log, state.stock, state.hands
    _clear_table(table)
    hands[:] = NONE
    table.outward[:] = 0
    for card in range(CARDS):
        stock[card] = card
    shuffle(state.rng, stock, CARDS)
    size = CARDS
    log_event(log, Logged.ROUND, table.starter, table.round, table.objective)
    for slot in range(SLOTS):
        size -= 1
        table.river[slot] = stock[size]
        log_item(log, stock[size])
    for seat in range(table.players):
        size -= SLOTS
        hands[seat, 0], hands[seat, 1], table.outward[seat] = stock[size], stock[size + 1], table.wins[seat]
        log_event(log, Logged.DEALT, seat, stock[size], stock[size + 1])
        log_item(log, table.outward[seat])
    table.stock_size = size


@inner
def _clear_table(table: Public) -> None:
    trail = table.trail
    table.laid[:] = table.clawed[:] = trail.seats[:] = trail.actions[:] = trail.cards[:] = NONE
    table.spent[:] = table.clawed_size = trail.size = 0
    table.phase, table.to_act, table.claw_slot = Phase.TAKE, table.starter, NONE


@inner
def rewind(state: State) -> None:
    """Take a game in play back to this round's deal. The trail's actions then lead to the same state."""
    table, trail = state.public, state.public.trail
    top = CARDS - SLOTS * (table.players + 1)
    bottom, table.stock_size = table.stock_size, top
    for at in range(trail.size):
        verb, card = VERB_OF[trail.actions[at]], trail.cards[at]
        place = trail.actions[at] - verb
        if lays_card(verb) and table.faces.season[card]:
            table.objective = 1 - table.objective
        if verb == Action.TAKE:
            state.hands[(trail.seats[at] + place // SLOTS) % table.players, place % SLOTS] = card
        elif verb in (Action.RIVER, Action.CLAW_RIVER):
            table.river[place] = card
        elif verb == Action.DECK and top > bottom:  # Any later draws took clawed cards, not the stock's.
            top -= 1
            state.stock[top] = card
    _clear_table(table)


@kernel
def legal(known: Knowledge, mask: Mask) -> None:
    """Mark the actions open to the knowing seat: none, unless it is awaited."""
    table, seat = known.public, known.seat
    mask[:] = False
    if seat < 0 or seat != table.to_act:
        return
    taking = table.phase == Phase.TAKE
    places = known.hands if taking else table.laid
    verb, river_verb = (Action.TAKE, Action.RIVER) if taking else (Action.CLAW, Action.CLAW_RIVER)
    for slot in range(SLOTS):
        mask[river_verb + slot] = table.river[slot] != NONE
        owner = seat
        for away in range(table.players):
            mask[verb + SLOTS * away + slot] = places[owner, slot] != NONE
            owner = _next_seat(table, owner)
    if taking:
        mask[Action.DECK] = table.stock_size + table.clawed_size > 0
    else:
        mask[Action.CLAW + table.claw_slot] = False
        mask[Action.CLAW_NONE] = True


@kernel
def step(state: State, seat: int, action: int) -> None:
    """Play an action that `legal` allows this seat. Nothing is checked here."""
    table, trail = state.public, state.public.trail
    verb = VERB_OF[action]
    card = _remove_card(state, seat, verb, action - verb)
    trail.seats[trail.size], trail.actions[trail.size], trail.cards[trail.size] = seat, action, card
    trail.size += 1
    state.log.size = 0
    if lays_card(verb):
        log_event(state.log, Logged.TOOK, seat, action, card)
        _lay(state, seat, card)
    elif verb == Action.CLAW_NONE:
        log_event(state.log, Logged.CLAW_DECLINED, seat, 0, 0)
        _next_turn(state)
    else:
        table.clawed[table.clawed_size] = card
        table.clawed_size += 1
        log_event(state.log, Logged.CLAWED, seat, action, card)
        _next_turn(state)


@inner
def _next_seat(table: Public, seat: int) -> int:
    return (seat + 1) * (seat + 1 < table.players)  # faster than a division


@inner
def lays_card(verb: int) -> bool:
    """Whether the verb takes a card to lay. The other verbs are a Claw's."""
    return (verb == Action.TAKE) | (verb == Action.RIVER) | (verb == Action.DECK)


@inner
def _remove_card(state: State, seat: int, verb: int, place: int) -> int:
    """Remove and return the card that an action points at."""
    table, slot = state.public, place % SLOTS
    card = NONE
    if verb == Action.DECK:
        card = _draw(state)
    elif verb in (Action.RIVER, Action.CLAW_RIVER):
        card, table.river[slot] = table.river[slot], NONE
    elif verb in (Action.TAKE, Action.CLAW):
        cards = state.hands if verb == Action.TAKE else table.laid
        owner = (seat + place // SLOTS) % table.players
        card, cards[owner, slot] = cards[owner, slot], NONE
    return card


@inner
def _draw(state: State) -> int:
    """Remove the deck's top card: the stock's or, once that is empty, the first clawed card."""
    table = state.public
    card = NONE
    if table.stock_size:
        table.stock_size -= 1
        card = state.stock[table.stock_size]
    else:
        table.clawed_size -= 1
        for at in range(table.clawed_size, -1, -1):
            table.clawed[at], card = card, table.clawed[at]
    return card


@inner
def _lay(state: State, seat: int, card: int) -> None:
    """Symbols act in order: Heart, Season Change, Claw. A Trap waits for the round's end."""
    table, log = state.public, state.log
    faces, laid = table.faces, table.laid[seat]
    slot = 0 if laid[0] == NONE else 1
    laid[slot] = card
    log_item(log, slot)
    other = laid[1 - slot]
    if faces.heart[card] and other != NONE and faces.heart[other]:
        _end_round(state, seat, Verdict.PAIRING)
        return
    if faces.season[card]:
        table.objective = 1 - table.objective
        log_event(log, Logged.FLIPPED, seat, table.objective, 0)
    if faces.claw[card]:
        if not table.spent[card]:
            table.spent[card], table.phase, table.claw_slot = 1, Phase.CLAW, slot
            return
        log_event(log, Logged.CLAW_SPENT, seat, card, 0)
    _next_turn(state)


@inner
def _next_turn(state: State) -> None:
    table = state.public
    table.phase, table.claw_slot = Phase.TAKE, NONE
    seat = table.to_act
    for _ in range(table.players):
        seat = _next_seat(table, seat)
        if (table.laid[seat, 0] == NONE) | (table.laid[seat, 1] == NONE):
            table.to_act = seat
            return
    _score_round(state)


@inner
def _score_round(state: State) -> None:
    table = state.public
    faces = table.faces
    sign = 1 if table.objective == Objective.WOLF_PACK else -1
    winner, best, verdict = NONE, -1000, Verdict.ALL_TRAPPED
    seat = table.starter
    for _ in range(table.players):
        first, second = table.laid[seat, 0], table.laid[seat, 1]
        score = sign * (faces.value[first] + faces.value[second])
        if not (faces.trap[first] | faces.trap[second]):
            if score > best:
                winner, best, verdict = seat, score, Verdict.BEST_TOTAL
            elif score == best:
                verdict = Verdict.TIE_BY_ORDER
        seat = _next_seat(table, seat)
    _end_round(state, winner, verdict)


@inner
def _end_round(state: State, winner: int, verdict: int) -> None:
    table, log = state.public, state.log
    side = NONE if winner == NONE else winner % table.sides
    log_event(log, Logged.ROUND_OVER, winner, verdict, table.objective)
    log_item(log, table.round)
    for seat in range(table.players):
        table.wins[seat] += seat % table.sides == side
        log_item(log, table.laid[seat, 0])
        log_item(log, table.laid[seat, 1])
        log_item(log, table.wins[seat])
    if winner != NONE and table.wins[winner] == WINS_NEEDED:
        table.phase, table.winner, table.to_act = Phase.OVER, side, NONE
        log_event(log, Logged.WON, side, 0, 0)
    else:
        table.round += 1
        table.starter = _next_seat(table, table.starter)
        _deal(state)
