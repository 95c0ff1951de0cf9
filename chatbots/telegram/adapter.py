"""Starts the parts of the adapter, and stops them."""

import asyncio
from functools import partial

from telegram import Bot, BotCommand

from brloh.chatbots.contract.commands import COMMANDS
from brloh.chatbots.contract.port import Port, SetupError
from brloh.chatbots.delivery.pacing import Clock, retry
from brloh.chatbots.settings import Settings
from brloh.chatbots.telegram.chats import Chats
from brloh.chatbots.telegram.client import REFUSALS, connect, log, log_in, pause_after
from brloh.chatbots.telegram.courier import Courier
from brloh.chatbots.telegram.panels import Panels
from brloh.chatbots.telegram.poller import Poller
from brloh.chatbots.telegram.reader import Reader
from brloh.chatbots.telegram.taps import Taps
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, catalogue
from brloh.chatbots.text.markup import plain


async def serve(port: Port, settings: Settings, clock: Clock | None = None) -> None:
    """Serve Telegram until cancelled. Raises `SetupError` for a bad token, and outlasts all else."""
    clock = clock or Clock()
    port.report_reading(False)
    async with connect(settings) as bot:
        await retry(partial(log_in, bot), partial(pause_after, "reach Telegram"), clock, unless=SetupError)
        await _run(bot, port, settings, clock)


async def check(settings: Settings) -> str:
    """The bot's name, or a `SetupError`. It reads no updates, so it is harmless while serving."""
    async with connect(settings) as bot:
        try:
            await log_in(bot)
        except SetupError:
            raise
        except Exception:  # its text may quote the token
            raise SetupError(
                f"No Bot API answers at {settings.telegram_api_url}: "
                "check the network, and BRLOH_TELEGRAM_API_URL if you set it."
            ) from None
        return bot.name


async def _run(bot: Bot, port: Port, settings: Settings, clock: Clock) -> None:
    # The poller adds to `answers`, and so has to stop first.
    async with asyncio.TaskGroup() as answers, asyncio.TaskGroup() as tasks:
        chats = Chats(settings.telegram_rate, clock)
        reader = Reader(bot, port, chats, Taps(bot, port, Panels(bot, port, chats, clock), answers))
        tasks.create_task(Poller(bot, port, reader, chats, clock).run())
        tasks.create_task(Courier(bot, port, chats, clock).run())
        tasks.create_task(_register_menu(bot, clock))
        log.info("Telegram is ready: add @%s to a group, or write to it.", bot.username)
        await asyncio.Future()


async def _register_menu(bot: Bot, clock: Clock) -> None:
    for language in LANGUAGES:
        say = catalogue(language)
        menu = [
            BotCommand(name, plain(say(f"command-{name}"))) for name in COMMANDS if f"command-{name}" in say
        ]
        code = None if language == DEFAULT_LANGUAGE else language
        register = partial(bot.set_my_commands, menu, language_code=code)
        try:
            await retry(register, partial(pause_after, "set Telegram's command menu"), clock, unless=REFUSALS)
        except REFUSALS as error:
            log.warning("Telegram refused the command menu for %s: %s", language, error)
