"""`brloh serve`: every platform that is set up, on one hub, until a signal says stop."""

import asyncio
import contextlib
import gc
import logging
import os
import signal
import threading
from collections.abc import Coroutine, Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import SecretStr

from brloh.ai import must_compile, warm_up
from brloh.chatbots import web
from brloh.chatbots.cli.metrics import serve_metrics
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.config import build_config
from brloh.chatbots.hub.hub import Hub, open_hub
from brloh.chatbots.hub.live import HubLivePort
from brloh.chatbots.hub.named_ais import named_ais, read_sources
from brloh.chatbots.hub.port import HubPort
from brloh.chatbots.hub.search_process import SearchProcess
from brloh.chatbots.settings import Settings
from brloh.chatbots.storage.database import FILE_NAME
from brloh.engine import GAMES

log = logging.getLogger("brloh")


class _Redacting(logging.Formatter):
    """A library's error may quote a URL or a request, and those hold credentials."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line


async def serve_platforms(settings: Settings, weights: list[Path]) -> None:
    if not settings.platforms:
        raise SetupError(
            "No platform is set up: put BRLOH_TELEGRAM_TOKEN, or BRLOH_MATRIX_HOMESERVER, BRLOH_MATRIX_USER"
            " and BRLOH_MATRIX_PASSWORD, in the environment or a .env file."
        )
    os.umask(0o077)
    _set_up_logging(settings)
    adapters = {name: import_module(f"brloh.chatbots.{name}") for name in settings.platforms}
    search = SearchProcess()
    with contextlib.ExitStack() as processes:
        processes.callback(search.close)
        named = processes.enter_context(named_ais(read_sources(settings.opponents)))
        config = replace(build_config(settings, weights), search=search.run, named=named)
        stop = _stop_on_signal()
        async with open_hub(settings.data_dir / FILE_NAME, config, user_rate=settings.user_rate) as hub:
            _compile_in_background(hub.ready)
            serving = [adapter.serve(HubPort(hub, name), settings) for name, adapter in adapters.items()]
            serving += _web_servers(hub, settings)
            with processes:  # Closed before the hub, which would wait for a search.
                await hub.run(*serving, hub.keep_ticking(), stop.wait())
    log.info("Stopped. Every game is saved.")


def _web_servers(hub: Hub, settings: Settings) -> Iterator[Coroutine[Any, Any, None]]:
    if settings.web_url:
        yield web.serve(HubPort(hub, "web"), HubLivePort(hub), settings)
    if settings.metrics_listen:
        yield serve_metrics(hub, settings.metrics_listen, settings.platforms)


def _stop_on_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with contextlib.suppress(NotImplementedError):  # Windows has only KeyboardInterrupt.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _compile_in_background(ready: asyncio.Event) -> None:
    """The logins go on meanwhile, so that a bad token is reported at once and a signal is obeyed."""
    loop = asyncio.get_running_loop()

    def compile_all() -> None:
        try:
            if any(map(must_compile, GAMES)):
                log.info("Compiling the rules and the AI takes about a minute, the first time only.")
            for game in GAMES:
                warm_up(game)
            gc.freeze()  # A collection would otherwise walk all of Numba's objects, and hold up every tap.
        finally:
            with contextlib.suppress(RuntimeError):  # The bot has stopped meanwhile.
                loop.call_soon_threadsafe(ready.set)

    ready.clear()
    threading.Thread(target=compile_all, name="compile", daemon=True).start()


def _set_up_logging(settings: Settings) -> None:
    secrets = [value.get_secret_value() for _, value in settings if isinstance(value, SecretStr)]
    if settings.telegram_token:  # A URL may spell the colon otherwise.
        secrets.append(settings.telegram_token.get_secret_value().rpartition(":")[2])
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([secret for secret in secrets if secret]))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    log.setLevel(logging.INFO)
