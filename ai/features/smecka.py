"""Fills in Smečka's features."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from brloh.ai.features.seats import wrap
from brloh.ai.features.smecka_odds import (
    AS_IS,
    FLIPPED,
    HEARTS,
    MISSING,
    TOTAL,
    TRAPS,
    Race,
    blank_race,
    count_card,
    count_laid,
    direction,
    judge,
    signed_value,
)
from brloh.ai.features.smecka_records import Candidate, Face, Outlook, Position, Standing
from brloh.engine.jit import inner
from brloh.engine.layout import NONE, UNKNOWN
from brloh.engine.smecka.state import (
    CARDS,
    SLOTS,
    WINS_NEEDED,
    Action,
    Knowledge,
    Objective,
    Phase,
    Public,
)

Scale = tuple[float, float]  # the deck's signed mean and standard deviation


@inner
def _scale(public: Public) -> Scale:
    total = squares = np.int32(0)  # Narrow sums are done more at a time.
    for card in range(CARDS):
        value = public.faces.value[card]
        total, squares = np.int32(total + value), np.int32(squares + value * value)
    mean = total / CARDS
    return mean * direction(public), math.sqrt(max(squares / CARDS - mean * mean, 0.25))


@inner
def _could_be(know: Knowledge, card: int, back: int) -> int:
    could: int = know.unseen[card] & ((back == NONE) | (know.public.faces.colour[card] == back))
    return could


@inner
def _show_known(public: Public, card: int, scale: Scale, face: Face) -> None:
    """All zero for NONE."""
    faces, known = public.faces, card >= 0
    face.known = known
    face.value = known * (signed_value(public, card) - scale[0]) / scale[1]
    face.heart = known & faces.heart[card]
    face.season = known & faces.season[card]
    face.claw = known & faces.claw[card] & ~public.spent[card]
    face.trap = known & faces.trap[card]


@inner
def _add_face(face: Face, total: Face) -> None:
    total.known += face.known
    total.value += face.value
    total.heart += face.heart
    total.season += face.season
    total.claw += face.claw
    total.trap += face.trap


@inner
def _show_unseen(know: Knowledge, back: int, scale: Scale, face: Face) -> None:
    """The average of the unseen cards with that back."""
    public, faces = know.public, know.public.faces
    count = value = hearts = seasons = claws = traps = np.int16(0)
    for card in range(CARDS):
        counts = _could_be(know, card, back)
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
def _describe_standing(know: Knowledge, race: Race, seat: int, scale: Scale, out: Standing) -> None:
    public = know.public
    out.rival = (seat != know.seat) & (abs(seat - know.seat) != public.sides)
    out.partner = abs(seat - know.seat) == public.sides
    out.scored = public.wins[seat] > 0
    out.match_point = public.wins[seat] == WINS_NEEDED - 1
    out.order = (seat - public.starter) / public.players + (seat < public.starter)
    out.started = race[MISSING, seat] < SLOTS
    out.finished = race[MISSING, seat] == 0
    out.total = (race[TOTAL, seat] - (SLOTS - race[MISSING, seat]) * scale[0]) / scale[1]
    out.heart = race[HEARTS, seat]
    out.trap = race[TRAPS, seat] > 0
    out.odds = race[AS_IS, seat]
    out.odds_flipped = race[FLIPPED, seat]


@inner
def describe_position(know: Knowledge, out: Position) -> None:
    """`out` comes zeroed."""
    public = know.public
    scale = _scale(public)
    race = blank_race()
    count_laid(public, race)
    judge(public, race, scale[0], scale[1])
    if public.stock_size:
        _show_unseen(know, know.top_back, scale, out.top)
    else:
        _show_known(public, public.clawed[0], scale, out.top)
    for away in range(public.players):
        seat = wrap(know.seat + away, public.players)
        place = out.seats[away]
        _describe_standing(know, race, seat, scale, place.standing)
        for slot in range(SLOTS):
            card, back = know.hands[seat, slot], know.backs[seat, slot]
            if card >= 0:
                _show_known(public, card, scale, place.hand[slot])
                _add_face(place.hand[slot], out.in_sight)
            elif card == UNKNOWN and public.stock_size and back == know.top_back:
                place.hand[slot] = out.top  # type: ignore[index]
            elif card == UNKNOWN:
                _show_unseen(know, back, scale, place.hand[slot])
        total, first = (
            place.standing.total,
            (signed_value(public, public.laid[seat, 0]) - scale[0]) / scale[1],
        )
        place.best_laid = max(first, total - first) if place.standing.finished else total
        courting = race[HEARTS, seat] * race[MISSING, seat]
        out.rival_takes += place.standing.rival * race[MISSING, seat] / 4
        out.partner_takes += place.standing.partner * race[MISSING, seat] / 2
        out.rivals_courting += place.standing.rival * courting
        out.partner_courting += place.standing.partner * courting
    for slot in range(SLOTS):
        _show_known(public, public.river[slot], scale, out.river[slot])
        _add_face(out.river[slot], out.in_sight)
    out.in_sight.known /= 4
    out.in_sight.value /= 2
    out.players[public.players - 3] = 1
    out.pairs = public.sides != public.players
    out.clawing = public.phase == Phase.CLAW
    out.lone_wolf = public.objective == Objective.LONE_WOLF
    unseen = 0
    for card in range(CARDS):
        unseen += know.unseen[card]
    out.unseen = unseen / CARDS
    out.deck_size = (public.stock_size + public.clawed_size) / CARDS


@inner
def _add_outlook(know: Knowledge, race: Race, flips: bool, weight: float, scale: Scale, out: Outlook) -> None:
    public, me = know.public, know.seat
    if race[HEARTS, me] >= 2:
        out.pairing += weight
        out.own_odds += weight
        out.side_odds += weight
        out.side_odds_flipped += weight
        return
    judge(public, race, scale[0], scale[1])
    now, flipped, sign = (FLIPPED, AS_IS, -1) if flips else (AS_IS, FLIPPED, 1)
    total = sign * (race[TOTAL, me] - (SLOTS - race[MISSING, me]) * scale[0]) / scale[1]
    margin = 2.0
    for seat in range(public.players):
        if seat == me or abs(seat - me) == public.sides:
            out.side_odds += weight * race[now, seat]
            out.side_odds_flipped += weight * race[flipped, seat]
            continue
        if public.wins[seat] == WINS_NEEDED - 1:
            out.danger += weight * race[now, seat]
            out.danger_flipped += weight * race[flipped, seat]
        if race[MISSING, seat] == 0 and race[TRAPS, seat] == 0:
            margin = min(margin, total - sign * (race[TOTAL, seat] - SLOTS * scale[0]) / scale[1])
    out.total += weight * total
    out.extreme += weight * abs(total)
    out.own_odds += weight * race[now, me]
    out.margin += weight * max(margin, -2.0) / 2


@inner
def _look_ahead(know: Knowledge, race: Race, card: int, back: int, scale: Scale, out: Outlook) -> None:
    """The outlook after laying a card, known or not."""
    public = know.public
    count = 0
    for maybe in range(CARDS):
        count += _could_be(know, maybe, back)
    weight = 1 / count if card == UNKNOWN else 1.0
    for maybe in range(CARDS):
        if maybe == card or (card == UNKNOWN and _could_be(know, maybe, back)):
            count_card(public, race, know.seat, maybe, 1.0)
            _add_outlook(know, race, public.faces.season[maybe] == 1, weight, scale, out)
            count_card(public, race, know.seat, maybe, -1.0)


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
    know: Knowledge, position: Position, actions: NDArray[np.int64], candidates: Sequence[Candidate]
) -> None:
    """One candidate for each legal action. They come zeroed."""
    public = know.public
    scale = _scale(public)
    race = blank_race()
    count_laid(public, race)
    blind, blind_back = NONE, NONE  # the last unseen candidate, whose outlook the next one can share
    for index in range(len(actions)):
        action, out = actions[index], candidates[index]
        clawing = action >= Action.CLAW
        place = action - Action.CLAW if clawing else action  # the two verbs number their places alike
        away, slot = place // SLOTS, place % SLOTS
        seat = wrap(know.seat + away, public.players)
        card, back = _top_card(public), int(know.top_back)
        if place < Action.RIVER:
            out.from_hand, out.claws_laid = not clawing, clawing
            out.own = away == 0
            out.away = away / public.players
            out.owner = position.seats[away].standing
            if clawing:
                card = int(public.laid[seat, slot])
                _show_known(public, card, scale, out.face)
                _show_known(public, public.laid[seat, 1 - slot], scale, out.sibling)
            else:
                card, back = int(know.hands[seat, slot]), int(know.backs[seat, slot])
                out.face, out.sibling = position.seats[away].hand[slot], position.seats[away].hand[1 - slot]
                out.others_see = slot < public.outward[seat]
                out.owner_sees = not out.others_see
        elif place < Action.DECK:
            card = int(public.river[slot])
            out.from_river, out.claws_river = not clawing, clawing
            out.face, out.sibling = position.river[slot], position.river[1 - slot]
            out.others_see = 1
        elif clawing:
            out.claws_nothing = 1
        else:
            out.face = position.top
        out.denies_rival = out.face.heart * min(position.rivals_courting, 1)
        out.denies_partner = out.face.heart * position.partner_courting
        out.second_card = position.seats[0].standing.started
        out.last_word = position.rival_takes == 0
        if clawing:
            count_card(public, race, seat, card, -out.claws_laid)
            _add_outlook(know, race, False, 1.0, scale, out.outlook)
            count_card(public, race, seat, card, out.claws_laid)
        elif card == UNKNOWN and blind != NONE and back == blind_back:
            out.outlook = candidates[blind].outlook
        else:
            _look_ahead(know, race, card, back, scale, out.outlook)
            if card == UNKNOWN:
                blind, blind_back = index, back
    if not position.seats[0].standing.started:
        for index in range(len(actions)):
            _plan_second_card(candidates, candidates[index], index)
