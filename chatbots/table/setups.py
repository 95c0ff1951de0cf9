"""Reads the words after `new`, in any order, and works out how many seats a table needs."""

import re
from typing import Any

from brloh.chatbots.table.model import Seat, Setup
from brloh.chatbots.table.request import Refusal
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.chatbots.text.speaker import Speaker
from brloh.engine import GAMES, InvalidInput, find_game
from brloh.engine.words import fold

OFFERED_LEVELS = ("easy", "normal", "hard")
LEVELS = (*OFFERED_LEVELS, "random", "scripted")
SERIES_LENGTHS = (1, 3, 5)
MOST_SEATS = max(max(info.players) for info in GAMES.values())


def read_setup(text: str, old: Setup, say: Speaker) -> Setup:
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


def seat_counts(setup: Setup) -> list[int]:
    if not setup.game:
        return list(range(2, MOST_SEATS + 1))
    info = GAMES[setup.game]
    return list(info.team_sizes if setup.teams else info.players)


def seats_needed(setup: Setup, seats: list[Seat]) -> int:
    """The people, and the AI partners that they asked for."""
    return len(seats) + sum(setup.teams and seat.partner == "ai" for seat in seats)


def table_size(setup: Setup, seats: list[Seat]) -> int | None:
    """How many seats would be dealt. None if these people do not fit."""
    counts = [setup.players] if setup.players else seat_counts(setup)
    return next((count for count in counts if count >= seats_needed(setup, seats)), None)


def _wish(word: str, say: Speaker) -> dict[str, Any]:
    if re.fullmatch(r"-?\d+", word):
        return {"players": int(word) or -1}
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
        games = say.catalogue.listed(list(GAMES), "or")
        raise Refusal("setup-unknown", word=safe_text(word), games=games) from None


def _check(setup: Setup, say: Speaker) -> None:
    game = GAMES[setup.game].title if setup.game else ""
    counts = seat_counts(setup)
    if setup.best_of not in SERIES_LENGTHS:
        raise Refusal("setup-series")
    if not counts:
        raise Refusal("setup-no-pairs", game=game)
    if setup.players and setup.players not in counts:
        key = "setup-seats-any" if not game else "setup-seats-pairs" if setup.teams else "setup-seats"
        raise Refusal(key, game=game, counts=say.catalogue.listed(list(map(str, counts)), "or"))
