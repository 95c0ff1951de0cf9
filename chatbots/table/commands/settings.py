"""A chat's settings: its language, its turn clock, its pictures, and its keyboard."""

from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table import announce, lobbies, transitions
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.commands.setup_words import read_clock
from brloh.chatbots.table.model import OFFERED_CLOCKS, State, Table, tag
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue, find_language, spellings
from brloh.engine.words import fold


def settings(request: Request, text: str) -> None:
    if not text:
        parts = [_summary(request), *request.audience.typing_help("settings-how")]
        request.post("\n\n".join(parts), _buttons(request))
        return
    name, _, value = fold(text).partition(" ")
    if not (request.admin or request.sender.private):
        if name not in spellings("clock") or not request.has_live_table():
            raise Refusal("admins-only")
        clock(request, value)
        return
    chat = request.chat
    if name in spellings("language"):
        chat.language = _read_language(request, value)
    elif name in spellings("clock"):
        chat.clock = read_clock(value)
        for table in request.step.store.find(Table, tag("run by", chat.key)):
            if table.setup.clock is None:
                transitions.set_clock_limit(request.step, table, chat.clock, request.sender.person)
    elif name in spellings("pictures") and value in spellings("on") | spellings("off"):
        chat.pictures = value in spellings("on")
    elif name in spellings("keyboard") and value in spellings("on") | spellings("off"):
        chat.keyboard = value in spellings("on")
    else:
        raise Refusal("settings-how")
    request.save_chat()
    request.post(_summary(request))


def clock(request: Request, text: str) -> None:
    """The host sets their table's own clock."""
    table = request.live_table()
    if request.sender.person != table.host:
        raise Refusal("host-sets-up", host=table.host_name) if table.host else Refusal("tournament-table")
    if not text:
        offered = (
            request.display(table).button(f"clock {n}s", request.audience.clock_name(n))
            for n in OFFERED_CLOCKS
        )
        request.post(request.say("clock-ask"), request.audience.choices(offered))
    elif table.state is State.LOBBY:
        lobbies.update(
            request.step, table, setup=table.setup.model_copy(update={"clock": read_clock(fold(text))})
        )
    else:
        transitions.set_own_clock(request.step, table, read_clock(fold(text)))


def use_keyboard(request: Request, _: str) -> None:
    _switch_keyboard(request, on=True)


def use_panels(request: Request, _: str) -> None:
    _switch_keyboard(request, on=False)


def _switch_keyboard(request: Request, *, on: bool) -> None:
    """It is turned on for one game only, since the trouble with panels may pass."""
    table, chat = request.game_table(), request.chat
    request.seat_at(table)
    spot = table.spot_at(request.sender.place)
    if spot and request.display(table).has_keyboard != on:
        transitions.set_keyboard(table, on=on)
        chat.keyboard = False
        if table.state is State.AWAITING:
            announce.board(request.step, table, spot, amends=True)
    request.reply(request.say("keyboard-on" if on else "keyboard-off"))


def _read_language(request: Request, value: str) -> str:
    if language := find_language(value):
        return language
    raise Refusal("language-unknown", languages=request.audience.catalogue.listed(list(LANGUAGES), "or"))


def _summary(request: Request) -> str:
    chat, say = request.chat, request.say
    clock, pictures = request.audience.clock_name(chat.clock), say("on" if chat.shows_pictures else "off")
    summary = say("settings", language=say("language-name"), clock=clock, pictures=pictures)
    return f"{summary}\n{say('settings-keyboard')}" if chat.keyboard else summary


def _buttons(request: Request) -> Rows:
    def button(label: str, words: str) -> Choice:
        return command_choice(label, f"settings {words}")

    return request.audience.buttons(
        (button(catalogue(language)("language-name"), f"language {language}") for language in LANGUAGES),
        (button(request.audience.clock_name(n), f"clock {n}s" if n else "clock off") for n in OFFERED_CLOCKS),
        (button(request.say(f"button-pictures-{state}"), f"pictures {state}") for state in ("on", "off")),
    )
