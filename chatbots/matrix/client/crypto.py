"""End-to-end encryption on nio's Olm machine."""

import asyncio
import contextlib
import uuid
from collections import defaultdict
from collections.abc import Hashable

import nio
from cachetools import TTLCache

from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.matrix.client.device_keys import (
    ONE_TIME_KEY,
    KeyChanges,
    take_room_keys,
    upload_fallback_key,
    upload_keys,
)
from brloh.chatbots.matrix.client.http import Http, Json, Refused, dig
from brloh.chatbots.matrix.client.rooms import Room

ENCRYPTED, RELATION = "m.room.encrypted", "m.relates_to"
PAUSE = 60  # seconds between two tries of a repair


class Encryption:
    def __init__(self, http: Http, clock: Clock) -> None:
        self._http, self._olm, self._changes = http, http.olm, KeyChanges(http)
        self._holders: dict[str, set[str]] = {}  # the Olm sessions on which each room's key was sent
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._recent: TTLCache[Hashable, bool] = TTLCache(10_000, PAUSE, clock.now)
        self._doubted: set[str] = set()  # users whose sessions are replaced before they are used again
        self._unreadable: set[str] = set()  # those of them who must be told now, since they are writing
        self._needs_fallback_key = False

    def on_sync(self, batch: Json) -> None:
        """Take the keys, and the news about devices, from a sync."""
        if take_room_keys(self._http, batch):
            self._changes.count()
        lists = batch.get("device_lists", {})
        self._olm.tracked_users -= {*lists.get("changed", ()), *lists.get("left", ())}
        # A count of zero may be left out.
        self._olm.uploaded_key_count = dig(batch, "device_one_time_keys_count", ONE_TIME_KEY) or 0
        if (unused := batch.get("device_unused_fallback_key_types")) is not None:
            self._needs_fallback_key = ONE_TIME_KEY not in unused

    def on_unreadable(self, user: str) -> None:
        """Start new sessions with the sender's devices. Element then shares its room keys again."""
        if user != self._http.user_id and self._is_due("unreadable", user):
            self._doubted.add(user)
            self._unreadable.add(user)

    def doubt(self, user: str) -> None:
        """Someone may be unable to read us, so their next room key goes on new sessions."""
        if self._is_due("doubt", user):
            self._doubted.add(user)

    def doubt_everyone(self) -> None:
        self._doubted.update(self._olm.device_store.users)

    async def maintain(self) -> None:
        """Top up keys, and replace broken Olm sessions with other devices."""
        if self._olm.should_upload_keys:
            self._changes.count()
            await upload_keys(self._http)
        if self._needs_fallback_key and self._is_due("fallback key"):
            self._changes.count()
            await upload_fallback_key(self._http)
        await self._changes.publish()
        users, self._unreadable = sorted(self._unreadable), set()
        await self._query_devices(users)
        await self._replace_sessions(users)

    async def reaches(self, room: Room) -> bool:
        """Whether any device of the room's members could read it now. Those without its key are tried."""
        if not room.encrypted:
            return True
        async with self._locks[room.id]:
            await self._share_key(room, insist=True)
        if not self._holders[room.id]:
            self._olm.tracked_users -= room.others  # The list of their devices may be what failed.
        return bool(self._holders[room.id])

    def decrypt(self, room_id: str, event: Json) -> Json:
        """The event in the clear, or as it came if that cannot be done."""
        if event["type"] != ENCRYPTED:
            return event
        try:
            # Senders may leave out two deprecated fields that nio needs.
            sessions, content = self._olm.inbound_group_store[room_id], event["content"]
            key = next((key for key, ids in sessions.items() if content["session_id"] in ids), "unknown")
            whole = {**event, "content": {"sender_key": key, "device_id": "", **content}}
            clear = self._olm.decrypt_megolm_event(nio.MegolmEvent.from_dict(whole), room_id).source
            return {**event, "type": clear["type"], "content": clear["content"]}
        except Exception:  # a missing key, or anything that a sender can get wrong
            return event

    async def encrypt(self, room: Room, kind: str, content: Json) -> tuple[str, Json]:
        """An event as it must be sent, readable by those who are in `room` and nobody else."""
        if not room.encrypted:
            return kind, content
        async with self._locks[room.id]:
            await self._share_key(room, insist=False)
            encrypted: Json = self._olm.group_encrypt(room.id, {"type": kind, "content": content})
        if RELATION in content:  # the homeserver has to see what an edit replaces, and a message's thread
            encrypted[RELATION] = content[RELATION]
        return ENCRYPTED, encrypted

    async def _share_key(self, room: Room, *, insist: bool) -> None:
        """Send a new room key if the devices that can be reached, or the sessions with them, have changed."""
        olm, readers = self._olm, sorted(room.others)
        await self._query_devices(readers)
        await self._replace_sessions(readers)
        # A device that is gone for good has no keys to claim, and must not slow every message down.
        if (missing := olm.get_missing_sessions(readers)) and (insist or str(missing) not in self._recent):
            await self._claim(missing)
            self._recent[str(missing)] = True
        devices = (device for user in readers for device in olm.device_store.active_user_devices(user))
        sessions = {session.id for device in devices if (session := olm.session_store.get(device.curve25519))}
        if sessions == self._holders.get(room.id) and not olm.should_share_group_session(room.id):
            return
        # nio's own share_group_session calls a key shared even when sending it failed.
        olm.outbound_group_sessions.pop(room.id, None)
        batches = list(olm.share_group_session_parallel(room.id, readers, ignore_unverified_devices=True))
        self._changes.count()
        for _, keys in batches:
            await self._http.call("PUT", "sendToDevice", ENCRYPTED, uuid.uuid4().hex, body=keys)
        olm.outbound_group_sessions[room.id].shared = True
        self._holders[room.id] = sessions

    async def _query_devices(self, users: list[str]) -> None:
        if unknown := set(users) - self._olm.tracked_users:
            self._olm.add_changed_users(unknown)
            await self._http.keys_query()

    async def _replace_sessions(self, users: list[str]) -> None:
        """With the doubted among these users, and with each device whose key message nio could not read."""
        olm, doubted = self._olm, self._doubted.intersection(users)
        for user in doubted:
            olm.wedged_devices += olm.device_store.active_user_devices(user)
        try:
            if olm.wedged_devices:
                await self._claim(olm.get_users_for_key_claiming())
        finally:
            olm.wedged_devices.clear()  # One that had no key to claim keeps its old session.
        self._doubted -= doubted
        while olm.outgoing_to_device_messages:  # nio announces each new session with an empty message
            await self._http.to_device(olm.outgoing_to_device_messages.pop(0))

    async def _claim(self, devices: dict[str, list[str]]) -> None:
        with contextlib.suppress(Refused):  # the same as getting no keys
            await self._http.keys_claim(devices)

    def _is_due(self, *repair: str) -> bool:
        """True at most once in `PAUSE` seconds."""
        if repair in self._recent:
            return False
        self._recent[repair] = True
        return True
