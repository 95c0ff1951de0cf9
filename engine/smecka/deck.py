"""Smečka's deck: its cards, its file format and the house deck."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from brloh.engine.errors import InvalidInput, quoted
from brloh.engine.files import FilePath, read_text
from brloh.engine.info import BaseDeck
from brloh.engine.nesting import check_nesting
from brloh.engine.smecka.state import CARDS, FACES
from brloh.engine.words import coerced, fold

FORMAT = 1
MAX_BYTES = 64 * 1024
MAX_VALUE = 99
MAX_TRAPS = 6


class Colour(StrEnum):
    BLUE = "blue"
    RED = "red"


class Symbol(StrEnum):
    """In the order in which they act."""

    HEART = "heart"
    SEASON = "season"
    CLAW = "claw"
    TRAP = "trap"


COLOURS = tuple(Colour)
_SYNONYMS = {
    "color": "colour",
    "backs_show_color": "backs_show_colour",
    "symbol": "symbols",
    "card": "cards",
    "season_change": "season",
    "wolf_trap": "trap",
}
_Word = TypeVar("_Word", bound=StrEnum)


@dataclass(frozen=True, slots=True)
class ForestCard:
    colour: Colour
    value: int
    symbols: tuple[Symbol, ...] = ()


@dataclass(frozen=True)
class Deck(BaseDeck):
    cards: tuple[ForestCard, ...]
    backs_show_colour: bool = False

    def __post_init__(self) -> None:
        if len(self.cards) != CARDS:
            raise InvalidInput(f"The deck has {len(self.cards)} cards, and it needs exactly {CARDS}.")
        for number, card in enumerate(self.cards, 1):
            if type(card.value) is not int or abs(card.value) > MAX_VALUE:
                raise InvalidInput(
                    f"Card {number} has the value {quoted(card.value)}; "
                    f"use a whole number from -{MAX_VALUE} to {MAX_VALUE}."
                )
        traps = sum(Symbol.TRAP in card.symbols for card in self.cards)
        if traps > MAX_TRAPS:
            raise InvalidInput(f"The deck has {traps} cards with a trap; at most {MAX_TRAPS} may carry one.")

    @cached_property
    def faces(self) -> np.void:
        """The deck as the kernels read it."""
        faces: np.void = np.zeros(1, FACES)[0]
        faces["value"] = [card.value for card in self.cards]
        faces["colour"] = [COLOURS.index(card.colour) for card in self.cards]
        for symbol in Symbol:
            faces[symbol.value] = [symbol in card.symbols for card in self.cards]
        faces["backs_show_colour"] = self.backs_show_colour
        return faces

    @classmethod
    def load(cls, path: FilePath | None) -> "Deck":
        return load_deck(path)

    @classmethod
    def from_faces(cls, faces: np.void) -> "Deck":
        values, colours, *marks, backs_show_colour = (field.tolist() for field in faces)  # type: ignore[attr-defined]
        symbols = [
            tuple(s for s, has in zip(Symbol, row, strict=True) if has) for row in zip(*marks, strict=True)
        ]
        cards = map(ForestCard, (COLOURS[colour] for colour in colours), values, symbols)
        return cls(tuple(cards), bool(backs_show_colour))

    def to_dict(self) -> dict[str, Any]:
        """JSON-ready, in the shape of a deck file."""
        cards = [
            {"colour": colour, "value": value, "symbols": [*symbols]}
            for colour, value, symbols in self._card_values
        ]
        return {"format": FORMAT, "backs_show_colour": self.backs_show_colour, "cards": cards}

    @cached_property
    def _card_values(self) -> list[tuple[str, int, list[str]]]:
        return [
            (str(card.colour), card.value, [str(symbol) for symbol in Symbol if symbol in card.symbols])
            for card in self.cards
        ]

    @classmethod
    def from_dict(cls, data: object) -> "Deck":
        version = coerced(data.get("format")) if isinstance(data, Mapping) else None
        if type(version) is int and version > FORMAT:  # Checked first: a newer format may have new keys.
            raise InvalidInput(
                f"The deck has format {quoted(version)}, from a newer Brloh; upgrade to use it."
            )
        fields = _fields(data, "The deck", ("format", "backs_show_colour", "cards"))
        if fields.get("format", 1) != FORMAT:
            raise InvalidInput(f"The deck has format {quoted(fields['format'])}; write format = {FORMAT}.")
        cards, backs = fields.get("cards"), fields.get("backs_show_colour", False)
        if not isinstance(cards, list):
            raise InvalidInput(f"The deck has no list of cards; it needs cards = [...] with {CARDS} of them.")
        if not isinstance(backs, bool):
            raise InvalidInput(f"backs_show_colour is {quoted(backs)}; use true or false.")
        return cls(tuple(_card(card, f"Card {number}") for number, card in enumerate(cards, 1)), backs)


def load_deck(path: FilePath | None = None) -> Deck:
    """Read a deck file, or give the house deck."""
    if path is None:
        return _house_deck()
    text = read_text(path, "deck file", MAX_BYTES)
    try:
        return parse_deck(text)
    except InvalidInput as error:
        raise InvalidInput(f"{path}: {error}") from None


def parse_deck(text: str) -> Deck:
    # No key or word depends on case or diacritics. Folding them lets TOML accept True and no-break spaces.
    plain = "\n".join(fold(line) for line in text.translate(str.maketrans("“”„‘’−", '"""\'\'-')).split("\n"))
    check_nesting(plain, "The deck")
    try:
        data = tomllib.loads(plain)
    except ValueError as error:
        cause = error if isinstance(error, tomllib.TOMLDecodeError) else "a value is far too long"
        raise InvalidInput(f"The deck is not valid TOML: {str(cause)[:120]}.") from None
    return Deck.from_dict(data)


@cache
def _house_deck() -> Deck:
    return parse_deck(Path(__file__).with_name("house.toml").read_text(encoding="utf-8"))


def _card(data: object, name: str) -> ForestCard:
    fields = _fields(data, name, ("colour", "value", "symbols"))
    for key in ("colour", "value"):
        if key not in fields:
            raise InvalidInput(f'{name} has no {key}; write it like {{ colour = "red", value = 5 }}.')
    written = fields.get("symbols", [])
    symbols = [_word(word, Symbol, name) for word in (written if isinstance(written, list) else [written])]
    if len(set(symbols)) < len(symbols):
        raise InvalidInput(f"{name} has a symbol twice; list each one once.")
    colour = _word(fields["colour"], Colour, name)
    return ForestCard(colour, fields["value"], tuple(symbol for symbol in Symbol if symbol in symbols))


def _fields(data: object, name: str, keys: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise InvalidInput(f"{name} is {quoted(data)}; it must be a table of {', '.join(keys)}.")
    fields = {_canonical(key): coerced(value) for key, value in data.items()}
    if len(fields) < len(data):
        raise InvalidInput(f"{name} has one key under two spellings; keep one of them.")
    for key in fields:
        if key not in keys:
            raise InvalidInput(f"{name} has the unknown key {quoted(key)}; use {', '.join(keys)}.")
    return fields


def _word(word: object, words: type[_Word], name: str) -> _Word:
    try:
        return words(_canonical(word))
    except ValueError:
        kind = words.__name__.lower()
        raise InvalidInput(f"{name} has the {kind} {quoted(word)}; use one of {', '.join(words)}.") from None


def _canonical(word: object) -> str:
    plain = fold(word[:50]).replace(" ", "_").replace("-", "_") if isinstance(word, str) else ""
    return _SYNONYMS.get(plain, plain)
