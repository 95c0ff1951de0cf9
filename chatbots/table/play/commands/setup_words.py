"""A set-up as a command, and the words of `new` that it is read from, in any order."""

import re
from collections.abc import Mapping
from typing import Any, Self

from brloh.ai import LADDER
from brloh.ai.ladder import ALIASES
from brloh.chatbots.table.core.commands import Command, Refusal, Words
from brloh.chatbots.table.core.documents import DAY, HOUR, MINUTE
from brloh.chatbots.table.core.step import NamedAI
from brloh.chatbots.table.play.model import AUTO, SAME, Setup
from brloh.chatbots.table.play.model.setup import SERIES_LENGTHS
from brloh.chatbots.table.play.rules.levels import BUILT_IN, with_known_level
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue, spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine import GAMES, InvalidInput, find_game
from brloh.engine.words import fold

SHORTEST_CLOCK = 30
UNITS = {"seconds": 1, "minutes": MINUTE, "hours": HOUR, "days": DAY}
_NO_HINTS = "no-hints"
_PARTNER = "p="  # before a partner's level


class SetUp(Command):
    """Changes to a `Setup`. None leaves a field as it is."""

    game: str | None = None
    players: int | None = None
    teams: bool | None = None
    level: str | None = None  # A named AI's is folded, since a button holds only ASCII.
    best_of: int | None = None
    clock: int | None = None
    rated: bool | None = None
    hints: bool | None = None
    partner: str | None = None

    @classmethod
    def of_words(cls, text: str, words: Words, **others: Any) -> Self:
        wishes: dict[str, Any] = {}
        for word in _words(text):
            wish = _wish(word, words.say, words.named)
            if any(wishes.get(field, value) != value for field, value in wish.items()):
                raise Refusal("setup-twice", word=safe_text(word))
            wishes |= wish
        return cls(**wishes, **others)

    @property
    def wishes(self) -> dict[str, Any]:
        return {name: value for name in Setup.model_fields if (value := getattr(self, name)) is not None}

    def applied(
        self, old: Setup, say: Catalogue, named: Mapping[str, NamedAI], *, match_of_pairs: bool = True
    ) -> Setup:
        """With `match_of_pairs`, "bo3" alone also means pairs."""
        wishes = self.wishes
        if self.game not in (None, *GAMES) or self.partner not in (None, SAME, *BUILT_IN):
            raise Refusal("stale")  # Only a forged button has these.
        if self.level:
            wishes["level"] = next((name for name in named if fold(name) == self.level), self.level)
        if "partner" in wishes:
            wishes.setdefault("teams", True)
        game = GAMES.get(wishes.get("game", old.game))
        if match_of_pairs and wishes.get("best_of", 1) > 1 and (game is None or game.team_sizes):
            players = wishes.get("players", 0)  # A match is of pairs, unless the words rule that out.
            wishes.setdefault(
                "teams", not players or any(players in info.team_sizes for info in GAMES.values())
            )
        if wishes.get("teams") and not game:
            wishes["game"] = next(name for name, info in GAMES.items() if info.team_sizes)
        if ai := named.get(wishes.get("level", "")):
            if (name := wishes.get("game", old.game)) and name not in ai.games:
                raise Refusal("setup-other-game", level=wishes["level"], game=GAMES[name].title)
            if len(ai.games) == 1:
                wishes["game"] = ai.games[0]
        if wishes.get("game", old.game) != old.game and old.game:
            old = old.model_copy(update={"players": 0, "teams": False})  # They need not suit another game.
        if (
            wishes.get("teams")
            and not old.teams
            and old.game
            and old.players not in GAMES[old.game].team_sizes
        ):
            wishes.setdefault("players", 0)
        setup = old.model_copy(update=wishes)
        _check(setup, say)
        return with_known_level(setup, named)


def is_setup_word(word: str) -> bool:
    """Whether it means something after `new` already, so that it cannot name an AI."""
    try:
        _wish(fold(word), catalogue(DEFAULT_LANGUAGE), {})
    except Refusal as refusal:
        return refusal.key != "setup-unknown"
    return True


def partner_level(text: str) -> str | None:
    word = _with_levels_joined(fold(text))
    level = SAME if word in spellings("same") else _level(f"level{word}" if word.isdecimal() else word)
    return None if level == AUTO else level


def read_clock(text: str) -> int:
    """Seconds for a decision, or 0 for no clock."""
    return checked_clock(0 if fold(text) in spellings("off") else read_duration(fold(text)))


def read_duration(text: str) -> int | None:
    if match := re.fullmatch(r"(\d{1,6}(?:[.,]\d+)?) ?([a-z]+)", text):
        for unit, size in UNITS.items():
            if match[2] in spellings(unit):
                return round(float(match[1].replace(",", ".")) * size)
    return None


def checked_clock(seconds: int | None) -> int:
    if seconds is None or (seconds and not SHORTEST_CLOCK <= seconds <= DAY):
        raise Refusal("clock-range")
    return seconds


def _words(text: str) -> list[str]:
    """One for each wish, so that "best of 3", "5 min" and "partner level 5" each become one word."""
    words: list[str] = []
    text = re.sub(r"\bbest[ -]?of[ -]?", "bo", re.sub(r"(?<!\d),|,(?!\d)", " ", fold(text)))
    wins = "|".join(spellings("wins"))
    text = re.sub(rf"\b(\d) (?:{wins})\b", lambda to: f"bo{2 * int(to[1]) - 1}", text)
    for word in text.split():
        pair = {*words[-1:], word}
        if words and word.isalpha() and _is_duration(words[-1], word):
            words[-1] += word
        elif pair & spellings("clock") and pair & spellings("off"):
            words[-1] = "0s"
        elif pair & spellings("hints") and pair & (spellings("off") | spellings("without")):
            words[-1] = _NO_HINTS
        else:
            words.append(word)
    return _with_levels_joined(" ".join(words)).split()


def _with_levels_joined(text: str) -> str:
    level, partner = ("|".join(spellings(key)) for key in ("level", "partner"))
    text = re.sub(rf"\b(?:{level})[ _:=-]*(?=\d)", "level", text)
    text = re.sub(rf"\b(?:{level}):? (?=\S)", "", text)  # "level hard" needs only its second word.
    return re.sub(rf"\b(?:{partner})[ :=]+(?=\S)", _PARTNER, text)


def _level(word: str) -> str | None:
    names = (name for name in (AUTO, *ALIASES, *BUILT_IN) if name not in LADDER)
    name = next((name for name in names if word == name or word in spellings(f"level-{name}")), None)
    return word if word in LADDER else name and ALIASES.get(name, name)


def _is_duration(number: str, unit: str) -> bool:
    """Czech "s" also means "with", so "4 s AI" is four seats. No table has as many as ten."""
    return read_duration(number + unit) is not None and (unit not in spellings("filler") or len(number) > 1)


def _wish(word: str, say: Catalogue, named: Mapping[str, NamedAI]) -> dict[str, Any]:
    if re.fullmatch(r"-?\d+", word):
        return {"players": int(word) or -1}  # 0 would mean "any", where it should be refused.
    if re.fullmatch(r"2(?:vs?2)+", word):
        return {"players": 2 * word.count("2"), "teams": True}
    if series := re.fullmatch(r"bo(\d+)", word):
        return {"best_of": int(series[1])}
    if (seconds := read_duration(word)) is not None:
        return {"clock": checked_clock(seconds)}
    if word in spellings("rated") | spellings("unrated"):
        return {"rated": True, "hints": False} if word in spellings("rated") else {"rated": False}
    if word in spellings("hints") | {_NO_HINTS}:
        return {"hints": False} if word == _NO_HINTS else {"hints": True, "rated": False}
    if word in spellings("teams") | spellings("singles"):
        return {"teams": word in spellings("teams")}
    if word in spellings("filler") | spellings("clock"):
        return {}
    if level := _level(word) or (word in map(fold, named) and word):
        return {"level": level}
    if word in spellings("level") or re.fullmatch(r"level\d+", word):
        raise Refusal("setup-level")
    if word in spellings("partner") or word.startswith(_PARTNER):
        if partner := partner_level(word.removeprefix(_PARTNER)):
            return {"partner": partner}
        raise Refusal("setup-partner")
    try:
        return {"game": find_game(word).name}
    except InvalidInput:
        games = say.listed(list(GAMES), "or")
        levels = say.listed([say("level-range"), AUTO, *named], "or")
        raise Refusal("setup-unknown", word=safe_text(word), games=games, levels=levels) from None


def _check(setup: Setup, say: Catalogue) -> None:
    game = GAMES[setup.game].title if setup.game else ""
    counts = setup.seat_counts
    checked_clock(setup.clock or 0)
    if setup.hints and setup.rated:
        raise Refusal("setup-twice", word="hints")
    if setup.best_of not in SERIES_LENGTHS:
        raise Refusal("setup-series")
    if not counts:
        raise Refusal("setup-no-pairs", game=game)
    if setup.players and setup.players not in counts:
        key = "setup-seats-any" if not game else "setup-seats-pairs" if setup.teams else "setup-seats"
        raise Refusal(key, game=game, counts=say.listed(list(map(str, counts)), "or"))
