"""HTTP connections for every platform: through the host's proxy, and trusting the host's authorities."""

import ssl
from urllib.request import getproxies, proxy_bypass

import aiohttp
import aiohttp_socks
import certifi
from yarl import URL

from brloh.chatbots.delivery.retries import Outage

CONNECTIONS = 256
SOCKS_PORT = 1080
SOCKS_VERSIONS = {
    **dict.fromkeys(("socks", "socks5", "socks5h"), aiohttp_socks.ProxyType.SOCKS5),
    **dict.fromkeys(("socks4", "socks4a"), aiohttp_socks.ProxyType.SOCKS4),
}
PROXY_ADVICE = "check HTTPS_PROXY, HTTP_PROXY, ALL_PROXY and NO_PROXY"


class Blocked(Outage):
    """TLS or the proxy failed, so the server's address may well be right. The message says what to check."""


FAILURES = (
    aiohttp.ClientError,
    OSError,
    EOFError,  # a SOCKS proxy hung up
    aiohttp_socks.ProxyError,
    aiohttp_socks.ProxyConnectionError,
    aiohttp_socks.ProxyTimeoutError,
)


class Sessions:
    """One session for each server, since `NO_PROXY` may exempt some of them."""

    def __init__(self) -> None:
        self._sessions: dict[str, aiohttp.ClientSession] = {}

    def to(self, server: str) -> aiohttp.ClientSession:
        if server not in self._sessions:
            self._sessions[server] = _open_session(_proxy_for(server))
        return self._sessions[server]

    async def close(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()


def as_outage(error: Exception) -> Outage:
    """Why a request failed. It quotes no URL, which may hold a token or the proxy's password."""
    cause = error.__cause__ if isinstance(error.__cause__, ssl.SSLError) else error
    match cause:
        case Outage():
            return cause
        case ssl.SSLCertVerificationError():
            return Blocked(
                f"TLS failed: {cause.verify_message.rstrip('.')}; check the address and this host's clock, "
                "or name your own certificate authority in SSL_CERT_FILE"
            )
        case ssl.SSLError():
            return Blocked(f"TLS failed: {cause.reason}; check that the address and its port serve https")
        case aiohttp.ClientHttpProxyError():
            return Blocked(f"the proxy answered {cause.status}; {PROXY_ADVICE}")
        case aiohttp_socks.ProxyError():
            return Blocked(f"the proxy answered: {cause}; {PROXY_ADVICE}")
        case (
            aiohttp.ClientProxyConnectionError()
            | aiohttp_socks.ProxyConnectionError()
            | aiohttp_socks.ProxyTimeoutError()
        ):
            return Blocked(f"the proxy does not answer; {PROXY_ADVICE}")
    return Outage(type(error).__name__)


def _open_session(proxy: URL | None) -> aiohttp.ClientSession:
    trusted = ssl.create_default_context()  # reads SSL_CERT_FILE and SSL_CERT_DIR
    trusted.load_verify_locations(certifi.where())  # the system's store may be missing or old
    if not proxy or proxy.scheme not in SOCKS_VERSIONS:
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trusted, limit=CONNECTIONS), proxy=proxy
        )
    socks = aiohttp_socks.ProxyConnector(
        proxy_type=SOCKS_VERSIONS[proxy.scheme],
        host=proxy.host or "",
        port=proxy.port or SOCKS_PORT,
        username=proxy.user,
        password=proxy.password,
        rdns=proxy.scheme != "socks4",  # the one version in which the proxy cannot look a name up
        ssl=trusted,
        limit=CONNECTIONS,
    )
    return aiohttp.ClientSession(connector=socks)


def _proxy_for(server: str) -> URL | None:
    """Looked up here, because aiohttp knows neither ALL_PROXY nor SOCKS."""
    scheme, _, rest = server.partition("://")
    proxies = getproxies()
    written = (proxies.get(scheme) or proxies.get("all") or "").strip()
    if not written or proxy_bypass(rest.partition("/")[0]):
        return None
    try:
        proxy = URL(written if "://" in written else f"http://{written}")
    except ValueError:
        proxy = URL()
    if not proxy.host or proxy.scheme not in ("http", "https", *SOCKS_VERSIONS):
        raise Blocked(
            f"the proxy's address is not like http://HOST:PORT or socks5://HOST:PORT; {PROXY_ADVICE}"
        )
    return proxy
