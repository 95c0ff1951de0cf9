"""What the real Bot API refuses: aiogram's request models, and the limits that those leave out."""

import json
import math
import re
from collections import defaultdict, deque
from html.parser import HTMLParser

import aiogram.methods
from pydantic import BaseModel, ValidationError

from tests.support.telegram.chats import Button

JSON_FIELDS = {
    "allowed_updates", "commands", "ephemeral_message_parameters", "link_preview_options", "media",
    "reply_markup", "reply_parameters", "scope",
}  # fmt: skip
TAGS = {"a", "b", "blockquote", "code", "em", "i", "pre", "s", "strong", "tg-spoiler", "u"}


class Refusal(Exception):
    def __init__(self, code, description, **parameters):
        self.code, self.description, self.parameters = code, description, parameters


class Malformed(Refusal):
    """A request that no correct bot makes, whatever people do."""

    def __init__(self, reason):
        super().__init__(400, f"Bad Request: {reason}")


def units(text):
    return len(text.encode("utf-16-le")) // 2


def validated(method, form):
    """The request as aiogram's model of it, with no field that the Bot API does not have."""
    model = getattr(aiogram.methods, method[0].upper() + method[1:])
    try:
        request = model(**{key: json.loads(raw) if key in JSON_FIELDS else raw for key, raw in form.items()})
    except (ValidationError, json.JSONDecodeError) as error:
        raise Malformed(f"{method}: {error}") from None
    _refuse_unknown_fields(request)
    return request


def _refuse_unknown_fields(value):
    if isinstance(value, BaseModel):
        if value.model_extra:
            raise Malformed(f"unknown fields {list(value.model_extra)}")
        value = [getattr(value, name) for name in value.model_fields_set]
    for part in value if isinstance(value, list) else ():
        _refuse_unknown_fields(part)


class _Entities(HTMLParser):
    def __init__(self):
        super().__init__()
        self.text, self.open, self.mentions, self.count = "", [], set(), 0

    def handle_starttag(self, tag, attributes):
        if tag not in TAGS:
            raise Malformed(f"can't parse entities: unsupported start tag {tag!r}")
        self.open.append(tag)
        self.count += 1
        if user := re.fullmatch(r"tg://user\?id=(\d+)", dict(attributes).get("href") or ""):
            self.mentions.add(int(user[1]))

    def handle_endtag(self, tag):
        if not self.open or self.open.pop() != tag:
            raise Malformed(f"can't parse entities: unmatched end tag {tag!r}")

    def handle_data(self, data):
        self.text += data


def parsed(source, parse_mode, limit, may_be_empty=False):
    """The text as people read it, and whom it mentions."""
    source, entities = source or "", _Entities()
    if parse_mode == "HTML":
        if re.search(r"<(?!/?[a-z-]+( [^<>]*)?>)|&(?!(lt|gt|amp|quot|#x?[0-9a-fA-F]+);)", source):
            raise Malformed("can't parse entities: an unescaped < or &")
        entities.feed(source)
        entities.close()
    else:
        entities.text = source
    text = entities.text.strip()
    if entities.open:
        raise Malformed(f"can't parse entities: can't find end tag for {entities.open[-1]!r}")
    if entities.count > 100:  # the real server drops the rest, mentions included
        raise Malformed("more than 100 entities")
    if re.search("[\x00-\x08\x0b-\x1f]", text):
        raise Malformed("a control character in the text")
    if not text and not may_be_empty:
        raise Malformed("message text is empty")
    if units(text) > limit:
        raise Malformed("message is too long")
    return text, frozenset(entities.mentions)


def button_rows(markup):
    rows = tuple(
        tuple(
            Button(b.text, b.callback_data or "", b.url or "", b.copy_text.text if b.copy_text else "")
            for b in row
        )
        for row in (markup.inline_keyboard if markup else ())
    )
    if any(not 1 <= len(row) <= 8 for row in rows) or sum(map(len, rows)) > 100:
        raise Malformed("reply markup has too many buttons")
    for b in (button for row in rows for button in row):
        if not (b.label.strip() and (b.url or 1 <= len(b.copies) <= 256 or 1 <= len(b.data.encode()) <= 64)):
            raise Malformed("BUTTON_DATA_INVALID")
    return rows


class FloodLimits:
    """Sends and edits, ephemeral ones too: 20 a minute in a group, 1 a second in a chat, 30 overall."""

    def __init__(self):
        self._times = defaultdict(deque)

    def admit(self, chat, now):
        windows = [("all", 30, 1), (chat.id, 1, 1)] + [(chat.id, 20, 60)] * (chat.kind != "private")
        for window in windows:
            times, (_, limit, seconds) = self._times[window], window
            while times and times[0] + seconds <= now:
                times.popleft()
            if len(times) >= limit:
                raise too_many_requests(math.ceil(times[0] + seconds - now))
        for window in windows:
            self._times[window].append(now)


def too_many_requests(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)
