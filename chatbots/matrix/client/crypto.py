"""End-to-end encryption on nio's Olm machine, and cross-signing, which nio lacks."""

import asyncio
import base64
import secrets
import uuid
from collections import defaultdict

import nio
from Crypto.Signature import eddsa

from brloh.chatbots.matrix.client.http import Http, Json, Refused, log
from brloh.chatbots.matrix.client.rooms import Room
from brloh.chatbots.matrix.client.store import IDENTITY, Store

ENCRYPTED, RELATION = "m.room.encrypted", "m.relates_to"
KEY_USAGES = ("master", "self_signing", "user_signing")


async def upload_keys(http: Http) -> None:
    """Publish this device, and top up the one-time keys that others need to start a session."""
    olm = http.olm
    if not olm.should_upload_keys:
        return
    keys = olm.share_keys()
    olm.save_account()  # first, so that a crash cannot leave the server with keys that we lack
    try:
        answer = await http.call("POST", "keys", "upload", body=keys, needs="one_time_key_counts")
    except Refused:
        olm.mark_keys_as_published()  # a restored backup reuses key ids: skip them
        raise
    await http.receive_response(nio.KeysUploadResponse.from_dict(answer))


class Encryption:
    def __init__(self, http: Http) -> None:
        self._http, self._olm = http, http.olm
        self._holders: dict[str, set[tuple[str, str]]] = {}  # the devices that have each room's key
        self._locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    def on_sync(self, batch: Json) -> None:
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
        """Top up keys, and replace broken Olm sessions with other devices."""
        await upload_keys(self._http)
        if self._http.should_claim_keys:
            await self._http.keys_claim(self._http.get_users_for_key_claiming())
        while self._olm.outgoing_to_device_messages:
            await self._http.to_device(self._olm.outgoing_to_device_messages.pop(0))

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
                await self._http.keys_query()
            store = self._olm.device_store
            devices = {(user, device.id) for user in readers for device in store.active_user_devices(user)}
            if devices != self._holders.get(room.id) or self._olm.should_share_group_session(room.id):
                await self._share_new_key(room.id, readers)
                self._holders[room.id] = devices
            encrypted: Json = self._olm.group_encrypt(room.id, {"type": kind, "content": content})
        if RELATION in content:  # the homeserver has to see what an edit replaces
            encrypted[RELATION] = content[RELATION]
        return ENCRYPTED, encrypted

    async def _share_new_key(self, room_id: str, readers: list[str]) -> None:
        # nio's own share_group_session calls a key shared even when sending it failed.
        self._olm.outbound_group_sessions.pop(room_id, None)
        if missing := self._olm.get_missing_sessions(readers):
            await self._http.keys_claim(missing)
        for _, keys in self._olm.share_group_session_parallel(
            room_id, readers, ignore_unverified_devices=True
        ):
            await self._http.call("PUT", "sendToDevice", ENCRYPTED, uuid.uuid4().hex, body=keys)
        self._olm.outbound_group_sessions[room_id].shared = True


async def cross_sign(http: Http, store: Store, password: str) -> None:
    """Publish master key → self-signing key → this device, or some apps share no room keys with it."""
    user = http.user_id
    seeds = store.read(IDENTITY)
    if seeds.get("user") != user:
        seeds = {"user": user} | {usage: secrets.token_hex(32) for usage in KEY_USAGES}
        store.write(IDENTITY, seeds)
    master, self_signing, user_signing = (_SigningKey(user, usage, seeds[usage]) for usage in KEY_USAGES)
    known = await http.call("POST", "keys", "query", body={"device_keys": {user: []}}, needs="device_keys")
    if self_signing.id not in known.get("self_signing_keys", {}).get(user, {}).get("keys", {}):
        keys = {
            "master_key": master.published,
            "self_signing_key": master.sign(self_signing.published),
            "user_signing_key": master.sign(user_signing.published),
        }
        # Only an account's first identity needs no password.
        if await http.post_with_password(("keys", "device_signing", "upload"), keys, password):
            log.warning("Replaced the cross-signing identity of %s, whose keys were not here.", user)
    device = known["device_keys"][user][http.device_id]
    if self_signing.id not in device["signatures"][user]:
        signed = {user: {http.device_id: self_signing.sign(device)}}
        await http.call("POST", "keys", "signatures", "upload", body=signed)


class _SigningKey:
    def __init__(self, user: str, usage: str, seed: str) -> None:
        self._user, self._key = user, eddsa.import_private_key(bytes.fromhex(seed))
        public = _base64(self._key.public_key().export_key(format="raw"))
        self.id = f"ed25519:{public}"
        self.published: Json = {"user_id": user, "usage": [usage], "keys": {self.id: public}}

    def sign(self, value: Json) -> Json:
        bare = {name: part for name, part in value.items() if name not in ("signatures", "unsigned")}
        signature = eddsa.new(self._key, "rfc8032").sign(nio.Api.to_canonical_json(bare).encode())
        return {**bare, "signatures": {self._user: {self.id: _base64(signature)}}}


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode().rstrip("=")
