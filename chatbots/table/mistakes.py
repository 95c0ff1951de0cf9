"""Words that are neither a command nor a move. An honest mistake gets help, and chatter gets none."""

import re

from brloh.chatbots.table.commands import LISTED
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine import GAMES, InvalidInput, find_game
from brloh.engine.words import fold

_NUMBER = re.compile(r"\d{1,3} ?[.)]?")
# Chatter that begins with one of these cannot harm a game, unlike "stop the clock".
_SAFE_WITH_WORDS = ("hint", "learn", "level", "review", "rules")


def aliases() -> dict[str, str]:
    """The command for each of its other names, in any language."""
    return dict(pair.split("=") for pair in spellings("commands"))


def command_named(word: str, rest: str) -> str | None:
    """The command that a message is, although it has no prefix."""
    name = word if word in LISTED else aliases().get(word)
    return name if not rest or name in _SAFE_WITH_WORDS else None


def refuse_bare_answer(request: Request, text: str) -> None:
    """The bot does not remember its questions, so an answer needs its command."""
    if fold(text) in spellings("yes") and request.games():
        raise Refusal("bare-yes")
    try:
        game = find_game(text).name
    except InvalidInput:
        return
    if not request.has_live_table():
        commands = request.audience.catalogue.listed([f"/new {game}", f"/learn {game}"], "or")
        raise Refusal("did-you-mean", command=commands)


def refuse_number(request: Request, text: str) -> None:
    """A number that matched no menu, from someone who probably meant it as a move."""
    if not _NUMBER.fullmatch(text):
        return
    sender, has_buttons = request.sender, request.audience.has_buttons
    in_menu_room = sender.private and not has_buttons
    for table in request.games():
        index = request.seat_at(table)
        seat, is_here = table.seats[index], request.reaches(table)
        if is_here and seat.active and index in table.game.to_act:
            if has_buttons:
                raise Refusal("number-tap")
            raise Refusal("number-unknown" if in_menu_room or seat.unreachable else "number-private")
    if in_menu_room and request.games():
        raise Refusal("not-your-turn-yet")


def refuse_misnamed_command(name: str, rest: str) -> None:
    """An alias, or two swapped letters. With words that name no game, it is probably for another bot."""
    swapped = {name[:at] + name[at + 1] + name[at] + name[at + 2 :] for at in range(len(name) - 1)}
    meant = aliases().get(name) or next((command for command in LISTED if command in swapped), None)
    if meant and (not rest or fold(rest).split(" ")[0] in GAMES):
        raise Refusal("did-you-mean", command=f"/{meant}")


def refuse_unknown(request: Request, text: str) -> None:
    """Something that was certainly said to this bot. The advice depends on what is going on."""
    if request.plays_only_elsewhere() and request.audience.has_buttons:
        key = "unknown-here"
    elif request.sender.private and request.games():
        key = "unknown-move"
    else:
        key = "unknown-at-table" if request.has_live_table() else "unknown"
    raise Refusal(key, text=safe_text(text))
