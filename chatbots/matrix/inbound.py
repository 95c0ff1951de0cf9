"""Turns the events of a sync into the table's inputs."""

import re
from typing import Any

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Chosen, Command, Input, Sender, Typed, Unreadable
from brloh.chatbots.contract.port import Port
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.crypto import ENCRYPTED, RELATION
from brloh.chatbots.matrix.client.http import Json
from brloh.chatbots.matrix.client.rooms import Room
from brloh.chatbots.matrix.content import MESSAGE, PLATFORM
from brloh.chatbots.matrix.membership import Invite, Membership
from brloh.chatbots.matrix.prompts import Prompts

_VOTE, _STABLE_VOTE = "org.matrix.msc3381.poll.response", "m.poll.response"
_QUOTE = re.compile(r"(?:>.*\n)+")
_NUMBER = re.compile(r"(\d{1,3}) ?[.)]?")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0f\u20e3"))  # the last two make 1 into 1️⃣


class Inbound:
    def __init__(self, client: Client, port: Port, style: Style, prompts: Prompts, membership: Membership):
        self._bot, self._port, self._style = client.user_id, port, style
        self._prompts, self._menus, self._membership = prompts, prompts.menus, membership

    async def load_token(self) -> str | None:
        return await self._port.read_note(f"sync {self._bot}")

    async def save_token(self, token: str | None) -> None:
        await self._port.write_note(f"sync {self._bot}", token)

    def on_status(self, working: bool) -> None:
        self._port.report_reading(working)

    async def on_invite(self, room_id: str, inviter: str, direct: bool) -> None:
        await self._membership.joins.add(room_id, Invite(inviter, direct))

    async def on_event(self, room: Room, event: Json) -> None:
        user = event["sender"]
        if user != self._bot:
            self._prompts.edits.on_other_event(room.id, event)
        if "state_key" in event:
            await self._membership.on_state_event(room, event)
        elif user == self._bot:
            await self._menus.on_own_event(room.id, event)
        elif said := await self._read(room, event):
            await self._submit(room, user, said)

    async def _submit(self, room: Room, user: str, said: Input) -> None:
        async def is_admin() -> bool:
            return room.only_reader == user or room.is_admin(user)

        # Looked up first, because `forget` erases the note that names the room.
        private_room = await self._membership.private.id_of(user) if isinstance(said, Command) else None
        if (await self._port.submit(said, is_admin)).forgot and private_room:
            self._membership.private.close(user, private_room)

    async def _read(self, room: Room, event: Json) -> Input | None:
        kind, content, user = event["type"], event["content"], event["sender"]
        if not content or _dig(content, RELATION, "rel_type") in ("m.replace", "m.annotation"):
            return None  # deleted, an edit or a reaction
        sender = Sender(
            Person(PLATFORM, user),
            room.name_of(user),
            Place(PLATFORM, room.id),
            self._style,
            input_id=event["event_id"],
            private=room.only_reader == user,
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
                self._prompts.forms.voted(menu.table, sender.person.id)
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
    """The event that a message replies to. For a plain message in a thread, that is the thread's root."""
    if _dig(content, RELATION, "is_falling_back"):
        parent = _dig(content, RELATION, "event_id")
    else:
        parent = _dig(content, RELATION, "m.in_reply_to", "event_id")
    return parent if isinstance(parent, str) else None


def _dig(value: Any, *keys: str) -> Any:
    """A nested field, or None. Anyone can send an event, so it may have any shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value
