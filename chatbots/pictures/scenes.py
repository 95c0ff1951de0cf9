"""What a picture of a table shows, as JSON. A scene may wait in storage, so only ever add to its format."""

from collections.abc import Sequence
from typing import Any

from brloh.chatbots.text.markup import plain
from brloh.engine.events import Event
from brloh.engine.medved import events as medved
from brloh.engine.medved.state import TURN_LIMIT
from brloh.engine.medved.view import MedvedView
from brloh.engine.smecka import events as smecka
from brloh.engine.smecka.deck import ForestCard
from brloh.engine.smecka.state import WINS_NEEDED
from brloh.engine.smecka.view import HeldCard, SmeckaView
from brloh.engine.view import View

FORMAT = 1
DISCARDS_SHOWN = 3

Json = dict[str, Any]


def scene(view: View, events: Sequence[Event], names: Sequence[str]) -> Json:
    """The table as the view's audience knows it. Of the events, only public details are read."""
    common = {
        "format": FORMAT,
        "names": [plain(name) for name in names],
        "seat": view.seat,
        "to_act": list(view.to_act),
        "winners": list(view.winners),
    }
    if isinstance(view, MedvedView):
        return common | _medved(view) | {"last": _medved_last(events)}
    assert isinstance(view, SmeckaView)
    return common | _smecka(view) | {"last": _smecka_last(events, view.over)}


def _medved(view: MedvedView) -> Json:
    return {
        "turn": min(view.turn + 1, TURN_LIMIT),
        "seats": [
            {"size": seat.hand_size, "known": _words(seat.known), "parts": _words(seat.parts)}
            for seat in view.seats
        ],
        "books": [
            {
                "bear": str(book.bear),
                "size": book.size,
                "pirates_out": book.pirates_out,
                "pirate_percent": round(100 * book.pirate_odds),
                "pages": _words(book.pages or ()),
            }
            for book in view.books
        ],
        "deck": view.deck_size,
        "discards": len(view.discards),
        "newest_discards": _words(view.discards[-DISCARDS_SHOWN:]),
    }


def _words(words: Sequence[str]) -> list[str]:
    return [str(word) for word in words]


def _medved_last(events: Sequence[Event]) -> Json | None:
    """The latest turn in which something was done, as a row of signs."""
    last: Json | None = None
    fresh = True
    for event in events:
        if isinstance(event, medved.TurnBegan):
            fresh = True
        elif signs := _signs(event, opens=fresh):
            if fresh or last is None:
                last, fresh = {"seat": getattr(event, "seat"), "signs": []}, False  # noqa: B009
            last["signs"] += signs
    return last


def _signs(event: Event, opens: bool) -> list[str]:
    """A move's lesser steps show only when they open the row."""
    match event:
        case medved.Passed():
            return ["word pass"]
        case medved.HandedInSet(_, book):
            return [f"set {book}", "arrow", f"book {book}"]
        case medved.PlayedEdward(_, book):
            return ["card edward", "arrow", f"book {book}"]
        case medved.PlayedExplorer(_, book):
            return ["card explorer", "arrow", f"book {book}", "eye"]
        case medved.PlayedCorsair(_, victim):
            return ["card corsair", "arrow", f"seat {victim}"]
        case medved.PlayedDigger(_, card):
            return ["card digger", "arrow", f"card {card}"]
        case medved.PlayedPipp(_, card):
            return ["card pipp", "arrow", f"card {card}"]
        case medved.PlayedCrabson(_, books):
            return ["card crabson", "arrow", *(f"book {book}" for book in books)]
        case medved.PlayedSuppino():
            return ["card suppino"]
        case medved.PlayedWarren():
            return ["card warren"]
        case medved.FoundPart(_, book):
            return [f"part {book}"]
        case medved.FoundPirate(_, book):
            return [f"pirate {book}"]
        case medved.Defended():
            return ["card knight"]
        case medved.Kept() if opens:
            return ["card suppino"]
        case medved.Paid() if opens:
            return ["card edward"]
        case medved.LostHand() if opens:
            return ["word lost-hand"]
        case medved.Discarded(_, card) if opens:
            return ["word discard", f"card {card}"]
    return []


def _smecka(view: SmeckaView) -> Json:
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
    }


def _face(card: ForestCard | None) -> Json | None:
    if card is None:
        return None
    return {"colour": str(card.colour), "value": card.value, "symbols": _words(card.symbols)}


def _held(held: HeldCard | None) -> Json | None:
    if held is None:
        return None
    return (_face(held.card) or {"colour": held.back and str(held.back)}) | {"outward": held.outward}


def _smecka_last(events: Sequence[Event], over: bool) -> Json | None:
    last: Json | None = None
    for event in events:
        match event:
            case smecka.Took(seat, _, source, owner, slot, laid_slot):
                origin = [part for part in (str(source), owner, slot) if part is not None]
                last = {"seat": seat, "from": origin, "to": ["laid", seat, laid_slot]}
            case smecka.SeasonChanged() if last:
                last["flipped"] = True
            case smecka.Clawed(seat, _, owner, slot):
                place = ["river", slot] if owner is None else ["laid", owner, slot]
                last = (last or {}) | {"seat": seat, "clawed": place}
            case smecka.ClawDeclined(seat):
                last = last or {"seat": seat}
            case smecka.RoundEnded() if not over:
                last = {"round": event.round + 1, "winner": event.winner}
    return last
