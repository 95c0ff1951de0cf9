"""Computes Smečka's history features: how the round's moves shift what the hidden cards may be."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from brloh.ai.features import flag, wrap
from brloh.ai.games.smecka.clues import list_clues
from brloh.ai.games.smecka.features import Scale, add_outlook, could_be, scale_of
from brloh.ai.games.smecka.odds import blank_tally, count_card, count_laid, signed_value
from brloh.ai.games.smecka.reader import guess, weigh_clues
from brloh.ai.games.smecka.records import OUTLOOK, History, MoveHistory, Outlook, Shift
from brloh.ai.kernels import Floats, Indices
from brloh.ai.scratch import stack_zeros
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import UNKNOWN
from brloh.engine.smecka.rules import lays_card
from brloh.engine.smecka.state import CARDS, SLOTS, VERB_OF, Action, Knowledge

_blank_shares = stack_zeros(np.float32, CARDS)


@inner
def _subtract_even_shares(known: Knowledge, back: int, shares: Floats) -> None:
    count = 0
    for card in range(CARDS):
        count += could_be(known, card, back)
    for card in range(CARDS):
        shares[card] -= could_be(known, card, back) / count


@inner
def _guess_top(known: Knowledge, guesses: Floats, shares: Floats) -> None:
    """The deck has what the hands do not."""
    whole = 0.0
    for card in range(CARDS):
        left = 1.0
        for holder in range(known.public.players):
            left -= guesses[holder, 0, card] + guesses[holder, 1, card]
        shares[card] = max(left, 0.02) * could_be(known, card, known.top_back)
        whole += shares[card]
    for card in range(CARDS):
        shares[card] /= whole


@inner
def _describe_shift(known: Knowledge, shifts: Floats, scale: Scale, out: Shift) -> None:
    public, faces = known.public, known.public.faces
    for card in range(CARDS):
        shift, value = shifts[card], (signed_value(public, card) - scale[0]) / scale[1]
        out.value += shift * value
        out.extreme += shift * abs(value)
        out.heart += shift * faces.heart[card]
        out.season += shift * faces.season[card]
        out.claw += shift * faces.claw[card]
        out.trap += shift * faces.trap[card]


@inner
def _describe_trail(known: Knowledge, out: History) -> None:
    public, trail = known.public, known.public.trail
    for at in range(trail.size):
        action, seat = trail.actions[at], trail.seats[at]
        verb, moves = VERB_OF[action], out.seats[wrap(seat - known.seat, public.players)]
        is_own = verb == Action.TAKE and action < SLOTS
        faces_outward = action % SLOTS < public.outward[wrap(seat + (action - verb) // SLOTS, public.players)]
        moves.took_own = max(moves.took_own, flag(is_own))
        moves.took_blind = max(
            moves.took_blind, flag(verb == Action.DECK or (verb == Action.TAKE and faces_outward == is_own))
        )
        moves.clawed = max(moves.clawed, flag(not lays_card(verb)))


@kernel
def _describe(
    knowledge: Sequence[Knowledge],
    starts: Indices,
    actions: Indices,
    guesses: Floats,
    outlooks: Sequence[Outlook],
    outlook_rows: Floats,
    histories: Sequence[History],
    moves: Sequence[MoveHistory],
) -> None:
    """`outlooks` is scratch space with a record for each card, and `outlook_rows` is the same memory."""
    for at in range(len(knowledge)):
        known, shifts, history = knowledge[at], guesses[at], histories[at]
        public = known.public
        scale, tally, top = scale_of(public), blank_tally(), _blank_shares()
        _describe_trail(known, history)
        if public.stock_size:
            _guess_top(known, shifts, top)
            _subtract_even_shares(known, known.top_back, top)
            _describe_shift(known, top, scale, history.top)
        for away in range(public.players):
            seat = wrap(known.seat + away, public.players)
            for slot in range(SLOTS):
                if known.hands[seat, slot] == UNKNOWN:
                    _subtract_even_shares(known, known.backs[seat, slot], shifts[seat, slot])
                    _describe_shift(known, shifts[seat, slot], scale, history.seats[away].hand[slot])
        if starts[at] == starts[at + 1] or not lays_card(VERB_OF[actions[starts[at]]]):
            continue
        count_laid(public, tally)
        outlook_rows[:] = 0
        for card in range(CARDS):
            if known.unseen[card]:
                count_card(public, tally, known.seat, card, 1.0)
                add_outlook(known, tally, public.faces.season[card] == 1, 1.0, scale, outlooks[card])
                count_card(public, tally, known.seat, card, -1.0)
        for index in range(starts[at], starts[at + 1]):
            action, out, shift = actions[index], moves[index], top
            if VERB_OF[action] == Action.TAKE:
                away, slot = action // SLOTS, action % SLOTS
                out.face, out.sibling = history.seats[away].hand[slot], history.seats[away].hand[1 - slot]
                shift = shifts[wrap(known.seat + away, public.players), slot]
            elif action == Action.DECK:
                out.face = history.top
            else:
                continue
            for card in range(CARDS):
                if shift[card]:
                    for column in range(outlook_rows.shape[1]):
                        out.outlook[column] += shift[card] * outlook_rows[card, column]


def describe(knowledge: Any, starts: Indices, actions: Indices, histories: Any, moves: Any) -> None:
    """Fill in each decision's history, and each legal move's. They come zeroed."""
    outlooks: Any = np.zeros(CARDS, OUTLOOK)
    rows = outlooks.view(np.float32).reshape(CARDS, -1)
    _describe(knowledge, starts, actions, guess(knowledge), outlooks, rows, histories, moves)


KERNELS = (list_clues, weigh_clues, _describe)
