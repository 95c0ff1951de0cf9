"""Vector drawing on Pillow, which has neither curves nor smooth edges of its own.

An illustration is a function that draws with a `Pen` in a square of 100 units.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import comb, cos, sin, tau

from PIL import Image, ImageDraw

INK = "#2a1c17"
WHITE = "#fffaf0"
GOLD = "#ffc93c"
RED = "#d93a3a"
OUTLINE = 2.6
SUPERSAMPLING = 4

Point = tuple[float, float]


class Pen:
    """Paths are written as in SVG, with one M and then only absolute L, Q and C."""

    def __init__(self, image: Image.Image) -> None:
        self._draw = ImageDraw.Draw(image)
        self._origin: Point = (0, 0)
        self._scale: Point = (image.width / 100, image.width / 100)

    @contextmanager
    def moved(self, x: float, y: float, scale: float = 1, *, flip: bool = False) -> Iterator[None]:
        """Draw with the square's middle at x, y."""
        before = self._origin, self._scale
        across = -scale if flip else scale
        self._origin = self._pixel((x - 50 * across, y - 50 * scale))
        self._scale = (self._scale[0] * across, self._scale[1] * scale)
        yield
        self._origin, self._scale = before

    def both_sides(self) -> Iterator[None]:
        """Runs a loop's body as written, then mirrored."""
        yield
        with self.moved(50, 50, flip=True):
            yield

    def shape(self, path: str, fill: str, edge: float = OUTLINE) -> None:
        self.polygon(trace(path), fill, edge)

    def oval(self, x: float, y: float, rx: float, ry: float, fill: str, edge: float = OUTLINE) -> None:
        self.polygon(ellipse(x, y, rx, ry), fill, edge)

    def disc(self, x: float, y: float, radius: float, fill: str, edge: float = OUTLINE) -> None:
        self.oval(x, y, radius, radius, fill, edge)

    def polygon(self, points: list[Point], fill: str, edge: float = OUTLINE) -> None:
        self._draw.polygon([self._pixel(point) for point in points], fill)
        if edge:
            self._stroke([*points, points[0]], INK, edge)

    def line(self, path: str, colour: str = INK, width: float = OUTLINE) -> None:
        self._stroke(trace(path), colour, width)

    def rod(self, path: str, colour: str, width: float) -> None:
        """A thick line with an outline."""
        self.line(path, INK, width + 2 * OUTLINE)
        self.line(path, colour, width)

    def eye(self, x: float, y: float, radius: float = 4) -> None:
        self.disc(x, y, radius, INK, 0)
        self.disc(x + radius * 0.3, y - radius * 0.35, radius * 0.36, WHITE, 0)

    def _stroke(self, points: list[Point], colour: str, width: float) -> None:
        pixels, thickness = [self._pixel(point) for point in points], width * self._scale[1]
        self._draw.line(pixels, colour, round(thickness))
        for pixel in pixels:
            self._draw.circle(pixel, max(thickness - 1, 1) / 2, colour)

    def _pixel(self, point: Point) -> Point:
        return self._origin[0] + point[0] * self._scale[0], self._origin[1] + point[1] * self._scale[1]


Art = Callable[..., None]  # takes a pen, then any arguments of its own


@lru_cache(maxsize=256)
def sprite(art: Art, width: int, *arguments: Hashable, height: int = 0) -> Image.Image:
    """The art as a transparent image with smooth edges. It is cached, so never draw on it."""
    image = Image.new("RGBA", (width * SUPERSAMPLING, (height or width) * SUPERSAMPLING))
    art(Pen(image), *arguments)
    return image.reduce(SUPERSAMPLING)


def around(x: float, y: float, rx: float, ry: float, turns: float) -> Point:
    """A point of an ellipse, clockwise from the top."""
    return x + rx * sin(turns * tau), y - ry * cos(turns * tau)


def ellipse(x: float, y: float, rx: float, ry: float) -> list[Point]:
    return [around(x, y, rx, ry, step / 48) for step in range(48)]


def trace(path: str) -> list[Point]:
    points: list[Point] = []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in text.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += given if command in "ML" else _bezier([points[-1], *given])
    return points


def _bezier(controls: list[Point], steps: int = 14) -> Iterator[Point]:
    degree = len(controls) - 1
    for step in range(1, steps + 1):
        t = step / steps
        weights = [comb(degree, k) * t**k * (1 - t) ** (degree - k) for k in range(degree + 1)]
        yield (
            sum(weight * x for weight, (x, _) in zip(weights, controls, strict=True)),
            sum(weight * y for weight, (_, y) in zip(weights, controls, strict=True)),
        )
