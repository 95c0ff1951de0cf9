"""The ways in which apps and people name someone: pills, links, ids, and a name before a command."""

import html
import re
from collections.abc import Iterable
from urllib.parse import unquote

from brloh.chatbots.matrix.client.http import Json, dig

LONGEST = 4000  # characters that are searched: a command is far shorter, and anyone can send 64 KB
_URL = r"(?:https://matrix\.to/#/(?:@|%40)|matrix:u/)([^\s\"'<>()?]++)[^\s\"'<>()]*+"
_MARKDOWN_LINK = re.compile(rf"\[((?:\\.|[^\]\\]){{0,256}})\]\({_URL}\)")
_PILL = re.compile(rf"<a\s[^<>]*?href=[\"']{_URL}[\"'][^<>]*>([^<]*)")
_BARE_LINK = re.compile(_URL)


def without_links(text: str) -> str:
    """Each link to a person as its label, or as their id if it has none."""
    labelled = _MARKDOWN_LINK.sub(lambda link: re.sub(r"\\(.)", r"\1", link[1]), text[:LONGEST])
    return _BARE_LINK.sub(lambda link: _user(link[1]), labelled)


def linked(content: Json, text: str) -> dict[str, str]:
    """The users that a message links to, in order, each with the label that stands for them in its text."""
    markup = content.get("formatted_body")
    markup = markup.rpartition("</mx-reply>")[2][:LONGEST] if isinstance(markup, str) else ""
    found = [(_user(html.unescape(user)), html.unescape(label)) for user, label in _PILL.findall(markup)]
    found += [(_user(user), label) for label, user in _MARKDOWN_LINK.findall(text[:LONGEST])]
    found += [(_user(user), _user(user)) for user in _BARE_LINK.findall(text[:LONGEST])]
    labels: dict[str, str] = {}
    for user, label in found:
        labels.setdefault(user, label)
    return labels


def notified(content: Json) -> list[str]:
    users = dig(content, "m.mentions", "user_ids")
    return [user for user in users if isinstance(user, str)] if isinstance(users, list) else []


def after_name(text: str, names: Iterable[str], prefix: str, *, is_pill: bool) -> str | None:
    """What is said to the bearer of these names, or None if the text is not addressed to them.

    A sentence may just begin with the name, so that takes a pill, an @, the prefix, a colon or a comma.
    """
    name = "|".join(
        map(re.escape, sorted({each.lstrip("@") for each in names if each}, key=len, reverse=True))
    )
    mark = re.escape(prefix)
    marked = rf"(?:@|{mark}){'?' if is_pill else ''}(?:{name})(?:[:,\s]+|$)"
    if found := re.match(rf"{marked}|(?:{name})(?:\s*[:,]\s*|\s+(?={mark}))", text, re.I):
        return text[found.end() :]
    if is_pill and (found := re.fullmatch(rf"({mark}\S+)\s+@?(?:{name})[:\s]*", text, re.I)):
        return found[1]
    return None


def _user(linked_id: str) -> str:
    return f"@{unquote(linked_id)}"
