"""Medvěd's five characters."""

from brloh.chatbots.pictures.art.pen import GOLD, INK, RED, WHITE, Pen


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
