"""Sends the table's messages: to the right room, in the events that they need, and once."""

from contextlib import suppress
from dataclasses import dataclass, replace

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.outbox import draw
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Outage, PlatformError, RateLimited, log_failure
from brloh.chatbots.matrix import content
from brloh.chatbots.matrix.budget import Budget
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.crypto import RELATION
from brloh.chatbots.matrix.client.http import Json, Refused, log
from brloh.chatbots.matrix.client.rooms import Room
from brloh.chatbots.matrix.polls import Poll
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.prompts import FIELD, Menu, Prompts

KEY_WAIT = 120  # seconds for which a secret waits until one of its reader's devices can be sent the key
QUIET_TRIES = 3  # before the reader is told why it waits


class NoRoom(Exception):
    """The bot is not in the room, or the message is secret and the room is not private."""


class NoKey(Exception):
    """The message is secret, and for `KEY_WAIT` seconds nobody could have decrypted it."""


@dataclass(slots=True)
class _KeyWait:
    since: float
    tries: int = 0


class Outbound:
    def __init__(
        self,
        client: Client,
        port: Port,
        prompts: Prompts,
        private: PrivateRooms,
        budget: Budget,
        clock: Clock,
    ) -> None:
        self._client, self._port, self._prompts, self._private = client, port, prompts, private
        self._budget, self._clock, self.turn = budget, clock, budget.turn
        self._key_waits: LRUCache[str, _KeyWait] = LRUCache(10_000)  # by room

    async def send(self, queued: QueuedMessage) -> bool:
        to, delivered = queued.message.to, False
        try:
            await self._send_current(queued)
        except Refused as error:
            log.warning("Matrix refused a message to %s (%s).", to, error)
            if isinstance(to, Person) and error.status == 403:
                await self._private.set_id(to.id, None)
            await self._port.failed(queued)
        except NoRoom:
            await self._port.failed(queued)
            if isinstance(to, Person):
                await self._private.report_if_joined(to.id)  # they may have joined since the check
        except NoKey:
            await self._port.failed(queued, no_key=True)
        else:
            await self._port.delivered(queued)
            delivered = True
        await self._prompts.polls.close_answered(queued.message.table)
        return delivered

    async def _send_current(self, queued: QueuedMessage) -> None:
        """Of a prompt that was answered while it waited, only the news is sent."""
        message = queued.message
        if not await self._port.is_outdated(message):
            await self._send_parts(queued)
        elif message.news:
            news = replace(message, text="", question="", choices=(), calls=(), scene=None)
            await self._send_parts(replace(queued, message=news))

    async def _send_parts(self, queued: QueuedMessage) -> None:
        message, prompts = queued.message, self._prompts
        room = await self._room_for(message)
        if message.secret:
            await self._check_readable(queued, room)
        if message.menu or message.role is not Role.NOTE:
            for table in {message.table, ""}:  # A menu of no table, such as the greeting's, is replaced too.
                await prompts.polls.close(room.id, table, message.language)
        poll = prompts.polls.open(room, message) if prompts.habits.wants_poll(room, message) else None
        numbered, notify = prompts.habits.wants_numbers(room, message), content.notifies(message)

        if message.scene and content.has_picture(message) and (png := await draw(self._port, message.scene)):
            picture = content.picture(message, message.scene, png)
            if await self._send_file(queued, "picture", room, png, picture):
                notify = False  # The image has done that.
        await self._send_text(queued, room, content.text(message, with_menu=numbered, notify=notify))
        if poll:
            await self._send_poll(queued, room, poll, numbered=numbered)
        if file := message.attachment:
            await self._send_file(queued, "file", room, file.text.encode(), content.file(file))

    async def _send_poll(self, queued: QueuedMessage, room: Room, poll: Poll, *, numbered: bool) -> None:
        message = queued.message
        self._prompts.habits.offered(room, message)
        await self._budget.prepay(message.to)
        if await self._port.is_outdated(message) or poll.closed:  # The text was answered meanwhile.
            return
        try:
            event_id = await self._send_event(queued, "poll", content.poll(message), content.POLL)
        except Refused:  # a room can forbid polls and allow messages
            if not numbered:
                await self._send_event(queued, "menu", content.text(message, with_menu=True, notify=False))
        else:
            await self._prompts.polls.sent(room, poll, event_id)

    async def _room_for(self, message: Message) -> Room:
        to, rooms = message.to, self._client.rooms
        if isinstance(to, Person):
            room = await self._private.find(to.id, message.language)
        elif message.secret:
            room = await rooms.fetch(to.chat)
            room = room if room and room.only_reader else None
        else:
            room = rooms.joined.get(to.chat) or await rooms.fetch(to.chat)
        if room is None:
            raise NoRoom
        return room

    async def _check_readable(self, queued: QueuedMessage, room: Room) -> None:
        """Hold a secret, and with it the player's clock, while none of their devices could decrypt it."""
        message, crypto = queued.message, self._client.crypto
        if message.asked_again and room.only_reader:
            crypto.doubt(room.only_reader)
        if await crypto.reaches(room):
            self._key_waits.pop(room.id, None)
            return
        wait = self._key_waits.setdefault(room.id, _KeyWait(self._clock.now()))
        wait.tries += 1
        is_over = self._clock.now() >= wait.since + KEY_WAIT
        if wait.tries == QUIET_TRIES + 1 or (is_over and message.asked_again):
            await self._budget.take(message.to)
            notice = content.no_keys_notice(message.language)
            await self._client.send_in_clear(room, content.MESSAGE, notice, f"{queued.id}.no-keys")
        raise NoKey if is_over else Outage("none of the reader's devices has a key to claim")

    async def _send_text(self, queued: QueuedMessage, room: Room, text: Json) -> None:
        edits = self._prompts.edits
        if earlier := edits.target(room.id, queued.message):
            await self._send_event(queued, "text", content.edit(earlier, text))
        else:
            edits.posted(room.id, queued.message, await self._send_event(queued, "text", text))

    async def _send_file(self, queued: QueuedMessage, part: str, room: Room, data: bytes, body: Json) -> bool:
        """The text is complete without a picture or a file, so one that fails does not hold it up."""
        try:
            source = await self._client.upload(room, data, body["info"]["mimetype"])
        except PlatformError as error:
            log_failure(f"upload a {part}", error)
            return False
        with suppress(Refused):
            await self._send_event(queued, part, body | source)
            return True
        return False

    async def _send_event(
        self, queued: QueuedMessage, part: str, body: Json, kind: str = content.MESSAGE
    ) -> str:
        message = queued.message
        # A picture or a file carries no menu: a number typed under it cannot answer a text that comes later.
        menu = Menu(table=message.table) if part in ("picture", "file") else Menu.of(message)
        body = body | {FIELD: menu.model_dump()}
        thread = content.in_thread(message.thread) if message.thread and RELATION not in body else {}
        while True:
            await self._budget.take(message.to)
            room = await self._room_for(message)  # again, since someone may have joined meanwhile
            try:
                event_id = await self._client.send_event(room, kind, body | thread, f"{queued.id}.{part}")
            except RateLimited as limit:
                self._budget.empty_for(limit.seconds)
            except Refused as error:
                if not thread or error.status != 400:
                    raise
                thread = {}  # It stayed behind when the room was upgraded.
            else:
                self._prompts.menus.sent(room.id, event_id, menu)
                return event_id
