"""What Telegram's apps show about the bot: its command menus and its descriptions."""

from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllChatAdministrators,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeDefault,
)

from brloh.chatbots.contract.port import CommandScope, Port
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.delivery.retries import retry
from brloh.chatbots.telegram.client import REFUSALS, call, log
from brloh.chatbots.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES, Catalogue, catalogue
from brloh.chatbots.text.markup import plain

EPHEMERAL = ("hand", "hint", "web")  # Only their sender sees these commands in a group, and their answers.
SCOPES = {
    CommandScope.GROUP: BotCommandScopeDefault(),
    CommandScope.ADMINS: BotCommandScopeAllChatAdministrators(),
    CommandScope.PRIVATE: BotCommandScopeAllPrivateChats(),
}


async def set_profile(bot: Bot, port: Port, clock: Clock) -> None:
    for language in LANGUAGES:
        say, code = catalogue(language), None if language == DEFAULT_LANGUAGE else language
        requests = [partial(_set_menu, bot, port, scope, say, code) for scope in SCOPES]
        for request in (*requests, partial(_set_descriptions, bot, say, code)):
            try:
                await retry("set Telegram's menus and descriptions", partial(call, request), clock)
            except REFUSALS as error:
                log.warning("Telegram refused a command menu or a description for %s: %s", language, error)


async def _set_menu(bot: Bot, port: Port, scope: CommandScope, say: Catalogue, code: str | None) -> None:
    ephemeral = () if scope is CommandScope.PRIVATE else EPHEMERAL
    menu = [
        BotCommand(name, plain(say(f"command-{name}")), api_kwargs={"is_ephemeral": name in ephemeral})
        for name in port.commands[scope]
    ]
    await bot.set_my_commands(menu, SCOPES[scope], code)


async def _set_descriptions(bot: Bot, say: Catalogue, code: str | None) -> None:
    """Only those that are empty, since the host may have written their own."""
    if not (await bot.get_my_description(code)).description:
        await bot.set_my_description(plain(say("telegram-description")), code)
    if not (await bot.get_my_short_description(code)).short_description:
        await bot.set_my_short_description(plain(say("telegram-short-description")), code)
