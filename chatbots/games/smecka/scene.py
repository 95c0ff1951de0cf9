"""The data for Smečka's picture. Queued messages store it, so only ever add to its format."""

from collections.abc import Sequence
from typing import Any

from brloh.engine import Event
from brloh.engine.smecka import events as ev
from brloh.engine.smecka.deck import ForestCard
from brloh.engine.smecka.state import WINS_NEEDED
from brloh.engine.smecka.view import HeldCard, SmeckaView


def scene_data(view: SmeckaView, events: Sequence[Event]) -> dict[str, Any]:
    deck_top = {"colour": view.top_back and str(view.top_back)} if view.deck_size else None
    return {
        "round": view.round + 1,
        "objective": str(view.objective),
        "sides": len(view.sides),
        "wins_needed": WINS_NEEDED,
        "seats": [
            {"wins": seat.wins, "hand": list(map(_held, seat.hand)), "laid": list(map(_face, seat.laid))}
            for seat in view.seats
        ],
        "river": list(map(_face, view.river)),
        "deck": view.deck_size,
        "deck_top": deck_top,
        "clawed": list(map(_face, view.clawed)),
        "last": _last_move(events, view.over),
    }


def _face(card: ForestCard | None) -> dict[str, Any] | None:
    if card is None:
        return None
    return {"colour": str(card.colour), "value": card.value, "symbols": list(map(str, card.symbols))}


def _held(held: HeldCard | None) -> dict[str, Any] | None:
    if held is None:
        return None
    return (_face(held.card) or {"colour": held.back and str(held.back)}) | {"outward": held.outward}


def _last_move(events: Sequence[Event], over: bool) -> dict[str, Any] | None:
    last: dict[str, Any] | None = None
    for event in events:
        match event:
            case ev.Took(seat, _, source, owner, slot, laid_slot):
                origin = [part for part in (str(source), owner, slot) if part is not None]
                last = {"seat": seat, "from": origin, "to": ["laid", seat, laid_slot]}
            case ev.SeasonChanged() if last:
                last["flipped"] = True
            case ev.Clawed(seat, _, owner, slot):
                place = ["river", slot] if owner is None else ["laid", owner, slot]
                last = (last or {}) | {"seat": seat, "clawed": place}
            case ev.ClawDeclined(seat):
                last = last or {"seat": seat}
            case ev.RoundEnded() if not over:
                last = {"round": event.round + 1, "winner": event.winner}
    return last
