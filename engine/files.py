"""Reads the small text files that people write or edit: decks, records and settings."""

import json
import os
import re
from pathlib import Path

from brloh.engine.errors import InvalidInput

FilePath = str | os.PathLike[str]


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
    text = data.decode(json.detect_encoding(data), "replace")  # A legacy code page only spoils comments.
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # Text copied from a chat has code fences.
