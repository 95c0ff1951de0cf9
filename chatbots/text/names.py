"""Makes what users write safe to show, and tells apart people who share a name."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

import regex

from brloh.engine.words import fold

MAX_NAME = 20
AI_MARK = "🤖"
AI_NAMES = (
    "Bruno", "Luna", "Kuba", "Ursa", "Brum", "Vilma", "Hugo", "Runa", "Bertik", "Zora", "Otto", "Freya",
)  # fmt: skip

# Platforms turn @name into a mention and /word into a command. Only the bot may use the two emoji.
_REPLACED = str.maketrans({"@": "＠", "/": "∕", "🏆": None, AI_MARK: None})
_BLANKS = str.maketrans(dict.fromkeys("\u115f\u1160\u2800\u3164\uffa0", " "))  # letters that show nothing
_JOINERS = "\u200c\u200d\u180e"
_HIDDEN = regex.compile(
    rf"""(?V1x)
    (?: 🏴 [\U000e0030-\U000e007a]{{3,6}} \U000e007f  # kept: a region's flag,
      | (?<=[^\p{{ASCII}}\p{{C}}\p{{Z}}]) [{_JOINERS}]  # and what joins or parts emoji, or a script's letters
    ) (*SKIP)(*FAIL)
    | [\p{{C}}--\p{{Extended_Pictographic}}]  # An emoji may be too new to have a category.
    """
)
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


def safe_text(text: str, limit: int = MAX_NAME) -> str:
    """One short line with no control characters, which cannot reorder the text around it. May be empty."""
    spaced = " ".join(unicodedata.normalize("NFC", text[: limit * 8]).translate(_BLANKS).split())
    line = " ".join(_HIDDEN.sub("", spaced.translate(_REPLACED)).split())
    if all(unicodedata.category(letter)[0] in "MZ" or letter in _JOINERS for letter in line):
        return ""
    if len(line) > limit:
        end = max(sign.start() for sign in regex.finditer(r"\X", line) if sign.start() < limit)
        line = line[:end].rstrip() + "…"
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in line)
    return f"{_ISOLATE}{line}{_END_ISOLATE}" if right_to_left else line


@lru_cache(maxsize=4096)  # Every board compares its seats' names.
def typed_name(name: str) -> str:
    """A name as someone would type it, for comparing."""
    return fold(name.replace(AI_MARK, "")).lstrip("@")


def distinct_name(name: str, taken: Iterable[str]) -> str:
    used = set(map(typed_name, taken))
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if typed_name(candidate) not in used)


def unnumbered(name: str) -> str:
    """Without the number that `distinct_name` gave it for one table."""
    return re.sub(r" \(\d+\)$", "", name)


def ai_names(taken: Iterable[str]) -> list[str]:
    used = set(map(typed_name, taken))
    return [f"{AI_MARK} {name}" for name in AI_NAMES if typed_name(name) not in used]


def find_name(text: str, names: list[str]) -> int | None:
    """The index of the name that is typed in full, by its number from 1, or by a unique prefix."""
    wanted, known = typed_name(text), [typed_name(name) for name in names]
    if wanted in known:
        return known.index(wanted)
    if wanted.isdecimal():
        return int(wanted) - 1 if 1 <= int(wanted) <= len(names) else None
    matches = [index for index, name in enumerate(known) if wanted and name.startswith(wanted)]
    return matches[0] if len(matches) == 1 else None
