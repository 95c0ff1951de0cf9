"""What people can ask for. A command checks first and then calls a transition, so a refusal changes nothing.

A new command is a function, a line in `COMMANDS`, and a `command-NAME` message in each catalogue.
"""

from collections.abc import Callable
from dataclasses import dataclass

from brloh.chatbots.contract.port import CommandScope
from brloh.chatbots.table.commands import (
    ending,
    forget,
    hint,
    info,
    joining,
    learn,
    level,
    lobby,
    moves,
    options,
    review,
    scores,
    seats,
    settings,
    tournament,
    undo,
    web,
    welcome,
)
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Stage, Table
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine.words import fold

# When `help` lists a command: with no table (OVER), in a lobby, or during a game.
_IDLE, _LOBBY, _GAME = (Stage.OVER,), (Stage.LOBBY,), (Stage.PLAYING,)
_GROUPS = (CommandScope.GROUP, CommandScope.ADMINS)
_PRIVATE, _ADMINS = (CommandScope.PRIVATE,), (CommandScope.ADMINS,)


@dataclass(frozen=True)
class CommandSpec:
    run: Callable[[Request, str], None]  # gets the words after the command's name
    helpful: tuple[Stage, ...] = ()
    menus: tuple[CommandScope, ...] = tuple(CommandScope)  # the platform's command menus that offer it
    takes_words: bool = False
    typed: bool = True  # False for one that only a button sends
    anonymous: bool = False  # works for a sender who does not say who they are
    admin_matters: bool = False  # a chat's admin may do more with it
    opens_table: bool = False


def _help(request: Request, text: str) -> None:
    """One screen, with the commands that fit the moment. `help all` has the others too."""
    say, wanted = request.say, fold(text).lstrip("/!")
    table = next(iter(request.own_tables() or request.live_tables()), None)
    stage = table.stage if table else Stage.OVER
    if wanted and wanted not in (*LISTED, *spellings("all")):
        raise Refusal("help-unknown", word=safe_text(text))
    names = [
        name
        for name in LISTED
        if (wanted in (name, *spellings("all")) if wanted else _fits(request, name, table))
    ]
    lines = [say("help-line", command=f"/{name}", what=say(f"command-{name}")) for name in names]
    intro = [say("help"), ""] if stage is Stage.OVER and not wanted else []
    request.post("\n".join([*intro, *lines, *([] if wanted else ["", say("help-more")])]))


def _fits(request: Request, name: str, table: Table | None) -> bool:
    """Whether a command is of any use here and now."""
    if table is None:
        return Stage.OVER in COMMANDS[name].helpful and not (name == "tournament" and request.sender.private)
    is_useless = {
        "hint": not table.allows_hints,
        "undo": not table.allows_undo,
        "pause": table.paused_by is not None,
        "resume": not table.paused,
        "private": request.sender.private and table.spot_at(request.sender.place) is not None,
    }
    return table.stage in COMMANDS[name].helpful and not is_useless.get(name)


def _start(request: Request, text: str) -> None:
    """Telegram sends it when someone opens the bot, with the word at the end of the link."""
    if (game := learn.read_link(text)) is not None:
        learn.learn(request, game)
    elif joining.read_code(text):
        joining.join(request, text)
    elif not request.has_live_table():
        welcome.greet(request)
    elif not request.step.messages:  # Otherwise opening the chat has just brought them their board.
        _help(request, "")


COMMANDS = {
    "new": CommandSpec(lobby.new, _IDLE + _LOBBY + _GAME, takes_words=True, opens_table=True),
    "join": CommandSpec(joining.join, _LOBBY + _GAME, _GROUPS, takes_words=True),
    "deal": CommandSpec(lobby.deal, _LOBBY, _GROUPS),
    "invite": CommandSpec(lobby.invite, _IDLE + _LOBBY, takes_words=True, opens_table=True),
    "hand": CommandSpec(info.hand, _GAME),
    "table": CommandSpec(info.show_table, _LOBBY + _GAME, anonymous=True),
    "rules": CommandSpec(info.rules, _IDLE + _LOBBY + _GAME, takes_words=True, anonymous=True),
    "learn": CommandSpec(learn.learn, _IDLE + _LOBBY + _GAME, takes_words=True),
    "hint": CommandSpec(hint.hint, _GAME, _PRIVATE, takes_words=True),
    "undo": CommandSpec(undo.undo, _GAME, _PRIVATE, takes_words=True),
    "pause": CommandSpec(seats.pause, _GAME),
    "resume": CommandSpec(seats.resume, _GAME, ()),
    "private": CommandSpec(seats.private, _LOBBY + _GAME, (), takes_words=True),
    "web": CommandSpec(web.web, (), ()),
    "clock": CommandSpec(settings.clock, _LOBBY, (), takes_words=True),
    "accept": CommandSpec(joining.accept, (), (), takes_words=True),
    "leave": CommandSpec(seats.leave, _LOBBY + _GAME, _GROUPS),
    "concede": CommandSpec(ending.concede, _GAME, ()),
    "stop": CommandSpec(ending.stop, _LOBBY + _GAME, takes_words=True, anonymous=True, admin_matters=True),
    "kick": CommandSpec(seats.kick, _LOBBY, _ADMINS, takes_words=True, anonymous=True, admin_matters=True),
    "rematch": CommandSpec(lobby.rematch, _IDLE, opens_table=True),
    "level": CommandSpec(level.level, _LOBBY, (), takes_words=True, opens_table=True),
    "easier": CommandSpec(level.easier, (), (), opens_table=True),
    "harder": CommandSpec(level.harder, (), (), opens_table=True),
    "tournament": CommandSpec(
        tournament.tournament, _IDLE, _GROUPS, takes_words=True, admin_matters=True, opens_table=True
    ),
    "review": CommandSpec(review.review, _IDLE, takes_words=True),
    "record": CommandSpec(info.record, (), _PRIVATE, takes_words=True, anonymous=True),
    "history": CommandSpec(scores.history, _IDLE, _PRIVATE),
    "stats": CommandSpec(scores.stats, _IDLE, takes_words=True),
    "top": CommandSpec(scores.top, _IDLE, _GROUPS, takes_words=True, anonymous=True),
    "settings": CommandSpec(
        settings.settings, _IDLE, _ADMINS + _PRIVATE, takes_words=True, anonymous=True, admin_matters=True
    ),
    "forget": CommandSpec(forget.forget, _IDLE, _PRIVATE, takes_words=True),
    "help": CommandSpec(_help, takes_words=True, anonymous=True),
    "start": CommandSpec(_start, menus=(), takes_words=True, anonymous=True),
    "more": CommandSpec(options.more, menus=(), typed=False),
    "panel": CommandSpec(moves.open_panel, menus=(), typed=False),
    "keyboard": CommandSpec(settings.use_keyboard, menus=(), typed=False),
    "panels": CommandSpec(settings.use_panels, menus=(), typed=False),
}
LISTED = tuple(name for name, spec in COMMANDS.items() if spec.typed and name != "start")
MENUS = {scope: [name for name in LISTED if scope in COMMANDS[name].menus] for scope in CommandScope}
