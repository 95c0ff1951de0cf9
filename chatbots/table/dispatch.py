"""The way in to the tables: the actions that the hub runs, and the routing of each input."""

from brloh.chatbots.contract.inputs import (
    Added,
    Chosen,
    Command,
    Gone,
    Input,
    Left,
    Moved,
    PersonsInput,
    Reachable,
    Typed,
    Unreadable,
)
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table import ai_seats, course_lookup, mistakes, transitions
from brloh.chatbots.table.choices import CommandData, MoveData, parse_data
from brloh.chatbots.table.commands import COMMANDS, learn, moves, platform_events, welcome
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Stage, Table
from brloh.chatbots.table.step import Action, Step
from brloh.chatbots.table.tournament import changes
from brloh.engine.words import fold

MAX_COMMAND = 200


def run(step: Step, action: Action) -> None:
    """Do an action, then settle each game that it changed, ask for the AI's moves, and pass results on."""
    action(step)
    for table in step.unsettled.values():
        transitions.settle(step, table)
        step.jobs += [ai_seats.move_job(step.config, table, index) for index in table.ai_to_act]
    step.unsettled.clear()
    while step.ended:
        changes.record(step, step.ended.pop(0))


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
            request = Request(step, event.sender, admin, chosen=isinstance(event, Chosen))
            try:
                _route(request, event)
            except Refusal as refusal:
                if refusal.choices:
                    request.post(request.say(refusal.key, **refusal.values), refusal.choices)
                elif not _is_onlookers_vote(request):  # Its refusal would be one more public message.
                    request.reply(request.say(refusal.key, **refusal.values))


def tick(step: Step, key: str) -> None:
    if table := step.store.get(Table, key):
        transitions.tick(step, table)


def is_outdated(step: Step, message: Message) -> bool:
    table, turn = step.store.get(Table, message.table), message.turn
    if not (table and turn and table.stage is Stage.PLAYING and turn.decision == table.decision):
        return True
    return set(turn.seats).isdisjoint(table.game.to_act)


def delivered(step: Step, message: Message) -> None:
    matters = (message.turn and message.turn.seats) or message.secret or message.role is Role.FINAL
    if matters and (table := step.store.get(Table, message.table)):
        transitions.delivered(step, table, message)


def undeliverable(step: Step, message: Message, *, no_key: bool) -> None:
    if table := step.store.get(Table, message.table):
        transitions.undeliverable(step, table, message, no_key=no_key)
    else:
        course_lookup.undeliverable(step, message)


def explain_failure(step: Step, event: Input, key: str) -> None:
    """Tell the sender why an input was not applied."""
    if isinstance(event, Command | Typed | Chosen):
        request = Request(step, event.sender, chosen=isinstance(event, Chosen))
        request.reply(request.say(key))


def needs_admin_check(event: Input) -> bool:
    """Whether it matters if the sender runs the chat, which costs an adapter a request to find out."""
    if not isinstance(event, Command | Chosen) or event.sender.private:
        return False
    asked = parse_data(event.data) if isinstance(event, Chosen) else event
    name = _split(asked.text)[0] if isinstance(asked, Command | CommandData) else ""
    return name in COMMANDS and COMMANDS[name].admin_matters


def _route(request: Request, event: PersonsInput) -> None:
    match event:
        case Added():
            platform_events.reachable(request.step, request.sender.place)
            if not _is_allowed(request):
                raise Refusal("not-allowed", chat=request.sender.place.chat)
            welcome.greet(request)
        case Unreadable() if _is_allowed(request):
            platform_events.unreadable(request)
        case Chosen(_, data, in_panel):
            request.in_panel = in_panel
            _refresh_spot(request)
            match parse_data(data):
                case MoveData() as move:
                    if not learn.chosen(request, move):
                        moves.chosen(request, move)
                case CommandData(table, text) if _split(text)[0] in COMMANDS:
                    request.table_key = table
                    _run_command(request, *_split(text))
                case _:
                    raise Refusal("stale")
        case Command(_, text, addressed):
            request.mentions, request.replied_to = event.mentions, event.replied_to
            name, rest = _split(text)
            if addressed:  # Otherwise an alias may be another bot's command.
                name = mistakes.aliases().get(name, name)
            if name not in COMMANDS or not COMMANDS[name].typed:
                _try_as_move(request, event)
            elif len(text) > MAX_COMMAND:
                raise Refusal("too-long", limit=MAX_COMMAND)
            else:
                _refresh_spot(request)
                _run_command(request, name, rest)
        case Typed():
            _try_as_move(request, event)


def _run_command(request: Request, name: str, rest: str) -> None:
    command = COMMANDS[name]
    # Whoever is seated may finish that game, even if the chat's id or BRLOH_ALLOW has changed since.
    finishing = not (command.opens_table or (name in ("join", "start") and rest)) and _is_seated(request)
    if not (_is_allowed(request) or finishing or learn.goes_on(request, name, rest) or name == "forget"):
        raise Refusal("not-allowed", chat=request.sender.place.chat)
    if request.sender.anonymous and not command.anonymous:
        raise Refusal("anonymous")
    if rest and not command.takes_words:
        raise Refusal("no-words", command=f"/{name}")
    request.command = f"{name} {fold(rest)}".strip()
    if not learn.command(request, name, rest):
        command.run(request, rest)


def _try_as_move(request: Request, event: Command | Typed) -> None:
    if _is_seated(request):
        _refresh_spot(request)
    table_key = event.table if isinstance(event, Typed) else ""
    readers = (learn.typed, moves.typed) if len(event.text) <= MAX_COMMAND else ()
    if any(read(request, event.text, table_key) for read in readers):
        return
    word, rest = _split(event.text)
    if request.sender.private and readers and (name := mistakes.command_named(word, rest)):
        _run_command(request, name, rest)
        return
    learn.refuse_unknown(request, event.text, table_key)
    if request.sender.private:
        mistakes.refuse_bare_answer(request, event.text)
    mistakes.refuse_number(request, event.text)
    if isinstance(event, Command) and _is_allowed(request):
        mistakes.refuse_misnamed_command(*_split(event.text))
    if request.sender.private or (isinstance(event, Command) and event.addressed):
        mistakes.refuse_unknown(request, event.text)
    request.step.silent = not request.step.unsettled


def _refresh_spot(request: Request) -> None:
    """An input from a place shows that the bot is in it, and whether it is still private."""
    step, sender = request.step, request.sender
    if sender.page:
        return
    for table in step.live_tables_at(sender.place):
        if spot := table.spot_at(sender.place):
            owner = spot.owner if sender.private and sender.person == spot.owner else None
            if spot.muted or owner != spot.owner:
                transitions.reopen(step, table, spot, owner)
    if sender.private:
        platform_events.reachable(step, sender.person)


def _is_allowed(request: Request) -> bool:
    sender, allowed = request.sender, request.step.config.allowed
    return not allowed or bool(allowed & {sender.place.chat, sender.person.id, sender.server})


def _is_seated(request: Request) -> bool:
    return bool(request.step.tables_of(request.sender.person))


def _is_onlookers_vote(request: Request) -> bool:
    if request.command or not request.chosen or request.tapped or request.sender.private:
        return False
    return not any(
        request.sender.person in table.people for table in request.step.live_tables_at(request.sender.place)
    )


def _split(text: str) -> tuple[str, str]:
    name, *rest = text[: MAX_COMMAND + 1].split() or [""]
    return fold(name), " ".join(rest)
