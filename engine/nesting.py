"""Refuses TOML or JSON that is nested too deep, before it is parsed.

The parsers recurse into brackets, and tomllib's cost grows with the square of a dotted key's length.
"""

import re

from brloh.engine.errors import InvalidInput

MAX_DEPTH = 32

# Strings and comments are matched whole, so that the marks inside them do not count. Their closing quotes
# are optional, so that a match never fails and the scan takes linear time.
_TOKEN = re.compile(
    r"""
    "{3} (?: [^\\] | \\.? )*? (?: "{3,5} | \Z )
    | '{3} .*? (?: '{3,5} | \Z )
    | " [^"\\\n]* (?: \\. [^"\\\n]* )* "?
    | ' [^'\n]* '?
    | \# [^\n]*
    | [][{}.,=\n]
    """,
    re.VERBOSE | re.DOTALL,
)


def check_nesting(text: str, name: str) -> None:
    """Raise InvalidInput if brackets nest more than MAX_DEPTH deep, or a key has more dotted parts."""
    brackets, key_parts = 0, 1
    for token in _TOKEN.finditer(text):
        match token[0]:
            case "[" | "{":
                brackets += 1
            case "]" | "}":
                brackets = max(brackets - 1, 0)
            case ".":
                key_parts += 1
            case "," | "=" | "\n":
                key_parts = 1
        if max(brackets, key_parts) > MAX_DEPTH:
            line = text.count("\n", 0, token.start()) + 1
            raise InvalidInput(f"{name} is nested too deep at line {line}; the limit is {MAX_DEPTH} levels.")
