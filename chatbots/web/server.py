"""The site: the page's files, its art, its words, its WebSocket, and `/healthz`."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from cachetools import LRUCache
from yarl import URL

from brloh.chatbots.contract.live import LivePort
from brloh.chatbots.contract.port import Port, SetupError
from brloh.chatbots.settings import Listen, Settings
from brloh.chatbots.web import shell
from brloh.chatbots.web.credentials import Credentials
from brloh.chatbots.web.listening import is_free, limits, listening
from brloh.chatbots.web.sockets import MOST_PAGES, Sockets

log = logging.getLogger("brloh")


async def serve(port: Port, live: LivePort, settings: Settings) -> None:
    """Serve the page until cancelled."""
    token = settings.telegram_token.get_secret_value() if settings.telegram_token else ""
    path = URL(settings.web_url).path.rstrip("/")
    async with open_site(port, live, settings.web_listen, token, settings.platforms, path):
        log.info("The page is ready on %s, for %s.", settings.web_listen, settings.web_url)
        if (fit := limits()).pages < MOST_PAGES:
            log.warning("With %s open files, only %d pages can be open.", f"{fit.files:,}", fit.pages)
        await asyncio.Future()


@asynccontextmanager
async def open_site(
    port: Port,
    live: LivePort,
    listen: Listen,
    telegram_token: str = "",
    platforms: Sequence[str] = (),
    path: str = "",
) -> AsyncIterator[int]:
    """Gives the port's number. `path` is that of the public address, which a proxy may strip or pass on."""
    fit = limits()
    sockets = Sockets(port, live, Credentials(telegram_token), fit.pages)
    application = _application(sockets, live, platforms)
    if path:
        application.middlewares.append(_adding_slash(path))
        application.add_subapp(path, _application(sockets, live, platforms))
    async with listening(application, listen, fit.strangers, sockets.admitted) as number:
        replies = asyncio.create_task(sockets.pass_on_replies())
        try:
            yield number
        finally:
            replies.cancel()


def _adding_slash(path: str) -> Middleware:
    """Without the last slash a browser would look for the page's files one folder higher.

    A proxy that strips the path hides whether the slash was there, so the query says that it is.
    """

    @web.middleware
    async def add_slash(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path == path or (request.path == "/" and "page" not in request.query):
            raise web.HTTPFound(f"{path}/?page")
        return await handler(request)

    return add_slash


def _application(sockets: Sockets, live: LivePort, platforms: Sequence[str]) -> web.Application:
    pictures: LRUCache[tuple[str, str], bytes] = LRUCache(1000)
    html = shell.index()

    async def index(_: web.Request) -> web.StreamResponse:
        return web.Response(text=html, content_type="text/html", headers={"Cache-Control": "no-cache"})

    async def file(request: web.Request) -> web.StreamResponse:
        if (path := shell.FILES.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Cache-Control": "no-cache"})

    async def art(request: web.Request) -> web.StreamResponse:
        name = request.match_info["game"], request.match_info["name"]
        if (png := pictures.get(name) or await live.art(*name)) is None:
            raise web.HTTPNotFound
        pictures[name] = png
        return web.Response(body=png, content_type="image/png", headers={"Cache-Control": "max-age=86400"})

    async def health(_: web.Request) -> web.StreamResponse:
        read = live.health(platforms)
        return web.json_response(read, status=200 if all(read.values()) else 503)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(shell.HEADERS)

    application = web.Application(client_max_size=1024)
    application.on_response_prepare.append(add_headers)
    application.add_routes(
        [
            web.get("/healthz", health),
            web.get("/socket", sockets.handle),
            web.get("/art/{game}/{name}.png", art),
            web.get("/", index),
            web.get("/{name:[a-z./-]+}", file),
        ]
    )
    return application


async def check(settings: Settings) -> str:
    """Whether the public address reaches this bot's page and its WebSocket. Raises `SetupError`."""
    url, listen = settings.web_url, settings.web_listen
    if await is_free(listen):
        return f"{listen} is free. Run this again while the bot serves, to check {url}."
    try:
        async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(10)) as session:
            page = await session.get(url)
            if not (page.ok and b"<title>Brloh" in await page.read()):
                raise SetupError(
                    f"{url} answers {page.status}, and not with Brloh's page: have the proxy pass that "
                    f"address, and all below it, on to {listen}."
                )
            await (await session.ws_connect(page.url.join(URL("socket")))).close()
    except aiohttp.ClientSSLError:
        raise SetupError(f"The certificate of {url} is not trusted: check the proxy's HTTPS.") from None
    except aiohttp.WSServerHandshakeError as error:
        raise SetupError(
            f"{url} answers {error.status}, and opens no WebSocket: have the proxy pass them on to {listen}."
        ) from None
    except (aiohttp.ClientError, TimeoutError):
        raise SetupError(
            f"Nothing answers at {url}: check BRLOH_WEB_URL, and the proxy to {listen}."
        ) from None
    return f"{url} reaches {listen}."
