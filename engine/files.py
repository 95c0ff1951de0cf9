"""Reads the small text files that people write or edit: decks, records and settings."""

import os
import re
from pathlib import Path

from brloh.engine.errors import InvalidInput

FilePath = str | os.PathLike[str]
# No legacy code page is guessed, since a wrong guess would go unnoticed. Its letters become U+FFFD.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def read_text(path: FilePath, what: str, limit: int) -> str:
    """The text of a file of at most `limit` bytes, however an editor saved it. `what` names it in errors."""
    import chardet  # It takes a tenth of a second to start, and most programs read no such file.

    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InvalidInput(f"The {what} {path} cannot be read ({cause}); check its path.") from None
    if len(data) > limit:
        raise InvalidInput(f"The {what} {path} is too big; a {what} has at most {limit // 1024} kB.")
    encoding = chardet.detect(data, include_encodings=_ENCODINGS, no_match_encoding="utf-8")["encoding"]
    text = data.decode(encoding or "utf-8", "replace")
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text)  # Text copied from a chat has code fences.
