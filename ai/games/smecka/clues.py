"""What each move of this round says about the cards that its player saw and the knowing seat does not.

A clue is a `Choice` that was made, beside the `Option` that each card would have been at that moment.
Values are signed by the objective of that moment. reader.py turns clues into guesses.
"""

from collections.abc import Sequence
from typing import Annotated, Protocol

import numpy as np

from brloh.ai.features import Real, flag, wrap
from brloh.ai.games.smecka.features import Scale, scale_of
from brloh.ai.games.smecka.odds import (
    AS_IS,
    FLIPPED,
    HEARTS,
    MISSING,
    TOTAL,
    TRAPS,
    Tally,
    blank_tally,
    count_card,
    count_laid,
    estimate_odds,
    signed_value,
)
from brloh.ai.scratch import stack_zeros
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import UNKNOWN, Bytes, dtype_of
from brloh.engine.smecka.rules import lays_card
from brloh.engine.smecka.state import (
    CARDS,
    MAX_PLAYERS,
    SLOTS,
    VERB_OF,
    WINS_NEEDED,
    Action,
    Knowledge,
    Public,
)

# Whose a hidden card is, to a player who sees it. 0 is for any other slot.
OWN, PARTNERS, RIVALS = ROLES = (1, 2, 3)
RIVER = MAX_PLAYERS  # the row after the hands

_blank_places = stack_zeros(np.int8, MAX_PLAYERS + 1, SLOTS)


class Option(Protocol):
    """A card, and how its player would stand after laying it."""

    value: Real
    extreme: Real
    heart: Real
    season: Real
    claw: Real
    trap: Real
    total: Real
    pairing: Real
    side_odds: Real
    side_odds_flipped: Real
    # If it were laid after the first card that the player did take.
    later_total: Real
    later_pairing: Real


class Choice(Protocol):
    """A move, and how its player stood."""

    card: Option  # all zero if it was taken blind
    blind: Real
    claws: Real
    own: Real
    partners: Real
    rivals: Real
    from_river: Real
    missing: Real
    total: Real
    heart: Real
    trap: Real
    side_odds: Real
    side_odds_flipped: Real
    wins: Real
    pairs: Real
    players: Real
    danger: Real  # rivals at match point
    rival_takes: Real
    partner_takes: Real
    rivals_can_pair: Real
    partner_can_pair: Real
    highest_rival: Real
    lowest_rival: Real
    # Of the other cards that the player is known to have seen.
    highest_left: Real
    lowest_left: Real
    hearts_left: Real
    seasons_left: Real
    claws_left: Real
    # The knowing seat, whose cards are the only hidden ones that face outward.
    holder_is_partner: Real
    holder_away: Real
    holder_missing: Real
    holder_total: Real
    holder_heart: Real
    holder_trap: Real


class Source(Protocol):
    decision: Annotated[int, np.int64]
    roles: Annotated[Bytes, np.int8, MAX_PLAYERS, SLOTS]


OPTION, CHOICE, SOURCE = map(dtype_of, (Option, Choice, Source))


@inner
def _sees(public: Public, seat: int, holder: int, slot: int) -> bool:
    return holder == RIVER or (slot < public.outward[holder]) != (seat == holder)


@inner
def _role(public: Public, seat: int, holder: int) -> int:
    return OWN if seat == holder else PARTNERS if abs(seat - holder) == public.sides else RIVALS


@inner
def _total(tally: Tally, seat: int, scale: Scale) -> float:
    total: float = (tally[TOTAL, seat] - (SLOTS - tally[MISSING, seat]) * scale[0]) / scale[1]
    return total


@inner
def _side_odds(public: Public, tally: Tally, seat: int, sign: float) -> float:
    row, partner = AS_IS if sign > 0 else FLIPPED, wrap(seat + public.sides, public.players)
    odds: float = tally[row, seat] + (partner != seat) * tally[row, partner]
    return odds


@inner
def _describe_option(
    public: Public, tally: Tally, seat: int, card: int, sign: float, scale: Scale, out: Option
) -> None:
    faces = public.faces
    out.value = sign * (signed_value(public, card) - scale[0]) / scale[1]
    out.extreme = abs(out.value)
    out.heart, out.season = faces.heart[card], faces.season[card]
    out.claw, out.trap = faces.claw[card], faces.trap[card]
    if tally[MISSING, seat] > 0:
        sign *= 1 - 2 * out.season
        count_card(public, tally, seat, card, 1.0)
        estimate_odds(public, tally, scale[0], scale[1])
        out.total, out.pairing = sign * _total(tally, seat, scale), flag(tally[HEARTS, seat] > 1)
        out.side_odds = max(_side_odds(public, tally, seat, sign), out.pairing)
        out.side_odds_flipped = max(_side_odds(public, tally, seat, -sign), out.pairing)
        count_card(public, tally, seat, card, -1.0)


@inner
def _describe_table(public: Public, tally: Tally, seat: int, sign: float, scale: Scale, out: Choice) -> None:
    estimate_odds(public, tally, scale[0], scale[1])
    out.missing, out.total = tally[MISSING, seat] - 1, sign * _total(tally, seat, scale)
    out.heart, out.trap = tally[HEARTS, seat], tally[TRAPS, seat]
    out.side_odds = _side_odds(public, tally, seat, sign)
    out.side_odds_flipped = _side_odds(public, tally, seat, -sign)
    out.wins, out.pairs = public.wins[seat] - 1, flag(public.sides != public.players)
    out.players = public.players / 2 - 2
    for other in range(public.players):
        role, missing = _role(public, seat, other), tally[MISSING, other]
        if role == PARTNERS:
            out.partner_takes, out.partner_can_pair = missing / 2, missing * tally[HEARTS, other]
        elif role == RIVALS:
            out.rival_takes += missing / 4
            out.rivals_can_pair += missing * tally[HEARTS, other]
            out.danger = max(out.danger, flag(public.wins[other] == WINS_NEEDED - 1))
            total = sign * _total(tally, other, scale) * flag(tally[TRAPS, other] == 0)
            out.highest_rival, out.lowest_rival = max(out.highest_rival, total), min(out.lowest_rival, total)


@inner
def _describe_holder(
    known: Knowledge, tally: Tally, seat: int, sign: float, scale: Scale, out: Choice
) -> None:
    public, holder = known.public, known.seat
    out.holder_is_partner = _role(public, seat, holder) == PARTNERS
    out.holder_away = wrap(holder - seat, public.players) / 2 - 1
    out.holder_missing, out.holder_total = tally[MISSING, holder] - 1, sign * _total(tally, holder, scale)
    out.holder_heart, out.holder_trap = tally[HEARTS, holder] * tally[MISSING, holder], tally[TRAPS, holder]


@inner
def _plan(first: Option, second: Option) -> None:
    second.later_total = (1 - 2 * first.season) * (1 - 2 * second.season) * (first.value + second.value)
    second.later_pairing = first.heart * second.heart


@inner
def _describe_left(public: Public, places: Bytes, seat: int, sign: float, scale: Scale, out: Choice) -> None:
    faces = public.faces
    for holder in range(RIVER + 1):
        for slot in range(SLOTS):
            card = places[holder, slot]
            if card >= 0 and _sees(public, seat, holder, slot):
                value = sign * (signed_value(public, card) - scale[0]) / scale[1] * (1 - faces.trap[card])
                out.highest_left, out.lowest_left = max(out.highest_left, value), min(out.lowest_left, value)
                out.hearts_left += faces.heart[card]
                out.seasons_left += faces.season[card]
                out.claws_left += faces.claw[card]


@inner
def _mark_hidden_cards(known: Knowledge, seat: int, roles: Bytes) -> bool:
    """Give a role to each card that this seat sees and the knowing one does not. Returns whether any is."""
    found = False
    for holder in range(known.public.players):
        for slot in range(SLOTS):
            if known.hands[holder, slot] == UNKNOWN and _sees(known.public, seat, holder, slot):
                roles[holder, slot], found = _role(known.public, seat, holder), True
    return found


@kernel
def list_clues(
    knowledge: Sequence[Knowledge],
    sources: Sequence[Source],
    choices: Sequence[Choice],
    options: Sequence[Option],
) -> int:
    """Take each round back, move by move. Returns the number of clues, each of which has `CARDS` options.

    The arrays come zeroed, with room for a clue from every move.
    """
    count = 0
    for decision in range(len(knowledge)):
        known = knowledge[decision]
        public, trail = known.public, known.public.trail
        scale, sign, tally, places = scale_of(public), 1.0, blank_tally(), _blank_places()
        count_laid(public, tally)
        for slot in range(SLOTS):
            places[RIVER, slot] = public.river[slot]
            for holder in range(MAX_PLAYERS):
                places[holder, slot] = known.hands[holder, slot]
        for at in range(trail.size - 1, -1, -1):
            seat, verb, card = trail.seats[at], VERB_OF[trail.actions[at]], trail.cards[at]
            place, lays = trail.actions[at] - verb, lays_card(verb)
            from_seat, from_river = (
                verb in (Action.TAKE, Action.CLAW),
                verb in (Action.RIVER, Action.CLAW_RIVER),
            )
            owner = wrap(seat + place // SLOTS, public.players) if from_seat else RIVER
            if lays:
                sign *= 1 - 2 * public.faces.season[card]
                count_card(public, tally, seat, card, -1.0)
            if _mark_hidden_cards(known, seat, sources[count].roles):
                sources[count].decision, out = decision, choices[count]
                role = _role(public, seat, owner) * from_seat
                out.own, out.partners, out.rivals = role == OWN, role == PARTNERS, role == RIVALS
                out.claws, out.from_river = not lays, from_river
                out.blind = verb == Action.DECK or (lays and not _sees(public, seat, owner, place % SLOTS))
                if card >= 0 and not out.blind:
                    _describe_option(public, tally, seat, card, sign, scale, out.card)
                _describe_table(public, tally, seat, sign, scale, out)
                _describe_left(public, places, seat, sign, scale, out)
                _describe_holder(known, tally, seat, sign, scale, out)
                for maybe in range(CARDS):
                    if known.unseen[maybe]:
                        option = options[count * CARDS + maybe]
                        _describe_option(public, tally, seat, maybe, sign, scale, option)
                        if lays and out.missing > 0 and not out.blind:
                            _plan(out.card, option)
                count += 1
            if verb == Action.CLAW:
                count_card(public, tally, owner, card, 1.0)
            elif from_seat or from_river:
                places[owner, place % SLOTS] = card
    return count
