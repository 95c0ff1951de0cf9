"""Reads the small text files that people hand to the engine: decks and records."""

import codecs
import os
import re
from pathlib import Path

from brloh.engine.errors import InvalidInput

FilePath = str | os.PathLike[str]

_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def read_text(path: FilePath, what: str, limit: int) -> str:
    """The text of a file of at most `limit` bytes, however an editor saved it. `what` names it in errors."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InvalidInput(f"The {what} {path} cannot be read ({cause}); check its path.") from None
    if len(data) > limit:
        raise InvalidInput(f"The {what} {path} is too big; a {what} has at most {limit // 1024} kB.")
    text = data.decode(_encoding(data), errors="replace")  # A legacy code page can only spoil a comment.
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # the fence of text copied from a chat


def _encoding(data: bytes) -> str:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
