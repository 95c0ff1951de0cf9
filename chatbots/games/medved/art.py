"""Medvěd's illustrations, and the cards and books that are made of them."""

from functools import lru_cache

from PIL import Image

from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.canvas import Box
from brloh.chatbots.pictures.frame import blank_card, card_height
from brloh.chatbots.pictures.pen import GOLD, INK, RED, WHITE, Pen, around, ellipse, sprite, trace

MUZZLE = "#f7dfb9"
STEEL, DARK_STEEL = "#ccd6df", "#8797a8"
COG = [
    around(50, 50, radius, radius, (tooth + turn) / 8)
    for tooth in range(8)
    for radius, turn in ((34, -0.3), (46, -0.18), (46, 0.18), (34, 0.3))
]
# The machine's parts, by the bear whose book holds each: its outline and its colour.
PARTS = {
    "corsair": (trace(icons.HEART), "#f0524f"),
    "explorer": (trace("M45 11 Q50 4 55 11 L94 80 Q97 88 88 88 L12 88 Q3 88 6 80"), "#e8322b"),
    "knight": (ellipse(50, 50, 42, 42), "#4fa5f0"),
    "digger": (COG, STEEL),
}


def _ears(pen: Pen, fur: str, x: float, y: float) -> None:
    for _ in pen.both_sides():
        pen.disc(x, y, 11, fur)
        pen.disc(x, y, 5.5, "#eeb493", 0)


def _head(pen: Pen, fur: str) -> None:
    pen.shape("M50 27 C72 27 83 44 84 61 C85 80 68 88 50 88 C32 88 15 80 16 61 C17 44 28 27 50 27", fur)
    pen.oval(50, 71, 15, 12.5, MUZZLE, 0)
    pen.shape("M43.5 64 Q50 61 56.5 64 Q56 69.5 50 70.5 Q44 69.5 43.5 64", INK, 1)
    for _ in pen.both_sides():
        pen.line("M50 70 L50 74 Q47 79.5 42 75.5", width=2)
        pen.oval(27, 69, 5, 3.6, "#ec9478", 0)
    pen.eye(35.5, 58)
    pen.eye(64.5, 58)


def _scarf(pen: Pen, colour: str) -> None:
    pen.shape("M25 78 L75 78 Q72 92 50 98 Q28 92 25 78", colour)


def corsair(pen: Pen) -> None:
    fur = "#b5733f"
    _scarf(pen, WHITE)
    _ears(pen, fur, 16, 47)
    pen.disc(11, 61, 4.5, GOLD, 2)
    _head(pen, fur)
    pen.line("M20 68 L38 55 L58 42", width=2.2)
    pen.oval(35.5, 58, 8, 7.5, INK, 0)
    pen.shape("M62 22 C64 6 80 1 93 5 C88 9 88 20 70 27", WHITE)
    pen.shape("M4 32 Q22 31 29 17 Q50 -1 71 17 Q78 31 96 32 Q88 48 50 44 Q12 48 4 32", "#28365e")
    pen.line("M11 35 Q27 33 33 21 Q50 6 67 21 Q73 33 89 35", GOLD, 2.8)
    pen.disc(50, 22, 2.6, GOLD, 0)
    pen.line("M50 22 L50 38", GOLD, 2.4)
    pen.line("M45 27.5 L55 27.5", GOLD, 2.2)
    pen.line("M42 32 Q50 44 58 32", GOLD, 2.4)


def explorer(pen: Pen) -> None:
    fur, khaki = "#d39a55", "#f3e5b8"
    _scarf(pen, "#2f7d4b")
    _ears(pen, fur, 16, 49)
    _head(pen, fur)
    pen.oval(50, 8, 5, 3.5, khaki)
    pen.shape("M23 37 C22 -1 78 -1 77 37", khaki)
    pen.line("M50 9 L50 28", "#c9b47c", 2)
    pen.shape("M24 28 Q50 22 76 28 L77 37 L23 37", "#2f7d4b")
    pen.shape("M8 44 Q14 36 24 35 Q50 30 76 35 Q86 36 92 44 Q88 48 78 46 Q50 41 22 46 Q12 48 8 44", khaki)
    pen.rod("M76 71 L91 91", "#8a4f2b", 4.5)
    pen.disc(67, 60, 14, GOLD)
    pen.disc(67, 60, 10, "#d9f3f7", 1.6)
    pen.eye(66.5, 60, 6)


def knight(pen: Pen) -> None:
    fur = "#96613c"
    _scarf(pen, DARK_STEEL)
    _ears(pen, fur, 17, 33)
    _head(pen, fur)
    pen.shape("M46 19 C40 0 68 -2 80 13 C70 9 60 11 56 20", RED)
    pen.shape("M14 72 C8 -1 92 -1 86 72 Q84 79 77 80 Q79 60 74 47 L26 47 Q21 60 23 80 Q16 79 14 72", STEEL)
    pen.shape("M17 43 Q24 29 50 26 Q76 29 83 43 Q70 48 50 50 Q30 48 17 43", DARK_STEEL)
    for _ in pen.both_sides():
        pen.line("M45 33 L45 43")
        pen.line("M35 35 L35 42")
        pen.disc(18, 45, 4, GOLD, 2)


def digger(pen: Pen) -> None:
    fur, helmet = "#7f5236", "#f7931e"
    pen.rod("M83 24 L90 94", "#b98550", 4)
    pen.shape("M62 17 Q84 6 98 30 Q84 19 62 17", STEEL)
    with pen.moved(46, 51, 0.97):
        _scarf(pen, RED)
        _ears(pen, fur, 17, 47)
        _head(pen, fur)
        pen.shape("M21 42 C19 1 81 1 79 42", helmet)
        pen.rod("M16 43 Q50 37 84 43", helmet, 3.5)
        pen.disc(50, 25, 11, STEEL)
        pen.disc(50, 25, 6.8, "#fff59b", 1.6)
    pen.shape("M4 88 L9 78 L21 76 L29 85 L25 96 L10 97", GOLD)
    pen.line("M11 86 L13 82 L19 81", WHITE, 2)


def pirate(pen: Pen) -> None:
    for _ in pen.both_sides():
        pen.disc(9, 83, 6, WHITE)
        pen.disc(16, 92, 6, WHITE)
        pen.disc(7, 56, 5.5, WHITE)
        pen.disc(11, 47, 5.5, WHITE)
        pen.rod("M13 53 L86 86", WHITE, 6)
    pen.shape("M76 30 Q86 10 97 17 Q92 29 82 32 Q95 32 96 43 Q84 45 76 34", RED)
    pen.shape("M21 34 C16 66 30 68 33 71 L34 84 Q50 91 66 84 L67 71 C70 68 84 66 79 34", WHITE)
    pen.shape("M19 45 C14 -5 86 -5 81 45 Q50 30 19 45", RED)
    for x, y in ((33, 29), (48, 17), (52, 30), (67, 26)):
        pen.disc(x, y, 2.6, WHITE, 0)
    pen.line("M44 39 L80 60", width=2.4)
    pen.oval(63, 53, 9.5, 9, INK, 0)
    pen.eye(37, 53, 7.5)
    pen.shape("M50 62 L54 69 L46 69", INK, 1.5)
    for x in (42, 50, 58):
        pen.line(f"M{x} 78 L{x} 86", width=2.2)


def crabson(pen: Pen) -> None:
    shell = "#ee5b3c"
    for _ in pen.both_sides():
        pen.rod("M28 68 Q12 66 7 78", shell, 3)
        pen.rod("M30 74 Q18 76 16 88", shell, 3)
        pen.rod("M36 78 Q28 82 29 92", shell, 3)
        pen.rod("M28 60 Q14 54 16 40", shell, 4.5)
        pen.shape("M17 44 C0 42 -1 18 13 9 L17 28 L26 13 C36 24 32 43 17 44", shell)
        pen.rod("M43 52 L41 40", shell, 3)
    pen.shape("M19 66 C19 40 81 40 81 66 C81 90 19 90 19 66", shell)
    for x in (41, 59):
        pen.disc(x, 36, 7.5, WHITE)
        pen.eye(x, 36.5, 3.8)
    pen.shape("M39 64 Q50 67 61 64 Q59 76 50 76 Q41 76 39 64", INK, 1.5)
    pen.oval(50, 73, 5, 2.4, "#ff9d8a", 0)
    for _ in pen.both_sides():
        pen.oval(30, 63, 4.5, 3.2, "#ff9d8a", 0)


def edward(pen: Pen) -> None:
    skin, shell = "#a8d06a", "#4d8a45"
    pen.shape("M12 70 L2 78 L16 77", skin)
    for x in (17, 48):
        pen.shape(f"M{x} 70 L{x - 2} 87 Q{x + 6} 92 {x + 14} 87 L{x + 13} 70", skin)
    pen.rod("M62 68 Q79 66 79 46", skin, 12)
    pen.shape("M8 70 C6 20 70 20 68 70", shell)
    pen.shape("M30 45 L46 45 L51 56 L45 66 L31 66 L25 56", "#7db55b", 2)
    for seam in ("M30 45 L25 36", "M46 45 L51 36", "M25 56 L11 54", "M51 56 L65 54"):
        pen.line(seam, width=2)
    pen.rod("M8 71 Q38 76 68 71", "#e9d48b", 4.5)
    pen.oval(79, 41, 17, 15, skin)
    pen.shape("M68 27 L66 9 Q77 5 88 9 L87 27", "#3b3550")
    pen.line("M69.5 22 L85.5 22", RED, 3.5)
    pen.rod("M63 27.5 L92 27.5", "#3b3550", 1)
    for x in (73, 87):
        pen.disc(x, 39, 6, WHITE, 1.8)
        pen.eye(x + 0.5, 39, 3)
    pen.line("M75 49 Q81 53 86 48.5", width=2)


def pipp(pen: Pen) -> None:
    grey, slate = "#b4c1d9", "#7183a8"
    for x in (42, 54):
        pen.rod(f"M{x} 82 L{x} 94 L{x + 6} 94", "#f58b6b", 2)
    pen.shape("M28 60 L3 52 L5 62 L3 70 L30 78", slate)
    pen.shape("M43 30 C42 6 76 6 75 32 C88 60 76 86 48 86 C30 86 20 74 18 60 Q42 56 43 30", grey)
    pen.shape("M42.5 41 Q60 50 77.5 42 L79 51 Q58 60 38 49", "#46ad98", 0)
    pen.shape("M56 60 C62 80 30 84 18 62 Q44 52 56 60", slate)
    pen.line("M34 62 Q35 69 40 72", width=2)
    pen.line("M43 61 Q44 67 48 70", width=2)
    pen.shape("M43 18 L42 6 Q58 0 71 6 L71 15 L80 19", "#2d55a5")
    pen.disc(62, 10, 2.6, GOLD, 0)
    pen.disc(62, 28, 6, WHITE, 1.6)
    pen.eye(63, 28, 3.4)
    pen.shape("M72 37 L98 41 L95 61 L69 57", WHITE)
    pen.line("M72 37 L83 51 L98 41", width=1.8)
    pen.disc(83, 51, 3, RED, 0)
    pen.shape("M73 27 Q83 28 88 37 L73 36", "#f7a738", 2)


def suppino(pen: Pen) -> None:
    skin, feathers = "#f4a9a0", "#5a4340"
    pen.shape("M24 64 C20 100 80 100 76 64", "#77605a")
    for _ in pen.both_sides():
        pen.shape("M36 60 C24 34 0 44 5 90 L12 83 L17 96 L24 86 L31 94 Q38 78 36 60", feathers)
        pen.line("M15 64 L15 76", "#8a716a", 2)
        pen.line("M24 66 L24 78", "#8a716a", 2)
    pen.shape("M32 52 Q20 58 29 65 Q28 76 40 73 Q48 83 55 73 Q68 77 68 66 Q78 58 66 52 Q50 44 32 52", WHITE)
    pen.rod("M49 59 Q35 46 46 32", skin, 9)
    for hair in ("M43 10 Q41 4 36 3", "M49 9 L48 2"):
        pen.line(hair, width=2)
    pen.oval(50, 24, 18, 16, skin)
    pen.shape("M61 20 C80 13 92 28 83 45 Q80 35 59 36 Q56 28 61 20", GOLD)
    pen.line("M60 31 Q72 29 80 35", width=1.8)
    pen.disc(49, 24, 6.5, WHITE, 1.8)
    pen.eye(50.5, 25, 3.4)
    pen.line("M41 16.5 L57 20", width=3.2)


def warren(pen: Pen) -> None:
    fur, wing = "#76609f", "#4a3a70"
    for _ in pen.both_sides():
        pen.shape("M38 58 Q26 50 15 30 Q0 48 3 76 Q11 66 17 80 Q25 70 31 84 Q36 77 42 79", wing)
        pen.line("M15 36 L17 74", "#927fbb", 1.6)
        pen.line("M17 39 L30 76", "#927fbb", 1.6)
        pen.rod("M44 85 L43 92", fur, 2.5)
        pen.shape("M30 36 Q22 18 28 5 Q42 11 46 26", fur)
        pen.shape("M33 29 Q29 20 31 13 Q38 17 40 25", "#f3a9bd", 0)
    pen.oval(50, 70, 15, 18, fur)
    pen.oval(50, 74, 8.5, 10, "#bcaadb", 0)
    pen.oval(50, 43, 24, 21, fur)
    for x in (40, 60):
        pen.disc(x, 40, 7.5, "#ffeb99", 1.8)
        pen.eye(x, 40.5, 4.4)
    pen.oval(50, 48, 3.2, 2.3, "#f3a9bd", 0)
    for _ in pen.both_sides():
        pen.shape("M42 54 L44.5 61 L47.5 55.5", WHITE, 1)
    pen.line("M40 53 Q50 58 60 53", width=2)


def part(pen: Pen, bear: str) -> None:
    pen.polygon(*PARTS[bear], 4.5)
    y = 50
    match bear:
        case "corsair":
            pen.line("M17 39 Q16 26 27 23", "#ffc0b5", 5)
            y = 53
        case "explorer":
            pen.line("M48 25 L37 44", "#ffc0b5", 5)
            y = 62
        case "knight":
            pen.line("M20 46 Q23 25 43 20", "#cfe9ff", 5)
        case "digger":
            pen.disc(50, 50, 22, DARK_STEEL, 0)
    pen.disc(50, y, 11, WHITE, 3.5)  # the screw
    pen.line(f"M46 {y + 4} L54 {y - 4}", width=3)


def missing_part(pen: Pen, bear: str) -> None:
    pen.polygon(PARTS[bear][0], "#e3d2ae", 0)


def arrow(pen: Pen) -> None:
    pen.line("M10 50 L84 50", "#8a7361", 14)
    pen.line("M56 20 L86 50 L56 80", "#8a7361", 14)


def _book(pen: Pen, bear: str) -> None:
    """125 units tall."""
    portrait, window, colour = LOOKS[bear]
    pen.shape("M4 100 L93 100 L93 121 L13 121 Q4 121 4 112", colour, 2)
    pen.shape("M13 108 L90 108 L90 117 L13 117 Q7 113 13 108", WHITE, 1.4)
    pen.shape("M24 108 L35 108 L35 124 L29.5 120 L24 124", GOLD, 1.4)
    pen.shape(
        "M4 112 L4 11 Q4 2 13 2 L90 2 Q96 2 96 8 L96 102 Q96 108 90 108 L13 108 Q6 108 4 112", colour, 2
    )
    pen.line("M15 2 L15 108", width=1.5)
    for y in (18, 24, 86, 92):
        pen.line(f"M6.5 {y} L12.5 {y}", GOLD, 2)
    pen.disc(55.5, 42, 35, GOLD, 1.6)
    pen.disc(55.5, 42, 32, window, 0)
    with pen.moved(55.5, 41, 0.64):
        portrait(pen)
    pen.disc(55.5, 87, 18, WHITE, 1.6)
    with pen.moved(55.5, 84.5 if bear == "explorer" else 87, 0.29):
        part(pen, bear)


# Each card's portrait, its background, and the colour behind its name. A bear's book has that colour too.
LOOKS = {
    "corsair": (corsair, "#ffcfc2", "#b8383c"),
    "explorer": (explorer, "#cdeebb", "#2f7d4b"),
    "knight": (knight, "#c6e2fb", "#2d62ad"),
    "digger": (digger, "#ffeaa0", "#a86a12"),
    "crabson": (crabson, "#c8f0ec", "#5b4680"),
    "edward": (edward, "#f6e2f2", "#5b4680"),
    "pipp": (pipp, "#ffe9c9", "#5b4680"),
    "suppino": (suppino, "#dfe3f5", "#5b4680"),
    "warren": (warren, "#e6d9fa", "#5b4680"),
}


@lru_cache(maxsize=256)
def face(card: str, width: int, title: str = "") -> Image.Image:
    """Leave the title out at small sizes."""
    portrait, background, band = LOOKS[card]
    height = card_height(width)
    blank = blank_card(width, background)
    if title:
        edge = 2 + width // 26
        box = Box(edge, height * 3 // 4 - edge, width - 2 * edge, height // 4)
        blank.panel(box, band, width // 12)
        blank.text(title, *box.middle, width * 21 // 100, box.width - 4, WHITE)
    blank.art(portrait, width // 2, height * (38 if title else 50) // 100, width * 86 // 100)
    return blank.as_card()


def _honeycomb(pen: Pen) -> None:
    for x, y in ((50, 28), (26, 70), (74, 70)):
        pen.polygon([around(x, y, 24, 24, corner / 6) for corner in range(6)], "#e3b27c", 0)


@lru_cache(maxsize=16)
def back(width: int) -> Image.Image:
    blank = blank_card(width, "#96582f")
    blank.art(_honeycomb, width // 2, card_height(width) // 2, width * 62 // 100)
    return blank.as_card()


@lru_cache(maxsize=8)
def fan(bear: str, width: int) -> Image.Image:
    """A set of three."""
    card, step = face(bear, width), width // 3
    image = Image.new("RGBA", (width + 2 * step, card.height))
    for index in range(3):
        image.alpha_composite(card, (index * step, 0))
    return image


def book(bear: str, width: int) -> Image.Image:
    return sprite(_book, width, bear, height=width * 5 // 4 + 1)
