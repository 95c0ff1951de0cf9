"""A chat's settings: its language, its turn clock, its pictures, and its keyboard."""

import re

from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table import boards
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.model import DAY, Chat, Table, tag
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue, find_language, spellings
from brloh.engine.words import fold

SHORTEST_CLOCK = 30
OFFERED_CLOCKS = (60, 120, 600, DAY, 0)
UNITS = {"seconds": 1, "minutes": 60, "hours": 3600, "days": DAY}


def settings(request: Request, text: str) -> None:
    if not text:
        if request.sender.style.buttons:
            request.post(_summary(request), _buttons(request))
        else:
            request.post(f"{_summary(request)}\n\n{request.say('settings-how')}")
        return
    if not (request.admin or request.sender.private):
        raise Refusal("admins-only")
    name, _, value = fold(text).partition(" ")
    chat = request.chat
    if name in spellings("language"):
        chat.language = _language(request, value)
    elif name in spellings("clock"):
        chat.clock = _seconds(value)
        _set_live_clocks(request)
    elif name in spellings("pictures") and value in spellings("on") | spellings("off"):
        chat.pictures = value in spellings("on")
    else:
        raise Refusal("settings-how")
    request.keep_chat()
    request.post(_summary(request))


def choose_language(step: Step, sender: Sender, wish: str | None, usual: str) -> str:
    """For a platform that is told the language at its start. Without a wish, the chat keeps its own."""
    key = sender.place.chat_key
    chat = step.ledger.get(Chat, key) or Chat(key=key, style=sender.style, language=usual)
    chat.language = wish or chat.language
    step.ledger.add(chat)
    return chat.language


def use_keyboard(request: Request, _: str) -> None:
    _switch_keyboard(request, on=True)


def use_panels(request: Request, _: str) -> None:
    _switch_keyboard(request, on=False)


def _switch_keyboard(request: Request, *, on: bool) -> None:
    table = request.game_table()
    request.seat_at(table)
    spot = table.spot_at(request.sender.place)
    if spot and request.chat.keyboard != on:
        request.chat.keyboard = on
        if table.running and not table.ai_to_act:
            boards.send_board(request.step, table, spot, amends=True)
    request.reply(request.say("keyboard-on" if on else "keyboard-off"))


def _language(request: Request, value: str) -> str:
    if language := find_language(value):
        return language
    raise Refusal("language-unknown", languages=request.say.catalogue.listed(list(LANGUAGES), "or"))


def _seconds(value: str) -> int:
    if value in spellings("off"):
        return 0
    if match := re.fullmatch(r"(\d+(?:[.,]\d+)?) ?(\w+)", value):
        for unit, size in UNITS.items():
            seconds = round(float(match[1].replace(",", ".")) * size)
            if match[2] in spellings(unit) and SHORTEST_CLOCK <= seconds <= DAY:
                return seconds
    raise Refusal("clock-range")


def _set_live_clocks(request: Request) -> None:
    for table in request.step.ledger.find(Table, tag("run by", request.chat.key)):
        table.clock_limit = request.chat.clock
        for seat in table.seats:
            seat.clock = seat.clock and request.step.now  # A shorter limit must not run out at once.


def _clock_name(request: Request, seconds: int) -> str:
    return request.say.duration(seconds) if seconds else request.say("off")


def _summary(request: Request) -> str:
    chat, say = request.chat, request.say
    pictures = say("on" if chat.shows_pictures else "off")
    return say(
        "settings", language=say("language-name"), clock=_clock_name(request, chat.clock), pictures=pictures
    )


def _buttons(request: Request) -> Rows:
    say = request.say

    def button(label: str, words: str) -> Choice:
        return command_choice(label, f"settings {words}")

    return (
        tuple(button(catalogue(language)("language-name"), f"language {language}") for language in LANGUAGES),
        tuple(
            button(_clock_name(request, limit), f"clock {f'{limit}s' if limit else 'off'}")
            for limit in OFFERED_CLOCKS
        ),
        tuple(button(say(f"button-pictures-{state}"), f"pictures {state}") for state in ("on", "off")),
    )
