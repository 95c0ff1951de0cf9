"""Putting the adapter together, and keeping it running."""

import asyncio
from functools import partial

from brloh.chatbots.contract.addresses import Style
from brloh.chatbots.contract.port import Port, SetupError
from brloh.chatbots.delivery.pacing import Backoff, Clock, TokenBucket
from brloh.chatbots.matrix.chores import Chores
from brloh.chatbots.matrix.client import Client, Outage, SignedOut, log, patiently
from brloh.chatbots.matrix.courier import Courier
from brloh.chatbots.matrix.dispatcher import Dispatcher
from brloh.chatbots.matrix.doorway import Doorway
from brloh.chatbots.matrix.edits import Edits
from brloh.chatbots.matrix.encryption import Encryption
from brloh.chatbots.matrix.farewells import Farewells
from brloh.chatbots.matrix.habits import Habits
from brloh.chatbots.matrix.listener import Listener
from brloh.chatbots.matrix.login import check_password, log_in
from brloh.chatbots.matrix.menus import Menus
from brloh.chatbots.matrix.private_rooms import PrivateRooms
from brloh.chatbots.matrix.reader import Reader
from brloh.chatbots.matrix.rooms import Rooms
from brloh.chatbots.matrix.sync import Sync
from brloh.chatbots.settings import Settings

BURST = 10  # events that Synapse lets an account send at once
SENDS_AT_ONCE = 8  # when the limit is lifted


async def serve(port: Port, settings: Settings, clock: Clock | None = None) -> None:
    """Run until cancelled. Raises `SetupError` for a first login that cannot work, and outlasts all else."""
    clock = clock or Clock()
    backoff, has_worked = Backoff(longest=300), False
    port.report_reading(False)
    while True:
        try:
            client = await patiently(partial(log_in, settings), clock)
            has_worked = True
            try:
                await _run(client, port, settings, clock)
            finally:
                await client.close()
        except SetupError as error:
            if not has_worked:
                raise
            log.error("%s", error)  # The other platform plays on.
        except Exception as error:
            if isinstance(error, ExceptionGroup) and error.subgroup(SignedOut):
                log.warning("Matrix ended the bot's session: logging in again.")
            else:
                log.exception("The Matrix adapter failed, and starts again.")
        port.report_reading(False)
        await clock.sleep(backoff.next())


async def check(settings: Settings) -> str:
    """Log in as `serve` would, try the password, and return the bot's user id."""
    try:
        client = await log_in(settings)
        try:
            await check_password(client, settings)
        finally:
            await client.close()
    except Outage as error:
        raise SetupError(
            f"{settings.matrix_homeserver} is not answering ({error}): check that it is up, or try later."
        ) from None
    return str(client.user_id)


async def _run(client: Client, port: Port, settings: Settings, clock: Clock) -> None:
    limited = settings.matrix_rate > 0
    style = Style(prefix=settings.matrix_prefix, buttons=False, pictures=not limited, thrifty=limited)
    budget = TokenBucket(settings.matrix_rate, BURST, clock)
    async with asyncio.TaskGroup() as tasks:
        chores, rooms, encryption = Chores(tasks), Rooms(client), Encryption(client)
        menus, habits, edits = Menus(client, encryption, port), Habits(thrifty=limited), Edits()
        private = PrivateRooms(client, rooms, budget, port, chores, clock)
        doorway = Doorway(client, rooms, private, port, chores, clock)
        reader = Reader(client.user_id, style, menus, habits)
        farewells = Farewells(client, rooms, private, port, chores, clock)
        listener = Listener(client.user_id, reader, menus, edits, doorway, private, farewells, port)
        sync = Sync(client, rooms, encryption, doorway, listener.handle, port, clock)
        courier = Courier(client, rooms, private, encryption, menus, habits, edits, budget, port)

        await doorway.resume()
        tasks.create_task(sync.run())
        await sync.caught_up.wait()
        await private.resume()
        log.info("Matrix is ready: invite %s to a room and type %snew.", client.user_id, style.prefix)
        await Dispatcher(courier, budget, port, clock).run(1 if limited else SENDS_AT_ONCE)
