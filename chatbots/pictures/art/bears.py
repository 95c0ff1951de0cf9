"""Medvěd's four bears, told apart by their hats, and the pirate."""

from brloh.chatbots.pictures.art.pen import GOLD, INK, RED, WHITE, Pen

MUZZLE = "#f7dfb9"
STEEL, DARK_STEEL = "#ccd6df", "#8797a8"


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
