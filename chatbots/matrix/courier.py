"""Delivering one queued: to the right room, to no wrong eyes, and once."""

import contextlib
import struct
from collections.abc import Awaitable, Callable
from functools import partial

from nio.crypto.attachments import encrypt_attachment

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Attachment, Message, Scene
from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.pacing import TokenBucket
from brloh.chatbots.matrix import content
from brloh.chatbots.matrix.client import Client, Json, Limited, MatrixError, Refused, SignedOut, log
from brloh.chatbots.matrix.edits import Edits
from brloh.chatbots.matrix.encryption import Encryption
from brloh.chatbots.matrix.habits import Form, Habits
from brloh.chatbots.matrix.menus import FIELD, Menu, Menus
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.rooms import Room, Rooms


class NoWayThere(MatrixError):
    """The bot is not in the room, or the room is not as private as the message."""


def lone_poll_key(room_id: str) -> str:
    return f"lone poll {room_id}"


class Courier:
    def __init__(
        self,
        client: Client,
        rooms: Rooms,
        private: PrivateRooms,
        encryption: Encryption,
        menus: Menus,
        habits: Habits,
        edits: Edits,
        budget: TokenBucket,
        port: Port,
    ) -> None:
        self._client, self._rooms, self._private, self._encryption = client, rooms, private, encryption
        self._menus, self._habits, self._edits, self._budget, self._port = menus, habits, edits, budget, port

    async def deliver(self, queued: QueuedMessage) -> bool:
        """Report the queued delivered (True) or failed, or raise if it should be tried again."""
        to = queued.message.to
        try:
            await self._send(queued)
        except (NoWayThere, Refused) as error:
            if isinstance(error, Refused):
                log.warning("Matrix refused a message to %s (%s).", to, error)
                if isinstance(to, Person) and error.status == 403:
                    await self._private.give_up(to.id)
            await self._port.failed(queued)
            if isinstance(to, Person) and isinstance(error, NoWayThere):
                await self._private.announce(to.id)  # they may have joined while we were giving up
            return False
        await self._port.delivered(queued)
        return True

    async def _send(self, queued: QueuedMessage) -> None:
        message = queued.message
        room = await self._room_for(message)
        asked = [room.confidant] if room.confidant else content.called(message)
        form = await self._same_after_a_crash(queued, room, self._habits.form(message, asked))
        told = self._habits.with_missed_news(room.id, message, form)
        if message.scene:
            await self._send_extra(queued, "picture", partial(self._picture, room, message.scene))
        if form.text:
            await self._write(queued, room, content.text(told, with_menu=form.menu))
        if form.poll:
            try:
                await self._post(queued, "poll", content.POLL, content.poll(told, alone=not form.text))
            except Refused:  # a room can forbid polls and allow messages
                if not (form.text and form.menu):
                    await self._post(queued, "menu", content.MESSAGE, content.text(told, with_menu=True))
        if message.attachment:
            await self._send_extra(queued, "file", partial(self._file, room, message.attachment))
        self._habits.delivered(room.id, message, asked, form)

    async def _same_after_a_crash(self, queued: QueuedMessage, room: Room, form: Form) -> Form:
        """A restart forgets habits, and would add the text of a board that has gone out as a poll."""
        key = lone_poll_key(room.id)
        if not form.text:
            await self._port.write_note(key, queued.id)
        elif form.poll and await self._port.read_note(key) == queued.id:
            return Form(text=False, menu=False, poll=True)
        return form

    async def _room_for(self, message: Message) -> Room:
        to = message.to
        if isinstance(to, Person):
            room = await self._private.find(to.id, message.language)
        elif message.secret:
            room = await self._rooms.fetch(to.chat)
            room = room if room and room.confidant else None
        else:
            room = self._rooms.joined.get(to.chat) or await self._rooms.fetch(to.chat)
        if room is None:
            raise NoWayThere
        return room

    async def _write(self, queued: QueuedMessage, room: Room, text: Json) -> None:
        if earlier := self._edits.target(room.id, queued.message):
            await self._post(queued, "text", content.MESSAGE, content.edit(earlier, text))
        else:
            self._edits.posted(
                room.id, queued.message, await self._post(queued, "text", content.MESSAGE, text)
            )

    async def _post(self, queued: QueuedMessage, part: str, kind: str, body: Json) -> str:
        # Only words hold the menu: a number typed under a picture cannot mean what follows it.
        menu = Menu(queued.message.table) if part in ("picture", "file") else Menu.of(queued.message)
        while True:
            await self._budget.take()
            room = await self._room_for(queued.message)  # after the wait, in which a guest may have come
            sealed_kind, sealed = await self._encryption.encrypt(room, kind, {**body, FIELD: menu.to_json()})
            path = ("rooms", room.id, "send", sealed_kind, f"{queued.id}.{part}")
            try:
                sent = await self._client.call("PUT", *path, body=sealed, needs="event_id")
            except Limited as limit:
                self._budget.empty_for(limit.seconds)
            else:
                self._menus.sent(room.id, sent["event_id"], menu)
                return str(sent["event_id"])

    async def _send_extra(
        self, queued: QueuedMessage, part: str, make: Callable[[], Awaitable[Json]]
    ) -> None:
        """The text is complete without a picture or a file, so a failure here does not hold it up."""
        try:
            body = await make()
        except SignedOut:
            raise
        except Exception as error:
            log.warning("Left out a %s (%s).", part, error, exc_info=not isinstance(error, MatrixError))
            return
        with contextlib.suppress(Refused):
            await self._post(queued, part, content.MESSAGE, body)

    async def _picture(self, room: Room, scene: Scene) -> Json:
        png = await self._port.draw(scene)
        width, height = struct.unpack(">II", png[16:24])
        info = {"mimetype": "image/png", "size": len(png), "w": width, "h": height}
        return content.file("m.image", f"{scene.kind}.png", info, await self._upload(room, png, "image/png"))

    async def _file(self, room: Room, attachment: Attachment) -> Json:
        data = attachment.text.encode()
        kind = "application/json" if attachment.name.endswith(".json") else "text/plain"
        info = {"mimetype": kind, "size": len(data)}
        return content.file("m.file", attachment.name, info, await self._upload(room, data, kind))

    async def _upload(self, room: Room, data: bytes, kind: str) -> Json:
        keys = None
        if room.encrypted:
            (data, keys), kind = encrypt_attachment(data), "application/octet-stream"
        stored = await self._client.request(
            "POST", "/_matrix/media/v3/upload", data, kind, needs="content_uri"
        )
        url = {"url": stored["content_uri"]}
        return {"file": keys | url} if keys else url
