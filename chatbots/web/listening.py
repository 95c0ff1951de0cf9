"""Listens on an address, with no more connections than the process has files to spare."""

import asyncio
import errno
import sys
from collections.abc import AsyncIterator, Callable, Container
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass

from aiohttp import web

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.settings import Listen

BACKLOG = 48  # asyncio accepts this many at once, and has four such batches open before it closes any
FILES_FOR_THE_REST = 320  # the chats' connections, the databases, and the pipes to other processes
MOST_STRANGERS = 1000


class InUse(SetupError):
    """Something listens there already."""


@dataclass(frozen=True)
class Limits:
    files: int
    pages: int
    strangers: int  # connections that are no page yet, or never will be


def limits() -> Limits:
    """Raises the process's limit on open files as far as it may, and divides what it then has."""
    files = 10_000
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY and soft < files:
            most = files if hard == resource.RLIM_INFINITY else min(files, hard)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    spare = max(files - FILES_FOR_THE_REST - 4 * BACKLOG, 32)
    return Limits(files, spare * 3 // 4, min(spare // 8, MOST_STRANGERS))  # A stranger may hold a file too.


@asynccontextmanager
async def listening(
    application: web.Application, listen: Listen, most_strangers: int, known: Container[object] = ()
) -> AsyncIterator[int]:
    """Gives the port's number. Among the connections whose transport is not `known`, the oldest make room."""
    # No access log, and no wait at the end: a page reconnects by itself.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)

    def accept() -> asyncio.Protocol:
        assert runner.server
        transports = (connection.transport for connection in runner.server.connections)
        strangers = [each for each in transports if each and each not in known and not each.is_closing()]
        for transport in strangers[:-most_strangers]:
            transport.abort()
        return runner.server()

    await runner.setup()
    try:
        with closing(await _bind(listen, accept)) as server:
            yield server.sockets[0].getsockname()[1]
    finally:
        await runner.cleanup()


async def is_free(*addresses: Listen) -> bool:
    """Whether all can be used at once. Raises `SetupError` if one could not be used even when free."""
    with ExitStack() as servers:
        try:
            for listen in addresses:
                servers.enter_context(closing(await _bind(listen, asyncio.Protocol)))
        except InUse:
            return False
    return True


async def _bind(listen: Listen, accept: Callable[[], asyncio.Protocol]) -> asyncio.Server:
    try:
        return await asyncio.get_running_loop().create_server(accept, *listen, backlog=BACKLOG)
    except (OSError, UnicodeError) as error:
        kind = InUse if getattr(error, "errno", None) == errno.EADDRINUSE else SetupError
        cause = getattr(error, "strerror", None) or error
        raise kind(f"Cannot listen on {listen} ({cause}): pick another address.") from None
