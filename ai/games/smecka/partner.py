"""Why a partner took or clawed a player's card, from what a spectator knew. locales/ has the sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import cast

from brloh.ai.claims import Claim, claim
from brloh.ai.games.smecka.standing import Standing
from brloh.engine import Event, Game
from brloh.engine.smecka.deck import ForestCard, Symbol
from brloh.engine.smecka.events import Clawed, Dealt, RoundBegan, RoundEnded, Took
from brloh.engine.smecka.state import SLOTS
from brloh.engine.smecka.view import Objective, SmeckaView

HEART, SEASON, CLAW, TRAP = Symbol


def reasons(game: Game, seat: int, since: int | None, own_since: int | None) -> Iterator[tuple[Event, Claim]]:
    """At most one for each round. A Claw comes before a take, since it stings more."""
    ends = [event for event in game.events(None, since) if isinstance(event, RoundEnded)]
    if not ends:
        return
    view, events = cast(SmeckaView, game.view(None)), game.events(None)
    own_rounds = {event.round for event in game.events(None, own_since) if isinstance(event, RoundBegan)}
    for ended in (each for each in ends if each.round in own_rounds):
        found = list(_reasons(view, seat, events[: events.index(ended)]))
        if found:
            why = max(reversed(found), key=lambda each: each.kind.startswith("clawed"))
            yield ended, claim(why.kind, **why.facts, round=ended.round + 1)


def _reasons(view: SmeckaView, seat: int, events: Sequence[Event]) -> Iterator[Claim]:
    """One for each of the seat's cards that its partner removed in the last round among the events."""
    first, began = next((at, e) for at, e in reversed(list(enumerate(events))) if isinstance(e, RoundBegan))
    partner, average = (seat + len(view.sides)) % view.players, fmean(card.value for card in view.deck.cards)
    sign = 1 if began.objective is Objective.WOLF_PACK else -1
    now = Standing(view, partner, ((),) * view.players, sign, average, began.starter)
    outward = next(each.outward for each in events[first:] if isinstance(each, Dealt) and each.seat == seat)
    for event in events[first:]:
        if isinstance(event, Took):
            if (event.seat, event.owner) == (partner, seat):
                was_seen = outward[event.slot or 0]
                yield _taking(now, event.card) if was_seen else _taking_blind(now, seat, event.card)
            now = now.laying(event.card, event.seat)
        elif isinstance(event, Clawed) and event.owner is not None:
            if (event.seat, event.owner) == (partner, seat):
                yield _clawing(now, event.card)
            laid = [list(cards) for cards in now.laid]
            laid[event.owner].remove(event.card)
            now = replace(now, laid=tuple(map(tuple, laid)))


def _clawing(now: Standing, card: ForestCard) -> Claim:
    if TRAP in card.symbols:
        return claim("clawed-trap", card=card)
    if now.leader is not None and now.clear_leader in now.rivals:
        return claim("clawed-behind", card=card, seat=now.leader, total=now.total(now.leader))
    if now.worth(card) < 0:
        return claim("clawed-weak", card=card, objective=now.objective)
    return claim("clawed-turn", card=card)


def _taking_blind(now: Standing, holder: int, card: ForestCard) -> Claim:
    return claim("took-spare" if len(now.laid[holder]) == SLOTS else "took-blind", card=card)


def _taking(now: Standing, card: ForestCard) -> Claim:
    """For a card that faced outward."""
    after = now.laying(card)
    if after.is_paired(now.me):
        return claim("took-pairing", card=card)
    if HEART in card.symbols and now.heart_seekers:
        return claim("took-denies", card=card, seat=now.heart_seekers[0])
    if after.leader is not None and after.clear_leader in now.friends and now.leader not in now.friends:
        return claim("took-leads", card=card, total=after.total(after.leader))
    if CLAW in card.symbols:
        return claim("took-claw", card=card)
    if SEASON in card.symbols:
        return claim("took-season", card=card, objective=after.objective)
    if HEART in card.symbols and not now.laid[now.me]:
        return claim("took-heart", card=card)
    if now.worth(card) > 0 and TRAP not in card.symbols:
        return claim("took-strong", card=card, objective=now.objective)
    return claim("took-weak", card=card)
