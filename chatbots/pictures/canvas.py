"""The image being drawn. It pastes cached art and text, so a picture is quick to draw."""

from collections.abc import Hashable
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw

from brloh.chatbots.pictures import icons
from brloh.chatbots.pictures.lettering import Name, text_mask
from brloh.chatbots.pictures.pen import INK, SUPERSAMPLING, WHITE, Art, sprite

WIDTH = 800  # a phone shows it at under half this size
MARGIN = 16
PAPER = "#fbf0d9"
FADED = "#6f5a4a"  # secondary text on paper

Align = Literal["left", "centre", "right"]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def centred(cls, x: int, y: int, width: int, height: int) -> "Box":
        return cls(x - width // 2, y - height // 2, width, height)

    @classmethod
    def row(cls, y: int, height: int) -> "Box":
        return cls(MARGIN, y, WIDTH - 2 * MARGIN, height)

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def middle(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    """Pictures are placed by their middle, and text by the middle of its height."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self.image = Image.new("RGB", (width, height), colour)

    def panel(self, box: Box, colour: str, radius: int = 18) -> None:
        radius = min(radius, box.width // 2, box.height // 2)
        x, y, right, bottom = box.x, box.y, box.right, box.bottom
        self.image.paste(colour, (x + radius, y, right - radius, bottom))
        self.image.paste(colour, (x, y + radius, right, bottom - radius))
        corners = [(left, top) for top in (y, bottom - radius) for left in (x, right - radius)]
        for corner, mask in zip(corners, _corners(radius), strict=True):
            self.image.paste(colour, corner, mask)

    def outline(self, box: Box, colour: str, width: int) -> None:
        ImageDraw.Draw(self.image).rounded_rectangle(
            (box.x, box.y, box.right, box.bottom), 14, None, colour, width
        )

    def put(self, image: Image.Image, x: int, y: int) -> Box:
        box = Box.centred(x, y, *image.size)
        self.image.paste(image, (box.x, box.y), image)
        return box

    def art(self, art: Art, x: int, y: int, size: int, *arguments: Hashable) -> None:
        self.put(sprite(art, size, *arguments), x, y)

    def text(
        self, text: str, x: int, y: int, size: int, room: int, colour: str = INK, align: Align = "centre"
    ) -> int:
        """Returns where the text ends."""
        mask = text_mask(text, size, room)
        left = x - {"left": 0, "centre": mask.width // 2, "right": mask.width}[align]
        self.image.paste(colour, (left, y - mask.height // 2), mask)
        return left + mask.width

    def name(self, name: Name, x: int, y: int, size: int, room: int, colour: str = INK) -> int:
        """Starts at x, and returns where it ends."""
        indent = size + 6 if name.robot else 0
        if name.robot:
            self.art(icons.robot, x + size // 2, y - size // 10, size)
        return self.text(name.text, x + indent, y, size, room - indent, colour, "left")

    def badge(self, text: str, x: int, y: int, size: int, fill: str = INK, colour: str = WHITE) -> None:
        """A few characters on a rounded label."""
        height = size * 5 // 4
        box = Box.centred(x, y, max(height, text_mask(text, size, WIDTH).width + size // 2), height)
        self.panel(box.grown(3), colour, height)
        self.panel(box, fill, height)
        self.text(text, x, y, size, WIDTH, colour)

    def as_card(self) -> Image.Image:
        """The image with its corners rounded off."""
        shape = Canvas(*self.image.size, "black")
        shape.panel(Box(0, 0, *self.image.size), "white", self.image.width // 8)
        self.image.putalpha(shape.image.getchannel(0))
        return self.image

    def png(self) -> bytes:
        # Flat art loses little to a palette, and is then smaller and quicker to compress.
        # Choosing its colours from a sample of the pixels halves the time again.
        sample = self.image.resize((self.image.width // 4, self.image.height // 4), Image.Resampling.NEAREST)
        palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
        file = BytesIO()
        self.image.quantize(palette=palette, dither=Image.Dither.NONE).save(file, "PNG", compress_level=2)
        return file.getvalue()


@lru_cache(maxsize=64)
def _corners(radius: int) -> list[Image.Image]:
    side = 2 * radius * SUPERSAMPLING
    disc = Image.new("L", (side, side))
    ImageDraw.Draw(disc).ellipse((0, 0, side - 1, side - 1), 255)
    disc = disc.reduce(SUPERSAMPLING)
    return [disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)]
