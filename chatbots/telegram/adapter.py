"""Starts the parts of the adapter, and stops them."""

import asyncio
from functools import partial

from telegram import Bot

from brloh.chatbots.contract.port import Port, SetupError
from brloh.chatbots.delivery.network import Blocked
from brloh.chatbots.delivery.outbox import Outbox
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Outage, retry
from brloh.chatbots.delivery.tasks import Tasks
from brloh.chatbots.settings import Settings
from brloh.chatbots.telegram.chats import Chats
from brloh.chatbots.telegram.client import connect, log, log_in
from brloh.chatbots.telegram.inbound import Reader
from brloh.chatbots.telegram.outbound import Outbound
from brloh.chatbots.telegram.panels import Panels
from brloh.chatbots.telegram.polling import Poller
from brloh.chatbots.telegram.profile import set_profile
from brloh.chatbots.telegram.taps import Taps


async def serve(port: Port, settings: Settings, clock: Clock | None = None) -> None:
    """Serve Telegram until cancelled. Raises `SetupError` for a bad token, and retries all else."""
    clock = clock or Clock()
    port.report_reading(False)
    async with connect(settings) as bot:
        await retry("reach Telegram", partial(log_in, bot), clock)
        await _run(bot, port, settings, clock)


async def check(settings: Settings) -> str:
    """The bot's name, or a `SetupError`. It reads no updates, so it is harmless while serving."""
    async with connect(settings) as bot:
        try:
            await log_in(bot)
        except Blocked as error:
            raise SetupError(f"Cannot reach {settings.telegram_api_url}: {error}.") from None
        except Outage:
            raise SetupError(
                f"No Bot API answers at {settings.telegram_api_url}: "
                "check the network, and BRLOH_TELEGRAM_API_URL if you set it."
            ) from None
        return bot.name


async def _run(bot: Bot, port: Port, settings: Settings, clock: Clock) -> None:
    # The poller starts tasks in `answers`, so it has to stop first.
    async with asyncio.TaskGroup() as answers, asyncio.TaskGroup() as tasks:
        chats = Chats(settings.telegram_rate, clock)
        panels = Panels(bot, port, chats, clock)
        taps = Taps(bot, port, panels, Tasks(answers))
        reader = Reader(bot, port, chats, taps, clock)
        tasks.create_task(Poller(bot, port, reader, chats, clock).run())
        tasks.create_task(Outbox(port, Outbound(bot, port, chats, panels, clock), clock).run())
        tasks.create_task(set_profile(bot, port, clock))
        log.info("Telegram is ready: add @%s to a group, or write to it.", bot.username)
        await asyncio.Future()
