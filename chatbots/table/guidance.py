"""What to do next: `help`, and the answers to words that are neither a command nor a move.

An honest mistake gets help, and chatter gets none.
"""

import re

from brloh.chatbots.table import welcome
from brloh.chatbots.table.catalogue import LISTED, Help
from brloh.chatbots.table.club.commands import OpenTournament
from brloh.chatbots.table.club.timing import Night
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.course import shown_course
from brloh.chatbots.table.core.commands import Command, Refusal
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.people.model import Chat, Reach, profile_of
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.commands import TableCommand
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine import GAMES, InvalidInput, find_game
from brloh.engine.words import fold

_NUMBER = re.compile(r"\d{1,3} ?[.)]?")
_USEFUL = (
    commands.ShowTable(),
    commands.Hand(),
    commands.Resume(),
    commands.Deal(),
    commands.Hint(),
    commands.More(),
)


def show_help(request: Request, command: Help, _: Chat) -> None:
    """One screen, with the commands that are possible now. `help all` has the others too."""
    say, about = request.say, command.about
    table = next(iter(finding.own_tables(request) or finding.live_tables(request)), None)
    kinds = [
        kind for kind in LISTED if (about in (kind.name, "all") if about else _fits(request, kind(), table))
    ]
    lines = [
        say("help-line", command=_names(request, kind), what=say(f"command-{kind.name}")) for kind in kinds
    ]
    intro = [] if table or about else [say("help"), ""]
    request.post("\n".join([*intro, *lines, *([] if about else ["", say("help-more")])]))


def start(request: Request, _: welcome.Start, chat: Chat) -> None:
    if not finding.live_tables(request):
        welcome.greet(request)
    elif not request.step.messages:  # Otherwise opening the chat has just brought them their board.
        show_help(request, Help(), chat)


def _fits(request: Request, command: Command, table: Table | None) -> bool:
    if command.in_help != "if possible":
        return command.in_help == "always"
    if table:
        return isinstance(command, TableCommand) and command.refusal(request, table) is None
    if isinstance(command, TableCommand) and not isinstance(command, commands.New | commands.Invite):
        return any(command.refusal(request, each) is None for each in command.candidates(request))
    return not (isinstance(command, OpenTournament | Night) and request.sender.private)


def _names(request: Request, kind: type[Command]) -> str:
    """The name in the platform's menus, and the chat's own word for it if that differs."""
    own = request.audience.catalogue(f"words-command-{kind.name}").partition(",")[0]
    return f"/{kind.name}" if own == kind.name else f"/{kind.name} ({own})"


def refuse_number(request: Request, text: str) -> None:
    """A number that matched no menu, from someone who probably meant it as a move."""
    games = finding.games_of(request.step, request.person) if _NUMBER.fullmatch(text) else []
    in_menu_room = request.sender.private and not request.audience.has_buttons
    for table in games:
        index = table.seat_of(request.person)
        if finding.reaches(request, table) and index in table.game.to_act and table.seats[index].active:
            if request.audience.has_buttons:
                raise Refusal("number-tap")
            has_menu_here = (
                in_menu_room or profile_of(request.step, request.person).reach is not Reach.ARRIVED
            )
            raise Refusal("number-unknown" if has_menu_here else "number-private")
    if in_menu_room and games:
        raise Refusal("not-your-turn-yet")


def refuse_misspelt(text: str) -> None:
    """Two swapped letters. With words that name no game, it is probably for another bot."""
    name, _, rest = fold(text).partition(" ")
    swapped = {name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1)}
    meant = next((kind.name for kind in LISTED if kind.name in swapped), None)
    if meant and (not rest or rest.split(" ")[0] in GAMES):
        raise Refusal("did-you-mean", command=f"/{meant}")


def unknown(request: Request, text: str, answered: str) -> Refusal:
    """For something that was certainly said to this bot. In private it brings the buttons that fit."""
    is_private, tables = request.sender.private, finding.live_tables(request)
    games = finding.games_of(request.step, request.person) if is_private else []
    if shown_course(request, answered):
        return Refusal(
            "learn-unknown",
            request.audience.buttons([Learn().button(request.say("button-lesson"))]),
            text=safe_text(text),
        )
    if games and fold(text) in spellings("yes"):
        return Refusal("bare-yes")
    if is_private and not tables and (game := _game_named(text)):
        meant = request.audience.catalogue.listed([f"/new {game}", f"/learn {game}"], "or")
        return Refusal("did-you-mean", command=meant)
    if not (tables or games):
        choices = welcome.first_choices(request) if is_private else ()
        return Refusal("unknown-pick" if is_private else "unknown", choices, text=safe_text(text))
    display = Display.answering(request, (tables or games)[0])
    offered = [
        choice for each in _USEFUL if is_private for choice in display.offer(each, to=[request.person])
    ]
    key = "unknown-at-table" if not games else "unknown-move" if tables else "unknown-here"
    return Refusal(key, request.audience.buttons(*in_rows(offered, 2)), text=safe_text(text))


def _game_named(text: str) -> str | None:
    try:
        return find_game(text).name
    except InvalidInput:
        return None
