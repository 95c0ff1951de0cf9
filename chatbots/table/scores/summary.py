"""The weekly summary: on Monday, a few lines for each chat that has played in the week before."""

from collections.abc import Callable
from datetime import date, timedelta

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Rows
from brloh.chatbots.table.core.commands import ADMINS, Command, Refusal, Words
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import Chat, chat_at
from brloh.chatbots.table.people.naming import distinct_names
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.scores.model import leaderboards_of, ranked, totals

POSTING_HOUR = 10
PLAYERS_LISTED = 5
WEEK = timedelta(7)


class Summary(Command, name="summary"):
    """Shows this week so far, or turns Monday's post on or off."""

    menus, in_help, anonymous, admin_matters = ADMINS, "never", True, True
    on: bool | None = None

    @classmethod
    def read(cls, words: Words) -> "Summary":
        if words.text and not words.means("on", "off"):
            raise Refusal("summary-how")
        return cls(words.means("on") if words.text else None)


class Week(Document):
    """A summary that is still to be posted. The scores themselves are in the leaderboards."""

    kind = "week"
    place: Place  # where the week's first game was played
    owner: Person | None = None  # whose private chat it is
    monday: date
    post_at: float

    def tags(self) -> set[str]:
        return {tag("names", self.owner)} if self.owner else set()

    def due_at(self) -> float:
        return self.post_at


def summary(request: Request, command: Summary, chat: Chat) -> None:
    step, audience = request.step, request.audience
    if command.on is None:
        lines = _lines(step, audience, _monday(step, chat)) or [request.say("summary-empty")]
        request.post("\n".join([request.say("summary-so-far"), *lines]), _switch(audience))
        return
    if not (request.admin or request.sender.private):
        raise Refusal("admins-only")
    chat.summary = command.on
    request.save()
    _schedule(step, request.sender.place)
    request.post(request.say("summary-on" if command.on else "summary-off"))


def played(step: Step, table: Table) -> None:
    for spot in table.spots:
        _schedule(step, spot.place)


def tick(step: Step, week: Week) -> None:
    chat = chat_at(step, week.place)
    audience = Audience(chat, private=chat.owner is not None)
    if chat.calendar.is_night(step.now):
        week.post_at = chat.calendar.daytime(step.now)
        return
    is_last_week = week.monday + WEEK == _monday(step, chat)  # After a long outage it is no news.
    if is_last_week and _is_on(chat) and (lines := _lines(step, audience, week.monday)):
        text = "\n".join([audience.say("summary"), *lines, *audience.typing_help("summary-stop")])
        step.send(Message(week.place, text, choices=_switch(audience), language=chat.language))
    step.store.remove(week)
    _schedule(step, week.place)


def readdress(step: Step, chat_key: str, rename: Callable[[Place], Place]) -> None:
    if week := step.store.get(Week, _key(chat_key)):
        place = rename(week.place)
        step.store.remove(week)
        step.store.add(week.model_copy(update={"key": _key(place.chat_key), "place": place}))


def _schedule(step: Step, place: Place) -> None:
    chat = chat_at(step, place)
    monday = _monday(step, chat)
    if _is_on(chat) and step.store.get(Week, _key(place.chat_key)) is None:
        boards = leaderboards_of(step, chat.key).values()
        if totals(boards, monday, monday + WEEK):
            post_at = chat.calendar.at(monday + WEEK, POSTING_HOUR)
            step.store.add(
                Week(key=_key(place.chat_key), place=place, owner=chat.owner, monday=monday, post_at=post_at)
            )


def _lines(step: Step, audience: Audience, monday: date) -> list[str]:
    scores = totals(leaderboards_of(step, audience.chat.key).values(), monday, monday + WEEK)
    names = distinct_names(step, audience, [Person.from_key(player) for player in scores])
    lines = [
        audience.say("top-period-line", place=place, name=names[player], **scores[player].model_dump())
        for player, place in ranked({player: score.won for player, score in scores.items()}).items()
    ]
    more = len(lines) - PLAYERS_LISTED
    return lines[:PLAYERS_LISTED] + ([audience.say("and-more", count=more)] if more > 0 else [])


def _switch(audience: Audience) -> Rows:
    on = not _is_on(audience.chat)
    return audience.buttons(
        [Summary(on).button(audience.say("button-summary-on" if on else "button-summary-off"))]
    )


def _is_on(chat: Chat) -> bool:
    return chat.owner is None if chat.summary is None else chat.summary


def _monday(step: Step, chat: Chat) -> date:
    today = chat.calendar.day(step.now)
    return today - timedelta(today.weekday())


def _key(chat_key: str) -> str:
    return f"week {chat_key}"
