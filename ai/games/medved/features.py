"""Computes Medvěd's features, which records.py defines."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import flag, real, wrap
from brloh.ai.games.medved.records import Book, Candidate, Position, Prospect, Rival
from brloh.ai.scratch import stack_zeros
from brloh.engine.jit import inner
from brloh.engine.layout import NONE, UNKNOWN, Bytes
from brloh.engine.medved.secrets import unseen
from brloh.engine.medved.state import (
    ACTIONS,
    BEARS,
    CARDS,
    HAND_LIMIT,
    KINDS,
    MAX_PLAYERS,
    PIRATES,
    SET_SIZE,
    VERB_OF,
    Action,
    Card,
    Knowledge,
    Page,
)

_VERB_COLUMN = np.searchsorted(list(Action), VERB_OF)  # by action

_blank_hand = stack_zeros(np.int8, KINDS)
_ONE_IN = 1 / np.arange(CARDS + 1, dtype=np.float32).clip(1)  # quicker than dividing; 1 for none

_CARD_PLAYED = np.full(ACTIONS, NONE)  # by verb, for the plays that change nothing else in the hand for sure
for _name in ("CORSAIR", "CRABSON", "SUPPINO", "WARREN"):
    _CARD_PLAYED[Action[_name]] = Card[_name]


@inner
def _describe_book(known: Knowledge, book: int, position: Position, out: Book) -> None:
    public, me, players = known.public, known.seat, known.public.players
    size, pirates_out = public.book_size[book], public.pirates_out[book]
    first, second = known.books[book, 0], known.books[book, 1]
    pirates = (PIRATES - pirates_out) * (first == UNKNOWN)  # that could lie anywhere in the book
    on_top = flag(first == Page.PIRATE) + _ONE_IN[size] * real(pirates)
    next_too = flag(second == Page.PIRATE) + _ONE_IN[size - 1] * real(pirates - (pirates > 0))
    rivals_need = wins = real(0)
    for rival in range(MAX_PLAYERS - 1):  # A loop of a fixed length is unrolled.
        lacks = position.rivals[rival].present - position.rival_parts[rival, book]
        rivals_need += lacks
        wins += lacks * position.rivals[rival].match_point
    out.needed = flag(public.parts[me, book] == 0)
    out.explored = flag(first != UNKNOWN)
    out.pirate_on_top, out.pirates_on_top = on_top, on_top * next_too
    out.pirates_out = _share(pirates_out, PIRATES)
    out.rivals_need, out.rival_wins_by_it = rivals_need * _ONE_IN[players - 1], wins
    out.held = _share(known.hands[me, book], SET_SIZE)
    out.in_discards = flag(public.discarded[book] > 0)
    out.unseen = position.unseen[book]
    out.being_opened = flag(public.book == book)


@inner
def _describe_rival(known: Knowledge, seat: int, position: Position, out: Rival) -> None:
    public, hand = known.public, known.hands[seat]
    size, seen = public.hand_size[seat], 0
    for kind in range(KINDS):
        seen += hand[kind]
    unknown = _share(size - seen, 4)  # `position.unseen` adds up to 4
    parts, progress, informed, useful = 0, 0, 0, real(0)
    for book in range(BEARS):
        lacks = 1 - public.parts[seat, book]
        parts += 1 - lacks
        progress = max(progress, lacks * hand[book])
        informed += lacks * public.explored[seat, book]
        expected = real(hand[book]) + unknown * position.unseen[book]
        useful += flag(public.parts[known.seat, book] == 0) * expected
    edwards = real(hand[Card.EDWARD]) + unknown * position.unseen[Card.EDWARD]
    out.present = 1
    out.hand_size, out.known_share = _share(size, HAND_LIMIT), _share(seen, size)
    out.edward_share, out.useful_share = edwards * _ONE_IN[size], useful * _ONE_IN[size]
    out.parts, out.match_point = _share(parts, 2), flag(parts == BEARS - 1)
    out.progress, out.informed = _share(progress, SET_SIZE), informed


@inner
def _share(count: int, whole: int) -> float:
    share: float = real(count) * _ONE_IN[np.uint8(whole)]
    return share


@inner
def _chance_of_part(book: Book, knights: int) -> float:
    return flag(True) - flag(knights < 1) * book.pirate_on_top - flag(knights == 1) * book.pirates_on_top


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
    edward_ready = (hand[Card.EDWARD] > 0) & (bears >= SET_SIZE)
    needed_bears = pairs = sets = can_dig = 0
    best_opening = next_draw = real(0)
    for bear in range(BEARS):
        book = position.books[bear]
        needed = book.needed > 0
        held = hand[bear] * needed
        is_pair = held == SET_SIZE - 1
        needed_bears += held
        pairs += is_pair
        next_draw += flag(is_pair) * book.unseen
        can_dig |= is_pair & (book.in_discards > 0) & (hand[Card.DIGGER] > 0) & (bear != Card.DIGGER)
        if edward_ready:
            chance = _chance_of_part(book, _knights_after_edward(hand, SET_SIZE))
            best_opening = max(best_opening, book.needed * chance)
        if held >= SET_SIZE:
            sets += 1
            knights = hand[Card.KNIGHT] - SET_SIZE * (bear == Card.KNIGHT)
            best_opening = max(best_opening, _chance_of_part(book, knights))
    out.size, out.excess = _share(size, HAND_LIMIT), _share(max(size - HAND_LIMIT, 0), 2)
    out.bears, out.needed_bears = _share(bears, SET_SIZE), _share(needed_bears, SET_SIZE)
    out.pairs, out.sets, out.can_dig_a_set = pairs, sets, flag(can_dig)
    out.knight, out.edward, out.edward_ready = (
        flag(hand[Card.KNIGHT] > 0),
        hand[Card.EDWARD],
        flag(edward_ready),
    )
    out.best_opening, out.next_draw = best_opening, next_draw


@inner
def describe_position(known: Knowledge, out: Position) -> None:
    """`out` comes zeroed."""
    public, me, players = known.public, known.seat, known.public.players
    out.phase[public.phase] = 1
    out.turn_of[wrap(public.current - me, players)] = 1
    out.deck_size, out.owed = _share(public.deck_size, CARDS), _share(public.owed, SET_SIZE)
    if public.discard_size:
        out.top_discard[public.discards[public.discard_size - 1]] = 1
    for away in range(players):
        seat = wrap(me + away, players)
        if known.offers[seat] >= 0:
            out.offered[known.offers[seat]] += 1
        for kind in range(KINDS):
            out.hands[away, kind] = _share(known.hands[seat, kind], 2)
    hidden = 0
    for kind in range(KINDS):
        copies = unseen(known, kind)
        out.unseen[kind] = 4 * copies  # a bear's share is then about 1
        hidden += copies
    for kind in range(KINDS):
        out.unseen[kind] *= _ONE_IN[hidden]
    for away in range(1, players):
        seat = wrap(me + away, players)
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
    hand = _blank_hand()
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
