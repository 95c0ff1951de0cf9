"""Why a partner took or clawed a player's card, from what a spectator knew. locales/ has the sentences."""

from typing import cast

from brloh.ai.claims import Claim, claim
from brloh.ai.games.smecka.standing import Standing
from brloh.engine import Game
from brloh.engine.smecka.deck import ForestCard, Symbol
from brloh.engine.smecka.events import Took
from brloh.engine.smecka.state import SLOTS
from brloh.engine.smecka.view import SmeckaView

HEART, SEASON, CLAW, TRAP = Symbol


def reason(game: Game, seat: int) -> Claim | None:
    """For the round that the last move ended. A Claw is explained before a take, since it stings more."""
    end = cast(SmeckaView, game.view(None))
    if end.trail and not end.over:
        return None
    partner, record = (seat + len(game.sides)) % game.players, game.record()
    replay, takes, claws = Game.from_record(record | {"moves": []}), [], []
    for mover, notation in record["moves"]:
        view = cast(SmeckaView, replay.view(None))
        events = replay.play(mover, notation)
        move = next(each for each in view.public_moves if str(each) == notation)
        if (view.round, mover, move.seat) == (end.round - (not end.over), partner, seat):
            now = Standing.of(view)
            if clawed := move.verb == "claw" and now.clawed_by(move)[0]:
                claws.append(_clawing(now, clawed))
            else:
                card = next(event.card for event in events if isinstance(event, Took))
                takes.append(_taking_blind(now, seat, card) if now.is_hidden(move) else _taking(now, card))
    return next(reversed(claws or takes), None)


def _clawing(now: Standing, card: ForestCard) -> Claim:
    if TRAP in card.symbols:
        return claim("clawed-trap", card=card)
    if now.leader is not None and now.leader in now.rivals:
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
    if after.leader is not None and after.leader in now.friends and now.leader not in now.friends:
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
