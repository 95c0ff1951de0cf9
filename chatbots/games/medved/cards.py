"""Medvěd's cards, parts and pages, in words and icons."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine.medved.names import BEARS, CARDS, Card, Page

ICONS = dict(zip(CARDS, ("⚓", "🧭", "🛡️", "⛏️", "🦀", "🐢", "🐦", "🦅", "🦇"), strict=True))
PARTS = dict(zip(BEARS, ("❤️", "🔺", "🔵", "⚙️"), strict=True))
NO_PART = "▫️"
PIRATE = "💀"
BOOK = "📖"


@cache
def name(say: Catalogue, card: Card, copies: int = 1) -> str:
    return _times(say, say(f"medved-card-{card}"), copies)


def as_object(say: Catalogue, card: Card) -> str:
    return say(f"medved-card-{card}.object")


def as_objects(say: Catalogue, cards: Iterable[Card]) -> str:
    return say.listed([_times(say, as_object(say, card), copies) for card, copies in Counter(cards).items()])


def tally(say: Catalogue, cards: Iterable[Card]) -> str:
    """Knight ×2, Pipp."""
    return ", ".join(name(say, card, copies) for card, copies in Counter(cards).items())


@cache
def forms(say: Catalogue, card: Card) -> Mapping[str, str]:
    """Every way in which a sentence may name a card, or a bear's book."""
    words = {"card": as_object(say, card), "bare": name(say, card), "icon": ICONS[card]}
    if card in BEARS:
        three, book = say(f"medved-card-{card}.three"), say(f"medved-card-{card}.book")
        words |= {"three": three, "book": book, "part": PARTS[card]}
    return words


def in_reason(facts: Mapping[str, Any], say: Catalogue) -> dict[str, str]:
    words = {name: forms(say, facts[name])[name] for name in ("card", "book") if name in facts}
    return words | ({"kind": str(facts["card"])} if "card" in facts else {})


def pages(book: Card, contents: Iterable[Page]) -> str:
    return "".join(PIRATE if page is Page.PIRATE else PARTS[book] for page in contents)


def _times(say: Catalogue, words: str, copies: int) -> str:
    return say("medved-copies", card=words, copies=copies) if copies > 1 else words
