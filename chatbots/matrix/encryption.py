"""End-to-end encryption of room events, on nio's Olm machine."""

import asyncio
import uuid
from collections import defaultdict

import nio

from brloh.chatbots.matrix.client import Client, Json, Refused, log
from brloh.chatbots.matrix.content import RELATION
from brloh.chatbots.matrix.rooms import Room

ENCRYPTED = "m.room.encrypted"


async def upload_keys(client: Client) -> None:
    """Publish this device, and top up the one-time keys with which others reach it."""
    olm = client.olm
    if not olm.should_upload_keys:
        return
    keys = olm.share_keys()
    olm.save_account()  # first, so that a crash cannot leave the server with keys that we lack
    try:
        answer = await client.call("POST", "keys", "upload", body=keys, needs="one_time_key_counts")
    except Refused:
        olm.mark_keys_as_published()  # a restored backup reuses key ids: skip them
        raise
    await client.receive_response(nio.KeysUploadResponse.from_dict(answer))


class Encryption:
    def __init__(self, client: Client) -> None:
        self._client, self._olm = client, client.olm
        self._holders: dict[str, set[tuple[str, str]]] = {}  # the devices that have each room's key
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def absorb(self, batch: Json) -> None:
        """Take the keys, and the news about devices, from a sync."""
        for event in batch.get("to_device", {}).get("events", ()):
            try:
                if event["type"] == ENCRYPTED:
                    self._olm.handle_to_device_event(nio.ToDeviceEvent.parse_event(event))
            except Exception as error:  # anyone can send these, and nio raises all sorts
                log.warning("Skipped a damaged key message (%s).", type(error).__name__)
        lists = batch.get("device_lists", {})
        self._olm.tracked_users -= {*lists.get("changed", ()), *lists.get("left", ())}
        if (counts := batch.get("device_one_time_keys_count")) is not None:
            self._olm.uploaded_key_count = counts.get("signed_curve25519", 0)

    async def maintain(self) -> None:
        """Top up keys, and mend broken channels to other devices."""
        await upload_keys(self._client)
        if self._client.should_claim_keys:
            await self._client.keys_claim(self._client.get_users_for_key_claiming())
        while self._olm.outgoing_to_device_messages:
            await self._client.to_device(self._olm.outgoing_to_device_messages.pop(0))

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
            readers = sorted(room.others)
            if unknown := set(readers) - self._olm.tracked_users:
                self._olm.add_changed_users(unknown)
                await self._client.keys_query()
            store = self._olm.device_store
            devices = {(user, device.id) for user in readers for device in store.active_user_devices(user)}
            if devices != self._holders.get(room.id) or self._olm.should_share_group_session(room.id):
                await self._share_new_key(room.id, readers)
                self._holders[room.id] = devices
            sealed: Json = self._olm.group_encrypt(room.id, {"type": kind, "content": content})
        if RELATION in content:  # the homeserver has to see what an edit replaces
            sealed[RELATION] = content[RELATION]
        return ENCRYPTED, sealed

    async def _share_new_key(self, room_id: str, readers: list[str]) -> None:
        # nio's own share_group_session calls a key shared even when sending it failed.
        self._olm.outbound_group_sessions.pop(room_id, None)
        if missing := self._olm.get_missing_sessions(readers):
            await self._client.keys_claim(missing)
        for _, keys in self._olm.share_group_session_parallel(
            room_id, readers, ignore_unverified_devices=True
        ):
            await self._client.call("PUT", "sendToDevice", ENCRYPTED, uuid.uuid4().hex, body=keys)
        self._olm.outbound_group_sessions[room_id].shared = True
