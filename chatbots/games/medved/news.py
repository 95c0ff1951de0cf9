"""Medvěd's events in plain words, about a line for a move."""

from collections.abc import Sequence
from itertools import groupby

from brloh.chatbots.games.medved import cards
from brloh.chatbots.games.phrases import Report
from brloh.chatbots.table.core.presenter import Wording
from brloh.engine import Event, GameOver
from brloh.engine.medved import events as ev
from brloh.engine.medved.names import Card
from brloh.engine.medved.state import TURN_LIMIT
from brloh.engine.medved.view import MedvedView

_COMBINED = {ev.Drew: "drew", ev.Paid: "paid", ev.Discarded: "discarded"}  # a run of each is one sentence
_PHASE_TIPS = {"defend": "defend", "offer": "suppino", "discard": "discard"}
_EVENT_TIPS = {
    ev.FoundPart: "part",
    ev.FoundPirate: "pirate",
    ev.PlayedCorsair: "corsair",
    ev.PlayedExplorer: "explorer",
    ev.PlayedDigger: "digger",
    ev.PlayedCrabson: "crabson",
    ev.PlayedEdward: "edward",
    ev.PlayedPipp: "pipp",
    ev.PlayedWarren: "warren",
}


def news(events: Sequence[Event], wording: Wording, seat: int | None) -> list[str]:
    report = Report(wording, seat)
    before: type | None = None
    for kind, group in groupby((event.seen_by(seat) for event in events), type):
        run = list(group)
        same_line = bool(report.lines) and _continues_line(run[0], before)
        if kind in _COMBINED:
            sentence = _combined(run, report, same_line)
        else:
            sentence = " ".join(filter(None, (_sentence(event, report) for event in run)))
        if sentence:
            report.add(sentence, same_line)
        before = kind
    return report.lines


def is_pressing(events: Sequence[Event], seat: int) -> bool:
    return any(isinstance(event, ev.PlayedExplorer) and event.seat == seat for event in events)


def tips(view: MedvedView, events: Sequence[Event], seat: int) -> list[str]:
    """The most urgent first."""
    if view.over:
        return []
    now = ["goal" if view.turn < view.players else None, _PHASE_TIPS.get(view.phase)]
    own = [event for event in reversed(events) if getattr(event, "seat", None) == seat]
    names = [*(now if seat in view.to_act else ()), *(_EVENT_TIPS.get(type(event)) for event in own)]
    return [f"medved-tip-{name}" for name in dict.fromkeys(names) if name]


def _continues_line(event: Event, before: type | None) -> bool:
    """Whether the event belongs on the line of the move before it."""
    match event:
        case ev.Drew():
            return before is ev.PlayedWarren
        case ev.LostHand():
            return not event.yielded
    return isinstance(event, ev.Paid | ev.FoundPart | ev.FoundPirate | ev.Discarded)


def _combined(run: Sequence[Event], report: Report, same_line: bool) -> str:
    events = [event for event in run if isinstance(event, ev.Drew | ev.Paid | ev.Discarded)]
    seen = [event.card for event in events if event.card]
    if not seen:
        return ""
    say, first = report.wording.say, events[0]
    listed = cards.as_objects(say, seen)
    if isinstance(first, ev.Drew):
        return say("medved-news-drew", cards=listed)
    key = f"medved-news-{_COMBINED[type(first)]}"
    if same_line and first.seat != report.reader:
        return say(f"{key}.also", cards=listed)
    return report.tell(key, first.seat, cards=listed)


def _sentence(event: Event, report: Report) -> str:
    say = report.wording.say

    def told(what: str, seat: int, card: Card | None = None, target: int | None = None, **more: str) -> str:
        forms = cards.forms(say, card) if card else {}
        return report.tell(f"medved-news-{what}", seat, target, **forms, **more)

    match event:
        case ev.Passed(seat):
            return told("pass", seat)
        case ev.HandedInSet(seat, book):
            return told("set", seat, book)
        case ev.PlayedEdward(seat, book):
            return told("edward", seat, book)
        case ev.PlayedCorsair(seat, victim, card):
            return told("corsair", seat, card, victim)
        case ev.PlayedExplorer(seat, book, pages):
            return told("explorer", seat, book, pages=cards.pages(book, pages or ()))
        case ev.PlayedDigger(seat, card):
            return told("digger", seat, card)
        case ev.PlayedCrabson(seat, books):
            return told("crabson", seat, books=say.listed([cards.PARTS[book] for book in books]))
        case ev.PlayedPipp(seat, card):
            return told("pipp", seat, card)
        case ev.PlayedSuppino(seat):
            return told("suppino", seat)
        case ev.Offered(seat, to, card):
            return told("offered", seat, card, to)
        case ev.Kept(seat, card, ()):
            return told("kept-only", seat, card)
        case ev.Kept(seat, card, rest):
            return told("kept", seat, card, rest=cards.as_objects(say, rest))
        case ev.PlayedWarren(seat):
            return told("warren", seat)
        case ev.Defended(seat):
            return told("defended", seat)
        case ev.Dealt(_, dealt) if dealt:
            return say("medved-news-dealt", cards=cards.as_objects(say, dealt))
        case ev.Reshuffled():
            return say("medved-news-reshuffled")
        case ev.FoundPart(seat, book, held):
            part = say(f"medved-part-{book}.object")
            return report.tell("medved-news-part", seat, part=part, icon=cards.PARTS[book], held=held)
        case ev.FoundPirate():
            return say("medved-news-pirate")
        case ev.LostHand(seat, ()):
            return report.tell("medved-news-nothing-lost", seat)
        case ev.LostHand(seat, lost, yielded):
            listed = cards.as_objects(say, reversed(lost))
            return report.tell("medved-news-yielded" if yielded else "medved-news-lost", seat, cards=listed)
        case GameOver(()):
            return say("medved-news-turn-limit", turns=TURN_LIMIT)
    return ""
