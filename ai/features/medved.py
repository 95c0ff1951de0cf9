"""Medvěd's features. Seats are counted from the player's own, and card counts are scaled to about 1."""

from collections.abc import Sequence
from typing import Annotated, Protocol

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import Real
from brloh.ai.features.seats import wrap
from brloh.engine.jit import inner
from brloh.engine.layout import NONE, UNKNOWN, Bytes, dtype_of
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
    Action,
    Card,
    Knowledge,
    Page,
    Phase,
)

VERSION = 1

Reals = NDArray[np.float32]
VERBS = tuple(Action)
_VERB_OF = np.searchsorted(VERBS, np.arange(ACTIONS), side="right") - 1
_ARGUMENT_OF = np.arange(ACTIONS) - np.array(VERBS)[_VERB_OF]


class Book(Protocol):
    """A book, and the bear that opens it."""

    needed: Real
    explored: Real
    pirate_on_top: Real
    pirates_on_top: Real  # both, so that one Knight is not enough
    pirates_out: Real
    rivals_need: Real
    rival_wins_by_it: Real
    held: Real
    in_discards: Real
    unseen: Real  # the share of the unseen cards that are this bear
    being_opened: Real


class Rival(Protocol):
    present: Real
    parts: Real
    match_point: Real
    hand_size: Real
    progress: Real  # the most bears that it is known to hold for a book that it needs
    informed: Real  # books that it needs and has explored
    known_share: Real
    useful_share: Real  # the chance that a card from its hand is a bear that the player needs
    edward_share: Real


class Prospect(Protocol):
    """What a hand is good for."""

    size: Real
    excess: Real
    bears: Real
    needed_bears: Real
    pairs: Real  # for books that the player needs, as are sets
    sets: Real
    knight: Real
    edward: Real
    edward_ready: Real
    best_opening: Real  # the best chance of a part with this hand as it is
    next_draw: Real  # the chance that the next card completes a set
    can_dig_a_set: Real


class Position(Protocol):
    phase: Annotated[Reals, np.float32, len(Phase)]
    parts: Annotated[Reals, np.float32, BEARS + 1]
    hands: Annotated[Reals, np.float32, MAX_PLAYERS, KINDS]
    rival_parts: Annotated[Reals, np.float32, MAX_PLAYERS - 1, BEARS]
    turn_of: Annotated[Reals, np.float32, MAX_PLAYERS]
    offered: Annotated[Reals, np.float32, KINDS]
    top_discard: Annotated[Reals, np.float32, KINDS]
    unseen: Annotated[Reals, np.float32, KINDS]
    deck_size: Real
    owed: Real
    books: Annotated[Sequence[Book], dtype_of(Book), BEARS]
    rivals: Annotated[Sequence[Rival], dtype_of(Rival), MAX_PLAYERS - 1]
    prospect: Prospect


class Candidate(Protocol):
    verb: Annotated[Reals, np.float32, len(VERBS)]
    card: Annotated[Reals, np.float32, KINDS]  # the card or book that the move names or takes
    success: Real  # the chance of a part, when the move turns a page
    wins: Real
    helps_rival: Real  # the card goes to a rival who needs it, or Crabson's pirates go to the rivals' books
    own_harm: Real  # Crabson's pirates go to books that the player needs
    book: Book
    rival: Rival  # Corsair's victim, or whoever played Suppino
    prospect: Prospect  # of the hand after the move, without the cards that it may bring unseen


POSITION = dtype_of(Position)
CANDIDATE = dtype_of(Candidate)


@inner
def _describe_book(know: Knowledge, book: int, position: Position, out: Book) -> None:
    public = know.public
    size, pirates = public.book_size[book], PIRATES - public.pirates_out[book]
    out.needed = 1 - public.parts[know.seat, book]
    if know.books[book, 0] != UNKNOWN:
        out.explored = 1
        out.pirate_on_top = know.books[book, 0] == Page.PIRATE
        out.pirates_on_top = out.pirate_on_top * (know.books[book, 1] == Page.PIRATE)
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
    out.held = know.hands[know.seat, book] / SET_SIZE
    out.in_discards = public.discarded[book] > 0
    out.unseen = position.unseen[book]
    out.being_opened = public.book == book


@inner
def _describe_rival(know: Knowledge, seat: int, position: Position, out: Rival) -> None:
    public = know.public
    size, known = max(public.hand_size[seat], 1), 0
    for kind in range(KINDS):
        known += know.hands[seat, kind]
    unknown = public.hand_size[seat] - known
    out.present = 1
    out.hand_size = public.hand_size[seat] / HAND_LIMIT
    out.known_share = known / size
    out.edward_share = (know.hands[seat, Card.EDWARD] + unknown * position.unseen[Card.EDWARD] / 4) / size
    parts, progress, informed, useful = 0, 0, 0, 0.0
    for book in range(BEARS):
        lacks, held = 1 - public.parts[seat, book], know.hands[seat, book]
        parts += 1 - lacks
        progress = max(progress, lacks * held)
        informed += lacks * public.explored[seat, book]
        useful += (1 - public.parts[know.seat, book]) * (held + unknown * position.unseen[book] / 4)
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
def describe_position(know: Knowledge, out: Position) -> None:
    """`out` comes zeroed."""
    public, me = know.public, know.seat
    out.phase[public.phase] = 1
    out.turn_of[wrap(public.current - me, public.players)] = 1
    out.deck_size = public.deck_size / CARDS
    out.owed = public.owed / SET_SIZE
    if public.discard_size:
        out.top_discard[public.discards[public.discard_size - 1]] = 1
    for away in range(public.players):
        seat = wrap(me + away, public.players)
        if know.offers[seat] >= 0:
            out.offered[know.offers[seat]] += 1
        for kind in range(KINDS):
            out.hands[away, kind] = know.hands[seat, kind] / 2
    hidden = 0.0
    for kind in range(KINDS):
        out.unseen[kind] = unseen(know, kind)
        hidden += out.unseen[kind]
    for kind in range(KINDS):
        out.unseen[kind] *= 4 / max(hidden, 1.0)  # a bear is then about 1
    for away in range(1, public.players):
        seat = wrap(me + away, public.players)
        _describe_rival(know, seat, out, out.rivals[away - 1])
        for book in range(BEARS):
            out.rival_parts[away - 1, book] = public.parts[seat, book]
    parts = 0
    for book in range(BEARS):
        _describe_book(know, book, out, out.books[book])
        parts += public.parts[me, book]
    out.parts[parts] = 1
    _describe_prospect(out, know.hands[me], out.prospect)


@inner
def _change_hand(know: Knowledge, verb: int, argument: int, hand: Bytes) -> int:
    """Do to a copy of the hand what the move surely does. Returns the card or book concerned, or NONE."""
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
        top = int(know.public.discards[know.public.discard_size - 1])
        hand[Card.PIPP] -= 1
        hand[top] += 1
        return top
    elif verb == Action.DEFEND:
        hand[Card.KNIGHT] -= 1
        return int(know.public.book)
    else:
        for kind in range(KINDS):
            hand[kind] -= hand[kind] if verb == Action.YIELD else _PLAYED[verb] == kind
        return NONE
    return argument


_PLAYED = np.full(ACTIONS, NONE)
for _name in ("CORSAIR", "CRABSON", "SUPPINO", "WARREN"):
    _PLAYED[Action[_name]] = Card[_name]


@inner
def describe_moves(
    know: Knowledge, position: Position, actions: NDArray[np.int64], candidates: Sequence[Candidate]
) -> None:
    """One candidate for each legal action. They come zeroed."""
    public = know.public
    hand = np.empty(KINDS, np.int8)
    for index in range(len(actions)):
        action, out = actions[index], candidates[index]
        argument = _ARGUMENT_OF[action]
        verb = action - argument
        out.verb[_VERB_OF[action]] = 1
        for kind in range(KINDS):
            hand[kind] = know.hands[know.seat, kind]
        card = _change_hand(know, verb, argument, hand)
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
            out.rival = position.rivals[(public.current - know.seat) % public.players - 1]
            out.helps_rival = card == Card.EDWARD or (card < BEARS and not public.parts[public.current, card])
        elif verb == Action.CRABSON:
            for bear in range(BEARS):
                book = position.books[bear]
                out.helps_rival -= book.pirates_out * (book.rivals_need + book.rival_wins_by_it)
                out.own_harm += book.pirates_out * book.needed
        out.wins = out.success * position.parts[BEARS - 1]
