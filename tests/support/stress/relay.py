"""A loopback relay in front of a platform, which can make the whole of it fail."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, closing, suppress

from yarl import URL


def _response(status, body):
    return f"HTTP/1.1 {status} No\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n{body}".encode()


_WAIT = {"ok": False, "error_code": 429, "parameters": {"retry_after": 1}, "retry_after_ms": 1000}
ANSWERS = {
    "down": b"",
    "5xx": _response(502, "<h1>Bad Gateway</h1>"),
    "429": _response(429, json.dumps(_WAIT | {"description": "Wait", "errcode": "M_LIMIT_EXCEEDED"})),
    "garbage": _response(200, '{"ok": tr\x00<html>'),
}
SLOW = "slow"  # requests wait until the fault ends
FAULTS = (*ANSWERS, SLOW)


class Relay:
    def __init__(self, target):
        self.url, self._target = "", URL(target)
        self.attempts = 0  # during the last fault
        self.unanswered = None  # a pattern of bytes; a request that matches is never passed on
        self._fault, self._tasks, self._changed = None, set(), asyncio.Condition()

    @asynccontextmanager
    async def failing(self, fault):
        """Requests that are under way are cut off."""
        self._fault, self.attempts = fault, 0
        await self.cut()
        try:
            yield
        finally:
            self._fault = None
            await self._notify()

    async def tried(self, times):
        await self._until(lambda: self.attempts >= times)

    async def cut(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def handle(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        try:
            with suppress(OSError, asyncio.CancelledError):
                await self._serve(reader, writer)
        finally:
            self._tasks.remove(asyncio.current_task())
            writer.close()

    async def _serve(self, reader, writer):
        if fault := self._fault:
            self.attempts += 1
            await self._notify()
            if fault != SLOW:
                await reader.read(1)
                writer.write(ANSWERS[fault])
                writer.write_eof()
                await reader.read()
                return
            await self._until(lambda: not self._fault)
        far_reader, far_writer = await asyncio.open_connection(self._target.host, self._target.port)
        await asyncio.gather(self._forward(reader, far_writer), self._forward(far_reader, writer))

    async def _forward(self, reader, writer):
        with closing(writer):
            while chunk := await reader.read(1 << 16):
                if self.unanswered and re.search(self.unanswered, chunk):
                    await reader.read()
                    return
                writer.write(chunk)

    async def _until(self, condition):
        async with self._changed:
            await self._changed.wait_for(condition)

    async def _notify(self):
        async with self._changed:
            self._changed.notify_all()


@asynccontextmanager
async def relay_to(url):
    relay = Relay(url)
    async with await asyncio.start_server(relay.handle, "127.0.0.1") as server:
        relay.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        try:
            yield relay
        finally:
            await relay.cut()
