"""Bold, colour and mentions inside a string.

The marks are control characters, which `names.safe_text` removes from everything that users write.
So no name can become markup, and each adapter escapes the rest as ordinary text.
"""

import html
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from brloh.chatbots.contract.addresses import Person

_OPEN, _BODY, _CLOSE = "\x02", "\x1a", "\x03"
_MARK = re.compile(f"{_OPEN}([^{_BODY}]*){_BODY}|{_CLOSE}")
_TAG = re.compile(r"<(b|i|code|red|blue)>|</(?:b|i|code|red|blue)>")


@dataclass(frozen=True, slots=True)
class Span:
    text: str
    tags: tuple[str, ...] = ()  # of b, i, code, red, blue and seal
    person: Person | None = None


def tagged(tag: str, text: str) -> str:
    return f"{_OPEN}{tag}{_BODY}{text}{_CLOSE}"


def bold(text: str) -> str:
    return tagged("b", text)


def mention(person: Person, name: str) -> str:
    return tagged(f"@{person.key}", name)


def from_tags(source: str) -> str:
    """Turn the <b>…</b> of a catalogue into marks. Never for what users wrote."""
    return _TAG.sub(lambda tag: f"{_OPEN}{tag[1]}{_BODY}" if tag[1] else _CLOSE, source)


def spans(text: str) -> Iterator[Span]:
    open_tags: list[str] = []
    for index, piece in enumerate(_MARK.split(text)):
        if index % 2:
            open_tags = open_tags[:-1] if piece is None else [*open_tags, piece]
        elif piece:
            people = [Person.from_key(tag[1:]) for tag in open_tags if tag.startswith("@")]
            tags = tuple(dict.fromkeys(tag for tag in open_tags if not tag.startswith("@")))
            yield Span(piece, tags, people[0] if people else None)


def rich(text: str) -> list[list[str]]:
    """For the page: pieces of text with their styles. A mention becomes its name, so no id is sent."""
    return [[span.text, *span.tags] for span in spans(text)]


def plain(text: str) -> str:
    return _MARK.sub("", text)


def to_html(text: str, link: Callable[[Person], str | None]) -> str:
    """HTML with b, i, code, a and details. `link` gives the URL that mentions a person, if there is one."""
    pieces = []
    for span in spans(text):
        piece = html.escape(span.text, quote=False)
        for tag in span.tags:
            if tag in ("b", "i", "code"):
                piece = f"<{tag}>{piece}</{tag}>"
            elif tag == "seal":
                piece = f"<details><summary>SHA-256</summary><code>{piece}</code></details>"
        if span.person and (url := link(span.person)):
            piece = f'<a href="{html.escape(url)}">{piece}</a>'
        pieces.append(piece)
    return "".join(pieces)
