"""The bot's profile picture: eyes in a den, and two cards. It survives being cut to a circle."""

from typing import Any

from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.canvas import Canvas
from brloh.chatbots.pictures.pen import GOLD, INK, RED, WHITE, Pen
from brloh.chatbots.text.catalogue import Catalogue

SIZE = 512
SKY, ROCK, GRASS = "#ffc93c", "#a9713f", "#4f9d57"


def draw(_data: dict[str, Any], _say: Catalogue) -> Canvas:
    canvas = Canvas(SIZE, SIZE, SKY)
    canvas.art(_den, SIZE // 2, SIZE // 2, SIZE)
    return canvas


def _den(pen: Pen) -> None:
    pen.oval(50, 76, 52, 63, ROCK)
    pen.oval(50, 70, 32, 42, INK)
    for _ in pen.both_sides():
        pen.oval(39.5, 47, 7.5, 8.5, GOLD, 0)
        pen.eye(41, 48, 4)
    pen.shape("M-4 80 Q50 70 104 80 L104 104 L-4 104", GRASS)
    pen.shape("M26 68 L47 62 L54 89 L33 95", WHITE)
    with pen.moved(38.5, 78, 0.15):
        pen.shape(icons.HEART, RED, 0)
    pen.shape("M53 62 L74 68 L67 95 L46 89", WHITE)
    with pen.moved(60, 78, 0.16):
        icons.paw(pen)
