"""The host's settings, from the environment or a `.env` file."""

import io
import logging
import os
import re
from collections.abc import Container, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import platformdirs
from dotenv.parser import parse_stream
from pydantic import BaseModel, Field, SecretStr, ValidationError, field_validator, model_validator
from yarl import URL

from brloh.chatbots.contract.port import SetupError
from brloh.engine.files import read_text

PREFIX = "BRLOH_"
MAX_BYTES = 64 * 1024
PerMinute = Annotated[int, Field(ge=0)]  # 0 lifts the limit

_SERVER = "an address like https://example.org"
_FORMS = {  # by the end of a setting's name
    "RATE": "a whole number a minute, or 0 for no limit",
    "LISTEN": "like 127.0.0.1:8080",
    "WEB_URL": f"{_SERVER}, with HTTPS so that nobody can read a player's cards on the way",
    "URL": _SERVER,
    "HOMESERVER": _SERVER,
    "ALLOW": "ids like -1001234, !room:example.org or @me:example.org, and no @names, #aliases or links",
    "": "the path of a file or folder",
}
_QUOTES = "\"'„“”‚‘’"
_QUOTED = re.compile(r"\"(.*)\"|'(.*)'|[„“](.*)[“”]")
_UNDECODED = re.compile("[\ufffd\udc80-\udcff]")  # what bytes that are no UTF-8 become

log = logging.getLogger("brloh")


class Listen(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Settings(BaseModel, frozen=True, hide_input_in_errors=True):
    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_rate: PerMinute = 20  # sends and edits in one group
    matrix_homeserver: str = ""
    matrix_user: str = ""
    matrix_password: SecretStr | None = None
    matrix_token: SecretStr | None = None
    matrix_prefix: str = "!"
    matrix_rate: PerMinute = 12  # events for the whole account
    user_rate: PerMinute = 120  # commands and taps by one person
    data_dir: Path = Field(default_factory=lambda: platformdirs.user_data_path("brloh"))
    smecka_deck: Path | None = None
    allow: str = ""  # chats, people and homeservers, separated by commas or spaces; empty lets everyone in
    opponents: str = ""  # NAME=SOURCE, separated by commas
    web_url: str = ""  # Without it there is no page.
    web_listen: Listen = Listen("127.0.0.1", 8080)
    metrics_listen: Listen | None = None

    @property
    def platforms(self) -> list[str]:
        """Those that are set up. Each is the name of an adapter's package."""
        return [name for name, on in (("telegram", self.telegram_token), ("matrix", self.matrix_user)) if on]

    @property
    def allowed(self) -> frozenset[str]:
        return frozenset(self.allow.split())

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value

    @field_validator("telegram_api_url", "matrix_homeserver", "web_url")
    @classmethod
    def _server_root(cls, url: str) -> str:
        if not url:
            return url
        url = (url if "://" in url else f"https://{url}").rstrip("/")
        if URL(url).scheme not in ("http", "https") or not URL(url).host or re.search(r"[\s?#]", url):
            raise ValueError("no server's address")
        return url

    @field_validator("allow")
    @classmethod
    def _ids(cls, text: str) -> str:
        """Separated by spaces, from a list as people write one: with quotes, brackets or a comment."""
        text = re.sub(r"\s#\s.*", "", text)
        if text.startswith("[") and "::" not in text:  # A homeserver's name may be an IPv6 address.
            text = text.strip("[]")
        ids = re.findall(f"[^\\s,;{_QUOTES}]+", text.replace("−", "-").replace("–", "-"))
        if any(re.fullmatch(r"@[^:]*|#.*|\w+://.*", each) for each in ids):
            raise ValueError("no id")
        return " ".join(ids)

    @field_validator("web_url")
    @classmethod
    def _private_enough(cls, url: str) -> str:
        if url and URL(url).scheme != "https" and URL(url).host not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError("not HTTPS")
        return url

    @field_validator("web_listen", "metrics_listen", mode="before")
    @classmethod
    def _host_and_port(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        host, _, port = value.strip().rpartition(":")
        if not (port.isdecimal() and int(port) < 2**16):
            raise ValueError("no port")
        return Listen(host.strip("[]") or "127.0.0.1", int(port))

    @field_validator("data_dir", "smecka_deck")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        try:
            return path and path.expanduser()
        except RuntimeError:
            raise ValueError("no such home folder") from None

    @model_validator(mode="after")
    def _own_addresses(self) -> Self:
        if self.web_url and self.web_listen.port and self.web_listen == self.metrics_listen:
            raise ValueError("BRLOH_METRICS_LISTEN is the same as BRLOH_WEB_LISTEN: give it another port")
        return self

    @model_validator(mode="after")
    def _whole_matrix_login(self) -> Self:
        parts = {
            "BRLOH_MATRIX_HOMESERVER": self.matrix_homeserver,
            "BRLOH_MATRIX_USER": self.matrix_user,
            "BRLOH_MATRIX_PASSWORD or BRLOH_MATRIX_TOKEN": self.matrix_password or self.matrix_token,
        }
        missing = [name for name, value in parts.items() if not value]
        if 0 < len(missing) < len(parts):
            raise ValueError(f"Matrix is only partly set up: also set {' and '.join(missing)}")
        return self


def load_settings(env_file: Path = Path(".env")) -> Settings:
    values = dict(_from_file(env_file)) | dict(_from_environment())
    _notice_misspellings(values)
    for field, value in values.items():
        # Code pages differ in just the letters that a password may have, so none is guessed.
        if _UNDECODED.search(value):
            raise SetupError(f"{PREFIX}{field.upper()} has letters that cannot be read: save it as UTF-8.")
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise SetupError(f"{first['ctx']['error']}.") from None
        name = f"{PREFIX}{first['loc'][0]}".upper()
        needed = next(form for end, form in _FORMS.items() if name.endswith(end))
        raise SetupError(f"{name} cannot be used: it should be {needed}.") from None


def _from_file(path: Path) -> Iterator[tuple[str, str]]:
    """Line by line, because `dotenv_values` would skip a bad one."""
    if path.is_dir() or not path.exists():
        return
    for line in parse_stream(io.StringIO(read_text(path, "settings file", MAX_BYTES))):
        if line.error:
            text = line.original.string  # It begins with the blank lines before the bad one.
            number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
            advice = "write it as NAME=value"
            if name := re.match(rf"\s*(?:export +)?({PREFIX}\w+) *=", text, re.IGNORECASE):
                advice = f"put quotes around the whole value of {name[1].upper()}, of a kind that it lacks"
            raise SetupError(f"Line {number} of {path} cannot be read: {advice}.")
        if (field := _field(line.key or "")) and field not in Settings.model_fields:
            raise SetupError(f"{path} has {_misspelling(field)}")
        if field and line.value and line.value.strip():
            yield field, line.value


def _from_environment() -> Iterator[tuple[str, str]]:
    for name, given in os.environ.items():
        if (field := _field(name)) in Settings.model_fields:
            quoted = _QUOTED.fullmatch(given.strip())  # `docker run --env-file` keeps the quotes.
            if value := (quoted[0][1:-1] if quoted else given).strip():
                yield field, value


def _notice_misspellings(given: Container[str]) -> None:
    """Platforms add names of their own, such as Kubernetes' BRLOH_WEB_PORT, so an unknown one stops nothing.

    The exception is a misspelt BRLOH_ALLOW, which would open a private bot to everyone.
    """
    for field in {_field(name) for name in os.environ} - {"", *Settings.model_fields}:
        if _nearest(field, likeness=0.65) == "allow" and "allow" not in given:
            raise SetupError(f"The environment has {_misspelling(field)}")
        if (meant := _nearest(field, likeness=0.8)) and meant not in given:
            log.warning("The environment has %s", _misspelling(field))


def _field(name: str) -> str:
    return name[len(PREFIX) :].lower() if name.upper().startswith(PREFIX) else ""


def _nearest(field: str, likeness: float = 0) -> str:
    return next(iter(get_close_matches(field, Settings.model_fields, n=1, cutoff=likeness)), "")


def _misspelling(field: str) -> str:
    name, meant = (PREFIX + each[:40].upper() for each in (field, _nearest(field)))
    return f"{name}, which is no setting: did you mean {meant}?"
