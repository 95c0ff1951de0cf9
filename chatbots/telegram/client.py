"""Requests to the Bot API through python-telegram-bot, and what their errors mean.

Every request's URL holds the token, so no error or log line from here may quote a URL.
"""

import logging
import re
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import aiohttp
from telegram import Bot, InlineKeyboardMarkup, InputMediaPhoto, LinkPreviewOptions, Message
from telegram import error as errors
from telegram.request import BaseRequest, RequestData

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.delivery.network import Sessions, as_outage
from brloh.chatbots.delivery.retries import Outage, RateLimited
from brloh.chatbots.settings import Settings

T = TypeVar("T")
PLATFORM = "telegram"
log = logging.getLogger("brloh.telegram")

# Sending the same request again cannot help after one of these.
REFUSALS = (errors.BadRequest, errors.Forbidden, errors.ChatMigrated, errors.EndPointNotFound)
REQUEST_SECONDS, UPLOAD_SECONDS = 20, 45
HTML = "HTML"
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)  # a player's name may look like a web address


@dataclass(frozen=True, slots=True)
class Post:
    """One Telegram message."""

    html: str
    buttons: InlineKeyboardMarkup | None = None
    photo: bytes | None = None
    notifies: bool = False
    alone: str = ""  # in place of `html`, if the photo cannot be sent


class Request(BaseRequest):
    """The library's requests on aiohttp, so that proxies and certificates work as they do for Matrix."""

    read_timeout = None

    def __init__(self, server: str) -> None:
        self._server, self._sessions = server, Sessions()

    async def initialize(self) -> None:
        """A session is opened by the first request."""

    async def shutdown(self) -> None:
        await self._sessions.close()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **timeouts: Any
    ) -> tuple[int, bytes]:
        """The library hands on only its own errors, so an `Outage` travels as the cause of one."""
        data, asked = request_data or RequestData(), timeouts.get("read_timeout")
        form = aiohttp.FormData(data.json_parameters)
        for name, (filename, content, kind) in data.multipart_data.items():
            form.add_field(name, content, filename=filename, content_type=kind)
        usual = UPLOAD_SECONDS if data.contains_files else REQUEST_SECONDS
        timeout = aiohttp.ClientTimeout(asked if isinstance(asked, int | float) else usual)
        try:
            session = self._sessions.to(self._server)
            async with session.post(url, data=form, timeout=timeout, allow_redirects=False) as response:
                status, body = response.status, await response.read()
        except Exception as error:
            outage = as_outage(error)
            raise errors.NetworkError(str(outage)) from outage
        if status == 200 or re.search(rb'"ok"\s*:\s*false', body):
            return status, body
        # This is a proxy's error page. It may quote the URL, and is not Telegram's verdict on a message.
        if status == 404:  # at the login, this means a mistyped address
            return 404, b"{}"
        raise errors.NetworkError(f"status {status}, and not from a Bot API")


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)  # it logs the token, and people's cards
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
        raise (error.__cause__ if isinstance(error.__cause__, Outage) else Outage(str(error))) from None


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


def is_forbidden(error: Exception) -> bool:
    """The bot may not post that there, until someone allows it again."""
    words = "rights|forbidden|restricted|topic_closed"
    return isinstance(error, errors.Forbidden) or bool(re.search(words, str(error), re.IGNORECASE))


def is_gone(error: Exception, place: Place) -> bool:
    """The topic, the group or the person's account has been deleted."""
    words = "chat was deleted|is deactivated" + "|thread not found|topic_deleted" * bool(place.topic)
    return bool(re.search(words, str(error), re.IGNORECASE))


def _token(settings: Settings) -> str:
    token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
    token = re.sub(r"^bot(?=\d+:)", "", token)  # as copied from a URL
    if not re.fullmatch(r"[\w:-]*[\w-]", token, re.ASCII):
        raise SetupError(
            "BRLOH_TELEGRAM_TOKEN is not a bot token: copy the whole of it from @BotFather, "
            "as in 123456:ABC-DEF."
        )
    return token
