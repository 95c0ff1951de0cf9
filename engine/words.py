"""Makes text as people type it comparable."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case, without diacritics or invisible marks, and with single spaces between words."""
    if text.isascii():
        return " ".join(text.lower().split())
    letters = unicodedata.normalize("NFKD", text).casefold()
    kept = (letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join("".join(kept).split())


def coerced(value: object) -> object:
    """Turn "3" or 3.0 into 3, and "true" into True. Any other value is returned as it is."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str) or len(value) > 20:
        return value
    text = value.strip().lower()
    return (
        int(text) if re.fullmatch(r"[-+]?[0-9]+", text) else {"true": True, "false": False}.get(text, value)
    )
