"""Cross-signing: the account vouches for the bot's device, so that apps trust it with room keys.

nio cannot do this, so the keys are made here and published through the raw endpoints.
"""

import base64
import secrets

from Crypto.Signature import eddsa
from nio import Api

from brloh.chatbots.matrix.client import Client, Json, Refused, log
from brloh.chatbots.matrix.keyring import IDENTITY, Keyring
from brloh.chatbots.matrix.passwords import call_with_password

USES = ("master", "self_signing", "user_signing")


class _Key:
    def __init__(self, user: str, use: str, seed: str) -> None:
        self._user, self._key = user, eddsa.import_private_key(bytes.fromhex(seed))
        public = _base64(self._key.public_key().export_key(format="raw"))
        self.id = f"ed25519:{public}"
        self.published: Json = {"user_id": user, "usage": [use], "keys": {self.id: public}}

    def sign(self, value: Json) -> Json:
        bare = {name: part for name, part in value.items() if name not in ("signatures", "unsigned")}
        signature = eddsa.new(self._key, "rfc8032").sign(Api.to_canonical_json(bare).encode())
        return {**bare, "signatures": {self._user: {self.id: _base64(signature)}}}


async def cross_sign(client: Client, keyring: Keyring, password: str | None) -> None:
    """Make sure that master key → self-signing key → this device is published."""
    user = client.user_id
    seeds = keyring.read(IDENTITY)
    if seeds.get("user") != user:
        seeds = {"user": user} | {use: secrets.token_hex(32) for use in USES}
        keyring.write(IDENTITY, seeds)
    master, self_signing, user_signing = (_Key(user, use, seeds[use]) for use in USES)
    try:
        known = await client.call(
            "POST", "keys", "query", body={"device_keys": {user: []}}, needs="device_keys"
        )
        if self_signing.id not in known.get("self_signing_keys", {}).get(user, {}).get("keys", {}):
            keys = {
                "master_key": master.published,
                "self_signing_key": master.sign(self_signing.published),
                "user_signing_key": master.sign(user_signing.published),
            }
            # Only an account's first identity needs no password.
            if await call_with_password(client, ("keys", "device_signing", "upload"), keys, password):
                log.warning("Replaced the cross-signing identity of %s, whose keys were not here.", user)
        device = known["device_keys"][user][client.device_id]
        if self_signing.id not in device["signatures"][user]:
            signed = {user: {client.device_id: self_signing.sign(device)}}
            await client.call("POST", "keys", "signatures", "upload", body=signed)
    except Refused as error:
        log.warning(
            "Matrix would not let %s cross-sign its device (%s), so some apps will not share keys with it: "
            "set BRLOH_MATRIX_PASSWORD, or allow an identity reset on the account's web page, and restart.",
            user,
            error,
        )


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode().rstrip("=")
