"""What people can ask for. A command checks first and then calls a transition, so a refusal changes nothing.

A new command is a function, a line in `COMMANDS`, and a `command-NAME` message in each catalogue.
"""

from collections.abc import Callable
from dataclasses import dataclass

from brloh.chatbots.table.commands import coach, forget, info, lobby, moves, scores, seats, settings
from brloh.chatbots.table.commands.request import Request
from brloh.chatbots.table.render.lobby import game_picker, game_pitches


@dataclass(frozen=True)
class CommandSpec:
    run: Callable[[Request, str], None]  # gets the words after the command's name
    listed: bool = True  # in `help`, and in a platform's command menu
    typed: bool = True  # False for one that only a button sends
    anonymous: bool = False  # works for a sender who does not say who they are
    admin_matters: bool = False  # a chat's admin may do more with it
    opens_table: bool = False


def _help(request: Request, _: str) -> None:
    say = request.say
    lines = (say("help-line", command=f"/{name}", what=say(f"command-{name}")) for name in LISTED)
    request.post("\n".join([say("help"), "", *lines]))


def _welcome(request: Request, _: str) -> None:
    if request.has_live_table():  # A game picker would take the place of the table's numbered menu.
        _help(request, "")
        return
    games, audience = request.step.config.presenters, request.audience
    text = "\n\n".join([request.say("welcome"), game_pitches(games, audience), request.say("pick-game")])
    request.post(text, game_picker(games, audience))


COMMANDS = {
    "new": CommandSpec(lobby.new, opens_table=True),
    "join": CommandSpec(lobby.join),
    "leave": CommandSpec(seats.leave),
    "deal": CommandSpec(lobby.deal),
    "hand": CommandSpec(info.hand),
    "table": CommandSpec(info.show_table, anonymous=True),
    "rules": CommandSpec(info.rules, anonymous=True),
    "help": CommandSpec(_help, anonymous=True),
    "stop": CommandSpec(seats.stop, anonymous=True, admin_matters=True),
    "kick": CommandSpec(seats.kick, anonymous=True, admin_matters=True),
    "rematch": CommandSpec(lobby.rematch, opens_table=True),
    "settings": CommandSpec(settings.settings, anonymous=True, admin_matters=True),
    "stats": CommandSpec(scores.stats),
    "top": CommandSpec(scores.top, anonymous=True),
    "hint": CommandSpec(coach.hint),
    "forget": CommandSpec(forget.forget),
    "invite": CommandSpec(lobby.invite, opens_table=True),
    "review": CommandSpec(coach.review),
    "record": CommandSpec(info.record, anonymous=True),
    "start": CommandSpec(
        _welcome, listed=False, anonymous=True
    ),  # Telegram sends it when someone opens the bot.
    "panel": CommandSpec(moves.open_panel, listed=False, typed=False),
    "keyboard": CommandSpec(settings.use_keyboard, listed=False, typed=False),
    "panels": CommandSpec(settings.use_panels, listed=False, typed=False),
}
LISTED = tuple(name for name, spec in COMMANDS.items() if spec.listed)
