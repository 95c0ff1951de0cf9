"""Fits the table's words into Telegram's sizes, which are counted in UTF-16 units."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from telegram import CopyTextButton, InlineKeyboardButton, InlineKeyboardMarkup

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Choice, Message, Rows
from brloh.chatbots.telegram.client import PLATFORM, Post
from brloh.chatbots.text.markup import mention, plain, spans, tagged, to_html

TEXT_LIMIT, CAPTION_LIMIT, ALERT_LIMIT = 4096, 1024, 200


def units(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def fits(text: str, *, photo: bool) -> bool:
    return units(plain(text)) <= (CAPTION_LIMIT if photo else TEXT_LIMIT)


def as_html(text: str, calls: Collection[Person] = ()) -> str:
    """Only the people in `calls` are linked, because a link notifies."""

    def link(person: Person) -> str | None:
        return f"tg://user?id={person.id}" if person in calls and person.platform == PLATFORM else None

    return to_html(text, link).encode(errors="replace").decode()


def _button(choice: Choice) -> InlineKeyboardButton:
    if choice.copies:
        return InlineKeyboardButton(choice.label, copy_text=CopyTextButton(choice.copies))
    if choice.url:
        return InlineKeyboardButton(choice.label, url=choice.url)
    return InlineKeyboardButton(choice.label, callback_data=choice.data)


def keyboard(rows: Rows) -> InlineKeyboardMarkup | None:
    buttons = [[_button(c) for c in row] for row in rows if row]
    return InlineKeyboardMarkup(buttons) if buttons else None


def with_earlier(earlier: Sequence[str], message: Message) -> str:
    """A message's text with the news of the boards that it replaces, which is set in italics."""
    lines = "\n".join(_without_mentions(tagged("i", line)) for line in earlier)
    news = "\n\n".join(filter(None, (lines, "\n".join(message.news).lstrip("\n"))))
    return replace(message, news=(news,)).full_text


def single_post(text: str, message: Message, photo: bytes | None) -> Post:
    notifies = bool(message.calls) and not message.amends
    return Post(as_html(text, message.calls), keyboard(message.choices), photo, notifies)


def split_posts(message: Message, photo: bytes | None) -> list[Post]:
    """A message that is too long for one: its news, and then the rest with the buttons."""
    news = [Post(as_html(part, message.calls)) for part in split_marked("\n".join(message.news))]
    rest = replace(message, news=()).full_text
    if photo and fits(rest, photo=True):
        return [*news, single_post(rest, message, photo)]
    *first, last = split_marked(rest) or [""]
    picture = [Post("", photo=photo)] if photo else []
    posts = [*news, *picture, *(Post(as_html(part, message.calls)) for part in first)]
    if not last and posts:
        return [*posts[:-1], replace(posts[-1], buttons=keyboard(message.choices))]
    return [*posts, single_post(last, message, None)]


def split_plain(text: str, limit: int) -> list[str]:
    """Pieces of at most `limit` units, broken at the end of a line or a word where there is one."""
    pieces = (text[start:end].strip() for start, end in pairwise(_breaks(text, limit)))
    return [piece for piece in pieces if piece]


def split_marked(text: str, limit: int = TEXT_LIMIT) -> list[str]:
    """The same for text with markup. Bold or a mention that is broken goes on in the next piece."""
    pieces = (_between(text, start, end) for start, end in pairwise(_breaks(plain(text), limit)))
    return [piece for piece in pieces if plain(piece).strip()]


def _breaks(text: str, limit: int) -> Iterator[int]:
    start = 0
    yield start
    while start < len(text):
        # Half of a surrogate pair at the end is dropped, and its character goes to the next piece.
        most = text[start : start + limit].encode("utf-16-le", "replace")[: 2 * limit]
        piece = most.decode("utf-16-le", "ignore")
        length = len(piece)
        if start + length < len(text):
            length = piece.rfind("\n") + 1 or piece.rfind(" ") + 1 or length
        start += length
        yield start


def _between(text: str, start: int, end: int) -> str:
    pieces, at = [], 0
    for span in spans(text):
        piece = _tagged(span.tags, span.text[max(0, start - at) : max(0, end - at)])
        pieces.append(mention(span.person, piece) if span.person else piece)
        at += len(span.text)
    return "".join(pieces)


def _without_mentions(text: str) -> str:
    return "".join(_tagged(span.tags, span.text) for span in spans(text))


def _tagged(tags: Sequence[str], text: str) -> str:
    for tag in tags:
        text = tagged(tag, text)
    return text
