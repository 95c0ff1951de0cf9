"""The way in: hands each input to whatever deals with it."""

from collections.abc import Callable

from brloh.chatbots.contract.inputs import (
    Chosen,
    Command,
    Input,
    Left,
    Moved,
    Reachable,
    Sender,
    Typed,
    Unreadable,
)
from brloh.chatbots.table import coach, lobby, preferences, scores, seats, showing, turns
from brloh.chatbots.table.choices import CommandData, MoveData, parse_data
from brloh.chatbots.table.flow import settle
from brloh.chatbots.table.forgetting import forget
from brloh.chatbots.table.model import Stage
from brloh.chatbots.table.moving import move_chat
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.table.review import review
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine.words import fold

MAX_COMMAND = 200
UNREADABLE_PAUSE = 60 * 60  # a client that withholds its keys does so for every message

Handler = Callable[[Request, str], None]
_FOR_ANYONE: dict[str, Handler] = {
    "table": showing.show_table,
    "rules": showing.rules,
    "help": showing.show_help,
    "start": showing.welcome,  # what Telegram sends when someone opens the bot
    "record": showing.record,
    "top": scores.top,
    "settings": preferences.settings,
    "stop": seats.stop,
    "kick": seats.kick,
}
_FOR_A_PERSON: dict[str, Handler] = {
    "new": lobby.new,
    "join": lobby.join,
    "invite": lobby.invite,
    "deal": lobby.deal,
    "rematch": lobby.rematch,
    "leave": seats.leave,
    "hand": showing.hand,
    "hint": coach.hint,
    "review": review,
    "stats": scores.stats,
    "forget": forget,
}
_BUTTONS_ONLY: dict[str, Handler] = {
    "panel": turns.open_panel,
    "keyboard": preferences.use_keyboard,
    "panels": preferences.use_panels,
}
_COMMANDS = _FOR_ANYONE | _FOR_A_PERSON
_OPENS_TABLES = {"new", "rematch", "invite"}
_ADMINS_MAY = {"stop", "kick", "settings"}


def handle(step: Step, event: Input, *, admin: bool = False) -> None:
    match event:
        case Left(person, place):
            seats.left_chat(step, person, place)
        case Reachable(person):
            seats.reachable(step, person)
        case Moved():
            move_chat(step, event)
        case _:
            request = Request(step, event.sender, admin)
            try:
                _answer(request, event)
            except Refusal as refusal:
                # Where a refusal would be public, an onlooker's vote gets none.
                if request.tapped or not request.chosen or event.sender.private or _is_seated_here(request):
                    request.reply(request.say(refusal.key, **refusal.values))


def apologise(step: Step, event: Input, key: str) -> None:
    """Tell the sender why an input was not applied."""
    if isinstance(event, Command | Typed | Chosen):
        request = Request(step, event.sender, chosen=isinstance(event, Chosen))
        request.reply(request.say(key))


def needs_admin_check(event: Input) -> bool:
    """Whether it matters if the sender runs the chat, which costs an adapter a request to find out."""
    match event:
        case Command(sender, text) if not sender.private:
            return _split(text)[0] in _ADMINS_MAY
        case Chosen(sender, data) if not sender.private and isinstance(
            choice := parse_data(data), CommandData
        ):
            return _split(choice.text)[0] in _ADMINS_MAY
    return False


def _answer(request: Request, event: Command | Typed | Chosen | Unreadable) -> None:
    match event:
        case Unreadable():
            _unreadable(request)
        case Chosen(_, data, in_panel):
            request.chosen, request.in_panel = True, in_panel
            _refresh_spot(request)
            match parse_data(data):
                case MoveData() as move:
                    turns.chosen(request, move)
                case CommandData(table, text) if _split(text)[0] in _COMMANDS | _BUTTONS_ONLY:
                    request.table_key = table
                    _run(request, *_split(text))
                case _:
                    raise Refusal("stale")
        case Command(_, text, addressed):
            word, rest = _split(text)
            if addressed:  # Otherwise such a word may be another bot's command.
                word = dict(pair.split("=") for pair in spellings("commands")).get(word, word)
            if word in _COMMANDS:
                if len(text) > MAX_COMMAND:
                    raise Refusal("too-long", limit=MAX_COMMAND)
                _refresh_spot(request)
                _run(request, word, rest)
            else:
                _try_as_move(request, text, "", expects_answer=addressed)
        case Typed(_, text, table):
            _try_as_move(request, text, table, expects_answer=False)


def _run(request: Request, word: str, rest: str) -> None:
    # Whoever is seated may finish that game, though the chat's id or the host's list has changed.
    finishing = word not in _OPENS_TABLES and not (word == "join" and rest) and _is_seated(request)
    if not (_is_allowed(request.step, request.sender) or finishing or word == "forget"):
        raise Refusal("not-allowed", chat=request.sender.place.chat)
    if request.sender.anonymous and word not in _FOR_ANYONE:
        raise Refusal("anonymous")
    (_COMMANDS | _BUTTONS_ONLY)[word](request, rest)


def _try_as_move(request: Request, text: str, table_key: str, *, expects_answer: bool) -> None:
    if _is_seated(request):
        _refresh_spot(request)
    if len(text) <= MAX_COMMAND and turns.typed(request, text, table_key):
        return
    if expects_answer or request.sender.private:
        key = "unknown-move" if request.sender.private and request.games() else "unknown"
        raise Refusal("unknown-here" if request.plays_only_elsewhere() else key, text=safe_text(text))
    request.step.silent = not request.step.messages


def _refresh_spot(request: Request) -> None:
    """A word from a place shows that the bot is there again, and whether the place is still private."""
    step, sender = request.step, request.sender
    table = step.table_at(sender.place)
    spot = table.spot_at(sender.place) if table else None
    if table is None or spot is None:
        return
    if spot.owner and not (sender.private and sender.person == spot.owner):
        spot.owner, spot.muted = None, True
    if spot.muted:
        spot.muted, spot.awaited = False, ()
        if table.stage is Stage.PLAYING:
            table.announced, table.continuing = -1, False
            settle(step, table)


def _unreadable(request: Request) -> None:
    chat = request.chat
    if _is_allowed(request.step, request.sender) and request.step.now - chat.unreadable_at > UNREADABLE_PAUSE:
        chat.unreadable_at = request.step.now
        request.keep_chat()
        request.post(
            request.say("unreadable", name=safe_text(request.sender.name) or request.say("nameless"))
        )


def _is_allowed(step: Step, sender: Sender) -> bool:
    names = {sender.place.chat, sender.person.id, sender.server}
    return not step.config.allowed or bool(names & step.config.allowed)


def _is_seated(request: Request) -> bool:
    return bool(request.step.tables_of(request.sender.person))


def _is_seated_here(request: Request) -> bool:
    table = request.step.table_at(request.sender.place)
    return table is not None and table.seat_of(request.sender.person) is not None


def _split(text: str) -> tuple[str, str]:
    word, *rest = text[: MAX_COMMAND + 1].split() or [""]
    return fold(word), " ".join(rest)
