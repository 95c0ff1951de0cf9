"""The way in: the actions that the hub runs.

input → `reading` → typed command → `targets` (with its check) → handler → changes → `announce`
"""

from brloh.chatbots.contract import inputs
from brloh.chatbots.contract.inputs import (
    Added,
    Chosen,
    Gone,
    Input,
    Left,
    Moved,
    Reachable,
    Typed,
    Unreadable,
)
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table import catalogue, guidance, platform_events, reading, targets, welcome
from brloh.chatbots.table.club import agreeing, changes, nights
from brloh.chatbots.table.coach import course
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.puzzle.commands import ShowPuzzle, Solve
from brloh.chatbots.table.coach.puzzle.model import subscriptions_of
from brloh.chatbots.table.core.commands import Command, Play, Refusal, read_data
from brloh.chatbots.table.core.presenter import Unclear
from brloh.chatbots.table.core.step import Action, Step
from brloh.chatbots.table.page import fetching
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.commands import Forget
from brloh.chatbots.table.people.model import Chat, chat_at
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.people.zones import SetZone
from brloh.chatbots.table.play import ai_seats, announce
from brloh.chatbots.table.play.changes import lobbies, reach, turns
from brloh.chatbots.table.play.commands import Review, ShareReview
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.table.scores import ratings, summary

_HANDLERS = catalogue.by_types([*catalogue.HANDLERS, guidance.show_help, guidance.start])


def run(step: Step, action: Action) -> None:
    """Do an action. Then settle each game that it changed, and pass each verdict on."""
    action(step)
    while step.unsettled or step.ended:
        if step.ended:
            _conclude(step, step.ended.pop(0))
            continue
        if table := step.store.get(Table, step.unsettled[0]):
            turns.settle(step, table)
            step.jobs += [ai_seats.move_job(step.config, table, index) for index in table.ai_to_act]
            lobbies.deal_for_the_freed(step, table)
        step.unsettled.pop(0)
    announce.keep_the_night(step)


def _conclude(step: Step, key: str) -> None:
    if (table := step.store.get(Table, key)) and table.verdict:
        ratings.record(step, table, table.verdict)
        summary.played(step, table)
        announce.ending(step, table)
        changes.record(step, table, table.verdict)
        nights.record(step, table, table.verdict)
        lobbies.deal_for_the_freed(step, table)


def handle(step: Step, event: Input, *, admin: bool = False) -> None:
    match event:
        case Left(person, place):
            platform_events.left(step, person, place)
        case Reachable(address):
            platform_events.reachable(step, address)
        case Gone(place):
            platform_events.gone(step, place)
        case Moved():
            platform_events.moved(step, event)
        case _:
            request = _request(step, event, admin)
            try:
                _route(request, event)
            except Unclear as unclear:
                request.reply(str(unclear))
            except Refusal as raised:
                refusal = targets.explained(request, raised)
                if refusal.choices:
                    request.post(request.say(refusal.key, **refusal.values), refusal.choices)
                elif not _is_onlookers_vote(request, event):  # Its refusal would be one more public message.
                    request.reply(request.say(refusal.key, **refusal.values))


def tick(step: Step, key: str) -> None:
    for kind, on_tick in catalogue.TICKS.items():
        if document := step.store.get(kind, key):
            on_tick(step, document)


def is_outdated(step: Step, message: Message) -> bool:
    table, turn = step.store.get(Table, message.table), message.turn
    if not (table and turn and table.stage is Stage.PLAYING and turn.decision == table.decision.number):
        return True
    return set(turn.seats).isdisjoint(table.game.to_act)


def delivered(step: Step, message: Message) -> None:
    reach.delivered(step, message)
    fetching.delivered(step, message)


def undeliverable(step: Step, message: Message, *, no_key: bool) -> None:
    reach.undeliverable(step, message, no_key=no_key)
    course.undeliverable(step, message)
    agreeing.undeliverable(step, message)


def explain_failure(step: Step, event: Input, key: str) -> None:
    """Tell the sender why an input was not applied."""
    if isinstance(event, inputs.Command | Typed | Chosen):
        request = _request(step, event, admin=False)
        request.reply(request.say(key))


def needs_admin_check(event: Input) -> bool:
    """Whether it matters if the sender runs the chat, which costs an adapter a request to find out."""
    if not isinstance(event, inputs.Command | Chosen) or event.sender.private:
        return False
    if isinstance(event, Chosen) and (read := read_data(event.data)):
        return read[1].admin_matters
    line = event.data.rpartition(":")[2] if isinstance(event, Chosen) else event.text[: reading.LONGEST_LINE]
    kind = catalogue.command_named(next(iter(line.split()), ""))
    return kind is not None and kind.admin_matters


def _request(step: Step, event: inputs.PersonsInput, admin: bool) -> Request:
    request, sender = Request(step, event.sender, admin, chosen=isinstance(event, Chosen)), event.sender
    if isinstance(event, inputs.Command):
        request.mentions, request.replied_to = event.mentions, event.replied_to
        request.unseen = event.unseen
    elif isinstance(event, Chosen):
        request.in_panel = event.in_panel
    if sender.private and not sender.language and step.store.get(Chat, sender.place.chat_key) is None:
        # A new private chat speaks the language of the table, puzzle or lesson that has brought them there.
        own = course.course_of(step, sender.person)
        languages = [
            chat_at(step, table.spots[0].place).language for table in finding.tables_of(step, sender.person)
        ]
        languages += [chat_at(step, each.place).language for each in subscriptions_of(step, sender.person)]
        request.chat.language = next(
            filter(None, [*languages, own.language if own else ""]), request.chat.language
        )
    return request


def _route(request: Request, event: inputs.PersonsInput) -> None:
    match event:
        case Added():
            platform_events.reachable(request.step, request.sender.place)
            if not _is_allowed(request):
                raise Refusal("not-allowed", chat=request.sender.place.chat)
            welcome.greet(request)
        case Unreadable() if _is_allowed(request):
            platform_events.unreadable(request)
        case Chosen():
            platform_events.heard(request)
            _carry_out(request, *reading.read_button(request, event.data))
        case inputs.Command() | Typed():
            if isinstance(event, inputs.Command) or request.sender.private or _is_seated(request):
                platform_events.heard(request)
            if read := reading.read_line(request, event):
                _carry_out(request, *read)
                return
            guidance.refuse_number(request, event.text)
            if isinstance(event, inputs.Command) and _is_allowed(request):
                guidance.refuse_misspelt(event.text)
            if request.sender.private or (isinstance(event, inputs.Command) and event.addressed):
                raise guidance.unknown(request, event.text, event.table if isinstance(event, Typed) else "")
            request.step.silent = not request.step.unsettled


def _carry_out(request: Request, key: str, command: Command) -> None:
    if not (_is_allowed(request) or _may_go_on(request, command)):
        raise Refusal("not-allowed", chat=request.sender.place.chat)
    if request.sender.anonymous and not command.anonymous:
        raise Refusal("anonymous")
    for target in targets.find(request, command, key, lambda kind: (type(command), kind) in _HANDLERS):
        if (handler := _HANDLERS.get((type(command), type(target)))) is None:
            raise Refusal("stale")
        handler(request, command, target)
    if isinstance(command, SetZone) and (waiting := zones.take_waiting(request)):
        _carry_out(request, *waiting)


def _is_allowed(request: Request) -> bool:
    sender, allowed = request.sender, request.step.config.allowed
    return not allowed or bool(allowed & {sender.place.chat, sender.person.id, sender.server})


def _may_go_on(request: Request, command: Command) -> bool:
    """What was begun in an allowed chat may be finished anywhere, even if BRLOH_ALLOW has changed since."""
    is_for_lessons = isinstance(command, Learn) or (type(command), course.Course) in _HANDLERS
    if is_for_lessons and request.sender.private and course.course_of(request.step, request.person):
        return True
    if isinstance(command, ShowPuzzle | Solve) and request.sender.private:
        return bool(subscriptions_of(request.step, request.person))
    if isinstance(command, ShareReview) or (isinstance(command, Review) and command.linked):
        return True
    return isinstance(command, Forget) or (not command.opens_table and _is_seated(request))


def _is_seated(request: Request) -> bool:
    return bool(finding.tables_of(request.step, request.person))


def _is_onlookers_vote(request: Request, event: Input) -> bool:
    read = read_data(event.data) if isinstance(event, Chosen) else None
    if not (read and isinstance(read[1], Play)) or request.tapped or request.sender.private:
        return False
    return not any(
        request.person in table.people for table in finding.live_tables_at(request.step, request.sender.place)
    )
