"""The site under a path, on a full disk, and as `doctor` sees it."""

import shutil
import sqlite3
from contextlib import asynccontextmanager
from types import SimpleNamespace

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from brloh.chatbots.cli import metrics
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.disk import DOUBT_SECONDS
from brloh.chatbots.hub.live import HubLivePort
from brloh.chatbots.settings import Listen, Settings
from brloh.chatbots.web import check, open_site
from tests.support.matrix.synapse import free_port
from tests.support.serving import running_hub
from tests.support.web.sockets import link_of


@asynccontextmanager
async def site_under(path):
    async with (
        running_hub() as hub,
        open_site(hub.port("web"), HubLivePort(hub), Listen("127.0.0.1", 0), path=path) as port,
    ):
        yield port


async def test_under_a_path_the_page_finds_its_files_whether_or_not_the_proxy_strips_it():
    async with site_under("/cards") as port, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        for path in ("/cards", "/cards/", "/"):
            page = await session.get(path)
            assert (page.status, page.url.path) == (200, "/cards/")
        for path in ("/cards/art/medved/back.png", "/art/medved/back.png"):
            assert (await session.get(path)).status == 200
        assert "reaches" in await check(
            Settings(web_url=f"http://127.0.0.1:{port}/cards", web_listen=str(port))
        )


async def test_doctor_notices_a_proxy_that_passes_the_socket_and_shows_a_blank_page():
    async def proxy(request):
        if request.path != "/cards/socket":
            return web.Response()
        await (socket := web.WebSocketResponse()).prepare(request)
        await socket.receive()
        return socket

    application = web.Application()
    application.router.add_get("/{path:.*}", proxy)
    async with site_under("/cards") as port, TestServer(application) as server:
        with pytest.raises(SetupError, match="not with Brloh's page"):
            await check(Settings(web_url=str(server.make_url("/cards")), web_listen=str(port)))


async def test_on_a_full_disk_the_page_opens_and_healthz_says_why_moves_fail(chats, monkeypatch):
    def full():
        raise sqlite3.OperationalError("database or disk is full")

    alice, _ = await chats.group("words").start("medved")
    link = await link_of(alice)
    with monkeypatch.context() as patch:
        patch.setattr(chats.hub.store, "save", full)
        assert (await chats.open(link)).received
        health = await chats.get("/healthz")
        assert (health.status, await health.json()) == (503, {"words": True, "disk": False})
    await chats.wait(DOUBT_SECONDS)
    assert (await chats.get("/healthz")).status == 200


async def test_a_full_disk_shows_while_nobody_plays(tmp_path, monkeypatch):
    async with running_hub(tmp_path / "brloh.db") as hub:
        assert hub.health([]) == {}
        monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
        assert hub.health([]) == {"disk": False}


async def test_doctor_judges_the_metrics_address_as_serve_does(chats):
    taken = Listen("127.0.0.1", int(chats.address.rpartition(":")[2]))
    for listen in (taken, Listen("x" * 70, 1)):  # No name is that long, so none is looked up.
        with pytest.raises(SetupError):
            await metrics.serve_metrics(chats.hub, listen, [])
        with pytest.raises(SetupError):
            await metrics.check(listen)
    assert "is free" in await metrics.check(Listen("127.0.0.1", 0))


async def test_doctor_sees_that_two_names_are_one_address():
    port = free_port()
    with pytest.raises(SetupError, match="overlaps BRLOH_WEB_LISTEN"):
        await metrics.check(Listen("127.0.0.1", port), page=Listen("localhost", port))
    assert "is free" in await metrics.check(Listen("127.0.0.1", port), page=Listen("127.0.0.1", 0))
