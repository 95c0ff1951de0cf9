"""The library's requests on aiohttp, which takes less CPU than its own httpx.

A request's URL holds the token, so no error from here quotes one.
"""

import ssl
from urllib.request import getproxies, proxy_bypass

import aiohttp
import certifi
from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

from brloh.chatbots.contract.port import SetupError

CONNECTIONS = 256
POOL_SECONDS, CONNECT_SECONDS, UPLOAD_SECONDS, READ_SECONDS = 10, 10, 30, 15


class Transport(BaseRequest):
    def __init__(self, server: str) -> None:
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())  # the system's store may be missing or old
        self._proxy = _proxy_for(server)  # aiohttp's `trust_env` would look it up on a thread every time
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=CONNECTIONS, ssl=trusted),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    @property
    def read_timeout(self) -> float:
        return READ_SECONDS

    async def initialize(self) -> None:
        pass

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        write_timeout: object = None,
        connect_timeout: object = None,
        pool_timeout: object = None,
    ) -> tuple[int, bytes]:
        connect = POOL_SECONDS + CONNECT_SECONDS
        read = read_timeout if isinstance(read_timeout, int | float) else READ_SECONDS
        timeout = aiohttp.ClientTimeout(
            total=connect + UPLOAD_SECONDS + read,
            connect=connect,
            sock_connect=CONNECT_SECONDS,
            sock_read=read,
        )
        body = _form(request_data) if request_data else None
        try:
            async with self._session.request(
                method, url, data=body, timeout=timeout, proxy=self._proxy, allow_redirects=False
            ) as response:
                answer = await response.read()
        except aiohttp.ClientConnectorError as error:  # it names only the host, and the reason
            raise NetworkError(str(error)) from None
        except (aiohttp.ClientError, OSError) as error:
            raise NetworkError(type(error).__name__) from None
        if response.status == 200 or response.content_type == "application/json":
            return response.status, answer
        # A proxy's page may quote the URL, and is not Telegram's verdict on a message.
        if response.status == 404:  # at the login, a mistyped address
            return 404, b"{}"
        raise NetworkError(f"status {response.status}, and not from a Bot API")


def _form(request: RequestData) -> aiohttp.FormData:
    form = aiohttp.FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


def _proxy_for(server: str) -> str | None:
    scheme, _, rest = server.partition("://")
    proxies = getproxies()
    proxy = proxies.get(scheme) or proxies.get("all")
    if not proxy or proxy_bypass(rest.partition("/")[0]):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    if not proxy.lower().startswith(("http://", "https://")):
        raise SetupError(
            "Brloh reaches Telegram only through an HTTP proxy: change HTTPS_PROXY or ALL_PROXY."
        )
    return proxy
