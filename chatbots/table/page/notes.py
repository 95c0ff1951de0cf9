"""What a person is told or asked on whichever screen they have open.

A table's calls and turns are read from the table, so they outlast a reload and go once they are answered.
All else is the chat's own message. It is shown to whom it is addressed or `calls`, and the last message of a
table or a tournament to all who are in it. So a feature that speaks in the chat needs no code here.
"""

from collections.abc import Iterator

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.live import PLATFORM
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.screens import Button
from brloh.chatbots.contract.wire import Note
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.club.render import Sheet
from brloh.chatbots.table.coach.course import Course
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.core.step import Remark
from brloh.chatbots.table.page.access import Visitor
from brloh.chatbots.table.page.routes import Route, buttons
from brloh.chatbots.table.people.audience import without_commands
from brloh.chatbots.table.play.commands import Join, Leave, Resume
from brloh.chatbots.table.play.model import Stage, Status, Table
from brloh.chatbots.table.play.render import questions, results
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.markup import bold, rich

News = Message | Remark


def subjects_of(news: News) -> set[str]:
    """The pages that watch any of these are offered it. A prompt is left out: the table says as much."""
    if isinstance(news, Remark):
        return {news.table}
    if news.turn:
        return set()
    subjects = {tag("names", person) for person in (news.to, *news.calls) if isinstance(person, Person)}
    if news.to.platform == PLATFORM and not isinstance(news.to, Person):
        subjects.add(news.to.chat_key)  # A person's home has no other way to show it.
    return subjects | ({news.table} if news.table and news.role is Role.FINAL else set())


def asks(visitor: Visitor, route: Route) -> Iterator[Note]:
    """What the person's tables want of them now."""
    for table in visitor.own_tables:
        index, is_shown = table.seat_of(visitor.person), route == Route("table", table.key)
        assert index is not None
        is_called = table.seats[index].status is Status.ASKED and not is_shown
        has_offer = bool(table.offers) and index not in table.offers
        has_turn = not is_shown and table.running and table.seats[index].active and index in table.game.to_act
        # The AI can wait, but a person should not have to. The home lists the turns that are in no hurry.
        is_pressing = table.is_fast if route.kind == "home" else len(table.people) > 1
        if is_called or has_offer or (has_turn and is_pressing):
            yield _ask(visitor.display(table), index, is_called=is_called, has_offer=has_offer)


def _ask(display: Display, index: int, *, is_called: bool, has_offer: bool) -> Note:
    table, say, person = display.table, display.say, display.table.seats[index].person
    assert person is not None
    look = Route("table", table.key).button(say("page-open-it"))
    if has_offer:
        text = questions.call_off_question(display)
        return Note(
            f"offer {table.key} {min(table.offers.values())}",
            rich(text),
            [buttons(questions.answers_to_offer(display))],
        )
    if not is_called:
        return Note(
            f"turn {table.key} {table.decision.number}",
            rich(say("page-your-turn", table=display.label)),
            [[look]],
        )
    names = display.people(number for number, seat in enumerate(table.seats) if seat.active)
    if table.stage is Stage.PLAYING:
        why, choices = "resume", buttons(display.offer(Resume(), to=[person]))
    else:
        why = (
            "fixture"
            if table.tournament
            else "match"
            if table.is_fixed
            else "rematch"
            if table.previous
            else "deal"
        )
        choices = buttons(
            [display.button(Join(), say("button-ready"))],
            [] if table.is_fixed else [display.button(Leave(), say("page-decline"))],
        )
    title = display.presenter.title(display.audience.catalogue) if table.setup.game else "Brloh"
    lines = [f"{bold(title)}: {say(f'page-call-{why}', names=names)}"]
    lines += (
        [say("ready-wait", time=display.audience.duration(table.call.wait))]
        if table.call and table.call.wait
        else []
    )
    return Note(f"call {table.key} {table.seats[index].seen_at}", rich("\n".join(lines)), [[*choices, look]])


def remark_line(visitor: Visitor, remark: Remark) -> str:
    if (table := visitor.table(remark.table)) is None:
        return ""
    display = visitor.display(table)
    names = [] if remark.seat is None else display.own_names[remark.seat :]
    name = {"name": names[0]} if names else {}
    return display.say(remark.key, **name, **remark.values)


def note_of(visitor: Visitor, message: Message, route: Route, name: str) -> Note | None:
    """None if it is not for this viewer, or if the screens and `asks` show the same."""
    store, person, text = visitor.step.store, visitor.person, message.full_text
    choices = [row for row in (buttons(row) for row in message.choices) if row]
    is_called = person is not None and (message.to == person or person in message.calls)
    is_at_home = not isinstance(message.to, Person) and message.to.chat_key == visitor.home_chat.key
    if message.secret and not (is_called or is_at_home):
        return None
    if message.secret and not (choices or message.calls or message.role is Role.FINAL):
        return None  # cards, or a link
    if table := store.get(Table, message.table):
        if (
            message.role is not Role.FINAL
            or route.key == table.key
            or not (table.dealt and visitor.seat_at(table))
        ):
            return None
        display = visitor.display(table)
        text = "\n".join([bold(display.label), *results.result_lines(display)])
        return Note(f"end {table.key}", rich(text), [[_look(visitor, Route("table", table.key))]])
    if current := store.get(Tournament, message.table):
        if route.key == current.key or not visitor.tournament(current.key):
            return None
        if message.role is not Role.FINAL:
            text = "\n".join(message.news)
        else:
            over = Sheet(visitor.step, current, visitor.audience).audience.say("page-tournament-over")
            text = f"{bold(over)}\n{message.text}"
        choices = [[_look(visitor, Route("tournament", current.key))]]
    elif store.get(Course, message.table):
        return None
    text = without_commands(text)
    return Note(name, rich(text), choices) if text else None


def _look(visitor: Visitor, route: Route) -> Button:
    return route.button(visitor.audience.say("page-open-it"))
