"""Prometheus metrics and `/healthz`, on an address of their own, which the page's proxy does not expose."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import ClientError, ClientSession, ClientTimeout, web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.hub import Hub
from brloh.chatbots.settings import Listen
from brloh.chatbots.web.listening import is_free, listening

CONNECTIONS = 16


class _Counting(logging.Handler):
    def __init__(self, counter: Counter) -> None:
        super().__init__(logging.WARNING)
        self._counter = counter

    def emit(self, record: logging.LogRecord) -> None:
        self._counter.labels(record.levelname.lower()).inc()


async def serve_metrics(hub: Hub, listen: Listen, platforms: Sequence[str]) -> None:
    """Until cancelled. The only labels are a platform and a log level, so no metric names a person."""
    registry = CollectorRegistry()
    tables = Gauge("brloh_tables", "Lobbies and live games.", registry=registry)
    queued = Gauge("brloh_queued_messages", "Messages that wait to be sent.", ["platform"], registry=registry)
    read = Gauge("brloh_platform_read", "1 while a platform can be read.", ["platform"], registry=registry)
    problems = Counter("brloh_logged_problems", "Warnings and errors.", ["level"], registry=registry)
    latency = Histogram("brloh_step_seconds", "From an input or a tick to its commit.", registry=registry)
    hub.on_step_time = latency.observe
    logging.getLogger().addHandler(_Counting(problems))

    async def metrics(_: web.Request) -> web.Response:
        tables.set(await hub.with_database(hub.store.live_tables))
        for platform in platforms:
            queued.labels(platform).set(hub.store.outbox.length(platform))
            read.labels(platform).set(hub.outages.is_read(platform))
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def health(_: web.Request) -> web.Response:
        parts = hub.health(platforms)
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    application = web.Application()
    application.add_routes([web.get("/metrics", metrics), web.get("/healthz", health)])
    async with listening(application, listen, CONNECTIONS):
        await asyncio.Future()


async def check(listen: Listen, page: Listen | None = None) -> str:
    """Whether `serve` could listen there, or does. Raises `SetupError`."""
    if await is_free(listen):
        if page and await is_free(page) and not await is_free(page, listen):
            raise SetupError("BRLOH_METRICS_LISTEN overlaps BRLOH_WEB_LISTEN: give it another port.")
        return f"{listen} is free."
    with suppress(ClientError, TimeoutError):
        async with ClientSession(timeout=ClientTimeout(10)) as session:
            if b"brloh_tables" in await (await session.get(f"http://{listen}/metrics")).read():
                return f"served on {listen}."
    raise SetupError(f"Another program listens on {listen}: change BRLOH_METRICS_LISTEN.")
