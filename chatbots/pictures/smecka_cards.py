"""Smečka's cards, at any size."""

from functools import cache, lru_cache

from PIL import Image

from brloh.chatbots.pictures.art import forest
from brloh.chatbots.pictures.art.pen import Art, Pen, sprite
from brloh.chatbots.pictures.frame import card_blank

SYMBOLS = {"heart": forest.heart, "season": forest.season, "claw": forest.claw, "trap": forest.trap}
TREES = {"blue": forest.conifer, "red": forest.broadleaf}
SKY = {"blue": "#d6ebfb", "red": "#ffe0cf"}
WOOD = {"blue": "#8fbfe8", "red": "#f5a888"}
DEEP = {"blue": "#174a87", "red": "#a8261c"}
PLAIN_BACK = "#3d4763"


def card_height(width: int) -> int:
    return width * 4 // 3


@lru_cache(maxsize=512)
def face(colour: str, value: int, symbols: tuple[str, ...], width: int) -> Image.Image:
    height = card_height(width)
    card = card_blank(width, height, SKY[colour])
    card.put(sprite(_woods(colour, bool(symbols)), width, height), width // 2, height // 2)
    crowded = len(symbols) > 2
    number_y, size = (0.21, 0.46) if crowded else (0.27, 0.62)
    number = str(value).replace("-", "−")
    card.text(number, width // 2, round(height * number_y), round(width * size), width - 10, DEEP[colour])
    for index, symbol in enumerate(symbols):
        row, column = divmod(index, 2)
        x = 0.5 if index == len(symbols) - 1 and column == 0 else 0.3 + 0.4 * column
        y = 0.52 + 0.28 * row if crowded else 0.7
        size = 0.56 if len(symbols) == 1 else 0.36 if crowded else 0.41
        card.art(SYMBOLS[symbol], round(width * x), round(height * y), round(width * size))
    return card.cut_out(width // 8)


@lru_cache(maxsize=32)
def back(colour: str | None, width: int) -> Image.Image:
    card = card_blank(width, card_height(width), DEEP[colour] if colour else PLAIN_BACK)
    emblem = (lambda pen: TREES[colour](pen, WOOD[colour], 0)) if colour else _moon
    card.art(emblem, width // 2, card_height(width) // 2, width * 2 // 3)
    return card.cut_out(width // 8)


@cache
def _woods(colour: str, behind_symbols: bool) -> Art:
    def draw(pen: Pen) -> None:
        pen.shape("M6 116 Q50 104 94 116 L94 120 Q93 127 86 127 L14 127 Q7 127 6 120", WOOD[colour], 0)
        for _ in pen.both_sides():
            with pen.moved(21, 101, 0.32):
                TREES[colour](pen, WOOD[colour], 0)
        if not behind_symbols:
            with pen.moved(50, 94, 0.54):
                TREES[colour](pen)

    return draw


def _moon(pen: Pen) -> None:
    pen.shape("M58 12 C6 8 0 88 56 88 Q76 87 86 70 C44 82 28 34 58 12", "#8e9abd", 0)
    for x, y, radius in ((70, 40, 5), (88, 22, 3.5), (90, 50, 2.5)):
        pen.disc(x, y, radius, "#8e9abd", 0)
