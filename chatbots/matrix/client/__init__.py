"""A client for Matrix's client-server API, on matrix-nio. It knows nothing of games or of Brloh's tables."""

import re

from nio.crypto.attachments import encrypt_attachment

from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.matrix.client.crypto import Encryption
from brloh.chatbots.matrix.client.http import Http, Json, Refused
from brloh.chatbots.matrix.client.rooms import Room, Rooms

_EVENT_ID = re.compile(r"\$[!-~]{1,254}")


class Client:
    """A device that is logged in. What it sends is encrypted wherever the room is."""

    def __init__(self, http: Http, clock: Clock) -> None:
        self.http, self.rooms, self.crypto = http, Rooms(http), Encryption(http, clock)
        self.user_id: str = http.user_id

    async def send_event(self, room: Room, kind: str, content: Json, transaction_id: str) -> str:
        """Returns the event's id. The homeserver ignores a repeat with the same transaction id."""
        kind, content = await self.crypto.encrypt(room, kind, content)
        return await self.send_in_clear(room, kind, content, transaction_id)

    async def send_in_clear(self, room: Room, kind: str, content: Json, transaction_id: str) -> str:
        path = ("rooms", room.id, "send", kind, transaction_id)
        return str((await self.http.call("PUT", *path, body=content, needs="event_id"))["event_id"])

    async def mark_read(self, room_id: str, event_id: str) -> None:
        await self.http.call("POST", "rooms", room_id, "receipt", "m.read", event_id, body={})

    async def has_avatar(self) -> bool:
        return bool((await self.http.call("GET", "profile", self.user_id)).get("avatar_url"))

    async def set_avatar(self, png: bytes) -> None:
        url = await self._store_file(png, "image/png")
        await self.http.call("PUT", "profile", self.user_id, "avatar_url", body={"avatar_url": url})

    async def get_event(self, room_id: str, event_id: str) -> Json | None:
        """An event as it was sent, still encrypted, or None if there is no such event to see."""
        if not _EVENT_ID.fullmatch(event_id):
            return None
        try:
            return dict(await self.http.call("GET", "rooms", room_id, "event", event_id, needs="sender"))
        except Refused:
            return None

    async def upload(self, room: Room, data: bytes, mimetype: str) -> Json:
        """Store a file, and return the fields with which an event in `room` refers to it."""
        keys = None
        if room.encrypted:
            (data, keys), mimetype = encrypt_attachment(data), "application/octet-stream"
        url = {"url": await self._store_file(data, mimetype)}
        return {"file": keys | url} if keys else url

    async def _store_file(self, data: bytes, mimetype: str) -> str:
        stored = await self.http.request("POST", "/_matrix/media/v3/upload", data, mimetype, "content_uri")
        return str(stored["content_uri"])
