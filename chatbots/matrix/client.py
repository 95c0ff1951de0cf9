"""Requests to the homeserver, and the ways in which they fail."""

import json
import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar
from urllib.parse import quote, urlencode

import aiohttp
import nio
from nio.store import SqliteStore

from brloh.chatbots.delivery.pacing import Backoff, Clock, retry

PLATFORM = "matrix"
Json = dict[str, Any]
T = TypeVar("T")
log = logging.getLogger("brloh.matrix")
logging.getLogger("nio").setLevel(logging.CRITICAL)  # it quotes events and keys
logging.getLogger("peewee").setLevel(logging.INFO)  # and so does its store, at DEBUG


class MatrixError(Exception):
    pass


class Outage(MatrixError):
    """The homeserver is down, slow or talking nonsense. The same request may work later."""


class Overloaded(Outage):
    """The homeserver is there, but cannot serve now."""


class Limited(Overloaded):
    def __init__(self, seconds: float) -> None:
        super().__init__(f"rate-limited for {seconds:.0f} s")
        self.seconds = seconds


class Refused(MatrixError):
    """The same request would be refused again."""

    def __init__(self, status: int, body: Json) -> None:
        super().__init__(f"{status} {body.get('errcode', '')}".strip())
        self.status, self.body = status, body


class SignedOut(MatrixError):
    """The access token has stopped working."""


class Client(nio.AsyncClient):  # type: ignore[misc]
    """nio's client, made to raise at once where it would sleep, retry or return an error."""

    def __init__(self, homeserver: str, store_path: str = "", store_name: str = "") -> None:
        config = nio.AsyncClientConfig(
            encryption_enabled=True, store=SqliteStore, store_name=store_name, request_timeout=45
        )
        super().__init__(homeserver, store_path=store_path, config=config)

    async def call(
        self, method: str, *path: str, body: Json | None = None, needs: str = "", **query: str
    ) -> Any:
        """Any request of the client-server API. An answer without the key `needs` is nonsense."""
        url = "/_matrix/client/v3/" + "/".join(quote(part, safe="") for part in path)
        data = None if body is None else json.dumps(body).encode()
        return await self.request(method, f"{url}?{urlencode(query)}", data, needs=needs)

    async def request(
        self,
        method: str,
        url: str,
        data: bytes | None = None,
        kind: str = "application/json",
        needs: str = "",
    ) -> Any:
        headers = {"Content-Type": kind}
        if self.access_token:
            headers["Authorization"] = f"Bearer {self.access_token}"
        answer = await (await self.send(method, url, data, headers)).json(content_type=None)
        if needs and not (isinstance(answer, dict) and needs in answer):
            raise Outage(f"an answer without {needs}")
        return answer

    async def send(self, *args: Any, **kwargs: Any) -> aiohttp.ClientResponse:
        try:
            response: aiohttp.ClientResponse = await super().send(*args, **kwargs)
            body = await response.read()
        except (aiohttp.ClientError, OSError) as error:
            raise Outage(type(error).__name__) from None
        _check(response, body)
        return response

    async def receive_response(self, response: nio.Response) -> None:
        if isinstance(response, nio.ErrorResponse):
            raise Outage("an answer of the wrong shape")
        await super().receive_response(response)

    async def close(self) -> None:
        await super().close()
        if self.store:
            self.store.database.close()


def _check(response: aiohttp.ClientResponse, raw: bytes) -> None:
    status = response.status
    try:
        answer = json.loads(raw)
    except ValueError:
        answer = None
    if status == 200 and isinstance(answer, dict | list):
        return
    body = answer if isinstance(answer, dict) else {}
    if status == 429:
        raise Limited(_retry_after(response, body))
    if status >= 500 or status == 408:
        raise Overloaded(f"status {status}")
    if body.get("errcode") == "M_UNKNOWN_TOKEN":
        raise SignedOut
    if status == 413 or (status >= 400 and ("errcode" in body or "flows" in body)):
        raise Refused(status, body)
    raise Outage(f"status {status}, and not from a homeserver")


def _retry_after(response: aiohttp.ClientResponse, body: Json) -> float:
    if isinstance(milliseconds := body.get("retry_after_ms"), int):
        return milliseconds / 1000
    header = response.headers.get("Retry-After", "")
    return int(header) if header.isdecimal() else 5


def pause_after(what: str, error: Exception, backoff: Backoff) -> float:
    """Log a failure, and return the seconds to wait. `what` completes "Cannot …"."""
    pause = max(backoff.next(), error.seconds if isinstance(error, Limited) else 0)
    unexpected = None if isinstance(error, MatrixError) else error
    log.warning("Cannot %s (%s); trying again in %.0f s.", what, error, pause, exc_info=unexpected)
    return pause


async def patiently(attempt: Callable[[], Awaitable[T]], clock: Clock, tries: float = math.inf) -> T:
    """Repeat a request through an outage."""
    return await retry(attempt, partial(pause_after, "reach Matrix"), clock, on=Outage, tries=tries)
