"""Cross-signing, which nio lacks. Some apps share no room keys with a device that is not signed."""

import base64
import secrets

import nio
from Crypto.Signature import eddsa

from brloh.chatbots.matrix.client.http import Http, Json, LoginError, Refused, dig, log
from brloh.chatbots.matrix.client.store import IDENTITY, Store

KEY_USAGES = ("master", "self_signing", "user_signing")
APPROVAL_STAGES = ("m.oauth", "org.matrix.cross_signing_reset")  # the second is the older name


async def cross_sign(http: Http, store: Store, password: str) -> None:
    """Publish master key → self-signing key → this device. Raises `LoginError` if that is refused."""
    try:
        await _publish(http, store, password)
    except Refused as error:
        for url in (dig(error.body, "params", stage, "url") for stage in APPROVAL_STAGES):
            if isinstance(url, str) and url.isprintable():
                raise LoginError("unapproved identity", url) from None
        raise LoginError("refused identity", error) from None


async def _publish(http: Http, store: Store, password: str) -> None:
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
