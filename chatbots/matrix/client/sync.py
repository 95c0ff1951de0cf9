"""The stream of events: each one once, in order, with no gaps and nothing from before the bot was invited."""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Backoff, Outage, SignedOut, Successes, log_failure, retry
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.crypto import ENCRYPTED
from brloh.chatbots.matrix.client.http import Json, Refused
from brloh.chatbots.matrix.client.rooms import (
    MEMBER,
    STATE_TYPES,
    Room,
    earlier_membership,
    is_join,
    membership,
)

KEY_WAIT = 2.0  # seconds to wait for the key of a message that came before it
SHORTEST_SYNC, LONGEST_SYNC = 0.25, 30.0  # seconds for which the homeserver may hold one open
LONGEST_GAP = 10_000  # events in one room
INVITE_SEARCH = 50  # events before the bot's join among which its invite is looked for
_NONE = {"not_types": ["*"]}
_ROOM_FILTER = {
    "ephemeral": _NONE,
    "account_data": _NONE,
    "state": {"types": STATE_TYPES},
    "timeline": {"limit": 20},
}
_FILTER = json.dumps({"presence": _NONE, "account_data": _NONE, "room": _ROOM_FILTER})


class Listener(Protocol):
    async def load_token(self) -> str | None: ...

    async def save_token(self, token: str | None) -> None:
        """Every event up to this sync token has been handled."""

    def on_status(self, working: bool) -> None: ...

    async def on_invite(self, room_id: str, inviter: str, direct: bool) -> None: ...

    async def on_event(self, room: Room, event: Json) -> None:
        """A timeline event, decrypted if that is possible. After an `Outage` it comes again."""


@dataclass(slots=True)
class _Timeline:
    """A room's events between two syncs or, if the bot joined in that time, from its invite on."""

    since: str
    keys_due: float
    backoff: Backoff
    events: deque[Json] = field(default_factory=deque)
    gap: str | None = None  # where to page back from, while older events are missing
    retry_at: float = 0.0
    joined: bool = False  # the bot's join is among the events
    before_join: list[Json] = field(default_factory=list)  # newest first; they count once the invite is found

    def prepend(self, newest_first: list[Json], gap: str | None, bot: str) -> None:
        self.gap = None
        for event in newest_first:
            if not self.joined:
                self.events.appendleft(event)
                self.joined = is_join(event, bot)
                if self.joined and earlier_membership(event) != "invite":
                    return
            elif membership(event, bot) == "invite":
                self.events.extendleft([*self.before_join, event])
                return
            elif membership(event, bot):
                return
            else:
                self.before_join.append(event)
        if len(self.events) < LONGEST_GAP and len(self.before_join) < INVITE_SEARCH:
            self.gap = gap


class Sync:
    def __init__(self, client: Client, listener: Listener, clock: Clock) -> None:
        self._client, self._listener, self._clock = client, listener, clock
        self._http, self._rooms, self._crypto = client.http, client.rooms, client.crypto
        self._since: str | None = None
        self._stored_since: str | None = None
        self._backlog: dict[str, deque[_Timeline]] = {}  # by room, so that one can wait while others go on
        self._syncs = Successes()
        self._has_state = False
        self._failing = False
        self.caught_up = asyncio.Event()

    async def run(self) -> None:
        self._since = self._stored_since = await self._listener.load_token()
        while True:
            await retry("sync with Matrix", self._step, self._clock, on=Exception)

    async def _step(self) -> None:
        await self._queue(await self._fetch())
        self._syncs.count += 1
        await self._handle_backlog()
        self._listener.on_status(not any(timelines[0].retry_at for timelines in self._backlog.values()))
        # With a backlog the old token stays, so that a restart reads those events again.
        if not self._backlog and self._since != self._stored_since:
            await self._listener.save_token(self._since)
            self._stored_since = self._since
        self.caught_up.set()
        await self._maintain_keys()

    async def _fetch(self) -> Json:
        waits = (timelines[0].retry_at - self._clock.now() for timelines in self._backlog.values())
        longest = 0 if self._failing else LONGEST_SYNC  # so that recovery shows at once
        seconds = max(SHORTEST_SYNC, min([longest, *waits]))
        query = {"filter": _FILTER, "set_presence": "online", "timeout": f"{1000 * seconds:.0f}"}
        if not self._has_state:
            query |= {"full_state": "true", "timeout": "0"}
        if self._since:
            query["since"] = self._since
        try:
            batch: Json = await self._http.call("GET", "sync", body=None, needs="next_batch", **query)
            if not self._has_state:  # Some homeservers leave out a quiet room, even with `full_state`.
                for room_id in await self._rooms.list_joined():
                    batch.setdefault("rooms", {}).setdefault("join", {}).setdefault(room_id, {})
        except (Outage, Refused) as error:
            self._failing = True
            self._listener.on_status(False)
            if isinstance(error, Refused) and error.status == 400:  # the homeserver no longer knows our token
                self._since, self._has_state = None, False
            raise
        self._failing = False
        return batch

    async def _queue(self, batch: Json) -> None:
        changes = batch.get("rooms", {})
        for room_id, info in changes.get("invite", {}).items():
            await self._read_invite(room_id, info.get("invite_state", {}).get("events", []))
        self._crypto.on_sync(batch)
        for room_id in changes.get("leave", {}):
            self._rooms.joined.pop(room_id, None)
            self._backlog.pop(room_id, None)
        for room_id, info in changes.get("join", {}).items():
            room = self._rooms.joined.get(room_id) or Room(room_id, self._client.user_id)
            for part in ("state", "timeline"):
                room.update(info.get(part, {}).get("events", ()))
            if room.is_whole:
                self._rooms.joined[room_id] = room
            news = info.get("timeline", {}) if self._since else {}  # On the very first start, all is history.
            self._backlog.setdefault(room_id, deque()).append(self._new_timeline(self._since or "", news))
        self._since, self._has_state = batch["next_batch"], True

    async def _read_invite(self, room_id: str, invite_state: list[Json]) -> None:
        for event in invite_state:
            if event.get("type") == MEMBER and event.get("state_key") == self._client.user_id:
                content = event.get("content")  # Another server wrote this, so it may have any shape.
                direct = isinstance(content, dict) and content.get("is_direct") is True
                await self._listener.on_invite(room_id, str(event.get("sender", "")), direct)

    def _new_timeline(self, since: str, section: Json) -> _Timeline:
        timeline = _Timeline(since, self._clock.now() + KEY_WAIT, Backoff(self._clock, self._syncs))
        gap = section.get("prev_batch") if section.get("limited") else None
        timeline.prepend(section.get("events", [])[::-1], gap, self._client.user_id)
        return timeline

    async def _handle_backlog(self) -> None:
        for room_id, timelines in list(self._backlog.items()):
            if await self._learn_state(room_id, timelines[0]):
                await self._close_gap(room_id, timelines[0])
        # Rooms that the bot has just joined go last: one may be the upgrade of a room with unread events.
        for room_id in sorted(filter(self._rooms.joined.get, self._backlog), key=self._is_new):
            timelines = self._backlog[room_id]
            while timelines and await self._handle_events(self._rooms.joined[room_id], timelines[0]):
                timelines.popleft()
            if not timelines:
                del self._backlog[room_id]

    def _is_new(self, room_id: str) -> bool:
        return self._backlog[room_id][0].joined

    async def _learn_state(self, room_id: str, timeline: _Timeline) -> bool:
        """Ask for a room's state if no sync has brought all of it. Until then, its events wait."""

        async def fetch() -> None:
            if room := await self._rooms.fetch(room_id):
                self._rooms.joined[room_id] = room

        if room_id not in self._rooms.joined:
            is_over = await self._attempt(timeline, f"read the state of {room_id}", fetch)
            if is_over and room_id not in self._rooms.joined:  # The bot has left, or has given up.
                del self._backlog[room_id]
        return room_id in self._rooms.joined

    async def _close_gap(self, room_id: str, timeline: _Timeline) -> None:
        fill = partial(self._page_back, room_id, timeline)
        if timeline.gap and await self._attempt(timeline, f"read what was missed in {room_id}", fill):
            timeline.gap, timeline.keys_due = None, self._clock.now() + KEY_WAIT

    async def _page_back(self, room_id: str, timeline: _Timeline) -> None:
        while start := timeline.gap:
            query = {"dir": "b", "from": start, "to": timeline.since, "limit": "200"}
            if timeline.joined:  # An earlier sync brought the invite.
                query = {"dir": "b", "from": start, "limit": str(INVITE_SEARCH)}
            page = await self._http.call(
                "GET", "rooms", room_id, "messages", body=None, needs="chunk", **query
            )
            end = page.get("end")
            timeline.prepend(page["chunk"], end if end != start else None, self._client.user_id)

    async def _handle_events(self, room: Room, timeline: _Timeline) -> bool:
        """False if an event has to wait, and with it the later events of its room."""
        while timeline.events and not timeline.gap:
            event = self._crypto.decrypt(room.id, timeline.events[0])
            if event["type"] == ENCRYPTED and event["content"]:
                if self._clock.now() < timeline.keys_due:
                    return False
                self._crypto.on_unreadable(event["sender"])
            handle = partial(self._listener.on_event, room, event)
            if not await self._attempt(timeline, f"read event {event.get('event_id')}", handle):
                return False
            timeline.events.popleft()
        return not timeline.gap

    async def _attempt(self, timeline: _Timeline, what: str, work: Callable[[], Awaitable[None]]) -> bool:
        """True if the work is done or given up, and False if it has to be tried again later."""
        if self._clock.now() < timeline.retry_at:
            return False
        try:
            await work()
        except SignedOut:
            raise
        except Exception as error:
            if isinstance(error, Outage) and not timeline.backoff.should_give_up(error):
                timeline.retry_at = self._clock.now() + timeline.backoff.pause_after(what, error)
                return False
            log_failure(f"{what}, and skipped it", error)
        return True

    async def _maintain_keys(self) -> None:
        try:
            await self._crypto.maintain()
        except (Outage, Refused) as error:
            log_failure("renew the Matrix keys in this sync", error)
