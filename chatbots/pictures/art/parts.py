"""The four parts of the machine, their empty sockets, and the books that hide them."""

from functools import cache

from brloh.chatbots.pictures.art.pen import GOLD, WHITE, Art, Pen, around

HEART = "M50 27 C38 2 4 12 6 39 C8 62 36 78 50 92 C64 78 92 62 94 39 C96 12 62 2 50 27"
TRIANGLE = "M45 11 Q50 4 55 11 L94 80 Q97 88 88 88 L12 88 Q3 88 6 80"
COG = [
    around(50, 50, radius, radius, (tooth + turn) / 8)
    for tooth in range(8)
    for radius, turn in ((34, -0.3), (46, -0.18), (46, 0.18), (34, 0.3))
]
EDGE = 4.5


def _outline(pen: Pen, part: str, fill: str, edge: float) -> None:
    match part:
        case "heart":
            pen.shape(HEART, fill, edge)
        case "triangle":
            pen.shape(TRIANGLE, fill, edge)
        case "circle":
            pen.disc(50, 50, 42, fill, edge)
        case _:
            pen.polygon(COG, fill, edge)


def _screw(pen: Pen, x: float, y: float) -> None:
    pen.disc(x, y, 11, WHITE, 3.5)
    pen.line(f"M{x - 4} {y + 4} L{x + 4} {y - 4}", width=3)


def heart(pen: Pen) -> None:
    _outline(pen, "heart", "#f0524f", EDGE)
    pen.line("M17 39 Q16 26 27 23", "#ffc0b5", 5)
    _screw(pen, 50, 53)


def triangle(pen: Pen) -> None:
    _outline(pen, "triangle", "#55c271", EDGE)
    pen.line("M48 25 L37 44", "#c9f5cf", 5)
    _screw(pen, 50, 62)


def circle(pen: Pen) -> None:
    _outline(pen, "circle", "#4fa5f0", EDGE)
    pen.line("M20 46 Q23 25 43 20", "#cfe9ff", 5)
    _screw(pen, 50, 50)


def cogwheel(pen: Pen) -> None:
    _outline(pen, "cogwheel", GOLD, EDGE)
    pen.disc(50, 50, 22, "#e9a318", 0)
    _screw(pen, 50, 50)


@cache
def socket(part: Art, colour: str) -> Art:
    return lambda pen: _outline(pen, part.__name__, colour, 0)


@cache
def book(bear: Art, part: Art, colour: str, window: str) -> Art:
    """125 units tall."""

    def draw(pen: Pen) -> None:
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
            bear(pen)
        pen.disc(55.5, 87, 18, WHITE, 1.6)
        with pen.moved(55.5, 84.5 if part is triangle else 87, 0.29):
            part(pen)

    return draw
