"""The list of games. Each is loaded by its folder's name, so that no shared module imports a game."""

from collections.abc import Mapping

from brloh.engine.errors import InvalidInput, quoted
from brloh.engine.info import GameInfo, load_info
from brloh.engine.words import fold

_FOLDERS = ("medved", "smecka")

GAMES: Mapping[str, GameInfo] = {name: load_info(name) for name in _FOLDERS}


def find_game(text: str) -> GameInfo:
    """The game with this name, title or alias, however it is typed. Raises InvalidInput if there is none."""
    if isinstance(text, str) and text in GAMES:
        return GAMES[text]
    wanted = _letters(text[:100]) if isinstance(text, str) else None
    for game in GAMES.values():
        if wanted in map(_letters, (game.name, game.title, *game.aliases)):
            return game
    raise InvalidInput(f"There is no game called {quoted(text)}; choose {' or '.join(GAMES)}.")


def _letters(text: str) -> str:
    return fold(text).replace(" ", "").replace("-", "").replace("_", "")
