"""The stream of events: each one once, in order, with no gaps and nothing from before the bot joined."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable

from brloh.chatbots.matrix.client import (
    Client,
    Json,
    MatrixError,
    Outage,
    Refused,
    SignedOut,
    log,
    pause_after,
)
from brloh.chatbots.matrix.doorway import Doorway
from brloh.chatbots.matrix.encryption import ENCRYPTED, Encryption
from brloh.chatbots.matrix.rooms import MEMBER, STATE_TYPES, Room, Rooms
from brloh.chatbots.pacing import Backoff, Clock
from brloh.chatbots.port import Port

KEY_WAIT = 2.0  # seconds by which a message may outrun its key
LOOKUP_WAIT = 300  # seconds for which a failing look-up may hold a room up while syncs succeed
LONGEST_GAP = 10_000  # events in one room
_NONE = {"not_types": ["*"]}
_ROOM_FILTER = {
    "ephemeral": _NONE,
    "account_data": _NONE,
    "state": {"types": STATE_TYPES},
    "timeline": {"limit": 20},
}
_FILTER = json.dumps({"presence": _NONE, "account_data": _NONE, "room": _ROOM_FILTER})


def is_arrival(event: Json, user: str) -> bool:
    """A join, and not just a new name or avatar."""
    if event["type"] != MEMBER or event.get("state_key") != user:
        return False
    before = event.get("unsigned", {}).get("prev_content", {})
    return bool(event["content"].get("membership") == "join" and before.get("membership") != "join")


class Sync:
    def __init__(
        self,
        client: Client,
        rooms: Rooms,
        encryption: Encryption,
        doorway: Doorway,
        handle: Callable[[Room, Json], Awaitable[None]],
        port: Port,
        clock: Clock,
    ) -> None:
        self._client, self._rooms, self._encryption, self._doorway = client, rooms, encryption, doorway
        self._handle, self._port, self._clock = handle, port, clock
        self._key = f"sync {client.user_id}"
        self._since: str | None = None
        self._backlog: dict[str, deque[tuple[Json, float]]] = {}  # with how long each may wait for a key
        self._has_state = False
        self.caught_up = asyncio.Event()

    async def run(self) -> None:
        self._since = stored = await self._port.recall(self._key)
        backoff = Backoff()
        while True:
            try:
                await self._take(await self._fetch())
                await self._work_off()
                if not self._backlog and self._since != stored:  # only now is it all safely with the table
                    await self._port.remember(self._key, self._since)
                    stored = self._since
                self.caught_up.set()
                await self._maintain_keys()
                backoff.reset()
            except SignedOut:
                raise
            except Exception as error:
                pause, expected = pause_after(error, backoff), isinstance(error, MatrixError)
                log.warning("Matrix sync failed (%s): again in %.0f s.", error, pause, exc_info=not expected)
                await self._clock.sleep(pause)

    async def _fetch(self) -> Json:
        query = {"filter": _FILTER, "set_presence": "online", "timeout": "250" if self._backlog else "30000"}
        if not self._has_state:
            query |= {"full_state": "true", "timeout": "0"}
        if self._since:
            query["since"] = self._since
        try:
            batch: Json = await self._client.call("GET", "sync", body=None, needs="next_batch", **query)
        except Refused as error:
            if error.status == 400:  # the homeserver no longer knows our token
                self._since, self._has_state = None, False
            raise
        return batch

    async def _take(self, batch: Json) -> None:
        changes = batch.get("rooms", {})
        joined = changes.get("join", {})
        # First what can fail, so that a second try starts from the same place.
        news = {
            room_id: await self._news(room_id, info.get("timeline", {})) for room_id, info in joined.items()
        }
        for room_id, info in changes.get("invite", {}).items():
            await self._doorway.invited(room_id, info.get("invite_state", {}).get("events", []))
        self._encryption.absorb(batch)
        for room_id in changes.get("leave", {}):
            self._rooms.joined.pop(room_id, None)
            self._backlog.pop(room_id, None)
        deadline = self._clock.now() + KEY_WAIT
        for room_id, info in joined.items():
            room = self._rooms.joined.setdefault(room_id, Room(room_id, self._client.user_id))
            for part in ("state", "timeline"):
                room.update(info.get(part, {}).get("events", ()))
            self._backlog.setdefault(room_id, deque()).extend((event, deadline) for event in news[room_id])
        self._since, self._has_state = batch["next_batch"], True

    async def _news(self, room_id: str, timeline: Json) -> list[Json]:
        """A room's events since the last sync or, if that is later, from the bot's arrival on."""
        if not self._since:
            return []  # on the very first start, everything is history
        news: list[Json] = []  # the newest first
        page = timeline.get("events", [])[::-1]
        older = timeline.get("prev_batch") if timeline.get("limited") else None
        while True:
            for event in page:
                news.append(event)
                if is_arrival(event, self._client.user_id):
                    return news[::-1]
            if not older or len(news) >= LONGEST_GAP:
                return news[::-1]
            page, older = await self._page(room_id, older, self._since)

    async def _page(self, room_id: str, start: str, stop: str) -> tuple[list[Json], str | None]:
        query = {"dir": "b", "from": start, "to": stop, "limit": "200"}
        try:
            page = await self._client.call(
                "GET", "rooms", room_id, "messages", body=None, needs="chunk", **query
            )
        except Refused:
            return [], None
        return page["chunk"], page.get("end") if page.get("end") != start else None

    async def _work_off(self) -> None:
        # Rooms that the bot has just entered go last: one may continue a room that still has moves.
        for room_id in sorted(self._backlog, key=self._is_new):
            events = self._backlog[room_id]
            while events and await self._deliver(self._rooms.joined[room_id], *events[0]):
                events.popleft()
            if not events:
                del self._backlog[room_id]

    def _is_new(self, room_id: str) -> bool:
        events = self._backlog[room_id]
        return bool(events) and is_arrival(events[0][0], self._client.user_id)

    async def _deliver(self, room: Room, event: Json, deadline: float) -> bool:
        """False while the event, and so the rest of its room, has to wait."""
        event = self._encryption.decrypt(room.id, event)
        if event["type"] == ENCRYPTED and event["content"] and self._clock.now() < deadline:
            return False
        try:
            await self._handle(room, event)
        except Outage:
            return self._clock.now() > deadline + LOOKUP_WAIT
        except SignedOut:
            raise
        except Exception:
            log.exception("Skipped event %s, which could not be understood.", event.get("event_id"))
        return True

    async def _maintain_keys(self) -> None:
        try:
            await self._encryption.maintain()
        except (Outage, Refused) as error:
            log.warning("Could not renew the Matrix keys (%s): trying again with the next sync.", error)
