"""The library's requests, whose errors must not quote the token."""

import asyncio
import traceback

import pytest
from telegram.error import NetworkError

from brloh.chatbots.telegram.client import Request
from tests.support.telegram.bot_api import TOKEN


@pytest.mark.parametrize("trouble", ["Timeout", "TLS", "InvalidUrl"])
async def test_a_failed_request_says_why_and_does_not_quote_its_url(telegram, trouble):
    telegram.fail(asyncio.Event())
    changed = {"TLS": telegram.url.replace("http", "https"), "InvalidUrl": "http://127.0.0.1:port"}
    request = Request(server := changed.get(trouble, telegram.url))
    with pytest.raises(NetworkError, match=trouble) as raised:
        await request.post(f"{server}/bot{TOKEN}/getMe", read_timeout=0.01 if trouble == "Timeout" else 30)
    await request.shutdown()
    assert TOKEN.partition(":")[2] not in "".join(traceback.format_exception(raised.value))
