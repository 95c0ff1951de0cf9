"""A chat's settings: its language, its turn clock, its pictures, its keyboard, and its calendar."""

import re

from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.core.commands import ADMINS, PRIVATE, Command, Refusal, Words
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.people.zones import SetZone, find_zone
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import clocks, turns
from brloh.chatbots.table.play.commands import Keyboard, Panels
from brloh.chatbots.table.play.commands.setup_words import checked_clock, read_clock
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.model.setup import OFFERED_CLOCKS
from brloh.chatbots.table.play.model.table import SLOW_CLOCK
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue, find_language

LONGEST_NIGHT = 14  # hours


class Settings(Command, name="settings"):
    menus, anonymous, admin_matters = ADMINS + PRIVATE, True, True
    language: str | None = None
    clock: int | None = None
    pictures: bool | None = None
    keyboard: bool | None = None
    night_begins: int | None = None
    night_ends: int | None = None

    @classmethod
    def read(cls, words: Words) -> Command:
        name, value = words.split()
        if name.means("language"):
            return cls(language=find_language(value.text) or "")
        if name.means("clock"):
            return cls(clock=read_clock(value.text))
        if name.means("pictures", "keyboard") and value.means("on", "off"):
            return (
                cls(pictures=value.means("on")) if name.means("pictures") else cls(keyboard=value.means("on"))
            )
        if name.means("zone"):
            return SetZone(find_zone(value.text) or "?") if value.text else SetZone()
        if name.means("night") and (hours := re.fullmatch(r"(\d\d?)(?::00)?\D+(\d\d?)(?::00)?", value.text)):
            return cls(night_begins=int(hours[1]), night_ends=int(hours[2]))
        if name.means("night") and value.means("off"):
            return cls(night_begins=0, night_ends=0)
        if words.text:
            raise Refusal("settings-how")
        return cls()


def settings(request: Request, command: Settings, chat: Chat) -> None:
    if command == Settings():
        parts = [_summary(request), *request.audience.typing_help("settings-how")]
        request.post("\n\n".join(parts), _buttons(request))
        return
    if not (request.admin or request.sender.private):
        raise Refusal("admins-only")
    if command.language not in (None, *LANGUAGES):
        raise Refusal("language-unknown", languages=request.audience.catalogue.listed(list(LANGUAGES), "or"))
    checked_clock(command.clock or 0)
    if command.night_begins is not None and command.night_ends is not None:
        night = command.night_begins % 24, command.night_ends % 24
        if max(command.night_begins, command.night_ends) > 24 or (night[1] - night[0]) % 24 > LONGEST_NIGHT:
            raise Refusal("night-range", hours=LONGEST_NIGHT)
        _set_calendar(request, Calendar(zone=chat.calendar.zone, night=night))
    for name, value in vars(command).items():
        if value is not None and name in Chat.model_fields:
            setattr(chat, name, value)
    request.save()
    tables = request.step.store.find(Table, tag("run by", chat.key)) if command.clock is not None else []
    are_set = [clocks.set_limit(table, chat.clock) for table in tables if table.setup.clock is None]
    later = (
        [] if all(are_set) else [request.say("clock-next-game", time=request.audience.clock_name(chat.clock))]
    )
    request.post("\n".join([_summary(request), *later]))
    if command.night_begins != command.night_ends or (command.clock or 0) >= SLOW_CLOCK:
        zones.ask_if_unknown(request)


def set_zone(request: Request, command: SetZone, chat: Chat) -> None:
    """Anyone may name the first, since it is asked of whoever needs it."""
    if not command.zone:
        request.post(*zones.question(request))
        return
    if chat.calendar.zone and not (request.admin or request.sender.private):
        raise Refusal("admins-only")
    if (zone := find_zone(command.zone)) is None:
        raise Refusal("zone-unknown")
    _set_calendar(request, Calendar(zone=zone, night=chat.calendar.night))
    request.save()
    request.post(_calendar_line(request))


def _set_calendar(request: Request, calendar: Calendar) -> None:
    request.chat.calendar = calendar
    for table in request.step.store.find(Table, tag("run by", request.chat.key)):
        clocks.set_calendar(table, calendar)


def _calendar_line(request: Request) -> str:
    calendar = request.chat.calendar
    night = "{}:00–{}:00".format(*calendar.night) if calendar.has_night else request.say("off")
    now = calendar.write(request.step.now, request.audience.catalogue)
    return request.say("settings-calendar", zone=calendar.zone.replace("/", "∕"), now=now, night=night)


def switch_keyboard(request: Request, command: Keyboard | Panels, table: Table) -> None:
    spot, on = table.spot_at(request.sender.place), not isinstance(command, Panels)
    if spot and Display.answering(request, table).has_keyboard != on:
        turns.set_keyboard(table, on=on)
        request.chat.keyboard = False
        if table.is_prompted:
            announce.board(request.step, table, spot, amends=True)
    request.reply(request.say("keyboard-on" if on else "keyboard-off"))


def _summary(request: Request) -> str:
    chat, say = request.chat, request.say
    clock, pictures = request.audience.clock_name(chat.clock), say("on" if chat.shows_pictures else "off")
    summary = say("settings", language=say("language-name"), clock=clock, pictures=pictures)
    lines = [summary, *([_calendar_line(request)] if chat.calendar.zone else [])]
    return "\n".join(lines + ([say("settings-keyboard")] if chat.keyboard else []))


def _buttons(request: Request) -> Rows:
    return request.audience.buttons(
        (Settings(language=language).button(catalogue(language)("language-name")) for language in LANGUAGES),
        (Settings(clock=seconds).button(request.audience.clock_name(seconds)) for seconds in OFFERED_CLOCKS),
        (
            Settings(pictures=on).button(request.say(f"button-pictures-{'on' if on else 'off'}"))
            for on in (True, False)
        ),
        [SetZone().button(request.say("button-zone"))],
    )
