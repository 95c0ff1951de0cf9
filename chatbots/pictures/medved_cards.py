"""Medvěd's cards and books, at any size."""

from functools import lru_cache

from PIL import Image

from brloh.chatbots.pictures.art import bears, characters, icons, parts
from brloh.chatbots.pictures.art.pen import WHITE, Pen, sprite
from brloh.chatbots.pictures.canvas import Box
from brloh.chatbots.pictures.frame import card_blank

# A card's portrait, its ground, and the colour behind its name (and of a bear's book).
LOOKS = {
    "corsair": (bears.corsair, "#ffcfc2", "#b8383c"),
    "explorer": (bears.explorer, "#cdeebb", "#2f7d4b"),
    "knight": (bears.knight, "#c6e2fb", "#2d62ad"),
    "digger": (bears.digger, "#ffeaa0", "#a86a12"),
    "crabson": (characters.crabson, "#c8f0ec", "#5b4680"),
    "edward": (characters.edward, "#f6e2f2", "#5b4680"),
    "pipp": (characters.pipp, "#ffe9c9", "#5b4680"),
    "suppino": (characters.suppino, "#dfe3f5", "#5b4680"),
    "warren": (characters.warren, "#e6d9fa", "#5b4680"),
}
PARTS = {"corsair": parts.heart, "explorer": parts.triangle, "knight": parts.circle, "digger": parts.cogwheel}
BACK = "#96582f"


@lru_cache(maxsize=256)
def face(card: str, width: int, title: str = "") -> Image.Image:
    """Without a title, for small sizes."""
    portrait, ground, band = LOOKS[card]
    height = _height(width)
    blank = card_blank(width, height, ground)
    if title:
        edge = 2 + width // 26
        box = Box(edge, height * 3 // 4 - edge, width - 2 * edge, height // 4)
        blank.panel(box, band, width // 12)
        blank.text(title, *box.middle, width * 21 // 100, box.width - 4, WHITE)
    blank.art(portrait, width // 2, height * (38 if title else 50) // 100, width * 86 // 100)
    return blank.cut_out(width // 8)


@lru_cache(maxsize=16)
def back(width: int) -> Image.Image:
    blank = card_blank(width, _height(width), BACK)
    blank.art(_paw, width // 2, _height(width) // 2, width * 56 // 100)
    return blank.cut_out(width // 8)


@lru_cache(maxsize=8)
def fan(bear: str, width: int) -> Image.Image:
    """A set of three."""
    card, step = face(bear, width), width // 3
    image = Image.new("RGBA", (width + 2 * step, card.height))
    for index in range(3):
        image.alpha_composite(card, (index * step, 0))
    return image


def book(bear: str, width: int) -> Image.Image:
    portrait, ground, cover = LOOKS[bear]
    return sprite(parts.book(portrait, PARTS[bear], cover, ground), width, width * 5 // 4 + 1)


def _height(width: int) -> int:
    return width * 4 // 3


def _paw(pen: Pen) -> None:
    icons.paw(pen, "#e3b27c")
