"""Smečka's cards as text, such as [7❤️]."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import tagged
from brloh.engine.smecka.deck import Colour, ForestCard, Symbol
from brloh.engine.smecka.state import WINS_NEEDED
from brloh.engine.smecka.view import Objective, Tableau

SYMBOLS = {Symbol.HEART: "❤️", Symbol.SEASON: "🔄", Symbol.CLAW: "🐾", Symbol.TRAP: "🪤"}
OBJECTIVES = {Objective.WOLF_PACK: "⬆️", Objective.LONE_WOLF: "⬇️"}
TREES = {Colour.BLUE: "🌲", Colour.RED: "🍁"}
SLOTS = "①②"


def number(value: int) -> str:
    return str(value).replace("-", "−")


def label(card: ForestCard | None, back: Colour | None = None) -> str:
    """A card's value and symbols, or ? if it is hidden. Colour gets an icon only if the backs show it."""
    front = number(card.value) + "".join(SYMBOLS[symbol] for symbol in card.symbols) if card else "?"
    return f"{TREES[back]}{front}" if back else front


@lru_cache(maxsize=1024)
def face(card: ForestCard | None, back: Colour | None = None) -> str:
    colour = card.colour if card else back
    text = f"[{label(card, back)}]"
    return tagged(colour, text) if colour else text


def row(slots: Sequence[ForestCard | None], coloured: bool = False) -> str:
    """Face-up cards. Gaps stay, so that a card's number can be counted from the left."""
    return " ".join(face(card, card.colour if coloured else None) if card else "[ ]" for card in slots)


def tableau(player: Tableau, say: Catalogue, coloured: bool = False) -> str:
    laid = row(player.laid, coloured)
    if player.trapped:
        return f"{laid} {say('smecka-board-trapped')}"
    return f"{laid} = {number(player.total)}" if all(player.laid) else laid


def in_reason(facts: Mapping[str, Any], say: Catalogue) -> dict[str, str]:
    return {"card": face(facts["card"])} if "card" in facts else {}


def stars(wins: int) -> str:
    return "★" * wins + "☆" * (WINS_NEEDED - wins)


def goal(objective: Objective, say: Catalogue) -> dict[str, str]:
    return {"goal": say(f"smecka-objective-{objective}.goal"), "icon": OBJECTIVES[objective]}
