"""What may stand between the bot and a platform, on loopback: TLS, an HTTP proxy and a SOCKS5 proxy."""

import asyncio
import base64
import re
import ssl
from contextlib import asynccontextmanager, suppress

from yarl import URL


class Relay:
    """Passes each connection on to one server of the test's, whatever name the client asked for."""

    def __init__(self, target, greet, login):
        self._target, self._greet, self.login = URL(target), greet, login
        self.asked_for = []  # "host:port", for each connection that a proxy accepted
        self.tasks = set()

    async def serve(self, reader, writer):
        self.tasks.add(asyncio.current_task())
        with suppress(OSError, EOFError, asyncio.CancelledError):
            first_bytes = await self._greet(self, reader, writer) if self._greet else b""
            if first_bytes is not None:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target.port)
                far_writer.write(first_bytes)
                await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))
        writer.close()


async def _copy(reader, writer):
    try:
        while chunk := await reader.read(1 << 16):
            writer.write(chunk)
    finally:
        writer.close()


async def without_tls(relay, reader, writer):
    await reader.read(1 << 16)
    writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")


async def http_proxy(proxy, reader, writer):
    """Returns what to pass on first, or None to refuse."""
    head = await reader.readuntil(b"\r\n\r\n")
    if proxy.login and base64.b64encode(proxy.login.encode()) not in head:
        writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")
        return None
    proxy.asked_for.append(re.match(rb"\w+ (?:http://)?([^/ ]+)", head)[1].decode())
    if not head.startswith(b"CONNECT"):
        return re.sub(rb"http://[^/]+(.*\r\n)", rb"\1Connection: close\r\n", head, count=1)
    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
    return b""


async def socks_proxy(proxy, reader, writer):
    async def counted():
        return await reader.readexactly((await reader.readexactly(1))[0])

    await reader.readexactly(1)
    await counted()  # the ways to log in
    writer.write(b"\5\2" if proxy.login else b"\5\0")
    if proxy.login:
        await reader.readexactly(1)
        accepted = b":".join([await counted(), await counted()]).decode() == proxy.login
        writer.write(b"\1\0" if accepted else b"\1\1")
        if not accepted:
            return None
    is_name = (await reader.readexactly(4))[3] == 3
    host = (await counted()).decode() if is_name else ".".join(map(str, await reader.readexactly(4)))
    proxy.asked_for.append(f"{host}:{int.from_bytes(await reader.readexactly(2))}")
    writer.write(b"\5\0\0\1" + bytes(6))
    return b""


@asynccontextmanager
async def relay_to(target, greet=None, *, certificate=None, login=""):
    """A proxy if `greet` is given. With a certificate from trustme, it is reached over TLS."""
    relay, context = Relay(target, greet, login), None
    if certificate:
        certificate.configure_cert(context := ssl.create_default_context(ssl.Purpose.CLIENT_AUTH))
    server = await asyncio.start_server(relay.serve, "127.0.0.1", 0, ssl=context)
    relay.port = server.sockets[0].getsockname()[1]
    relay.url = f"{'https' if certificate else 'http'}://127.0.0.1:{relay.port}"
    try:
        yield relay
    finally:
        server.close()
        for task in relay.tasks:
            task.cancel()
        await asyncio.gather(*relay.tasks)
