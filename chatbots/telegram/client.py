"""The connection to the Bot API, what its errors mean, and a log that cannot hold the token."""

import logging
import re
import traceback
import warnings
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, EndPointNotFound, Forbidden, InvalidToken, RetryAfter
from telegram.request import HTTPXRequest

from brloh.chatbots.pacing import Backoff
from brloh.chatbots.port import SetupError
from brloh.chatbots.settings import Settings

PLATFORM = "telegram"

# Sending the same request again cannot help. Any other error may pass, and garbage can raise anything.
REFUSALS = (BadRequest, Forbidden, ChatMigrated, EndPointNotFound)

log = logging.getLogger("brloh.telegram")


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    token = _token(settings)
    _quieten_libraries()
    redactor = _Redactor(token.rpartition(":")[2])
    request = HTTPXRequest(read_timeout=15, connect_timeout=10, pool_timeout=10)
    url = f"{settings.telegram_api_url}/bot"
    bot = Bot(token, base_url=url, request=request, get_updates_request=request)
    log.addFilter(redactor)
    try:
        yield bot
    finally:
        await request.shutdown()
        log.removeFilter(redactor)


async def log_in(bot: Bot) -> None:
    try:
        await bot.initialize()
    except InvalidToken:  # its text quotes the token
        raise SetupError(
            "Telegram rejected BRLOH_TELEGRAM_TOKEN: copy the current token from @BotFather, "
            "and if you set BRLOH_TELEGRAM_API_URL, check that it is the server's root."
        ) from None


def pause_after(error: Exception, backoff: Backoff) -> float:
    """Seconds to wait before trying again."""
    if isinstance(error, RetryAfter):
        asked = error.retry_after
        return asked.total_seconds() if isinstance(asked, timedelta) else asked
    return backoff.next()


def is_unchanged(error: Exception) -> bool:
    """An edit to what the message already says is refused, and is as good as done."""
    return "not modified" in str(error).lower()


def _token(settings: Settings) -> str:
    token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
    token = re.sub(r"^bot(?=\d+:)", "", token)  # as copied from a URL
    if not re.fullmatch(r"[\w:-]*[\w-]", token, re.ASCII):
        raise SetupError(
            "BRLOH_TELEGRAM_TOKEN is not a bot token: copy the whole of it from @BotFather, "
            "as in 123456:ABC-DEF."
        )
    return token


def _quieten_libraries() -> None:
    # They log URLs, which hold the token, and requests, which hold people's cards.
    for name in ("httpx", "httpcore", "telegram"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # see Poller._fetch
    warnings.filterwarnings("ignore", ".*`retry_after` will be of type")  # pause_after takes both


class _Redactor(logging.Filter):
    """An error can quote the URL of its request, as a proxy's error page does."""

    def __init__(self, secret: str) -> None:
        super().__init__()
        self._secret = secret

    def filter(self, record: logging.LogRecord) -> bool:
        text = record.getMessage()
        if record.exc_info:
            text += "\n" + "".join(traceback.format_exception(*record.exc_info)).rstrip()
        record.msg, record.args, record.exc_info = text.replace(self._secret, "<token>"), (), None
        return True
