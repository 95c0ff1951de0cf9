"""What people can ask for. A command checks first and then calls a transition, so a refusal changes nothing.

A new command is a function, a line in `COMMANDS`, and a `command-NAME` message in each catalogue.
"""

from collections.abc import Callable
from dataclasses import dataclass

from brloh.chatbots.contract.port import CommandScope
from brloh.chatbots.table.commands import coach, forget, info, lobby, moves, scores, seats, settings, welcome
from brloh.chatbots.table.commands.request import Request


@dataclass(frozen=True)
class CommandSpec:
    run: Callable[[Request, str], None]  # gets the words after the command's name
    menus: tuple[CommandScope, ...] = tuple(CommandScope)  # that offer it; `help` lists it if any does
    typed: bool = True  # False for one that only a button sends
    anonymous: bool = False  # works for a sender who does not say who they are
    admin_matters: bool = False  # a chat's admin may do more with it
    opens_table: bool = False


def _help(request: Request, _: str) -> None:
    say = request.say
    lines = (say("help-line", command=f"/{name}", what=say(f"command-{name}")) for name in LISTED)
    request.post("\n".join([say("help"), "", *lines]))


def _start(request: Request, _: str) -> None:
    """Telegram sends it when someone opens the bot."""
    if request.has_live_table():
        _help(request, "")
    else:
        welcome.greet(request)


_GROUPS = (CommandScope.GROUP, CommandScope.ADMINS)
_PRIVATE = (CommandScope.PRIVATE,)
_ADMINS = (CommandScope.ADMINS,)

COMMANDS = {
    "new": CommandSpec(lobby.new, opens_table=True),
    "join": CommandSpec(lobby.join, _GROUPS),
    "leave": CommandSpec(seats.leave, _GROUPS),
    "deal": CommandSpec(lobby.deal, _GROUPS),
    "hand": CommandSpec(info.hand),
    "table": CommandSpec(info.show_table, anonymous=True),
    "rules": CommandSpec(info.rules, anonymous=True),
    "help": CommandSpec(_help, anonymous=True),
    "stop": CommandSpec(seats.stop, anonymous=True, admin_matters=True),
    "kick": CommandSpec(seats.kick, _ADMINS, anonymous=True, admin_matters=True),
    "rematch": CommandSpec(lobby.rematch, opens_table=True),
    "settings": CommandSpec(settings.settings, _ADMINS + _PRIVATE, anonymous=True, admin_matters=True),
    "stats": CommandSpec(scores.stats),
    "top": CommandSpec(scores.top, _GROUPS, anonymous=True),
    "hint": CommandSpec(coach.hint, _PRIVATE),
    "forget": CommandSpec(forget.forget, _PRIVATE),
    "invite": CommandSpec(lobby.invite, _GROUPS, opens_table=True),
    "review": CommandSpec(coach.review),
    "record": CommandSpec(info.record, _PRIVATE, anonymous=True),
    "start": CommandSpec(_start, (), anonymous=True),
    "panel": CommandSpec(moves.open_panel, (), typed=False),
    "keyboard": CommandSpec(settings.use_keyboard, (), typed=False),
    "panels": CommandSpec(settings.use_panels, (), typed=False),
}
LISTED = tuple(name for name, spec in COMMANDS.items() if spec.menus)
MENUS = {scope: [name for name in LISTED if scope in COMMANDS[name].menus] for scope in CommandScope}
