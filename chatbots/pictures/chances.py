"""The review's chart. Each side has a lane of its own, so that no line hides another or needs a legend."""

from typing import Any

from PIL import Image, ImageDraw

from brloh.chatbots.pictures.canvas import FADED, MARGIN, PAPER, WIDTH, Box, Canvas
from brloh.chatbots.pictures.icons import LAST_MOVE
from brloh.chatbots.pictures.lettering import legible_names
from brloh.chatbots.pictures.pen import INK, WHITE
from brloh.chatbots.text.catalogue import Catalogue

BACKGROUND = "#22304a"
LINES = ("#1f6fb8", "#c2452d", "#24804a", "#7b47b3", "#a36a00", "#14808a")
AREAS = ("#b5d5f0", "#f6c0ac", "#b9dfb4", "#d8c5ec", "#f7d98c", "#aee0dc")
HEADER, FOOTER, LANE_TITLE, GAP = 84, 96, 50, 10
PLOT_LEFT, PLOT_WIDTH = 104, 652
PIN = 50  # the room that a numbered mark takes
SMOOTHING = 2


def draw(data: dict[str, Any], say: Catalogue) -> Canvas:
    names = legible_names(data["sides"], say)
    lane_height = max(144, 560 // len(names))
    bottom = HEADER + len(names) * (lane_height + GAP)
    canvas = Canvas(WIDTH, bottom + FOOTER, BACKGROUND)
    canvas.text(say("picture-chances"), WIDTH // 2, HEADER // 2, 44, WIDTH - 2 * MARGIN, WHITE)
    for side, name in enumerate(names):
        lane = Box.row(HEADER + side * (lane_height + GAP), lane_height)
        plot = Box(PLOT_LEFT, lane.y + LANE_TITLE, PLOT_WIDTH, lane.height - LANE_TITLE - 20)
        chances = [min(1, max(0, step[side])) for step in data["chances"]] or [1 / len(names)]
        canvas.panel(lane, PAPER)
        canvas.name(name, plot.x, lane.y + 26, 34, plot.width)
        _plot(canvas, plot, chances, side, say)
        steps = {number: mark["step"] for number, mark in enumerate(data["marks"], 1) if mark["side"] == side}
        _pins(canvas, plot, chances, steps)
    canvas.text(say("picture-start"), PLOT_LEFT, bottom + 14, 28, 300, WHITE, "left")
    canvas.text(say("picture-end"), PLOT_LEFT + PLOT_WIDTH, bottom + 14, 28, 300, WHITE, "right")
    if data["marks"]:
        for number in range(len(data["marks"])):
            canvas.badge(str(number + 1), PLOT_LEFT + 18 + number * PIN, bottom + 62, 28, LAST_MOVE, INK)
        left = PLOT_LEFT + len(data["marks"]) * PIN
        canvas.text(say("picture-costliest"), left, bottom + 62, 30, WIDTH - MARGIN - left, WHITE, "left")
    return canvas


def _point(plot: Box, chances: list[float], step: int) -> tuple[float, float]:
    step = min(step, len(chances) - 1)
    return plot.x + plot.width * step / max(1, len(chances) - 1), plot.bottom - plot.height * chances[step]


def _plot(canvas: Canvas, plot: Box, chances: list[float], side: int, say: Catalogue) -> None:
    frame = plot.grown(4)
    stride = len(chances) // plot.width + 1  # centred a point to a pixel, however long the game
    steps = [*range(0, len(chances), stride), len(chances) - 1]
    points = [_point(plot, chances, step) for step in steps]
    points.append((plot.right, points[-1][1]))
    line = [((x - frame.x) * SMOOTHING, (y - frame.y) * SMOOTHING) for x, y in points]
    area = [
        (x - frame.x, y - frame.y) for x, y in (*points, (plot.right, plot.bottom), (plot.x, plot.bottom))
    ]

    mask = Image.new("L", (frame.width, frame.height))
    ImageDraw.Draw(mask).polygon(area, 255)
    canvas.image.paste(AREAS[side % len(AREAS)], (frame.x, frame.y), mask)
    for percent in (0, 50, 100):
        y = plot.bottom - plot.height * percent // 100
        canvas.image.paste("#cdbb9c", (plot.x, y - 1, plot.right, y + 1))
        canvas.text(say("picture-percent", percent=percent), plot.x - 10, y, 25, 72, FADED, "right")
    mask = Image.new("L", (frame.width * SMOOTHING, frame.height * SMOOTHING))
    pen = ImageDraw.Draw(mask)
    pen.line(line, 255, 5 * SMOOTHING)
    for point in line:
        pen.circle(point, 2.2 * SMOOTHING, 255)
    canvas.image.paste(LINES[side % len(LINES)], (frame.x, frame.y), mask.reduce(SMOOTHING))


def _pins(canvas: Canvas, plot: Box, chances: list[float], steps: dict[int, int]) -> None:
    """A dot at each marked step, with a line to its number. Numbers move aside rather than overlap."""
    pins, free = [], plot.x + PIN // 2
    for done, number in enumerate(sorted(steps, key=lambda number: steps[number])):
        x, y = map(round, _point(plot, chances, steps[number]))
        pin_x = min(max(x, free), plot.right - PIN * (len(steps) - 1 - done))
        pin_y = max(y - PIN, plot.y + 18) if y > plot.middle[1] else min(y + PIN, plot.bottom - 6)
        free = pin_x + PIN
        ImageDraw.Draw(canvas.image).line((x, y, pin_x, pin_y), INK, 3)
        canvas.panel(Box.centred(x, y, 16, 16), INK)
        pins.append((str(number), pin_x, pin_y))
    for pin in pins:
        canvas.badge(*pin, 30, LAST_MOVE, INK)
