"""Requests to the Bot API through python-telegram-bot, and what their errors mean.

Every request's URL holds the token, so no error or log line from here may quote a URL.
"""

import asyncio
import logging
import re
import ssl
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar
from urllib.request import getproxies, proxy_bypass

import certifi
import httpx
from telegram import Bot, InlineKeyboardMarkup, InputMediaPhoto, LinkPreviewOptions, Message
from telegram import error as errors
from telegram.request import HTTPXRequest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.delivery.retries import Outage, RateLimited
from brloh.chatbots.settings import Settings

T = TypeVar("T")
PLATFORM = "telegram"
log = logging.getLogger("brloh.telegram")

# Sending the same request again cannot help after one of these.
REFUSALS = (errors.BadRequest, errors.Forbidden, errors.ChatMigrated, errors.EndPointNotFound)
REQUEST_SECONDS = 90  # httpx limits only each read, so an answer that trickles in would never time out
HTML = "HTML"
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)  # a player's name may look like a web address


@dataclass(frozen=True, slots=True)
class Post:
    """One Telegram message."""

    html: str
    buttons: InlineKeyboardMarkup | None = None
    photo: bytes | None = None
    notifies: bool = False


class Request(HTTPXRequest):
    def __init__(self, server: str) -> None:
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())  # the system's store may be missing or old
        super().__init__(
            read_timeout=15,
            connect_timeout=10,
            pool_timeout=10,
            media_write_timeout=30,
            proxy=_proxy_for(server),
            httpx_kwargs={"verify": trusted, "trust_env": False},
        )

    async def do_request(self, *args: Any, **kwargs: Any) -> tuple[int, bytes]:
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                status, body = await super().do_request(*args, **kwargs)
        except Exception as error:
            cause = error.__cause__ if isinstance(error, errors.NetworkError) else error
            # Only an error from before the URL was sent is sure not to quote it.
            reason = repr(cause) if isinstance(cause, httpx.ConnectError) else type(cause).__name__
            raise errors.NetworkError(reason) from None
        if status == 200 or re.search(rb'"ok"\s*:\s*false', body):
            return status, body
        # This is a proxy's error page. It may quote the URL, and is not Telegram's verdict on a message.
        if status == 404:  # at the login, this means a mistyped address
            return 404, b"{}"
        raise errors.NetworkError(f"status {status}, and not from a Bot API")


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    for library in ("telegram", "httpx", "httpcore"):  # they log the token, and people's cards
        logging.getLogger(library).setLevel(logging.CRITICAL + 1)
    warnings.filterwarnings("ignore", r"Please use 'Bot\.")  # getUpdates is called raw on purpose
    warnings.filterwarnings("ignore", ".*`retry_after` will be of type")  # `call` takes both types
    token, server = _token(settings), settings.telegram_api_url
    async with Request(server) as request:
        yield Bot(token, base_url=f"{server}/bot", request=request, get_updates_request=request)


async def log_in(bot: Bot) -> None:
    """Raises `SetupError` for a bad token, and `Outage` for any other failure."""

    async def initialize() -> None:
        try:
            await bot.initialize()
        except errors.InvalidToken:  # its text quotes the token
            raise SetupError(
                "Telegram rejected BRLOH_TELEGRAM_TOKEN: copy the current token from @BotFather, "
                "and if you set BRLOH_TELEGRAM_API_URL, check that it is the server's root."
            ) from None

    await call(initialize, final=(SetupError,))


async def call(request: Callable[[], Awaitable[T]], final: tuple[type[Exception], ...] = REFUSALS) -> T:
    """Make a request. Any error but a `final` one becomes an `Outage`, since garbage can raise anything."""
    try:
        return await request()
    except final:
        raise
    except errors.RetryAfter as error:
        pause = error.retry_after
        raise RateLimited(pause.total_seconds() if isinstance(pause, timedelta) else pause) from None
    except errors.Conflict:
        raise Outage("another program uses this token; stop it, or give each its own") from None
    except (errors.InvalidToken, errors.EndPointNotFound):  # the library's two readings of a 401 or 404
        raise Outage("BRLOH_TELEGRAM_TOKEN is no longer accepted; set the current one and restart") from None
    except Exception as error:
        raise Outage(str(error)) from None


async def send(bot: Bot, place: Place, post: Post, **extra_fields: object) -> Message:
    fields: dict[str, Any] = {
        "message_thread_id": topic_id(place),
        "parse_mode": HTML,
        "reply_markup": post.buttons,
        "disable_notification": not post.notifies,
        "api_kwargs": extra_fields,
    }
    if post.photo:
        return await bot.send_photo(place.chat, post.photo, post.html or None, **fields)
    return await bot.send_message(place.chat, post.html, link_preview_options=NO_PREVIEW, **fields)


def edit_fields(post: Post, *, has_photo: bool) -> tuple[str, dict[str, Any]]:
    """Which edit shows a post (Media, Caption or Text), and its fields. No edit can remove a photo."""
    if post.photo:
        return "Media", {"reply_markup": post.buttons, "media": InputMediaPhoto(post.photo, post.html, HTML)}
    fields = {"reply_markup": post.buttons, "parse_mode": HTML}
    if has_photo:
        return "Caption", fields | {"caption": post.html or None}
    return "Text", fields | {"text": post.html, "link_preview_options": NO_PREVIEW}


async def edit(bot: Bot, chat_id: int, message_id: int, post: Post, *, has_photo: bool) -> None:
    kind, fields = edit_fields(post, has_photo=has_photo)
    await getattr(bot, f"editMessage{kind}")(chat_id=chat_id, message_id=message_id, **fields)


def topic_id(place: Place) -> int | None:
    return int(place.topic) if place.topic else None


def is_unchanged(error: Exception) -> bool:
    """Telegram refuses an edit that changes nothing, which is as good as done."""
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


def _proxy_for(server: str) -> str | None:
    """Looked up here, because httpx fails on a SOCKS proxy in the environment even if it would not use it."""
    scheme, _, rest = server.partition("://")
    proxies = getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or proxy_bypass(rest.partition("/")[0]):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not proxy.lower().startswith(("http://", "https://")):
        raise SetupError(
            "Brloh reaches Telegram only through an HTTP proxy: change HTTPS_PROXY or ALL_PROXY."
        )
    return proxy
