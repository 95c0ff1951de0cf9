"""Logs in, starts the parts of the adapter, and starts them again if the session ends."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from brloh.chatbots.contract.addresses import Style
from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.contract.port import Port, SetupError
from brloh.chatbots.delivery.network import Blocked
from brloh.chatbots.delivery.outbox import Outbox
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Backoff, Outage, PlatformError, SignedOut, retry
from brloh.chatbots.delivery.tasks import Tasks
from brloh.chatbots.matrix.budget import TIDYING, Budget
from brloh.chatbots.matrix.client import Client
from brloh.chatbots.matrix.client.cross_signing import cross_sign
from brloh.chatbots.matrix.client.http import LoginError, log
from brloh.chatbots.matrix.client.login import Login
from brloh.chatbots.matrix.client.sync import Sync
from brloh.chatbots.matrix.inbound import Inbound
from brloh.chatbots.matrix.membership import Membership
from brloh.chatbots.matrix.outbound import Outbound
from brloh.chatbots.matrix.polls import Polls
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.prompts import Prompts
from brloh.chatbots.settings import Settings

LONGEST_PAUSE = 300  # seconds between two logins
LOGIN_ADVICE = {
    "no homeserver": "No Matrix homeserver answers at {server}: set BRLOH_MATRIX_HOMESERVER "
    "to the address that your Matrix app shows, such as https://matrix.example.org.",
    "bad password": "{server} did not let {user} log in ({0}): "
    "check BRLOH_MATRIX_USER and BRLOH_MATRIX_PASSWORD.",
    "outdated password": "The saved login still works, but {server} rejects BRLOH_MATRIX_PASSWORD: "
    "correct it, or the bot cannot log in when that session ends.",
    "bad token": "{server} does not accept BRLOH_MATRIX_TOKEN: "
    "get a new token, or set BRLOH_MATRIX_PASSWORD.",
    "token without keys": "BRLOH_MATRIX_TOKEN belongs to a device whose encryption keys are not in {0}: "
    "set BRLOH_MATRIX_PASSWORD instead, or use a new token that no app has used.",
    "token of another user": "BRLOH_MATRIX_TOKEN belongs to {0}: "
    "set BRLOH_MATRIX_USER to that, or change the token.",
    "unusable folder": "Cannot keep the Matrix keys in {0} ({1}): "
    "set BRLOH_DATA_DIR to a folder you may write to.",
    "unusable file": "Cannot open {0} ({1}): make it a file you may write to.",
    "unapproved identity": "{user} cannot cross-sign its device until you approve that, so some apps will "
    "not share keys with it: open {0} in a browser, sign in as the bot, allow the reset, "
    "and at once run `brloh doctor` again.",
    "refused identity": "{server} would not let {user} cross-sign its device ({0}), so some apps will not "
    "share keys with it: set BRLOH_MATRIX_PASSWORD, and run `brloh doctor` again.",
    "newer file": "{0} was written by a newer Brloh: upgrade this one.",
}


async def serve(port: Port, settings: Settings, clock: Clock | None = None) -> None:
    """Run until cancelled. Raises `SetupError` for a first login that cannot work, and retries all else."""
    clock = clock or Clock()
    backoff, has_worked = Backoff(clock, longest=LONGEST_PAUSE), False

    async def session() -> None:
        nonlocal has_worked
        async with _logged_in(settings) as login:
            client = await _open_client(login, settings, clock)
            has_worked = True
            await _run(client, port, settings, clock)

    port.report_reading(False)
    while True:
        began = clock.now()
        try:
            await retry("reach Matrix", session, clock)
        except SetupError as error:
            if not has_worked:
                raise
            failure: Exception = PlatformError(error)  # not raised, so that the other platform plays on
        except Exception as error:
            signed_out = isinstance(error, ExceptionGroup) and error.subgroup(SignedOut)
            failure = PlatformError("the homeserver ended the bot's session") if signed_out else error
        port.report_reading(False)
        if (
            clock.now() - began > LONGEST_PAUSE
        ):  # Tokens may expire every hour, and that is no failing streak.
            backoff = Backoff(clock, longest=LONGEST_PAUSE)
        await clock.sleep(backoff.pause_after("serve Matrix", failure))


async def check(settings: Settings) -> str:
    """Log in as `serve` would, try the password and cross-signing, and return the bot's user id."""
    try:
        async with _logged_in(settings) as login:
            await login.check_password()
            await cross_sign(login.http, login.store, login.password)
            return str(login.http.user_id)
    except Blocked as error:
        raise SetupError(f"Cannot reach {settings.matrix_homeserver}: {error}.") from None
    except Outage as error:
        raise SetupError(
            f"{settings.matrix_homeserver} is not answering ({error}): check that it is up, or try later."
        ) from None


async def _run(client: Client, port: Port, settings: Settings, clock: Clock) -> None:
    limited = settings.matrix_rate > 0
    style = Style(prefix=settings.matrix_prefix, buttons=False, pictures=not limited, thrifty=limited)
    budget = Budget(port, settings.matrix_rate, clock)
    async with asyncio.TaskGroup() as group:
        tasks = Tasks(group)
        prompts = Prompts(client, port, Polls(client, port, tasks, budget, clock), limited=limited)
        private = PrivateRooms(client, port, tasks, budget, clock)
        membership = Membership(client, port, tasks, private, budget, clock)
        sync = Sync(client, Inbound(client, port, style, prompts, membership, budget, tasks), clock)

        await membership.joins.resume()
        await private.invites.resume()
        group.create_task(budget.run())
        group.create_task(sync.run())
        await sync.caught_up.wait()
        for room in client.rooms.joined.values():
            membership.leave_if_empty(room)
        tasks.start("set the bot's avatar", partial(_set_avatar, client, port, budget))
        log.info("Matrix is ready: invite %s to a room.", client.user_id)
        await Outbox(port, Outbound(client, port, prompts, private, budget, clock), clock).run()


async def _set_avatar(client: Client, port: Port, budget: Budget) -> None:
    """One that the host has chosen stays."""
    if not await client.has_avatar():
        await budget.take(TIDYING)
        await client.set_avatar(await port.draw(Scene("avatar", "en", {})))


@asynccontextmanager
async def _logged_in(settings: Settings) -> AsyncIterator[Login]:
    """A login that fails raises a `SetupError` that names the setting to change."""
    try:
        async with Login(
            settings.matrix_homeserver, settings.matrix_user, settings.data_dir / "matrix"
        ) as login:
            await login.run(settings.matrix_password, settings.matrix_token)
            yield login
    except LoginError as error:
        raise SetupError(_advice(error, settings)) from None


async def _open_client(login: Login, settings: Settings, clock: Clock) -> Client:
    keys_are_current = await login.recover_from_restore()
    try:
        await cross_sign(login.http, login.store, login.password)
    except LoginError as error:  # Most apps work with an unsigned device, so play goes on.
        log.warning("%s", _advice(error, settings))
    client = Client(login.http, clock)
    if not keys_are_current:
        client.crypto.doubt_everyone()
    return client


def _advice(error: LoginError, settings: Settings) -> str:
    server, user = settings.matrix_homeserver, settings.matrix_user
    return LOGIN_ADVICE[error.problem].format(*error.details, server=server, user=user)
