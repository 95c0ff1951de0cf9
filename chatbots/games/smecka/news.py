"""Smečka's events in plain words: a line for a move, and a paragraph for a round's result."""

from collections.abc import Sequence

from brloh.chatbots.games.phrases import Report
from brloh.chatbots.games.smecka import cards
from brloh.chatbots.table.core.presenter import Wording
from brloh.engine import Event
from brloh.engine.smecka import events as ev
from brloh.engine.smecka.deck import Symbol
from brloh.engine.smecka.view import Objective, SmeckaView


def news(events: Sequence[Event], wording: Wording, seat: int | None) -> list[str]:
    report = Report(wording, seat)
    for event in events:
        if sentence := _sentence(event, report):
            if report.lines and isinstance(event, ev.RoundEnded | ev.RoundBegan):
                sentence = f"\n{sentence}"  # A round's result is a paragraph of its own.
            report.add(sentence, same_line=isinstance(event, ev.SeasonChanged | ev.ClawWasSpent))
    return report.lines


def is_pressing(events: Sequence[Event], seat: int) -> bool:
    return any(isinstance(event, ev.RoundBegan) for event in events)


def tips(view: SmeckaView, events: Sequence[Event], seat: int) -> list[str]:
    """The most urgent first. A symbol is explained when the seat has laid one, or can take one in sight."""
    if seat not in view.to_act:
        return []
    player = view.seats[seat]
    in_reach = (*player.laid, *(view.river if view.phase == "take" else ()))
    symbols = {symbol for card in in_reach if card for symbol in card.symbols}
    applies: dict[str, bool] = {
        "goal": view.round == 0,
        "claw": view.phase == "claw",
        "pairs": view.teams,
        "outward": player.wins == 1,
        "blind": player.wins == 2,
        "backs": view.deck.backs_show_colour,
        **{str(symbol): symbol in symbols for symbol in (Symbol.HEART, Symbol.SEASON, Symbol.TRAP)},
    }
    return [f"smecka-tip-{name}" for name, true in applies.items() if true]


def _sentence(event: Event, report: Report) -> str:
    match event:
        case ev.RoundBegan(round, starter):
            return report.tell("smecka-news-round", starter, round=round + 1)
        case ev.Took(seat, card, source, owner):
            where = source if owner is None else "own" if owner == seat else "take"
            return report.tell(f"smecka-news-{where}", seat, owner, card=cards.face(card))
        case ev.SeasonChanged(_, objective):
            return report.wording.say("smecka-news-flipped", **cards.goal(objective, report.wording.say))
        case ev.Clawed(seat, card, owner):
            where = "claw-river" if owner is None else "claw-own" if owner == seat else "claw"
            return report.tell(f"smecka-news-{where}", seat, owner, card=cards.face(card))
        case ev.ClawDeclined(seat):
            return report.tell("smecka-news-claw-none", seat)
        case ev.ClawWasSpent():
            return report.wording.say("smecka-news-spent")
        case ev.RoundEnded():
            return _result(event, report)
    return ""


def verdict(end: ev.RoundEnded, report: Report) -> str:
    """Who won the round, and why."""
    say = report.wording.say
    if end.winner is None:
        return say("smecka-news-all-trapped", round=end.round + 1)
    sign, total = _sign(end), end.seats[end.winner].total
    was_beaten = any(sign * player.total < sign * total for player in end.seats)
    reason = "pairing" if end.verdict is ev.Verdict.PAIRING else "untrapped" if was_beaten else "total"
    why = say(f"smecka-why-{reason}", objective=str(end.objective), total=cards.number(total))
    if end.verdict is ev.Verdict.TIE_BY_ORDER:
        why = say("smecka-why-tie", why=why)
    return report.tell("smecka-news-won", end.winner, round=end.round + 1, why=why)


def _result(end: ev.RoundEnded, report: Report) -> str:
    say, sign = report.wording.say, _sign(end)
    ranked = sorted(
        enumerate(end.seats), key=lambda each: (each[0] != end.winner, each[1].trapped, sign * each[1].total)
    )
    lines = [f"{report.wording.names[seat]} {cards.tableau(player, say)}" for seat, player in ranked]
    return "\n".join([verdict(end, report), *lines])


def _sign(end: ev.RoundEnded) -> int:
    """A total times this is lower the better it is."""
    return -1 if end.objective is Objective.WOLF_PACK else 1
