"""Fixtures: the site on loopback, and fake chats whose people sit at the same tables."""

from dataclasses import replace
from functools import partial

import aiohttp
import pytest

from brloh.ai import load_opponent
from brloh.ai.review import Analysis, Comparison, Review
from brloh.chatbots.hub.live import HubLivePort
from brloh.chatbots.settings import Listen
from brloh.chatbots.web import open_site
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats
from tests.support.telegram.bot_api import TOKEN
from tests.support.web.sockets import Socket


@pytest.fixture
async def chats(caplog):
    """With `chats.open(hello)` for a page, and `chats.get(path)`."""
    config = replace(
        seeded_config(), opponent=lambda *_: load_opponent("scripted", 0), web_url="https://x.example"
    )
    async with (
        running_hub(config=config) as hub,
        open_site(hub.port("web"), HubLivePort(hub), Listen("127.0.0.1", 0), TOKEN, ["words"]) as port,
        aiohttp.ClientSession() as session,
    ):
        chats, address = FakeChats(hub), f"http://127.0.0.1:{port}"
        chats.address, chats.session = address, session
        chats.open, chats.get = (
            partial(Socket.open, session, address),
            lambda path: session.get(address + path),
        )
        yield chats
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture(params=["buttons", "words"])
def room(request, chats):
    return chats.group(request.param)


@pytest.fixture
def slip(monkeypatch):
    """Every review finds one mistake, in the first decision, whatever the shipped AI thinks of it."""

    def review(analysis, seat, skipped=()):
        decision = next(analysis._decisions(seat))
        other = next(move for move in decision.view.moves if move != decision.played)
        return Review([Comparison(decision, other, 0.2, 0.4, 0.01)], None, None, False)

    monkeypatch.setattr(Analysis, "review", review)
