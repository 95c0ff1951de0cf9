"""A person's event as an input to the table."""

import re
from typing import Any

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Chosen, Command, Input, Sender, Typed, Unreadable
from brloh.chatbots.matrix.client import PLATFORM, Json
from brloh.chatbots.matrix.content import MESSAGE, RELATION
from brloh.chatbots.matrix.encryption import ENCRYPTED
from brloh.chatbots.matrix.habits import Habits
from brloh.chatbots.matrix.menus import Menus
from brloh.chatbots.matrix.rooms import Room

_VOTE, _STABLE_VOTE = "org.matrix.msc3381.poll.response", "m.poll.response"
_QUOTE = re.compile(r"(?:>.*\n)+")
_NUMBER = re.compile(r"(\d{1,3}) ?[.)]?")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0f\u20e3"))  # the last two make 1 into 1️⃣


class Reader:
    def __init__(self, bot: str, style: Style, menus: Menus, habits: Habits) -> None:
        self._bot, self._style, self._menus, self._habits = bot, style, menus, habits

    async def read(self, room: Room, event: Json) -> Input | None:
        kind, content, user = event["type"], event["content"], event["sender"]
        if not content or _dig(content, RELATION, "rel_type") in ("m.replace", "m.annotation"):
            return None  # deleted, an edit or a reaction
        sender = Sender(
            Person(PLATFORM, user),
            room.name_of(user),
            Place(PLATFORM, room.id),
            self._style,
            input_id=event["event_id"],
            private=room.confidant == user,
            server=user.partition(":")[2],
            age=max(0, _dig(event, "unsigned", "age") or 0) / 1000,
        )
        if kind == ENCRYPTED:
            return Unreadable(sender)
        if kind in (_VOTE, _STABLE_VOTE):
            return await self._vote(room, sender, content)
        if kind == MESSAGE and content.get("msgtype") == "m.text" and isinstance(content.get("body"), str):
            return await self._text(room, sender, content)
        return None

    async def _vote(self, room: Room, sender: Sender, content: Json) -> Input | None:
        answers = _dig(content, _VOTE, "answers") or content.get("m.selections")
        match answers, _dig(content, RELATION, "event_id"):
            case [str(data), *_], str(poll) if menu := await self._menus.at(room.id, poll):
                self._habits.voted(menu.table, sender.person.id)
                return Chosen(sender, data)
        return None

    async def _text(self, room: Room, sender: Sender, content: Json) -> Input | None:
        text, parent = content["body"], _parent(content)
        if _dig(content, RELATION, "m.in_reply_to") and (quote := _QUOTE.match(text)):
            text = text[quote.end() :]
        text = text.translate(_INVISIBLE).strip()
        prefix = self._style.prefix
        names = "|".join(map(re.escape, (self._bot, room.name_of(self._bot))))
        if by_name := re.match(rf"@?({names})[:,\s]+(?={re.escape(prefix)})", text, re.I):
            text = text[by_name.end() :]
        prefixed = text[: len(prefix)].lower() == prefix.lower()
        bare = text[len(prefix) :].strip() if prefixed else text
        number = _NUMBER.fullmatch(bare)
        if prefixed and not number:
            return Command(sender, bare, addressed=sender.private or bool(by_name))

        menu = await self._menus.at(room.id, parent) if parent else None
        if parent and not menu:
            return Typed(sender, bare) if sender.private else None  # said to another person
        if not (menu and (menu.options if number else menu.table)):
            menu = await self._menus.latest(room.id)
        if number and 1 <= int(number[1]) <= len(menu.options):
            return Chosen(sender, menu.options[int(number[1]) - 1])
        return Typed(sender, bare, menu.table)


def _parent(content: Json) -> str | None:
    """The event that a message replies to. In a thread that only pretends to, the thread's first."""
    if _dig(content, RELATION, "is_falling_back"):
        parent = _dig(content, RELATION, "event_id")
    else:
        parent = _dig(content, RELATION, "m.in_reply_to", "event_id")
    return parent if isinstance(parent, str) else None


def _dig(value: Any, *keys: str) -> Any:
    """A nested field of something that anyone could have written."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
