"""Computes Medvěd's features, which records.py defines."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import wrap
from brloh.ai.games.medved.records import Book, Candidate, Position, Prospect, Rival
from brloh.engine.jit import inner
from brloh.engine.layout import NONE, UNKNOWN, Bytes
from brloh.engine.medved.secrets import unseen
from brloh.engine.medved.state import (
    ACTIONS,
    BEARS,
    CARDS,
    HAND_LIMIT,
    KINDS,
    PIRATES,
    SET_SIZE,
    VERB_OF,
    Action,
    Card,
    Knowledge,
    Page,
)

_VERB_COLUMN = np.searchsorted(list(Action), VERB_OF)  # by action

_CARD_PLAYED = np.full(ACTIONS, NONE)  # by verb, for the plays that change nothing else in the hand for sure
for _name in ("CORSAIR", "CRABSON", "SUPPINO", "WARREN"):
    _CARD_PLAYED[Action[_name]] = Card[_name]


@inner
def _describe_book(known: Knowledge, book: int, position: Position, out: Book) -> None:
    public = known.public
    size, pirates = public.book_size[book], PIRATES - public.pirates_out[book]
    out.needed = 1 - public.parts[known.seat, book]
    if known.books[book, 0] != UNKNOWN:
        out.explored = 1
        out.pirate_on_top = known.books[book, 0] == Page.PIRATE
        out.pirates_on_top = out.pirate_on_top * (known.books[book, 1] == Page.PIRATE)
    else:
        out.pirate_on_top = pirates / size
        out.pirates_on_top = out.pirate_on_top * (pirates - 1) / max(size - 1, 1)
    out.pirates_out = public.pirates_out[book] / PIRATES
    need = wins = 0.0
    for away in range(1, public.players):
        lacks = 1 - position.rival_parts[away - 1, book]
        need += lacks
        wins += lacks * position.rivals[away - 1].match_point
    out.rivals_need, out.rival_wins_by_it = need / (public.players - 1), wins
    out.held = known.hands[known.seat, book] / SET_SIZE
    out.in_discards = public.discarded[book] > 0
    out.unseen = position.unseen[book]
    out.being_opened = public.book == book


@inner
def _describe_rival(known: Knowledge, seat: int, position: Position, out: Rival) -> None:
    public = known.public
    size, seen = max(public.hand_size[seat], 1), 0
    for kind in range(KINDS):
        seen += known.hands[seat, kind]
    unknown = public.hand_size[seat] - seen
    out.present = 1
    out.hand_size = public.hand_size[seat] / HAND_LIMIT
    out.known_share = seen / size
    out.edward_share = (known.hands[seat, Card.EDWARD] + unknown * position.unseen[Card.EDWARD] / 4) / size
    parts, progress, informed, useful = 0, 0, 0, 0.0
    for book in range(BEARS):
        lacks, held = 1 - public.parts[seat, book], known.hands[seat, book]
        parts += 1 - lacks
        progress = max(progress, lacks * held)
        informed += lacks * public.explored[seat, book]
        useful += (1 - public.parts[known.seat, book]) * (held + unknown * position.unseen[book] / 4)
    out.parts, out.progress, out.informed = parts / 2, progress / SET_SIZE, informed
    out.useful_share, out.match_point = useful / size, parts == BEARS - 1


@inner
def _chance_of_part(book: Book, knights: int) -> float:
    return 1.0 if knights > 1 else 1.0 - (book.pirates_on_top if knights == 1 else book.pirate_on_top)


@inner
def _knights_after_edward(hand: Bytes, owed: int) -> int:
    others = hand[Card.CORSAIR] + hand[Card.EXPLORER] + hand[Card.DIGGER]
    return int(hand[Card.KNIGHT] - max(owed - others, 0))


@inner
def _describe_prospect(position: Position, hand: Bytes, out: Prospect) -> None:
    size = bears = 0
    for kind in range(KINDS):
        size += hand[kind]
        bears += hand[kind] * (kind < BEARS)
    out.size = size / HAND_LIMIT
    out.excess = max(size - HAND_LIMIT, 0) / 2
    out.bears = bears / SET_SIZE
    out.knight = hand[Card.KNIGHT] > 0
    out.edward = hand[Card.EDWARD]
    out.edward_ready = out.edward > 0 and bears >= SET_SIZE
    for bear in range(BEARS):
        book = position.books[bear]
        if not book.needed:
            continue
        out.needed_bears += hand[bear] / SET_SIZE
        if out.edward_ready:
            out.best_opening = max(
                out.best_opening, _chance_of_part(book, _knights_after_edward(hand, SET_SIZE))
            )
        if hand[bear] >= SET_SIZE:
            out.sets += 1
            knights = hand[Card.KNIGHT] - SET_SIZE * (bear == Card.KNIGHT)
            out.best_opening = max(out.best_opening, _chance_of_part(book, knights))
        elif hand[bear] == SET_SIZE - 1:
            out.pairs += 1
            out.next_draw += book.unseen
            if book.in_discards and hand[Card.DIGGER] and bear != Card.DIGGER:
                out.can_dig_a_set = 1


@inner
def describe_position(known: Knowledge, out: Position) -> None:
    """`out` comes zeroed."""
    public, me = known.public, known.seat
    out.phase[public.phase] = 1
    out.turn_of[wrap(public.current - me, public.players)] = 1
    out.deck_size = public.deck_size / CARDS
    out.owed = public.owed / SET_SIZE
    if public.discard_size:
        out.top_discard[public.discards[public.discard_size - 1]] = 1
    for away in range(public.players):
        seat = wrap(me + away, public.players)
        if known.offers[seat] >= 0:
            out.offered[known.offers[seat]] += 1
        for kind in range(KINDS):
            out.hands[away, kind] = known.hands[seat, kind] / 2
    hidden = 0.0
    for kind in range(KINDS):
        out.unseen[kind] = unseen(known, kind)
        hidden += out.unseen[kind]
    for kind in range(KINDS):
        out.unseen[kind] *= 4 / max(hidden, 1.0)  # a bear is then about 1
    for away in range(1, public.players):
        seat = wrap(me + away, public.players)
        _describe_rival(known, seat, out, out.rivals[away - 1])
        for book in range(BEARS):
            out.rival_parts[away - 1, book] = public.parts[seat, book]
    parts = 0
    for book in range(BEARS):
        _describe_book(known, book, out, out.books[book])
        parts += public.parts[me, book]
    out.parts[parts] = 1
    _describe_prospect(out, known.hands[me], out.prospect)


@inner
def _change_hand(known: Knowledge, verb: int, argument: int, hand: Bytes) -> int:
    """Apply the move's certain effects to a copy of the hand. Returns the card or book named, or NONE."""
    if verb == Action.SET:
        hand[argument] -= SET_SIZE
    elif verb == Action.EDWARD:
        hand[Card.EDWARD] -= 1
    elif verb == Action.EXPLORER:
        hand[Card.EXPLORER] -= 1
    elif verb == Action.DIGGER:
        hand[Card.DIGGER] -= 1
        hand[argument] += 1
    elif verb == Action.KEEP:
        hand[argument] += 1
    elif verb in (Action.PAY, Action.OFFER, Action.DISCARD):
        hand[argument] -= 1
    elif verb == Action.PIPP:
        top = int(known.public.discards[known.public.discard_size - 1])
        hand[Card.PIPP] -= 1
        hand[top] += 1
        return top
    elif verb == Action.DEFEND:
        hand[Card.KNIGHT] -= 1
        return int(known.public.book)
    else:
        for kind in range(KINDS):
            hand[kind] -= hand[kind] if verb == Action.YIELD else _CARD_PLAYED[verb] == kind
        return NONE
    return argument


@inner
def describe_moves(
    known: Knowledge, position: Position, actions: NDArray[np.int64], candidates: Sequence[Candidate]
) -> None:
    """One candidate for each legal action. They come zeroed."""
    public = known.public
    hand = np.empty(KINDS, np.int8)
    for index in range(len(actions)):
        action, out = actions[index], candidates[index]
        verb = VERB_OF[action]
        argument = action - verb
        out.verb[_VERB_COLUMN[action]] = 1
        for kind in range(KINDS):
            hand[kind] = known.hands[known.seat, kind]
        card = _change_hand(known, verb, argument, hand)
        _describe_prospect(position, hand, out.prospect)
        if card != NONE:
            out.card[card] = 1
            if card < BEARS:
                out.book = position.books[card]
        if verb in (Action.SET, Action.DEFEND):
            out.success = _chance_of_part(out.book, hand[Card.KNIGHT])
        elif verb == Action.EDWARD:
            out.success = _chance_of_part(out.book, _knights_after_edward(hand, SET_SIZE))
        elif verb == Action.PAY:
            out.success = _chance_of_part(
                position.books[public.book], _knights_after_edward(hand, public.owed - 1)
            )
        elif verb == Action.CORSAIR:
            out.rival = position.rivals[argument - 1]
        elif verb == Action.OFFER:
            out.rival = position.rivals[(public.current - known.seat) % public.players - 1]
            out.helps_rival = card == Card.EDWARD or (card < BEARS and not public.parts[public.current, card])
        elif verb == Action.CRABSON:
            for bear in range(BEARS):
                book = position.books[bear]
                out.helps_rival -= book.pirates_out * (book.rivals_need + book.rival_wins_by_it)
                out.own_harm += book.pirates_out * book.needed
        out.wins = out.success * position.parts[BEARS - 1]
