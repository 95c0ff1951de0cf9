"""The connection to the Bot API, and what its errors mean."""

import logging
import re
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Any

from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Conflict,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    RetryAfter,
)

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.delivery.pacing import Backoff
from brloh.chatbots.settings import Settings
from brloh.chatbots.telegram.transport import Transport

PLATFORM = "telegram"

# Sending the same request again cannot help. Any other error may pass, and garbage can raise anything.
REFUSALS = (BadRequest, Forbidden, ChatMigrated, EndPointNotFound)

log = logging.getLogger("brloh.telegram")


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    token = _token(settings)
    _quieten_library()
    transport = Transport(settings.telegram_api_url)
    try:
        url = f"{settings.telegram_api_url}/bot"
        yield Bot(token, base_url=url, request=transport, get_updates_request=transport)
    finally:
        await transport.shutdown()


async def log_in(bot: Bot) -> None:
    try:
        await bot.initialize()
    except InvalidToken:  # its text quotes the token
        raise SetupError(
            "Telegram rejected BRLOH_TELEGRAM_TOKEN: copy the current token from @BotFather, "
            "and if you set BRLOH_TELEGRAM_API_URL, check that it is the server's root."
        ) from None


async def call(bot: Bot, method: str, fields: dict[str, Any], read_timeout: float | None = None) -> Any:
    """A method that every server has, with its result as it came."""
    try:
        return await bot.do_api_request(method, fields, read_timeout=read_timeout)
    except EndPointNotFound:  # the library's guess at a 401 or a 404, which would count as a refusal
        raise InvalidToken from None


def pause_after(what: str, error: Exception, backoff: Backoff) -> float:
    """Log a failure, and return the seconds to wait. `what` completes "Cannot …"."""
    asked = error.retry_after if isinstance(error, RetryAfter) else backoff.next()
    pause = asked.total_seconds() if isinstance(asked, timedelta) else asked
    log.warning("Cannot %s (%s); trying again in %.0f s.", what, _cause(error), pause)
    return pause


def is_unchanged(error: Exception) -> bool:
    """An edit to what the message already says is refused, and is as good as done."""
    return "not modified" in str(error).lower()


def _cause(error: Exception) -> str:
    if isinstance(error, RetryAfter):
        return "too many requests"
    if isinstance(error, Conflict):
        return "another program uses this token; stop it, or give each its own"
    if isinstance(error, InvalidToken):
        return "BRLOH_TELEGRAM_TOKEN is no longer accepted; set the current one and restart"
    return str(error)


def _token(settings: Settings) -> str:
    token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
    token = re.sub(r"^bot(?=\d+:)", "", token)  # as copied from a URL
    if not re.fullmatch(r"[\w:-]*[\w-]", token, re.ASCII):
        raise SetupError(
            "BRLOH_TELEGRAM_TOKEN is not a bot token: copy the whole of it from @BotFather, "
            "as in 123456:ABC-DEF."
        )
    return token


def _quieten_library() -> None:
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)  # it logs the token, and people's cards
    warnings.filterwarnings("ignore", r"Please use 'Bot\.")  # about the requests that are made raw
    warnings.filterwarnings("ignore", ".*`retry_after` will be of type")  # pause_after takes both
