"""Makes text as people type it comparable."""

import unicodedata


def fold(text: str) -> str:
    """Lower case, without diacritics or invisible marks, and with single spaces between words."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    kept = (letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join("".join(kept).split())
