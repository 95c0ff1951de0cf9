"""Proxies and TLS, alike for both platforms."""

import asyncio
import os
from datetime import datetime
from functools import partial

import pytest
import trustme

from brloh.chatbots import matrix, telegram
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.settings import Settings
from tests.support.matrix.people import PASSWORD
from tests.support.network import http_proxy, relay_to, socks_proxy, without_tls
from tests.support.telegram.bot_api import TOKEN, Telegram
from tests.support.telegram.clock import VirtualClock
from tests.support.telegram.scripted_port import ScriptedPort

AUTHORITY = trustme.CA()
CERTIFICATE = AUTHORITY.issue_cert("127.0.0.1", "localhost")


class Platform:
    def __init__(self, adapter, url, url_setting, **settings):
        self.adapter, self.url = adapter, url
        self.settings = lambda url: Settings(**settings, **{url_setting: url})

    async def check(self, url):
        return await self.adapter.check(self.settings(url))


@pytest.fixture(params=["telegram", "matrix"])
async def platform(request, people, tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith(("SSL_CERT", "BRLOH_")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)  # away from the host's .env
    if request.param == "telegram":
        async with Telegram() as server:
            yield Platform(telegram, server.url, "telegram_api_url", telegram_token=TOKEN)
    else:
        bot = await people.account()
        login = {"matrix_user": bot.id, "matrix_password": PASSWORD, "data_dir": tmp_path}
        yield Platform(matrix, bot.url, "matrix_homeserver", **login)


@pytest.fixture
def trust(platform, tmp_path, monkeypatch):
    AUTHORITY.cert_pem.write_to_path(tmp_path / "ca.pem")
    return partial(monkeypatch.setenv, "SSL_CERT_FILE", str(tmp_path / "ca.pem"))


@pytest.fixture
async def secure(platform):
    async with relay_to(platform.url, certificate=CERTIFICATE) as relay:
        yield relay


async def test_an_unknown_authority_is_reported_as_tls_until_it_is_named(platform, secure, trust, caplog):
    with pytest.raises(SetupError, match=r"TLS failed: unable to get local issuer.*SSL_CERT_FILE"):
        await platform.check(secure.url)
    clock = VirtualClock()
    serving = asyncio.create_task(
        platform.adapter.serve(ScriptedPort(), platform.settings(secure.url), clock)
    )
    await clock.someone_sleeps()
    serving.cancel()
    await asyncio.wait([serving])
    assert "TLS failed" in caplog.text and TOKEN not in caplog.text
    trust()
    assert "brloh" in await platform.check(secure.url)


@pytest.mark.parametrize(
    ("certificate", "reason"),
    [
        (AUTHORITY.issue_cert("other.invalid"), "mismatch"),
        (AUTHORITY.issue_cert("127.0.0.1", not_after=datetime(2020, 1, 1)), "expired"),
        (None, "serve https"),
    ],
)
async def test_a_tls_failure_says_why(platform, trust, certificate, reason):
    trust()
    async with relay_to(platform.url, None if certificate else without_tls, certificate=certificate) as relay:
        with pytest.raises(SetupError, match=f"TLS failed.*{reason}"):
            await platform.check(f"https://127.0.0.1:{relay.port}")


@pytest.mark.parametrize(
    ("variable", "scheme", "greet"),
    [
        ("HTTPS_PROXY", "", http_proxy),
        ("https_proxy", "https://", http_proxy),
        ("ALL_PROXY", "socks5://", socks_proxy),
        ("all_proxy", "socks5h://", socks_proxy),
    ],
)
async def test_tls_goes_through_a_proxy(platform, secure, trust, monkeypatch, variable, scheme, greet):
    trust()
    certificate = CERTIFICATE if scheme == "https://" else None
    async with relay_to(secure.url, greet, certificate=certificate, login="me:p@ss") as proxy:
        monkeypatch.setenv(variable, f"{scheme}me:p%40ss@127.0.0.1:{proxy.port}")
        assert "brloh" in await platform.check(f"https://localhost:{secure.port}")
        assert set(proxy.asked_for) == {f"localhost:{secure.port}"}
        monkeypatch.delenv("SSL_CERT_FILE")
        with pytest.raises(SetupError, match="TLS failed"):
            await platform.check(secure.url)


async def test_plain_http_goes_through_a_proxy_unless_the_server_is_exempt(platform, monkeypatch):
    async with relay_to(platform.url, http_proxy) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        await platform.check(platform.url)
        assert (used := len(proxy.asked_for))
        monkeypatch.setenv("no_proxy", "other.invalid, 127.0.0.1")
        await platform.check(platform.url)
        assert len(proxy.asked_for) == used


@pytest.mark.parametrize(("scheme", "greet"), [("http", http_proxy), ("socks5", socks_proxy)])
async def test_a_proxy_that_fails_is_named_without_its_password(platform, secure, monkeypatch, scheme, greet):
    async def fails(address, reason):
        monkeypatch.setenv("ALL_PROXY", address)
        with pytest.raises(SetupError, match=f"{reason}.*ALL_PROXY") as raised:
            await platform.check(secure.url)
        assert "hunter2" not in str(raised.value)

    async with relay_to(secure.url, greet, login="me:right") as proxy:
        await fails(address := f"{scheme}://me:hunter2@127.0.0.1:{proxy.port}", "the proxy answered")
    await fails(address, "the proxy does not answer")
    await fails(f"{scheme}://me:hunter2@127.0.0.1:port", "the proxy's address")
    await fails(address.replace(scheme, "ftp"), "the proxy's address")
