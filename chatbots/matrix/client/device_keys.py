"""This device's keys: those that it publishes, those that it is sent, and whether it has the newest."""

import contextlib

import nio

from brloh.chatbots.matrix.client.http import Http, Json, Refused, log

ONE_TIME_KEY = "signed_curve25519"
CHANGES = "brloh.key_changes.v1"  # a type of account data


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


async def upload_fallback_key(http: Http) -> None:
    """Publish the key that the homeserver hands out when the one-time keys are used up. nio has none."""
    olm, account = http.olm, http.olm.account._account
    if not account.fallback_key:  # An unpublished one is left from an upload that failed.
        account.generate_fallback_key()
        olm.save_account()
    [(key_id, public)] = account.fallback_key.items()
    key: Json = {"key": public.to_base64(), "fallback": True}
    key["signatures"] = {http.user_id: {f"ed25519:{http.device_id}": olm.sign_json(key)}}
    body = {"fallback_keys": {f"{ONE_TIME_KEY}:{key_id}": key}}
    await http.call("POST", "keys", "upload", body=body, needs="one_time_key_counts")
    olm.mark_keys_as_published()
    olm.save_account()


def take_room_keys(http: Http, batch: Json) -> bool:
    """Store the keys that a sync brings. Returns whether it had any message for this device."""
    events = batch.get("to_device", {}).get("events", ())
    # A message decrypts only once, so the session that it advances is saved with the key that it carries.
    with http.store.together():
        for event in events:
            try:
                if event["type"] == "m.room.encrypted":
                    http.olm.handle_to_device_event(nio.ToDeviceEvent.parse_event(event))
            except Exception as error:  # anyone can send these, and nio raises all sorts
                log.warning("Skipped a damaged key message (%s).", type(error).__name__)
    return bool(events)


class KeyChanges:
    """Counts changes to the keys, both in their database and on the homeserver.

    A database whose count is the lower one comes from a backup, or has lost its last writes.
    """

    def __init__(self, http: Http) -> None:
        self._http, self._path = http, ("user", http.user_id, "account_data", CHANGES)
        self._count = self._published = int(http.store.database.user_version)

    def count(self) -> None:
        self._count += 1
        self._http.store.save_change_count(self._count)

    async def publish(self) -> None:
        self._http.store.save_unsaved()
        if (count := self._count) != self._published:
            await self._http.call("PUT", *self._path, body={self._http.device_id: count})
            self._published = count

    async def are_missing(self) -> bool:
        published: Json = {}
        with contextlib.suppress(Refused):  # a new account has none
            published = await self._http.call("GET", *self._path)
        return bool(published.get(self._http.device_id, 0) > self._count)
