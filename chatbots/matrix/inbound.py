"""Turns the events of a sync into the table's inputs."""

import re
from dataclasses import replace
from functools import partial

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Added, Chosen, Command, PersonsInput, Sender, Typed, Unreadable
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.tasks import Tasks
from brloh.chatbots.matrix import naming
from brloh.chatbots.matrix.budget import Budget
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.crypto import ENCRYPTED, RELATION
from brloh.chatbots.matrix.client.http import Json, dig
from brloh.chatbots.matrix.client.rooms import Room
from brloh.chatbots.matrix.content import MESSAGE, NO_ANSWER, PLATFORM, THREAD
from brloh.chatbots.matrix.membership import Invite, Membership
from brloh.chatbots.matrix.prompts import Menu, Prompts

_VOTE, _STABLE_VOTE = "org.matrix.msc3381.poll.response", "m.poll.response"
_QUOTE = re.compile(r"(?:>.*\n)+")
_NUMBER = re.compile(r"(\d{1,3}) ?[.)]?")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\ufe0f\u20e3"))  # the last two make 1 into 1️⃣


class Inbound:
    def __init__(
        self,
        client: Client,
        port: Port,
        style: Style,
        prompts: Prompts,
        membership: Membership,
        budget: Budget,
        tasks: Tasks,
    ) -> None:
        self._client, self._bot, self._port, self._style = client, client.user_id, port, style
        self._prompts, self._menus, self._membership = prompts, prompts.menus, membership
        self._budget, self._tasks = budget, tasks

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
            if inviter := self._membership.inviter(room, event):
                await self._submit(room, Added(self._sender(room, inviter, event)))
        elif user == self._bot:
            await self._menus.on_own_event(room.id, event)
        elif said := await self._read(room, event):
            await self._submit(room, said)

    async def _submit(self, room: Room, said: PersonsInput) -> None:
        sender, private = said.sender, self._membership.private
        user, is_command = sender.person.id, isinstance(said, Command)

        async def is_admin() -> bool:
            return room.only_reader == user or room.is_admin(user)

        # Looked up first, because `forget` erases the note that names the room.
        private_room = await private.id_of(user) if is_command else None
        answer = await self._port.submit(said, is_admin)
        if answer.forgot and private_room:
            private.close(user, private_room)
        if answer.seated and not sender.private:
            await private.open(user, answer.language)
        if is_command or answer.seated:
            self._budget.hurry(sender.place)
            self._budget.hurry(sender.person)
        if (is_command or isinstance(said, Chosen)) and self._budget.is_short:
            mark = partial(self._client.mark_read, room.id, sender.input_id)  # A receipt is not rate-limited.
            self._tasks.start(f"mark {sender.input_id} as read", mark)

    def _sender(self, room: Room, user: str, event: Json) -> Sender:
        localpart, _, server = user.partition(":")
        root = dig(event, "content", RELATION, "event_id")
        in_thread = dig(event, "content", RELATION, "rel_type") == THREAD and isinstance(root, str)
        return Sender(
            Person(PLATFORM, user),
            room.name_of(user),
            Place(PLATFORM, room.id),
            self._style,
            input_id=event["event_id"],
            private=room.only_reader == user,
            server=server,
            age=max(0, dig(event, "unsigned", "age") or 0) / 1000,
            handle=localpart,
            thread=root if in_thread else "",
        )

    async def _read(self, room: Room, event: Json) -> PersonsInput | None:
        kind, content = event["type"], event["content"]
        if not content or dig(content, RELATION, "rel_type") in ("m.replace", "m.annotation"):
            return None  # deleted, an edit or a reaction
        sender = self._sender(room, event["sender"], event)
        if kind == ENCRYPTED:
            return Unreadable(sender)
        if kind in (_VOTE, _STABLE_VOTE):
            return await self._vote(room, sender, content)
        if kind == MESSAGE and content.get("msgtype") == "m.text" and isinstance(content.get("body"), str):
            return await self._text(room, sender, content)
        return None

    async def _vote(self, room: Room, sender: Sender, content: Json) -> Chosen | None:
        answers = dig(content, _VOTE, "answers") or content.get("m.selections")
        match answers, dig(content, RELATION, "event_id"):
            case [str(data), *_], str(poll) if data != NO_ANSWER and (
                menu := await self._menus.at(room.id, poll)
            ):
                self._prompts.habits.voted(menu.table, sender.person.id)
                # A vote is in no thread, but its poll may be.
                return await self._choice(room, replace(sender, thread=menu.thread), menu, data)
        return None

    async def _text(self, room: Room, sender: Sender, content: Json) -> PersonsInput | None:
        text, parent, prefix = content["body"], _replied_event(content), self._style.prefix
        if dig(content, RELATION, "m.in_reply_to") and (quote := _QUOTE.match(text)):
            text = text[quote.end() :]
        links = naming.linked(content, text)
        text = naming.without_links(text).translate(_INVISIBLE).strip()
        # An app notifies the author of the message that is replied to, whether or not they are named.
        is_pill = self._bot in links or (not parent and self._bot in naming.notified(content))
        names = (
            "brloh",
            self._bot,
            self._bot.partition(":")[0],
            room.name_of(self._bot),
            links.get(self._bot, ""),
        )
        to_bot = naming.after_name(text, names, prefix, is_pill=is_pill)
        text = text if to_bot is None else to_bot or "help"
        prefixed = text[: len(prefix)].lower() == prefix.lower()
        bare = text[len(prefix) :].strip() if prefixed else text
        number = _NUMBER.fullmatch(bare)

        if (prefixed or to_bot is not None) and not number:
            author = await self._author(room, parent)
            named = [*links, *(user for user in naming.notified(content) if user != author)]
            return Command(
                sender,
                bare,
                addressed=sender.private or is_pill or to_bot is not None or author == self._bot,
                mentions=tuple(Person(PLATFORM, user) for user in dict.fromkeys(named) if user != self._bot),
                replied_to=Person(PLATFORM, author) if author and author != self._bot else None,
            )
        menu = await self._menus.at(room.id, parent) if parent else None
        if parent and not menu:
            return Typed(sender, bare) if sender.private else None  # said to another person
        if not (menu and (menu.options if number else menu.table)):
            menu = await self._menus.latest(room.id, sender.thread)
        if number and 1 <= int(number[1]) <= len(menu.options):
            return await self._choice(room, sender, menu, menu.options[int(number[1]) - 1])
        return Typed(sender, bare, menu.table)

    async def _choice(self, room: Room, sender: Sender, menu: Menu, data: str) -> Chosen:
        await self._prompts.polls.on_answer(room, menu.table, sender.person.id, data)
        return Chosen(sender, data)

    async def _author(self, room: Room, event_id: str | None) -> str | None:
        event = await self._client.get_event(room.id, event_id) if event_id else None
        return event["sender"] if event else None


def _replied_event(content: Json) -> str | None:
    """Every message in a thread names an earlier one, for apps without threads. That is no reply."""
    parent = dig(content, RELATION, "m.in_reply_to", "event_id")
    return parent if isinstance(parent, str) and not dig(content, RELATION, "is_falling_back") else None
