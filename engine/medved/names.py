"""Medvěd's cards by name. They are in the order of their numbers in state.py."""

from enum import StrEnum


class Card(StrEnum):
    """A book, and its part, go by the name of their bear."""

    CORSAIR = "corsair"
    EXPLORER = "explorer"
    KNIGHT = "knight"
    DIGGER = "digger"
    CRABSON = "crabson"
    EDWARD = "edward"
    PIPP = "pipp"
    SUPPINO = "suppino"
    WARREN = "warren"


class Page(StrEnum):
    PART = "part"
    PIRATE = "pirate"


CARDS = tuple(Card)
BEARS = CARDS[:4]
PAGES = tuple(Page)
