"""Logging in once, and staying the same device from then on."""

import contextlib
from pathlib import Path

from pydantic import SecretStr

from brloh.chatbots.delivery.network import Blocked
from brloh.chatbots.delivery.retries import Outage, RateLimited, SignedOut
from brloh.chatbots.matrix.client.device_keys import KeyChanges, take_room_keys, upload_keys
from brloh.chatbots.matrix.client.http import (
    Expired,
    Http,
    Json,
    LoginError,
    Overloaded,
    Refused,
    dig,
    log,
    password_auth,
)
from brloh.chatbots.matrix.client.store import KEYS, LOGIN, Store


class Login(contextlib.AbstractAsyncContextManager["Login"]):
    """One session of a device. `user` is a user id or its localpart, with or without the @."""

    def __init__(self, homeserver: str, user: str, folder: Path) -> None:
        self.store, self.password, self._address = Store(folder), "", homeserver
        name = user.removeprefix("@")
        self._user = f"@{name}" if ":" in name else name
        self._account = f"{self._user} {homeserver}"
        saved = self.store.read(LOGIN)
        self._saved = saved if saved.get("account") == self._account else {}
        self.http = Http(self._saved.get("url", homeserver), str(folder), KEYS)

    async def __aexit__(self, *_: object) -> None:
        await self.http.close()

    async def run(self, password: SecretStr | None, token: SecretStr | None) -> None:
        """Make `http` ready to sync and encrypt. Raises `LoginError`, or `Outage` if a retry may work."""
        await (self._follow_homeserver() if self._saved else self._discover_homeserver())
        try:
            if password:
                self.password = password.get_secret_value()
                await self._by_password()
            elif token:
                await self._by_token(token.get_secret_value())
            await upload_keys(self.http)
        except (Refused, SignedOut) as error:
            raise LoginError("bad password" if password else "bad token", error) from None

    async def check_password(self) -> None:
        """Try the password, which a saved token leaves untried until its session ends.

        Deleting no devices asks for the password and changes nothing, where a login would add a device.
        """
        try:
            if self.password:
                await self.http.post_with_password(("delete_devices",), {"devices": []}, self.password)
        except Refused as error:
            if error.status == 401 and error.body.get("errcode") == "M_FORBIDDEN":  # others prove nothing
                raise LoginError("outdated password") from None

    async def recover_from_restore(self) -> bool:
        """Become a new device if the keys are from a backup, so that everyone shares theirs again.

        False if they are, and there is no password to log in with.
        """
        if not await KeyChanges(self.http).are_missing():
            return True
        if not self.password:
            return False
        log.info("The Matrix keys are from a backup: going on as a new device.")
        no_rooms = '{"room": {"rooms": []}}'
        take_room_keys(self.http, await self.http.call("GET", "sync", needs="next_batch", filter=no_rooms))
        room_keys = list(self.http.olm.inbound_group_store)
        try:
            await self._replace_device()
        except Refused as error:
            raise LoginError("bad password", error) from None
        with self.http.store.together():
            for key in room_keys:  # People may still answer the old device's messages.
                self.http.olm.inbound_group_store.add(key)
                self.http.olm.save_inbound_group_session(key)
        await upload_keys(self.http)
        return True

    async def _discover_homeserver(self) -> None:
        """An address that has never worked is more likely mistyped than down, so it is not retried."""
        delegated = await self._delegation()
        if delegated and not await self._is_up():
            self.http.homeserver = delegated
        if not await self._is_homeserver():
            raise LoginError("no homeserver")

    async def _follow_homeserver(self) -> None:
        """If the homeserver that a domain once named is not there, the domain may name another by now."""
        known = self.http.homeserver
        if known != self._address and not await self._is_up():
            self.http.homeserver = self._address
            self.http.homeserver = await self._delegation() or known
            if self.http.homeserver != known:
                self._save(self._saved.get("token"))

    async def _delegation(self) -> str | None:
        """The homeserver that the address names in `.well-known`, unless that would give up TLS."""
        with contextlib.suppress(Outage, Refused, ValueError):
            well_known = await self.http.request("GET", "/.well-known/matrix/client")
            url, scheme = dig(well_known, "m.homeserver", "base_url"), self._address.partition(":")[0]
            if isinstance(url, str) and url.startswith(("https://", f"{scheme}://")):
                return url.rstrip("/")
        return None

    async def _is_up(self) -> bool:
        with contextlib.suppress(Outage):
            return await self._is_homeserver()
        return False

    async def _is_homeserver(self) -> bool:
        try:
            await self.http.request("GET", "/_matrix/client/versions", needs="versions")
        except (Blocked, Overloaded, RateLimited):
            raise
        except (Outage, Refused, ValueError):
            return False
        return True

    async def _by_password(self) -> None:
        if token := self._saved.get("token"):
            with contextlib.suppress(SignedOut):
                if await self._resume_or_renew(token):
                    return
                log.warning(
                    "The Matrix keys in %s were lost: starting again as a new device.", self.store.folder
                )
        await self._replace_device()

    async def _resume_or_renew(self, token: str) -> bool:
        try:
            return await self._resume(token)
        except Expired:
            if not (device_id := self.store.device_id()):
                raise
        renewed = (await self._log_in(device_id=device_id))["access_token"]
        self._save(renewed)
        return await self._resume(renewed)

    async def _log_in(self, **device: str) -> Json:
        self.http.access_token = ""
        form = password_auth(self._user, self.password) | {"initial_device_display_name": "Brloh", **device}
        return dict(await self.http.call("POST", "login", body=form, needs="access_token"))

    async def _replace_device(self) -> None:
        if self.http.access_token:
            with contextlib.suppress(SignedOut):
                await self.http.call("POST", "logout", body={})
        device = await self._log_in()
        self.store.discard_keys()
        self._save(device["access_token"])
        await self._open_keys(device, device["access_token"])

    async def _by_token(self, token: str) -> None:
        if not await self._resume(token):
            raise LoginError("token without keys", self.store.folder)
        owner = self.http.user_id.lower()
        if self._user.lower() not in (owner, owner[1:].partition(":")[0]):
            raise LoginError("token of another user", self.http.user_id)
        self._save(token=None)

    def _save(self, token: str | None) -> None:
        self.store.write(LOGIN, {"account": self._account, "url": self.http.homeserver, "token": token})

    async def _resume(self, token: str) -> bool:
        """Whether the keys of the token's device are in the store. A device cannot be given new ones."""
        if not (token.isascii() and token.isprintable()):
            raise SignedOut
        http = self.http
        http.access_token = token
        me = await http.call("GET", "account", "whoami", needs="user_id")
        if "device_id" not in me:
            return False
        await self._open_keys(me, token)
        query = {"device_keys": {http.user_id: [http.device_id]}}
        devices = (await http.call("POST", "keys", "query", body=query, needs="device_keys"))["device_keys"]
        published = devices.get(http.user_id, {}).get(http.device_id, {}).get("keys")
        http.olm.account.shared = bool(published)  # a homeserver restored from a backup needs them again
        return not published or http.olm.account.identity_keys["ed25519"] in published.values()

    async def _open_keys(self, device: Json, token: str) -> None:
        await self.http.close()
        self.http.store = None  # or nio would keep an earlier device's
        self.store.prepare_keys()
        self.http.restore_login(device["user_id"], device["device_id"], token)
