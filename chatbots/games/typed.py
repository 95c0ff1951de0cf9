"""Reads what people type: words from the catalogues, players' names and numbers."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Generic, TypeVar

from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from brloh.engine.words import fold

Words = tuple[str, ...]
Meaning = TypeVar("Meaning")

_WORD = re.compile(r"(?<!\w)-\d+|[^\W_]+")
_NUMBER = re.compile(r"-?[0-9]+")
_SHORTEST_STEM = 3


def words_of(text: str) -> Words:
    return tuple(_WORD.findall(fold(text)))


def move_words(text: str) -> Words:
    """The words of what may be a move. A question has none, nor has a number, which answers a menu."""
    words = words_of(text)
    return () if "?" in text.replace("[?]", "") or all(map(is_number, words)) else words


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


def index_of(word: str, size: int) -> int | None:
    """The index that a number from 1 to `size` names."""
    return int(word) - 1 if is_number(word) and 1 <= int(word) <= size else None


class Vocabulary(Generic[Meaning]):
    """Maps the phrases that catalogue keys list, in English and in the chat's language, to meanings."""

    def __init__(self, say: Catalogue, entries: Iterable[tuple[str, Meaning]]) -> None:
        self._meanings = {
            words_of(phrase): meaning
            for key, meaning in entries
            for language in (catalogue(DEFAULT_LANGUAGE), say)
            for phrase in language(key).split(",")
        }
        self.words = frozenset(word for phrase in self._meanings for word in phrase)

    def get(self, words: Words) -> Meaning | None:
        return self._meanings.get(words)

    def split(self, words: Words, fillers: "Vocabulary[bool]") -> tuple[Meaning | None, Words]:
        """The meaning of the longest phrase that the words begin with, past any fillers, and what follows."""
        for size in range(len(words), 0, -1):
            if words[:size] in self._meanings:
                return self._meanings[words[:size]], words[size:]
        return self.split(words[1:], fillers) if words and words[0] in fillers.words else (None, words)

    def strip(self, words: Words) -> Words:
        return tuple(word for word in words if word not in self.words)


def resembles(words: Words, known: Iterable[str]) -> bool:
    """Whether each word is a number or nearly a known word, so that it is a mistyped move and not chat."""
    known = list(known)
    return all(is_number(word) or get_close_matches(word, known, 1, cutoff=0.8) for word in words)


def find_seat(words: Words, names: Sequence[str]) -> int | None:
    """The seat that is meant by a number from 1, a name, or a part of a name. None if several fit."""
    if len(words) == 1 and is_number(words[0]):
        return index_of(words[0], len(names))
    if not words:
        return None
    for fits in (tuple.__eq__, _is_part, _shares_stem):
        seats = [seat for seat, name in enumerate(names) if fits(words, words_of(name))]
        if seats:
            return seats[0] if len(seats) == 1 else None
    return None


def _is_part(words: Words, name: Words) -> bool:
    return set(words) <= set(name)


def _shares_stem(words: Words, name: Words) -> bool:
    """As in "ali" for Alice, or Czech "Alici" and "Bobovi"."""
    if len(words) != 1 or len(words[0]) < _SHORTEST_STEM:
        return False
    stems = (part.rstrip("aeiouy") for part in name)
    return any(part.startswith(words[0]) for part in name) or any(
        len(stem) >= _SHORTEST_STEM and re.fullmatch(f"{stem}([aeiouy]|ovi)", words[0]) for stem in stems
    )


def numbered(names: Sequence[str]) -> str:
    return ", ".join(f"{number} = {name}" for number, name in enumerate(names, 1))


def example_seat(names: Sequence[str], seat: int) -> str:
    """How to type a seat: by the first word of its name if that is enough, else by its number."""
    first = words_of(names[seat])[:1]
    return first[0] if find_seat(first, names) == seat else str(seat + 1)
