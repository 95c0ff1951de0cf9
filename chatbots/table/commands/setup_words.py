"""Reads the words after `new`, in any order."""

import re
from typing import Any

from brloh.chatbots.table.commands.request import Refusal
from brloh.chatbots.table.model import Setup
from brloh.chatbots.table.seating import OFFERED_LEVELS, SERIES_LENGTHS, seat_counts
from brloh.chatbots.text.catalogue import Catalogue, spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine import GAMES, InvalidInput, find_game
from brloh.engine.words import fold

LEVELS = (*OFFERED_LEVELS, "random", "scripted")


def read_setup(text: str, old: Setup, say: Catalogue) -> Setup:
    """`old`, changed by what the words say."""
    wishes: dict[str, Any] = {}
    words = re.sub(r"\bbest[ -]?of[ -]?", "bo", fold(text)).replace(",", " ").split()
    for word in words:
        wish = _wish(word, say)
        if any(wishes.get(field, value) != value for field, value in wish.items()):
            raise Refusal("setup-twice", word=safe_text(word))
        wishes |= wish
    if wishes.get("teams") and not wishes.get("game", old.game):
        wishes["game"] = next(name for name, info in GAMES.items() if info.team_sizes)
    if wishes.get("game", old.game) != old.game and old.game:
        old = Setup(level=old.level)  # The old seats and pairs need not suit another game.
    if wishes.get("teams") is False:
        wishes.setdefault("best_of", 1)
    if wishes.get("teams") and not old.teams and old.game and old.players not in GAMES[old.game].team_sizes:
        wishes.setdefault("players", 0)
    setup = old.model_copy(update=wishes)
    _check(setup, say)
    return setup


def _wish(word: str, say: Catalogue) -> dict[str, Any]:
    if re.fullmatch(r"-?\d+", word):
        return {"players": int(word) or -1}  # 0 would mean "any", where it should be refused.
    if re.fullmatch(r"2(?:vs?2)+", word):
        return {"players": 2 * word.count("2"), "teams": True}
    if series := re.fullmatch(r"bo(\d+)", word):
        return {"best_of": int(series[1])} | ({"teams": True} if series[1] != "1" else {})
    if word in spellings("teams") | spellings("singles"):
        return {"teams": word in spellings("teams")}
    if word in spellings("filler"):
        return {}
    for level in LEVELS:
        if word in spellings(f"level-{level}"):
            return {"level": level}
    try:
        return {"game": find_game(word).name}
    except InvalidInput:
        games = say.listed(list(GAMES), "or")
        raise Refusal("setup-unknown", word=safe_text(word), games=games) from None


def _check(setup: Setup, say: Catalogue) -> None:
    game = GAMES[setup.game].title if setup.game else ""
    counts = seat_counts(setup)
    if setup.best_of not in SERIES_LENGTHS:
        raise Refusal("setup-series")
    if not counts:
        raise Refusal("setup-no-pairs", game=game)
    if setup.players and setup.players not in counts:
        key = "setup-seats-any" if not game else "setup-seats-pairs" if setup.teams else "setup-seats"
        raise Refusal(key, game=game, counts=say.listed(list(map(str, counts)), "or"))
