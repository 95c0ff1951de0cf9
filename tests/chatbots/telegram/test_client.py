"""The library's requests: proxies, and errors that must not quote the token."""

import asyncio
import os
import traceback

import pytest
from telegram.error import NetworkError

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.telegram import check
from brloh.chatbots.telegram.client import Request
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.telegram.scripted_port import settings_for


async def test_a_proxy_in_the_environment_is_used_unless_the_server_is_exempt(telegram, monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    async with Telegram() as proxy:  # which answers by itself
        monkeypatch.setenv("HTTP_PROXY", proxy.url.removeprefix("http://"))
        await check(settings_for(telegram))
        assert (len(proxy.requests), len(telegram.requests)) == (1, 0)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        await check(settings_for(telegram))
        assert (len(proxy.requests), len(telegram.requests)) == (1, 1)
    monkeypatch.setenv("HTTP_PROXY", "socks5://127.0.0.1")
    monkeypatch.delenv("NO_PROXY")
    with pytest.raises(SetupError, match="only through an HTTP proxy"):
        await check(settings_for(telegram))


@pytest.mark.parametrize("trouble", ["Timeout", "SSL", "InvalidURL"])
async def test_a_failed_request_says_why_and_does_not_quote_its_url(telegram, trouble):
    telegram.fail(asyncio.Event())
    changed = {"SSL": telegram.url.replace("http", "https"), "InvalidURL": "http://127.0.0.1:port"}
    request = Request(server := changed.get(trouble, telegram.url))
    with pytest.raises(NetworkError, match=trouble) as raised:
        await request.post(f"{server}/bot{TOKEN}/getMe", read_timeout=0.01)
    await request.shutdown()
    assert TOKEN.partition(":")[2] not in "".join(traceback.format_exception(raised.value))
