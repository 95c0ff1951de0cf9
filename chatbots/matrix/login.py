"""Logging in once, and staying the same device ever after."""

import contextlib
from collections.abc import Iterator

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.matrix.client import Client, Json, Outage, Overloaded, Refused, SignedOut, log
from brloh.chatbots.matrix.encryption import upload_keys
from brloh.chatbots.matrix.identity import cross_sign
from brloh.chatbots.matrix.keyring import KEYS, LOGIN, Keyring
from brloh.chatbots.matrix.passwords import call_with_password, password_auth
from brloh.chatbots.settings import Settings


async def log_in(settings: Settings) -> Client:
    """A client that is ready to sync and encrypt. Raises `Outage` if it is worth trying again."""
    keyring = Keyring(settings.data_dir / "matrix")
    saved = keyring.read(LOGIN)
    if saved.get("account") != _account(settings):
        saved = {}
    client = Client(saved.get("url", settings.matrix_homeserver), str(keyring.folder), KEYS)
    try:
        if not saved:
            await _find_homeserver(client)
        password = settings.matrix_password and settings.matrix_password.get_secret_value()
        with _explained(settings):
            if password:
                await _by_password(client, keyring, settings, saved, password)
            else:
                await _by_token(client, keyring, settings)
            await upload_keys(client)
        await cross_sign(client, keyring, password or None)
    except BaseException:
        await client.close()
        raise
    return client


async def check_password(client: Client, settings: Settings) -> None:
    """A saved token hides a wrong password until the day that the session ends.

    Deleting no devices asks for the password and changes nothing, where a login would add a device.
    """
    if not settings.matrix_password:
        return
    try:
        await call_with_password(
            client, ("delete_devices",), {"devices": []}, settings.matrix_password.get_secret_value()
        )
    except Refused as error:
        if error.status == 401 and error.body.get("errcode") == "M_FORBIDDEN":  # or else it cannot tell
            raise SetupError(
                f"The saved login still works, but {settings.matrix_homeserver} rejects "
                "BRLOH_MATRIX_PASSWORD: correct it, or the bot cannot log in when that session ends."
            ) from None


def _account(settings: Settings) -> str:
    return f"{_user(settings)} {settings.matrix_homeserver}"


def _user(settings: Settings) -> str:
    """A full id, or just its first part, however it was typed."""
    name = settings.matrix_user.removeprefix("@")
    return f"@{name}" if ":" in name else name


async def _find_homeserver(client: Client) -> None:
    """An address that has never worked is more likely mistyped than down."""
    given = client.homeserver
    with contextlib.suppress(Outage, Refused, LookupError, TypeError, AttributeError):
        pointer = await client.request("GET", "/.well-known/matrix/client")
        delegated = pointer["m.homeserver"]["base_url"].rstrip("/")
        if not await _is_homeserver(client):
            client.homeserver = delegated
    if not await _is_homeserver(client):
        raise SetupError(
            f"No Matrix homeserver answers at {given}: set BRLOH_MATRIX_HOMESERVER "
            "to the address that your Matrix app shows, such as https://matrix.example.org."
        )


async def _is_homeserver(client: Client) -> bool:
    try:
        await client.request("GET", "/_matrix/client/versions", needs="versions")
    except Overloaded:
        raise
    except (Outage, Refused, ValueError):
        return False
    return True


async def _by_password(
    client: Client, keyring: Keyring, settings: Settings, saved: Json, password: str
) -> None:
    if token := saved.get("token"):
        with contextlib.suppress(SignedOut):
            if await _resume(client, keyring, token):
                return
            log.warning("The Matrix keys in %s were lost: starting again as a new device.", keyring.folder)
            await client.call("POST", "logout", body={})
    client.access_token = ""
    form = {**password_auth(_user(settings), password), "initial_device_display_name": "Brloh"}
    login = await client.call("POST", "login", body=form, needs="access_token")
    keyring.discard_keys()
    _save(client, keyring, settings, token=login["access_token"])
    await _open_keys(client, keyring, login, login["access_token"])


async def _by_token(client: Client, keyring: Keyring, settings: Settings) -> None:
    assert settings.matrix_token
    if not await _resume(client, keyring, settings.matrix_token.get_secret_value()):
        raise SetupError(
            f"BRLOH_MATRIX_TOKEN belongs to a device whose encryption keys are not in {keyring.folder}: "
            "set BRLOH_MATRIX_PASSWORD instead, or use a new token that no app has used."
        )
    if _user(settings).lower() not in (client.user_id.lower(), client.user_id[1:].partition(":")[0].lower()):
        raise SetupError(
            f"BRLOH_MATRIX_TOKEN belongs to {client.user_id}: "
            "set BRLOH_MATRIX_USER to that, or change the token."
        )
    _save(client, keyring, settings, token=None)


def _save(client: Client, keyring: Keyring, settings: Settings, token: str | None) -> None:
    keyring.write(LOGIN, {"account": _account(settings), "url": client.homeserver, "token": token})


async def _resume(client: Client, keyring: Keyring, token: str) -> bool:
    """Whether the token's device is one whose keys are here. Keys cannot be changed under a device."""
    if not (token.isascii() and token.isprintable()):
        raise SignedOut
    client.access_token = token
    me = await client.call("GET", "account", "whoami", needs="user_id")
    if "device_id" not in me:
        return False
    await _open_keys(client, keyring, me, token)
    query: Json = {"device_keys": {client.user_id: [client.device_id]}}
    devices = (await client.call("POST", "keys", "query", body=query, needs="device_keys"))["device_keys"]
    published = devices.get(client.user_id, {}).get(client.device_id, {}).get("keys")
    client.olm.account.shared = bool(published)  # a homeserver restored from a backup needs them again
    return not published or client.olm.account.identity_keys["ed25519"] in published.values()


async def _open_keys(client: Client, keyring: Keyring, device: Json, token: str) -> None:
    await client.close()
    client.store = None  # or nio would keep an earlier device's
    keyring.prepare_keys()
    client.restore_login(device["user_id"], device["device_id"], token)


@contextlib.contextmanager
def _explained(settings: Settings) -> Iterator[None]:
    server = settings.matrix_homeserver
    try:
        yield
    except (Refused, SignedOut) as error:
        if not settings.matrix_password:
            raise SetupError(
                f"{server} does not accept BRLOH_MATRIX_TOKEN: get a new token, or set BRLOH_MATRIX_PASSWORD."
            ) from None
        raise SetupError(
            f"{server} did not let {settings.matrix_user} log in ({error}): "
            "check BRLOH_MATRIX_USER and BRLOH_MATRIX_PASSWORD."
        ) from None
