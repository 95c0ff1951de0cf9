"""Fluent catalogues. A language is a folder under locales/, and one file in each game's locales/.

The reasons for a move are in ai/games/*/locales/, since the library says them too.
"""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from fluent.runtime import FluentBundle, FluentResource

from brloh.chatbots.text.markup import from_tags
from brloh.engine.errors import quoted
from brloh.engine.words import fold

CHATBOTS = Path(__file__).parents[1]
LANGUAGES = tuple(sorted(folder.name for folder in CHATBOTS.glob("text/locales/*/")))
DEFAULT_LANGUAGE = "en"
CACHE_SIZE = 20_000


def files_of(language: str) -> list[Path]:
    shared, games = f"text/locales/{language}/*.ftl", f"games/*/locales/{language}.ftl"
    return [*CHATBOTS.glob(shared), *CHATBOTS.glob(games), *(CHATBOTS.parent / "ai").glob(games)]


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in files_of(language):
            self._bundle.add_resource(FluentResource(from_tags(file.read_text(encoding="utf-8"))))
        self._cached = lru_cache(CACHE_SIZE)(self._format)  # Fluent is half the cost of a board.

    def __call__(self, key: str, /, **values: str | float) -> str:
        """The message `key`, or its attribute if the key is `message.attribute`."""
        return self._cached(key, **values)

    def _format(self, key: str, /, **values: str | float) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None, f"{key} has only attributes"
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"{self.language}: {key}: {errors[0]}")
        return str(text)

    def __contains__(self, name: str) -> bool:
        return self._bundle.has_message(name)

    def listed(self, items: list[str], joiner: Literal["and", "or"] = "and") -> str:
        """A, B and C."""
        if len(items) < 2:
            return "".join(items)
        return self(f"list-{joiner}", others=", ".join(items[:-1]), last=items[-1])


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


@lru_cache
def nearest_language(tag: str) -> str:
    """The catalogue for a platform's language tag, such as cs-CZ."""
    return find_language(re.split(r"[-_.]", tag)[0]) or DEFAULT_LANGUAGE


def find_language(text: str) -> str | None:
    """By its code or its name."""
    if fold(text) in LANGUAGES:
        return fold(text)
    for language in LANGUAGES:
        if fold(text) in map(fold, catalogue(language)("language-name.spellings").split(",")):
            return language
    return None


def checked_language(text: str) -> str:
    if language := find_language(text):
        return language
    raise ValueError(f"There is no language {quoted(text)}; choose {' or '.join(LANGUAGES)}.")


@cache
def spellings(key: str) -> frozenset[str]:
    """Every way to type the word `words-KEY`, in any language, folded."""
    lists = (catalogue(language)(f"words-{key}") for language in LANGUAGES)
    return frozenset(fold(word) for words in lists for word in words.split(","))
