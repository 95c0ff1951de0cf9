"""Reads the words after `new`, in any order."""

import re
from collections.abc import Mapping
from typing import Any

from brloh.chatbots.table.commands.request import Refusal
from brloh.chatbots.table.levels import BUILT_IN, OFFERED_LEVELS, NamedAI, level_name, with_known_level
from brloh.chatbots.table.model import Setup
from brloh.chatbots.table.seating import SERIES_LENGTHS, seat_counts
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue, spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine import GAMES, InvalidInput, find_game
from brloh.engine.words import fold


def read_setup(text: str, old: Setup, say: Catalogue, named: Mapping[str, NamedAI]) -> Setup:
    """`old`, changed by what the words say."""
    wishes: dict[str, Any] = {}
    words = re.sub(r"\bbest[ -]?of[ -]?", "bo", fold(text)).replace(",", " ").split()
    for word in words:
        wish = _wish(word, say, named)
        if any(wishes.get(field, value) != value for field, value in wish.items()):
            raise Refusal("setup-twice", word=safe_text(word))
        wishes |= wish
    if wishes.get("teams") and not wishes.get("game", old.game):
        wishes["game"] = next(name for name, info in GAMES.items() if info.team_sizes)
    if ai := named.get(wishes.get("level", "")):
        game = wishes.get("game", old.game)
        if game and game not in ai.games:
            raise Refusal("setup-other-game", level=wishes["level"], game=GAMES[game].title)
        if len(ai.games) == 1:
            wishes["game"] = ai.games[0]
    if wishes.get("game", old.game) != old.game and old.game:
        old = Setup(level=old.level)  # The old seats and pairs need not suit another game.
    if wishes.get("teams") is False:
        wishes.setdefault("best_of", 1)
    if wishes.get("teams") and not old.teams and old.game and old.players not in GAMES[old.game].team_sizes:
        wishes.setdefault("players", 0)
    setup = old.model_copy(update=wishes)
    _check(setup, say)
    return with_known_level(setup, named)


def is_setup_word(word: str) -> bool:
    """Whether it means something after `new` already, so that it cannot name an AI."""
    try:
        _wish(fold(word), catalogue(DEFAULT_LANGUAGE), {})
    except Refusal:
        return False
    return True


def _wish(word: str, say: Catalogue, named: Mapping[str, NamedAI]) -> dict[str, Any]:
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
    for level in (*BUILT_IN, *named):
        if word == fold(level) or (level in BUILT_IN and word in spellings(f"level-{level}")):
            return {"level": level}
    try:
        return {"game": find_game(word).name}
    except InvalidInput:
        games = say.listed(list(GAMES), "or")
        levels = say.listed([level_name(level, say) for level in (*OFFERED_LEVELS, *named)], "or")
        raise Refusal("setup-unknown", word=safe_text(word), games=games, levels=levels) from None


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
