"""Text as masks, and names cut down to what the font can show."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.names import AI_MARK

FONT = files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf"
LONGEST_NAME = 64
NOT_A_CHARACTER = "\uffff"


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    robot: bool


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every host draws alike.
    return ImageFont.truetype(str(FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=1024)
def text_mask(text: str, size: int, room: int) -> Image.Image:
    """One line at most `room` wide: shrunk by up to a quarter, then cut. Capitals are centred in it."""
    smallest = size * 3 // 4
    while size > smallest and _font(size).getlength(text) > room:
        size -= 1
    font = _font(size)
    if font.getlength(text) > room:
        # Keep the end, since two names may differ only there.
        start, end = text[:-3], "…" + text[-3:].strip()
        while start and font.getlength(start + end) > room:
            start = start[:-1].rstrip()
        text = start + end
    mask = Image.new("L", (max(1, min(room, round(font.getlength(text)) + 1)), size * 3 // 2))
    ImageDraw.Draw(mask).text((0, mask.height // 2 + size // 3), text, 255, font, anchor="ls")
    return mask


def legible_names(names: Sequence[str], say: Catalogue) -> list[Name]:
    """A name that the font cannot show becomes "Player 3". Names that come out alike get seat numbers."""
    texts = [_legible(name) or say("picture-seat", number=seat + 1) for seat, name in enumerate(names)]
    found = [Name(text, _is_robot(name)) for text, name in zip(texts, names, strict=True)]
    return [
        Name(f"{name.text} ({seat + 1})", name.robot) if found.count(name) > 1 else name
        for seat, name in enumerate(found)
    ]


def _is_robot(name: str) -> bool:
    return "".join(filter(str.isprintable, name[:LONGEST_NAME])).startswith(f"{AI_MARK} ")


def _legible(name: str) -> str:
    text = " ".join("".join(map(_glyphs, unicodedata.normalize("NFC", name[:LONGEST_NAME]))).split())
    return text if any(map(str.isalnum, text)) else ""


@lru_cache(maxsize=4096)
def _glyphs(character: str) -> str:
    """The character, or its plain form (A for 𝓐), or nothing."""
    if character.isspace():
        return " "
    if _is_drawable(character):
        return character
    return "".join(filter(_is_drawable, unicodedata.normalize("NFKD", character)))


def _is_drawable(character: str) -> bool:
    if unicodedata.category(character)[0] in "CM":  # controls, and marks that would pile up
        return False
    return _shape(character) != _shape(NOT_A_CHARACTER)


def _shape(character: str) -> bytes:
    return bytes(_font(24).getmask(character))
