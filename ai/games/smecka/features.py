"""Computes Smečka's features, which records.py defines."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features import flag, real, wrap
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
    direction,
    estimate_odds,
    signed_value,
)
from brloh.ai.games.smecka.records import Candidate, Face, Outlook, Position, Standing
from brloh.engine.jit import inner
from brloh.engine.layout import NONE, UNKNOWN
from brloh.engine.smecka.rules import lays_card
from brloh.engine.smecka.state import (
    CARDS,
    SLOTS,
    VERB_OF,
    WINS_NEEDED,
    Action,
    Knowledge,
    Objective,
    Phase,
    Public,
)

Scale = tuple[float, float]  # the deck's signed mean and standard deviation


@inner
def scale_of(public: Public) -> Scale:
    total = squares = np.int32(0)  # Narrow integers let the processor add more of them at once.
    for card in range(CARDS):
        value = public.faces.value[card]
        total, squares = np.int32(total + value), np.int32(squares + value * value)
    mean = total / CARDS
    return mean * direction(public), math.sqrt(max(squares / CARDS - mean * mean, 0.25))


@inner
def could_be(known: Knowledge, card: int, back: int) -> int:
    could: int = known.unseen[card] & ((back == NONE) | (known.public.faces.colour[card] == back))
    return could


@inner
def _describe_card(public: Public, card: int, scale: Scale, face: Face) -> None:
    """All zero for NONE."""
    faces, there = public.faces, flag(card >= 0)
    face.known = there
    face.value = there * real((signed_value(public, card) - scale[0]) / scale[1])
    face.heart = there * real(faces.heart[card])
    face.season = there * real(faces.season[card])
    face.claw = there * real(faces.claw[card] & ~public.spent[card])
    face.trap = there * real(faces.trap[card])


@inner
def _add_face(face: Face, total: Face) -> None:
    total.known += face.known
    total.value += face.value
    total.heart += face.heart
    total.season += face.season
    total.claw += face.claw
    total.trap += face.trap


@inner
def _describe_unseen(known: Knowledge, back: int, scale: Scale, face: Face) -> None:
    """The average of the unseen cards with that back."""
    public, faces = known.public, known.public.faces
    count = value = hearts = seasons = claws = traps = np.int16(0)
    for card in range(CARDS):
        counts = could_be(known, card, back)
        count = np.int16(count + counts)
        value = np.int16(value + counts * faces.value[card])
        hearts = np.int16(hearts + (counts & faces.heart[card]))
        seasons = np.int16(seasons + (counts & faces.season[card]))
        claws = np.int16(claws + (counts & faces.claw[card] & ~public.spent[card]))
        traps = np.int16(traps + (counts & faces.trap[card]))
    share = 1 / count
    face.unseen = 1
    face.value = (share * value * direction(public) - scale[0]) / scale[1]
    face.heart = share * hearts
    face.season = share * seasons
    face.claw = share * claws
    face.trap = share * traps


@inner
def _top_card(public: Public) -> int:
    return UNKNOWN if public.stock_size else int(public.clawed[0])


@inner
def _describe_standing(known: Knowledge, tally: Tally, seat: int, scale: Scale, out: Standing) -> None:
    public, apart = known.public, abs(seat - known.seat)
    wins, missing, later = (
        public.wins[seat],
        tally[MISSING, seat],
        wrap(seat - public.starter, public.players),
    )
    out.rival, out.partner = flag((apart != 0) & (apart != public.sides)), flag(apart == public.sides)
    out.scored, out.match_point = flag(wins > 0), flag(wins == WINS_NEEDED - 1)
    out.order = later / public.players
    out.started, out.finished = flag(missing < SLOTS), flag(missing == 0)
    out.total = (tally[TOTAL, seat] - (SLOTS - missing) * scale[0]) / scale[1]
    out.heart = tally[HEARTS, seat]
    out.trap = flag(tally[TRAPS, seat] > 0)
    out.odds = tally[AS_IS, seat]
    out.odds_flipped = tally[FLIPPED, seat]


@inner
def describe_position(known: Knowledge, out: Position) -> None:
    """`out` comes zeroed."""
    public = known.public
    scale = scale_of(public)
    tally = blank_tally()
    count_laid(public, tally)
    estimate_odds(public, tally, scale[0], scale[1])
    if public.stock_size:
        _describe_unseen(known, known.top_back, scale, out.top)
    else:
        _describe_card(public, public.clawed[0], scale, out.top)
    for away in range(public.players):
        seat = wrap(known.seat + away, public.players)
        place = out.seats[away]
        _describe_standing(known, tally, seat, scale, place.standing)
        for slot in range(SLOTS):
            card, back, face = known.hands[seat, slot], known.backs[seat, slot], place.hand[slot]
            if card >= 0:
                _describe_card(public, card, scale, face)
                _add_face(face, out.in_sight)
            elif card == UNKNOWN and public.stock_size and back == known.top_back:
                place.hand[slot] = out.top  # type: ignore[index]
            elif card == UNKNOWN:
                _describe_unseen(known, back, scale, face)
        total = place.standing.total
        first = (signed_value(public, public.laid[seat, 0]) - scale[0]) / scale[1]
        place.best_laid = total + place.standing.finished * (max(first, total - first) - total)
        can_pair = tally[HEARTS, seat] * tally[MISSING, seat]
        out.rival_takes += place.standing.rival * tally[MISSING, seat] / 4
        out.partner_takes += place.standing.partner * tally[MISSING, seat] / 2
        out.rivals_can_pair += place.standing.rival * can_pair
        out.partner_can_pair += place.standing.partner * can_pair
    for slot in range(SLOTS):
        _describe_card(public, public.river[slot], scale, out.river[slot])
        _add_face(out.river[slot], out.in_sight)
    out.in_sight.known /= 4
    out.in_sight.value /= 2
    out.players[public.players - 3] = 1
    out.pairs = flag(public.sides != public.players)
    out.clawing = flag(public.phase == Phase.CLAW)
    out.lone_wolf = flag(public.objective == Objective.LONE_WOLF)
    unseen = 0
    for card in range(CARDS):
        unseen += known.unseen[card]
    out.unseen = unseen / CARDS
    out.deck_size = (public.stock_size + public.clawed_size) / CARDS


@inner
def add_outlook(
    known: Knowledge, tally: Tally, flips: bool, weight: float, scale: Scale, out: Outlook
) -> None:
    public, me = known.public, known.seat
    if tally[HEARTS, me] >= 2:
        out.pairing += weight
        out.own_odds += weight
        out.side_odds += weight
        out.side_odds_flipped += weight
        return
    estimate_odds(public, tally, scale[0], scale[1])
    now, flipped, sign = (FLIPPED, AS_IS, -1) if flips else (AS_IS, FLIPPED, 1)
    total = sign * (tally[TOTAL, me] - (SLOTS - tally[MISSING, me]) * scale[0]) / scale[1]
    margin = 2.0
    for seat in range(public.players):
        if seat == me or abs(seat - me) == public.sides:
            out.side_odds += weight * tally[now, seat]
            out.side_odds_flipped += weight * tally[flipped, seat]
            continue
        if public.wins[seat] == WINS_NEEDED - 1:
            out.danger += weight * tally[now, seat]
            out.danger_flipped += weight * tally[flipped, seat]
        if tally[MISSING, seat] == 0 and tally[TRAPS, seat] == 0:
            margin = min(margin, total - sign * (tally[TOTAL, seat] - SLOTS * scale[0]) / scale[1])
    out.total += weight * total
    out.extreme += weight * abs(total)
    out.own_odds += weight * tally[now, me]
    out.margin += weight * max(margin, -2.0) / 2


@inner
def _describe_outlook(
    known: Knowledge, tally: Tally, card: int, back: int, scale: Scale, out: Outlook
) -> None:
    """The outlook after laying a card, known or not."""
    public = known.public
    count = 0
    for maybe in range(CARDS):
        count += could_be(known, maybe, back)
    weight = 1 / count if card == UNKNOWN else 1.0
    for maybe in range(CARDS):
        if maybe == card or (card == UNKNOWN and could_be(known, maybe, back)):
            count_card(public, tally, known.seat, maybe, 1.0)
            add_outlook(known, tally, public.faces.season[maybe] == 1, weight, scale, out)
            count_card(public, tally, known.seat, maybe, -1.0)


@inner
def _plan_second_card(candidates: Sequence[Candidate], first: Candidate, index: int) -> None:
    best = 0.0
    for other in range(len(candidates)):
        second = candidates[other].face
        if other != index and second.known and not second.trap:
            sign = (1 - 2 * first.face.season) * (1 - 2 * second.season)
            best = max(best, sign * (first.face.value + second.value))
            first.heart_follow_up += first.face.heart * second.heart
    first.follow_up = best / 2


@inner
def describe_moves(
    known: Knowledge, position: Position, actions: NDArray[np.int64], candidates: Sequence[Candidate]
) -> None:
    """One candidate for each legal action. They come zeroed."""
    public = known.public
    scale = scale_of(public)
    tally = blank_tally()
    count_laid(public, tally)
    blind, blind_back = NONE, NONE  # the last unseen candidate, whose outlook the next one can share
    for index in range(len(actions)):
        action, out = actions[index], candidates[index]
        verb = VERB_OF[action]
        clawing, place = not lays_card(verb), action - verb
        away, slot = place // SLOTS, place % SLOTS
        seat = wrap(known.seat + away, public.players)
        card, back = _top_card(public), int(known.top_back)
        if verb in (Action.TAKE, Action.CLAW):
            out.from_hand, out.claws_laid = not clawing, clawing
            out.own = away == 0
            out.away = away / public.players
            out.owner = position.seats[away].standing
            if clawing:
                card = int(public.laid[seat, slot])
                _describe_card(public, card, scale, out.face)
                _describe_card(public, public.laid[seat, 1 - slot], scale, out.sibling)
            else:
                card, back = int(known.hands[seat, slot]), int(known.backs[seat, slot])
                out.face, out.sibling = position.seats[away].hand[slot], position.seats[away].hand[1 - slot]
                out.others_see = slot < public.outward[seat]
                out.owner_sees = not out.others_see
        elif verb in (Action.RIVER, Action.CLAW_RIVER):
            card = int(public.river[slot])
            out.from_river, out.claws_river = not clawing, clawing
            out.face, out.sibling = position.river[slot], position.river[1 - slot]
            out.others_see = 1
        elif verb == Action.CLAW_NONE:
            out.claws_nothing = 1
        else:
            out.face = position.top
        out.denies_rival = out.face.heart * min(position.rivals_can_pair, 1)
        out.denies_partner = out.face.heart * position.partner_can_pair
        out.second_card = position.seats[0].standing.started
        out.rivals_finished = position.rival_takes == 0
        if clawing:
            count_card(public, tally, seat, card, -out.claws_laid)
            add_outlook(known, tally, False, 1.0, scale, out.outlook)
            count_card(public, tally, seat, card, out.claws_laid)
        elif card == UNKNOWN and blind != NONE and back == blind_back:
            out.outlook = candidates[blind].outlook
        else:
            _describe_outlook(known, tally, card, back, scale, out.outlook)
            if card == UNKNOWN:
                blind, blind_back = index, back
    if not position.seats[0].standing.started:
        for index in range(len(actions)):
            _plan_second_card(candidates, candidates[index], index)
