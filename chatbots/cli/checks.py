"""`brloh doctor`: checks each thing that hosting needs. It is safe while serving."""

import asyncio
import shutil
import stat
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module

from brloh.ai.weights import load_network, shipped
from brloh.chatbots import web
from brloh.chatbots.cli import metrics
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.named_ais import named_ais, read_sources
from brloh.chatbots.settings import Settings, load_settings
from brloh.chatbots.storage import health
from brloh.chatbots.storage.backup import finish_restore
from brloh.chatbots.storage.database import FILE_NAME
from brloh.engine import GAMES, load_deck

LEAST_SPACE = 50 * 2**20


@dataclass(frozen=True)
class Finding:
    subject: str
    healthy: bool
    text: str


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except ValueError as error:
        yield Finding("Settings", False, str(error))
        return
    with suppress(SetupError):  # before Matrix logs in; the data folder's check reports a failure
        finish_restore(settings.data_dir)
    yield _finding("Telegram", partial(_login, settings, "telegram", "BRLOH_TELEGRAM_TOKEN"))
    yield _finding(
        "Matrix", partial(_login, settings, "matrix", "BRLOH_MATRIX_HOMESERVER, _USER and _PASSWORD")
    )
    yield _finding("Web page", partial(_web, settings))
    if listen := settings.metrics_listen:
        page = settings.web_listen if settings.web_url else None
        yield _finding("Metrics", lambda: asyncio.run(metrics.check(listen, page)))
    yield Finding("Access", True, _access(settings))
    yield _finding("Data folder", partial(_data_folder, settings))
    yield _finding("Smečka deck", partial(_deck, settings))
    for game in GAMES.values():
        yield _finding(f"{game.title} model", partial(_model, game.name))
    if settings.opponents:
        yield _finding("Opponents", partial(_opponents, settings))


def _finding(subject: str, check: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, check())
    except ValueError as error:
        return Finding(subject, False, str(error))


def _login(settings: Settings, platform: str, needs: str) -> str:
    if platform not in settings.platforms:
        return f"not used. To use it, set {needs}."
    return f"logged in as {asyncio.run(import_module(f'brloh.chatbots.{platform}').check(settings))}."


def _web(settings: Settings) -> str:
    if not settings.web_url:
        return "not used, so no port is open. To use it, set BRLOH_WEB_URL."
    return asyncio.run(web.check(settings))


def _access(settings: Settings) -> str:
    if not settings.platforms:
        return "no platform is set up, so only the terminal can play."
    if settings.allowed:
        return f"only {', '.join(sorted(settings.allowed))}."
    return "open to everyone. To restrict it, set BRLOH_ALLOW."


def _data_folder(settings: Settings) -> str:
    folder, database = settings.data_dir, settings.data_dir / FILE_NAME
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise health.not_writable(nearest, error.strerror) from None
    finish_restore(folder)
    warning = health.check(database)
    if shutil.disk_usage(nearest).free < LEAST_SPACE:
        raise SetupError(f"The disk of {folder} is nearly full: free some space, or moves will be refused.")
    if not database.exists():
        return f"{folder} has no games yet."
    if any(file.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH) for file in folder.rglob("*.db")):
        raise SetupError(f"Other users can read the data in {folder}: run chmod -R go= on it.")
    return warning or f"{folder} is sound."


def _deck(settings: Settings) -> str:
    if settings.smecka_deck is None:
        return "the house deck. To use your own, set BRLOH_SMECKA_DECK."
    load_deck(settings.smecka_deck)
    return f"{settings.smecka_deck} is a valid deck."


def _opponents(settings: Settings) -> str:
    with named_ais(read_sources(settings.opponents)) as named:
        titles = {name: " and ".join(GAMES[game].title for game in ai.games) for name, ai in named.items()}
    return "; ".join(f"{name} plays {games}" for name, games in titles.items()) + "."


def _model(game: str) -> str:
    load_network(shipped(game))
    return "loads."
