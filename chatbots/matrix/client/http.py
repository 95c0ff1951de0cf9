"""Requests to the homeserver, and the ways in which they fail."""

import json
import logging
from typing import Any
from urllib.parse import quote, urlencode

import aiohttp
import nio

from brloh.chatbots.delivery.network import FAILURES, Sessions, as_outage
from brloh.chatbots.delivery.retries import Outage, PlatformError, RateLimited, SignedOut
from brloh.chatbots.matrix.client.key_database import KeyDatabase

Json = dict[str, Any]
PASSWORD_LOGIN = "m.login.password"
log = logging.getLogger("brloh.matrix")
logging.getLogger("nio").setLevel(logging.CRITICAL)  # it quotes events and keys
logging.getLogger("peewee").setLevel(logging.INFO)  # and so does its store, at DEBUG


class Overloaded(Outage):
    """The homeserver is there, but cannot serve now."""


class Refused(PlatformError):
    """The same request would be refused again."""

    def __init__(self, status: int, body: Json) -> None:
        super().__init__(f"{status} {body.get('errcode', '')}".strip())
        self.status, self.body = status, body


class Expired(SignedOut):
    """The token has ended, but its device is still there: a soft logout."""


class LoginError(Exception):
    """Logging in cannot work until a person changes something. The caller words the advice."""

    def __init__(self, problem: str, *details: object) -> None:
        super().__init__(problem)
        self.problem, self.details = problem, details


class Http(nio.AsyncClient):  # type: ignore[misc]
    """nio's client, made to raise at once where it would sleep, retry or return an error."""

    def __init__(self, homeserver: str, store_path: str = "", store_name: str = "") -> None:
        config = nio.AsyncClientConfig(
            encryption_enabled=True, store=KeyDatabase, store_name=store_name, request_timeout=45
        )
        super().__init__(homeserver, store_path=store_path, config=config)
        self._sessions = Sessions()

    async def call(
        self, method: str, *path: str, body: Json | None = None, needs: str = "", **query: str
    ) -> Any:
        """Any request of the client-server API. An answer without the key `needs` counts as an outage."""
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

    async def post_with_password(self, path: tuple[str, ...], body: Json, password: str) -> bool:
        """Post a request that may need user-interactive authentication. Returns whether it did."""
        try:
            await self.call("POST", *path, body=body)
        except Refused as challenge:
            stages = {stage for flow in challenge.body.get("flows", ()) for stage in flow.get("stages", ())}
            if not password or PASSWORD_LOGIN not in stages:
                raise
            auth = password_auth(self.user_id, password) | {"session": challenge.body.get("session")}
            await self.call("POST", *path, body=body | {"auth": auth})
            return True
        return False

    async def send(self, *args: Any, **kwargs: Any) -> aiohttp.ClientResponse:
        self.client_session = self._sessions.to(self.homeserver)
        try:
            response: aiohttp.ClientResponse = await super().send(*args, **kwargs)
            body = await response.read()
        except FAILURES as error:
            raise as_outage(error) from None
        _check(response, body)
        return response

    async def receive_response(self, response: nio.Response) -> None:
        if isinstance(response, nio.ErrorResponse):
            raise Outage("an answer of the wrong shape")
        await super().receive_response(response)

    async def close(self) -> None:
        await self._sessions.close()
        await super().close()
        if self.store:
            self.store.database.close()


def dig(value: Any, *keys: str) -> Any:
    """A nested field, or None. What others have written may have any shape."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def password_auth(user: str, password: str) -> Json:
    return {"type": PASSWORD_LOGIN, "identifier": {"type": "m.id.user", "user": user}, "password": password}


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
        raise RateLimited(_retry_after(response, body))
    if status >= 500 or status == 408:
        raise Overloaded(f"status {status}")
    if body.get("errcode") == "M_UNKNOWN_TOKEN":
        raise Expired if body.get("soft_logout") is True else SignedOut
    if status == 413 or (status >= 400 and ("errcode" in body or "flows" in body)):
        raise Refused(status, body)
    raise Outage(f"status {status}, and not from a homeserver")


def _retry_after(response: aiohttp.ClientResponse, body: Json) -> float:
    if isinstance(milliseconds := body.get("retry_after_ms"), int):
        return milliseconds / 1000
    header = response.headers.get("Retry-After", "")
    return int(header) if header.isdecimal() else 5
