"""The stream of events: each one once, in order, with no gaps and nothing from before the bot joined."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial

from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.pacing import Clock, Patience, Pulse, retry
from brloh.chatbots.matrix.client import Client, Json, Outage, Refused, SignedOut, log, pause_after
from brloh.chatbots.matrix.doorway import Doorway
from brloh.chatbots.matrix.encryption import ENCRYPTED, Encryption
from brloh.chatbots.matrix.rooms import MEMBER, STATE_TYPES, Room, Rooms

KEY_WAIT = 2.0  # seconds by which a message may outrun its key
SHORTEST_SYNC, LONGEST_SYNC = 0.25, 30.0  # seconds for which the homeserver may hold one open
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


@dataclass(slots=True)
class _Stretch:
    """A room's events between two syncs or, if that is later, from the bot's arrival on."""

    since: str
    keys_due: float
    patience: Patience
    events: deque[Json] = field(default_factory=deque)
    gap: str | None = None  # where to page back from, while older events are missing
    retry_at: float = 0.0

    def prepend(self, newest_first: list[Json], gap: str | None, bot: str) -> None:
        for event in newest_first:
            self.events.appendleft(event)
            if is_arrival(event, bot):
                gap = None
                break
        self.gap = gap if len(self.events) < LONGEST_GAP else None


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
        self._stored_since: str | None = None
        self._backlog: dict[str, deque[_Stretch]] = {}  # by room, so that one can wait while others go on
        self._syncs = Pulse()
        self._has_state = False
        self._failing = False
        self.caught_up = asyncio.Event()

    async def run(self) -> None:
        self._since = self._stored_since = await self._port.read_note(self._key)
        while True:
            await retry(self._step, partial(pause_after, "sync with Matrix"), self._clock, unless=SignedOut)

    async def _step(self) -> None:
        await self._take(await self._fetch())
        self._syncs.beat()
        await self._work_off()
        self._port.report_reading(not any(stretches[0].retry_at for stretches in self._backlog.values()))
        # Only without a backlog is it all safely with the table.
        if not self._backlog and self._since != self._stored_since:
            await self._port.write_note(self._key, self._since)
            self._stored_since = self._since
        self.caught_up.set()
        await self._maintain_keys()

    async def _fetch(self) -> Json:
        waits = (stretches[0].retry_at - self._clock.now() for stretches in self._backlog.values())
        longest = 0 if self._failing else LONGEST_SYNC  # so that recovery shows at once
        seconds = max(SHORTEST_SYNC, min([longest, *waits]))
        query = {"filter": _FILTER, "set_presence": "online", "timeout": f"{1000 * seconds:.0f}"}
        if not self._has_state:
            query |= {"full_state": "true", "timeout": "0"}
        if self._since:
            query["since"] = self._since
        try:
            batch: Json = await self._client.call("GET", "sync", body=None, needs="next_batch", **query)
        except (Outage, Refused) as error:
            self._failing = True
            self._port.report_reading(False)
            if isinstance(error, Refused) and error.status == 400:  # the homeserver no longer knows our token
                self._since, self._has_state = None, False
            raise
        self._failing = False
        return batch

    async def _take(self, batch: Json) -> None:
        changes = batch.get("rooms", {})
        for room_id, info in changes.get("invite", {}).items():
            await self._doorway.invited(room_id, info.get("invite_state", {}).get("events", []))
        self._encryption.absorb(batch)
        for room_id in changes.get("leave", {}):
            self._rooms.joined.pop(room_id, None)
            self._backlog.pop(room_id, None)
        for room_id, info in changes.get("join", {}).items():
            room = self._rooms.joined.setdefault(room_id, Room(room_id, self._client.user_id))
            for part in ("state", "timeline"):
                room.update(info.get(part, {}).get("events", ()))
            if self._since:  # on the very first start, everything is history
                stretch = self._stretch(self._since, info.get("timeline", {}))
                self._backlog.setdefault(room_id, deque()).append(stretch)
        self._since, self._has_state = batch["next_batch"], True

    def _stretch(self, since: str, timeline: Json) -> _Stretch:
        stretch = _Stretch(since, self._clock.now() + KEY_WAIT, Patience(self._syncs, self._clock))
        gap = timeline.get("prev_batch") if timeline.get("limited") else None
        stretch.prepend(timeline.get("events", [])[::-1], gap, self._client.user_id)
        return stretch

    async def _work_off(self) -> None:
        for room_id, stretches in self._backlog.items():
            await self._close_gap(room_id, stretches[0])
        # Rooms that the bot has just entered go last: one may continue a room that still has moves.
        for room_id in sorted(self._backlog, key=self._is_new):
            stretches = self._backlog[room_id]
            while stretches and await self._deliver(self._rooms.joined[room_id], stretches[0]):
                stretches.popleft()
            if not stretches:
                del self._backlog[room_id]

    def _is_new(self, room_id: str) -> bool:
        events = self._backlog[room_id][0].events
        return bool(events) and is_arrival(events[0], self._client.user_id)

    async def _close_gap(self, room_id: str, stretch: _Stretch) -> None:
        fill = partial(self._page_back, room_id, stretch)
        if stretch.gap and await self._settle(stretch, f"read what was missed in {room_id}", fill):
            stretch.gap, stretch.keys_due = None, self._clock.now() + KEY_WAIT

    async def _page_back(self, room_id: str, stretch: _Stretch) -> None:
        while start := stretch.gap:
            query = {"dir": "b", "from": start, "to": stretch.since, "limit": "200"}
            page = await self._client.call(
                "GET", "rooms", room_id, "messages", body=None, needs="chunk", **query
            )
            stretch.prepend(
                page["chunk"], page.get("end") if page.get("end") != start else None, self._client.user_id
            )

    async def _deliver(self, room: Room, stretch: _Stretch) -> bool:
        """False while some of it, and so the rest of its room, has to wait."""
        while stretch.events and not stretch.gap:
            event = self._encryption.decrypt(room.id, stretch.events[0])
            if event["type"] == ENCRYPTED and event["content"] and self._clock.now() < stretch.keys_due:
                return False
            handle = partial(self._handle, room, event)
            if not await self._settle(stretch, f"read event {event.get('event_id')}", handle):
                return False
            stretch.events.popleft()
        return not stretch.gap

    async def _settle(self, stretch: _Stretch, what: str, work: Callable[[], Awaitable[None]]) -> bool:
        """Whether the work is done with, if only by giving it up. `what` completes "Could not …"."""
        if self._clock.now() < stretch.retry_at:
            return False
        try:
            await work()
        except SignedOut:
            raise
        except (Outage, Refused) as error:
            if isinstance(error, Outage) and not stretch.patience.is_spent():
                stretch.retry_at = self._clock.now() + pause_after(what, error, stretch.patience)
                return False
            log.warning("Could not %s (%s), and skipped it.", what, error)
        except Exception:
            log.exception("Could not %s, and skipped it.", what)
        return True

    async def _maintain_keys(self) -> None:
        try:
            await self._encryption.maintain()
        except (Outage, Refused) as error:
            log.warning("Could not renew the Matrix keys (%s): trying again with the next sync.", error)
