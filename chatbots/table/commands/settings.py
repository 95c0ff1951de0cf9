"""A chat's settings: its language, its turn clock, its pictures, and its keyboard."""

import re

from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table import announce, transitions
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import DAY, State, Table, tag
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue, find_language, spellings
from brloh.engine.words import fold

SHORTEST_CLOCK = 30
OFFERED_CLOCKS = (60, 120, 600, DAY, 0)
UNITS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": DAY}


def settings(request: Request, text: str) -> None:
    if not text:
        parts = [_summary(request), *request.audience.typing_help("settings-how")]
        request.post("\n\n".join(parts), _buttons(request))
        return
    if not (request.admin or request.sender.private):
        raise Refusal("admins-only")
    name, _, value = fold(text).partition(" ")
    chat = request.chat
    if name in spellings("language"):
        chat.language = _read_language(request, value)
    elif name in spellings("clock"):
        chat.clock = _read_seconds(value)
        for table in request.step.store.find(Table, tag("run by", chat.key)):
            transitions.set_clock_limit(request.step, table, chat.clock)
    elif name in spellings("pictures") and value in spellings("on") | spellings("off"):
        chat.pictures = value in spellings("on")
    elif name in spellings("keyboard") and value in spellings("on") | spellings("off"):
        chat.keyboard = value in spellings("on")
    else:
        raise Refusal("settings-how")
    request.save_chat()
    request.post(_summary(request))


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


def _read_seconds(value: str) -> int:
    if value in spellings("off"):
        return 0
    if match := re.fullmatch(r"(\d+(?:[.,]\d+)?) ?(\w+)", value):
        for unit, size in UNITS.items():
            seconds = round(float(match[1].replace(",", ".")) * size)
            if match[2] in spellings(unit) and SHORTEST_CLOCK <= seconds <= DAY:
                return seconds
    raise Refusal("clock-range")


def _clock_name(request: Request, seconds: int) -> str:
    return request.audience.duration(seconds) if seconds else request.say("off")


def _summary(request: Request) -> str:
    chat, say = request.chat, request.say
    clock, pictures = _clock_name(request, chat.clock), say("on" if chat.shows_pictures else "off")
    summary = say("settings", language=say("language-name"), clock=clock, pictures=pictures)
    return f"{summary}\n{say('settings-keyboard')}" if chat.keyboard else summary


def _buttons(request: Request) -> Rows:
    def button(label: str, words: str) -> Choice:
        return command_choice(label, f"settings {words}")

    return request.audience.buttons(
        (button(catalogue(language)("language-name"), f"language {language}") for language in LANGUAGES),
        (button(_clock_name(request, n), f"clock {n}s" if n else "clock off") for n in OFFERED_CLOCKS),
        (button(request.say(f"button-pictures-{state}"), f"pictures {state}") for state in ("on", "off")),
    )
