"""Who a page's visitor is: by a personal link, by Telegram's signed `initData`, or by our own session."""

import hashlib
import hmac
import json
import logging
from urllib.parse import parse_qsl, urlencode

from pydantic import BaseModel, Field

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.live import NoAccess, Viewer

INIT_DATA_LIFE = 60 * 60  # Telegram issues it once and never withdraws it, so it only starts a session.
SESSION_LIFE = 24 * 60 * 60

log = logging.getLogger("brloh")


class Hello(BaseModel):
    """A page's first message."""

    code: str = Field("", max_length=64)
    key: str = Field("", max_length=64)
    init_data: str = ""
    session: str = ""
    returning: bool = False


class Credentials:
    """Sessions are signed and not stored, so they outlast a restart, and end when the bot's token changes."""

    def __init__(self, telegram_token: str) -> None:
        self._token = telegram_token
        self._has_warned = False

    def admit(self, hello: Hello, now: float) -> tuple[Viewer, str]:
        """The viewer, and a session if it was Telegram that vouched for them. Raises `NoAccess`."""
        if hello.session:
            fields = self._verified(hello.session, "BrlohSession", now, SESSION_LIFE)
            return Viewer(fields["code"], Person("telegram", fields["id"])), hello.session
        if not hello.init_data:
            return Viewer(hello.code, key=hello.key), ""
        fields = self._verified(hello.init_data, "WebAppData", now, INIT_DATA_LIFE)
        if "user" not in fields:
            raise NoAccess
        own = {"auth_date": str(int(now)), "code": fields.get("start_param", "")}
        own["id"] = str(json.loads(fields["user"])["id"])
        session = urlencode(own | {"hash": self._signature(own, "BrlohSession")})
        return Viewer(own["code"], Person("telegram", own["id"])), session

    def _verified(self, query: str, purpose: str, now: float, life: int) -> dict[str, str]:
        fields = dict(parse_qsl(query, keep_blank_values=True))
        given, expected = fields.pop("hash", ""), self._signature(fields, purpose)
        if not (self._token and given.isascii() and hmac.compare_digest(given, expected)):
            raise NoAccess
        # A signed date in the future is no forgery: it only shows that this machine's clock is slow.
        if (age := now - int(fields.get("auth_date", 0))) > life:
            if purpose == "WebAppData" and not self._has_warned:
                self._has_warned = True
                log.warning(
                    "A page was refused because Telegram's data seemed %.0f minutes old. If that happens to "
                    "everyone, check this machine's clock.",
                    age / 60,
                )
            raise NoAccess
        return fields

    def _signature(self, fields: dict[str, str], purpose: str) -> str:
        key = hmac.digest(purpose.encode(), self._token.encode(), hashlib.sha256)
        lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        return hmac.new(key, lines.encode(errors="replace"), hashlib.sha256).hexdigest()
