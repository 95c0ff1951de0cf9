"""A loopback proxy in front of the homeserver, which can be told to misbehave."""

from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from yarl import URL

FAULTS = {
    "5xx": lambda: web.Response(status=502, text="<h1>Bad Gateway</h1>"),
    "429": lambda: web.json_response({"errcode": "M_LIMIT_EXCEEDED", "retry_after_ms": 7000}, status=429),
    "html": lambda: web.Response(text="<html>Welcome to the hotel's Wi-Fi</html>"),
    "404": lambda: web.Response(status=404, text="no such page"),
    "empty": lambda: web.json_response({}),
    "list": lambda: web.json_response([]),
}
HANG_UP = "hang up"  # after the homeserver has done what was asked


def sparing(batch, lists_quiet_rooms=False):
    """A sync with no state for a room in which nothing has happened, and with no key count of zero."""
    joined = batch.get("rooms", {}).get("join", {})
    for room in [room for room, info in joined.items() if not info["timeline"]["events"]]:
        joined[room] = {}
        if not lists_quiet_rooms:
            del joined[room]
    if not any(batch.get("device_one_time_keys_count", {}).values()):
        batch.pop("device_one_time_keys_count", None)
    return batch


class Proxy:
    def __init__(self, target):
        self.url, self._target = "", target
        self.faults = {}  # for a part of a path, what the next such requests meet: a name or (status, JSON)
        self.requests = []
        self.expired = set()  # authorizations
        self.rewrite_sync = lambda batch: batch

    async def handle(self, request):
        self.requests.append(request.path)
        if request.headers.get("Authorization") in self.expired:
            return web.json_response({"errcode": "M_UNKNOWN_TOKEN", "soft_logout": True}, status=401)
        fault = next(
            (left.pop(0) for part, left in self.faults.items() if left and part in request.path), None
        )
        if isinstance(fault, tuple):
            return web.json_response(fault[1], status=fault[0])
        if fault in FAULTS:
            return FAULTS[fault]()
        headers = {name: request.headers[name] for name in ("Authorization",) if name in request.headers}
        url = URL(self._target + request.raw_path, encoded=True)
        async with aiohttp.request(request.method, url, data=await request.read(), headers=headers) as reply:
            answer = await reply.json(content_type=None) if reply.content_type.endswith("json") else {}
        if fault == HANG_UP:
            request.transport.abort()
        if request.path.endswith("/sync"):
            answer = self.rewrite_sync(answer)
        return web.json_response(answer, status=reply.status)


@asynccontextmanager
async def proxy_to(homeserver):
    proxy = Proxy(homeserver.url)
    runner = web.ServerRunner(web.Server(proxy.handle, handler_cancellation=True), shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    proxy.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield proxy
    finally:
        await runner.cleanup()
