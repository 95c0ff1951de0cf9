"""Who a page's visitor is: by a personal link, by Telegram's signed `initData`, or by our own session."""

import hashlib
import hmac
import json
import logging
from urllib.parse import parse_qsl, urlencode

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.live import NoAccess, Viewer
from brloh.chatbots.contract.wire import Hello

INIT_DATA_LIFE = 60 * 60  # Telegram issues it once and never withdraws it, so it only starts a session.
SESSION_LIFE = 24 * 60 * 60

log = logging.getLogger("brloh")


class Credentials:
    """Sessions are signed and not stored, so they outlast a restart, and end when the bot's token changes."""

    def __init__(self, telegram_token: str) -> None:
        self._token = telegram_token
        self._has_warned = False

    def admit(self, hello: Hello, now: float) -> tuple[Viewer, str]:
        """The viewer, and a session if it was Telegram that vouched for them. Raises `NoAccess`.

        Telegram's apps may launch the page again with old data. That still says who and where, and the same
        person's session then lets them in.
        """
        if not hello.init_data:
            return Viewer(hello.code, key=hello.key, language=hello.language), ""
        launch = self._verified(hello.init_data, "WebAppData")
        if "user" not in launch:
            raise NoAccess
        user = json.loads(launch["user"])
        person, language = Person("telegram", str(user["id"])), user.get("language_code", hello.language)
        viewer = Viewer(
            launch.get("start_param", ""), person, name=user.get("first_name", ""), language=language
        )
        if _age(launch, now) <= INIT_DATA_LIFE:
            own = {"auth_date": str(int(now)), "id": person.id}
            return viewer, urlencode(own | {"hash": self._signature(own, "BrlohSession")})
        if not (hello.session or self._has_warned):
            self._has_warned = True
            log.warning(
                "A page was refused because Telegram's data seemed %.0f minutes old. If that happens to "
                "everyone, check this machine's clock.",
                _age(launch, now) / 60,
            )
        session = self._verified(hello.session, "BrlohSession")
        if session["id"] != person.id or _age(session, now) > SESSION_LIFE:
            raise NoAccess
        return viewer, hello.session

    def _verified(self, query: str, purpose: str) -> dict[str, str]:
        fields = dict(parse_qsl(query, keep_blank_values=True))
        given, expected = fields.pop("hash", ""), self._signature(fields, purpose)
        if not (self._token and given.isascii() and hmac.compare_digest(given, expected)):
            raise NoAccess
        return fields

    def _signature(self, fields: dict[str, str], purpose: str) -> str:
        key = hmac.digest(purpose.encode(), self._token.encode(), hashlib.sha256)
        lines = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
        return hmac.new(key, lines.encode(errors="replace"), hashlib.sha256).hexdigest()


def _age(fields: dict[str, str], now: float) -> float:
    """Below zero is no forgery: a signed date in the future only shows that this machine's clock is slow."""
    return now - int(fields.get("auth_date", 0))
