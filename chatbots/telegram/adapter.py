"""Starts the parts of the adapter, and stops them."""

import asyncio
from functools import partial

from telegram import Bot, BotCommand

from brloh.chatbots.contract.port import CommandScope, Port, SetupError
from brloh.chatbots.delivery.network import Blocked
from brloh.chatbots.delivery.outbox import Outbox
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import Outage, retry
from brloh.chatbots.delivery.tasks import Tasks
from brloh.chatbots.settings import Settings
from brloh.chatbots.telegram.chats import Chats
from brloh.chatbots.telegram.client import REFUSALS, call, connect, log, log_in
from brloh.chatbots.telegram.inbound import Poller, Reader
from brloh.chatbots.telegram.outbound import Outbound
from brloh.chatbots.telegram.panels import Panels
from brloh.chatbots.telegram.taps import Taps
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from brloh.chatbots.text.markup import plain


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
        taps = Taps(bot, port, Panels(bot, port, chats, clock), Tasks(answers))
        tasks.create_task(Poller(bot, port, Reader(bot, port, chats, taps), chats, clock).run())
        tasks.create_task(Outbox(port, Outbound(bot, port, chats, clock), clock).run())
        tasks.create_task(_register_menu(bot, port, clock))
        log.info("Telegram is ready: add @%s to a group, or write to it.", bot.username)
        await asyncio.Future()


async def _register_menu(bot: Bot, port: Port, clock: Clock) -> None:
    for language in LANGUAGES:
        say = catalogue(language)
        menu = [
            BotCommand(name, plain(say(f"command-{name}"))) for name in port.commands[CommandScope.ADMINS]
        ]
        code = None if language == DEFAULT_LANGUAGE else language
        register = partial(bot.set_my_commands, menu, language_code=code)
        try:
            await retry("set Telegram's command menu", partial(call, register), clock)
        except REFUSALS as error:
            log.warning("Telegram refused the command menu for %s: %s", language, error)
