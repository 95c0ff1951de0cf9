"""The data for Medvěd's picture. Queued messages store it, so only ever add to its format."""

from collections.abc import Sequence
from typing import Any

from brloh.engine import Event
from brloh.engine.medved import events as ev
from brloh.engine.medved.state import TURN_LIMIT
from brloh.engine.medved.view import MedvedView

DISCARDS_SHOWN = 3


def scene_data(view: MedvedView, events: Sequence[Event]) -> dict[str, Any]:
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
        "last": _last_turn(events),
    }


def _words(words: Sequence[str]) -> list[str]:
    return [str(word) for word in words]


def _last_turn(events: Sequence[Event]) -> dict[str, Any] | None:
    """The latest turn in which something was done, as a row of signs."""
    last: dict[str, Any] | None = None
    new_turn = True
    for event in events:
        if isinstance(event, ev.TurnBegan):
            new_turn = True
        elif signs := _signs(event, is_first=new_turn):
            if new_turn or last is None:
                last, new_turn = {"seat": getattr(event, "seat"), "signs": []}, False  # noqa: B009
            last["signs"] += signs
    return last


def _signs(event: Event, is_first: bool) -> list[str]:
    """The later steps of a move get signs only if the events begin with them."""
    match event:
        case ev.Passed():
            return ["word pass"]
        case ev.HandedInSet(_, book):
            return [f"set {book}", "arrow", f"book {book}"]
        case ev.PlayedEdward(_, book):
            return ["card edward", "arrow", f"book {book}"]
        case ev.PlayedExplorer(_, book):
            return ["card explorer", "arrow", f"book {book}", "eye"]
        case ev.PlayedCorsair(_, victim):
            return ["card corsair", "arrow", f"seat {victim}"]
        case ev.PlayedDigger(_, card):
            return ["card digger", "arrow", f"card {card}"]
        case ev.PlayedPipp(_, card):
            return ["card pipp", "arrow", f"card {card}"]
        case ev.PlayedCrabson(_, books):
            return ["card crabson", "arrow", *(f"book {book}" for book in books)]
        case ev.PlayedSuppino():
            return ["card suppino"]
        case ev.PlayedWarren():
            return ["card warren"]
        case ev.FoundPart(_, book):
            return [f"part {book}"]
        case ev.FoundPirate(_, book):
            return [f"pirate {book}"]
        case ev.Defended():
            return ["card knight"]
        case ev.Kept() if is_first:
            return ["card suppino"]
        case ev.Paid() if is_first:
            return ["card edward"]
        case ev.LostHand() if is_first:
            return ["word lost-hand"]
        case ev.Discarded(_, card) if is_first:
            return ["word discard", f"card {card}"]
    return []
