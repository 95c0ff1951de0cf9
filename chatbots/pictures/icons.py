"""Small signs for any game."""

from brloh.chatbots.pictures.pen import INK, RED, WHITE, Pen

LAST_MOVE = "#ff7a2f"
TURQUOISE = "#3cc9b4"
HEART = "M50 27 C38 2 4 12 6 39 C8 62 36 78 50 92 C64 78 92 62 94 39 C96 12 62 2 50 27"


def robot(pen: Pen) -> None:
    pen.line("M50 30 L50 14", width=6)
    pen.disc(50, 12, 8, RED, 4)
    pen.rod("M8 59 L92 59", RED, 10)
    pen.shape(
        "M28 28 L72 28 Q86 28 86 42 L86 78 Q86 92 72 92 L28 92 Q14 92 14 78 L14 42 Q14 28 28 28", "#b9d3e3", 6
    )
    for x in (35, 65):
        pen.eye(x, 53, 9)
    pen.line("M37 73 Q50 81 63 73", width=6)


def paw(pen: Pen, colour: str = INK) -> None:
    for _ in pen.both_sides():
        pen.oval(36, 23, 11.5, 15, colour, 0)
        pen.oval(14, 48, 10.5, 13, colour, 0)
    pen.shape("M50 45 C66 45 68 60 78 70 C88 88 68 94 50 87 C32 94 12 88 22 70 C32 60 34 45 50 45", colour, 0)


def last_move(pen: Pen) -> None:
    pen.disc(50, 50, 46, LAST_MOVE, 6)
    with pen.moved(50, 49, 0.62):
        paw(pen, WHITE)


def pointer(pen: Pen) -> None:
    pen.shape("M20 12 L88 50 L20 88", INK, 12)


def eye(pen: Pen) -> None:
    pen.disc(50, 50, 46, TURQUOISE, 6)
    pen.shape("M13 50 Q50 6 87 50 Q50 94 13 50", WHITE, 6)
    pen.eye(50, 50, 16)


def lock(pen: Pen) -> None:
    pen.disc(50, 50, 46, "#55607a", 6)
    pen.line("M37 48 C33 12 67 12 63 48", WHITE, 8)
    pen.shape("M27 45 L73 45 L73 77 L27 77", WHITE, 0)
    pen.line("M50 56 L50 66", "#55607a", 8)


def crown(pen: Pen) -> None:
    pen.shape("M16 84 L6 28 L32 50 L50 16 L68 50 L94 28 L84 84", WHITE, 7)
    pen.disc(50, 64, 8, RED, 0)
