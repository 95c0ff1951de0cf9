"""Smečka's illustrations, and the cards that are made of them."""

from functools import lru_cache

from PIL import Image

from brloh.chatbots.games.smecka.cards import number
from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.frame import blank_card, card_height
from brloh.chatbots.pictures.pen import GOLD, INK, OUTLINE, WHITE, Art, Pen, around, sprite

MOON = "#fff1b8"
STEEL = "#667384"
SKY = {"blue": "#d6ebfb", "red": "#ffe0cf"}
WOOD = {"blue": "#8fbfe8", "red": "#f5a888"}
DARK = {"blue": "#174a87", "red": "#a8261c"}
PLAIN_BACK = "#3d4763"


def conifer(pen: Pen, colour: str = "#3f86c9", edge: float = 3.5) -> None:
    pen.shape("M44 78 L56 78 L56 97 L44 97", "#7a4b2c" if edge else colour, edge)
    pen.shape("M50 3 L70 32 L61 32 L80 57 L68 57 L89 83 L11 83 L32 57 L20 57 L39 32 L30 32", colour, edge)


def maple_leaf(pen: Pen, colour: str = "#e2603f", edge: float = 3.5) -> None:
    half = [
        (60, 22),
        (70, 17),
        (66, 45),
        (79, 32),
        (83, 41),
        (96, 39),
        (90, 57),
        (95, 62),
        (71, 76),
        (73, 84),
    ]
    half += [(53, 80), (53, 97)]
    pen.polygon([(50, 3), *half, *((100 - x, y) for x, y in reversed(half))], colour, edge)


def heart(pen: Pen) -> None:
    pen.shape(icons.HEART, "#ee3f6b", 5)
    pen.line("M18 39 Q17 27 28 24", WHITE, 6)


def season(pen: Pen) -> None:
    """Two arrows that chase each other."""
    pen.disc(50, 50, 46, "#2f74c0", 4.5)
    pen.line("M74 40 C66 18 38 18 29 36", WHITE, 9)
    pen.shape("M15 28 L43 39 L22 54", WHITE, 0)
    pen.line("M26 60 C34 82 62 82 71 64", WHITE, 9)
    pen.shape("M85 72 L57 61 L78 46", WHITE, 0)


def claw(pen: Pen, colour: str = "#4a2c1a") -> None:
    for x, y in ((29, 70), (71, 30)):
        with pen.moved(x, y, 0.58):
            icons.paw(pen, colour)


def trap(pen: Pen) -> None:
    """Steel jaws on their springs."""
    pen.rod("M7 52 L93 52", STEEL, 9)
    pen.oval(50, 52, 41, 41, STEEL, 4.5)
    pen.oval(50, 52, 33, 31, "#7d1420", 0)
    pen.shape("M18 47 Q22 21 50 21 Q78 21 82 47 L74 36 L66 51 L58 31 L50 49 L42 31 L34 51 L26 36", WHITE, 2)
    pen.shape("M18 57 Q22 83 50 83 Q78 83 82 57 L75 54 L67 72 L59 55 L50 75 L41 55 L33 72 L25 54", WHITE, 2)
    for _ in pen.both_sides():
        pen.disc(12, 52, 7, GOLD, 3.5)


def wolf_head(pen: Pen, fur: str = "#8f9db3") -> None:
    for _ in pen.both_sides():
        pen.shape("M18 44 Q10 20 17 4 Q36 12 44 28", fur)
        pen.shape("M23 33 Q19 22 21 14 Q30 19 34 28", "#4d566b", 0)
    cheeks = "L95 62 L83 65 L87 74 Q68 80 59 92 Q50 98 41 92 Q32 80 13 74 L17 65 L5 62"
    pen.shape(f"M16 42 Q26 23 50 23 Q74 23 84 42 {cheeks}", fur, 0)
    pen.shape(f"M5 62 Q26 52 38 62 Q44 60 50 44 Q56 60 62 62 Q74 52 95 62 {cheeks}", WHITE, 0)
    pen.line(f"M16 42 Q26 23 50 23 Q74 23 84 42 {cheeks} L16 42", width=OUTLINE)
    for _ in pen.both_sides():
        pen.shape("M26 46 Q37 43 41 54 Q29 57 26 46", GOLD, 2)
        pen.disc(34.5, 50, 3, INK, 0)
        pen.line("M50 78 L50 83 Q47 87 43 84", width=2)
    pen.shape("M42 71 Q50 68 58 71 Q57 78 50 79 Q43 78 42 71", INK, 1)


def wolf_pack(pen: Pen) -> None:
    pen.disc(50, 44, 42, MOON, 0)
    for x, fur in ((24, "#a88a6e"), (76, "#6f7b92")):
        with pen.moved(x, 44, 0.5):
            wolf_head(pen, fur)
    with pen.moved(50, 67, 0.66):
        wolf_head(pen, "#a3b0c4")


def lone_wolf(pen: Pen) -> None:
    fur = "#3a4766"
    pen.disc(50, 46, 44, MOON, 0)
    for x, y, radius in ((22, 36, 6), (34, 17, 3.5), (82, 52, 4.5)):
        pen.disc(x, y, radius, "#f1dc92", 0)
    pen.shape("M34 86 C14 92 4 76 11 60 C15 72 24 76 32 74", fur, 1.8)
    pen.shape(
        "M70 9 L74 13 L67 24 L77 20 Q76 29 68 37 L71 46 L68 46 L71 56 L66 62 L65 83 Q72 84 71 89 L32 89 "
        "C22 80 28 62 41 52 L38 50 L44 42 L41 41 L45 36 L34 31 L45 27 L40 21 L53 21 Q60 16 70 9",
        fur,
        1.8,
    )
    pen.shape("M66 35 Q56 46 63 61 L69 55.5 L66 45 L69 45", "#c9d3e6", 0)
    pen.line("M53 28 Q57 28 59 24.5", MOON, 1.6)
    pen.line("M38 70 Q52 68 50 83 L55 87", "#7886a8", 1.6)
    pen.line("M58 67 L58 87", "#7886a8", 1.6)
    pen.disc(71.5, 11, 2.6, INK, 0)
    pen.shape("M10 98 L20 89 L80 88 L92 98", "#7d8798", 1.8)


def up(pen: Pen) -> None:
    pen.shape("M50 6 L92 52 L67 52 L67 94 L33 94 L33 52 L8 52", GOLD, 6)


def down(pen: Pen) -> None:
    pen.shape("M50 94 L92 48 L67 48 L67 6 L33 6 L33 48 L8 48", GOLD, 6)


def star(pen: Pen, colour: str = GOLD, edge: float = 6) -> None:
    pen.polygon([around(50, 54, r, r, step / 10) for step, r in enumerate([47, 24] * 5)], colour, edge)


def _moon(pen: Pen) -> None:
    pen.shape("M58 12 C6 8 0 88 56 88 Q76 87 86 70 C44 82 28 34 58 12", "#8e9abd", 0)
    for x, y, radius in ((70, 40, 5), (88, 22, 3.5), (90, 50, 2.5)):
        pen.disc(x, y, radius, "#8e9abd", 0)


def _woods(pen: Pen, colour: str, behind_symbols: bool) -> None:
    pen.shape("M6 116 Q50 104 94 116 L94 120 Q93 127 86 127 L14 127 Q7 127 6 120", WOOD[colour], 0)
    for _ in pen.both_sides():
        with pen.moved(21, 101, 0.32):
            TREES[colour](pen, WOOD[colour], 0)
    if not behind_symbols:
        with pen.moved(50, 94, 0.54):
            TREES[colour](pen)


SYMBOLS: dict[str, Art] = {"heart": heart, "season": season, "claw": claw, "trap": trap}
TREES = {"blue": conifer, "red": maple_leaf}


@lru_cache(maxsize=512)
def face(colour: str, value: int, symbols: tuple[str, ...], width: int) -> Image.Image:
    height = card_height(width)
    card = blank_card(width, SKY[colour])
    card.put(sprite(_woods, width, colour, bool(symbols), height=height), width // 2, height // 2)
    crowded = len(symbols) > 2
    y, size = (0.21, 0.46) if crowded else (0.27, 0.62)
    card.text(number(value), width // 2, round(height * y), round(width * size), width - 10, DARK[colour])
    for index, symbol in enumerate(symbols):
        row, column = divmod(index, 2)
        x = 0.5 if index == len(symbols) - 1 and column == 0 else 0.3 + 0.4 * column
        y = 0.52 + 0.28 * row if crowded else 0.7
        size = 0.56 if len(symbols) == 1 else 0.36 if crowded else 0.41
        card.art(SYMBOLS[symbol], round(width * x), round(height * y), round(width * size))
    return card.as_card()


@lru_cache(maxsize=32)
def back(colour: str | None, width: int) -> Image.Image:
    card = blank_card(width, DARK[colour] if colour else PLAIN_BACK)
    size = width * 2 // 3
    emblem = sprite(TREES[colour], size, WOOD[colour], 0) if colour else sprite(_moon, size)
    card.put(emblem, width // 2, card_height(width) // 2)
    return card.as_card()
