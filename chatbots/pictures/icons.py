"""Small signs for any game."""

from brloh.chatbots.pictures.pen import GOLD, INK, RED, WHITE, Pen

LAST_MOVE = "#ff7a2f"
GOOD, BAD = "#17b04a", "#f0263c"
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


def flash(pen: Pen, colour: str = LAST_MOVE) -> None:
    pen.shape("M62 2 L18 57 L45 57 L38 98 L82 41 L55 41", colour, 0)


def last_move(pen: Pen) -> None:
    pen.disc(50, 50, 46, LAST_MOVE, 6)
    with pen.moved(50, 50, 0.7):
        flash(pen, WHITE)


def verdict(pen: Pen, is_good: bool) -> None:
    """A tick or a cross, so that the colour alone need not tell them apart."""
    pen.disc(50, 50, 46, GOOD if is_good else BAD, 6)
    for stroke in ("M27 52 L44 69 L74 33",) if is_good else ("M32 32 L68 68", "M68 32 L32 68"):
        pen.line(stroke, WHITE, width=13)


def pointer(pen: Pen) -> None:
    pen.shape("M20 12 L88 50 L20 88", INK, 12)


def eye(pen: Pen) -> None:
    pen.disc(50, 50, 46, TURQUOISE, 6)
    pen.shape("M13 50 Q50 6 87 50 Q50 94 13 50", WHITE, 6)
    pen.eye(50, 50, 16)


def envelope(pen: Pen) -> None:
    pen.shape("M6 20 L94 20 L94 82 L6 82", WHITE, 6)
    pen.line("M8 22 L50 58 L92 22", width=6)


def trophy(pen: Pen) -> None:
    for _ in pen.both_sides():
        pen.line("M26 20 L7 20 Q6 46 32 50", width=7)
    pen.shape("M44 60 L56 60 L58 78 L72 82 L72 94 L28 94 L28 82 L42 78", GOLD, 7)
    pen.shape("M24 7 L76 7 Q78 62 50 64 Q22 62 24 7", GOLD, 7)
