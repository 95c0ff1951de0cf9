"""A chat's settings: its language, its turn clock, its pictures, and its keyboard."""

from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.core.commands import ADMINS, PRIVATE, Command, Refusal, Words
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import clocks, turns
from brloh.chatbots.table.play.commands import Keyboard, Panels
from brloh.chatbots.table.play.commands.setup_words import checked_clock, read_clock
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.model.setup import OFFERED_CLOCKS
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue, find_language


class Settings(Command, name="settings"):
    menus, anonymous, admin_matters = ADMINS + PRIVATE, True, True
    language: str | None = None
    clock: int | None = None
    pictures: bool | None = None
    keyboard: bool | None = None

    @classmethod
    def read(cls, words: Words) -> "Settings":
        name, value = words.split()
        if name.means("language"):
            return cls(language=find_language(value.text) or "")
        if name.means("clock"):
            return cls(clock=read_clock(value.text))
        if name.means("pictures", "keyboard") and value.means("on", "off"):
            return (
                cls(pictures=value.means("on")) if name.means("pictures") else cls(keyboard=value.means("on"))
            )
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
    for name, value in vars(command).items():
        if value is not None:
            setattr(chat, name, value)
    request.save()
    tables = request.step.store.find(Table, tag("run by", chat.key)) if command.clock is not None else []
    are_set = [clocks.set_limit(table, chat.clock) for table in tables if table.setup.clock is None]
    later = (
        [] if all(are_set) else [request.say("clock-next-game", time=request.audience.clock_name(chat.clock))]
    )
    request.post("\n".join([_summary(request), *later]))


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
    return f"{summary}\n{say('settings-keyboard')}" if chat.keyboard else summary


def _buttons(request: Request) -> Rows:
    return request.audience.buttons(
        (Settings(language=language).button(catalogue(language)("language-name")) for language in LANGUAGES),
        (Settings(clock=seconds).button(request.audience.clock_name(seconds)) for seconds in OFFERED_CLOCKS),
        (
            Settings(pictures=on).button(request.say(f"button-pictures-{'on' if on else 'off'}"))
            for on in (True, False)
        ),
    )
