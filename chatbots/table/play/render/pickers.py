"""The choices of a game and of a level."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from brloh.ai import LADDER
from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.core.presenter import Presenter
from brloh.chatbots.table.people.audience import Audience, in_rows
from brloh.chatbots.table.play.commands import Invite, New
from brloh.chatbots.table.play.model import AUTO, SAME, Setup
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules.levels import number_of
from brloh.chatbots.text.markup import bold
from brloh.engine import GAMES

Games = Mapping[str, Presenter[Any]]


def game_pitches(games: Games, audience: Audience) -> str:
    words = audience.catalogue
    return "\n\n".join(f"{bold(game.title(words))}\n{game.pitch(words)}" for game in games.values())


def game_picker(games: Games, audience: Audience, command: New, key: str = "") -> Rows:
    """`command` for each game. If it wishes for nothing else, pairs are offered too."""
    titles = {name: game.title(audience.catalogue) for name, game in games.items()}
    singles = [replace(command, game=name).button(title, key) for name, title in titles.items()]
    pairs = [
        New(game=name, teams=True).button(audience.say("button-game-in-pairs", game=title), key)
        for name, title in titles.items()
        if GAMES[name].team_sizes and not command.wishes
    ]
    return tuple(tuple(row) for row in (singles, pairs) if row)


def friend_choice(audience: Audience) -> Rows:
    is_offered = audience.private and audience.chat.style.has_other_people
    return ((Invite().button(audience.say("button-friend")),),) if is_offered else ()


def level_picker(display: Display) -> tuple[str, Rows]:
    """What the lobby's level button opens. It has no ticks, since only the lobby is kept up to date."""
    audience, say = display.audience, display.say
    rows = [[display.button(New(level=AUTO), say("button-level", level=say("level-auto")))]]
    rows += in_rows([display.button(New(level=level), f"🤖 {number_of(level)}") for level in LADDER], 4)
    if display.table.setup.teams:
        partners = {"best": Setup().partner, "same": SAME}.items()
        rows.append(
            [display.button(New(partner=level), say(f"button-partner-{key}")) for key, level in partners]
        )
    return "\n".join([say("level-ask"), *audience.typing_help("level-type")]), audience.buttons(*rows)
