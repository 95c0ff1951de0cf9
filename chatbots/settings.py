"""The host's settings, from the environment or a `.env` file."""

import io
import os
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

import platformdirs
from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    EnvSettingsSource,
    NoDecode,
    SettingsConfigDict,
)
from yarl import URL

from brloh.chatbots.contract.port import SetupError
from brloh.engine.files import read_text

PREFIX = "BRLOH_"
MAX_BYTES = 64 * 1024
_FORMS = {
    "RATE": "a whole number a minute, or 0 for no limit",
    "LISTEN": "like 127.0.0.1:8080",
    "URL": "an HTTPS address, or others could read a player's cards",
}
PerMinute = Annotated[int, Field(ge=0)]  # 0 lifts the limit


class Listen(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX, env_ignore_empty=True, extra="ignore", frozen=True, hide_input_in_errors=True
    )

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
    web_listen: Annotated[Listen, NoDecode] = Listen("127.0.0.1", 8080)
    metrics_listen: Annotated[Listen | None, NoDecode] = None

    @property
    def platforms(self) -> list[str]:
        """Those that are set up. Each is the name of an adapter's package."""
        return [name for name, on in (("telegram", self.telegram_token), ("matrix", self.matrix_user)) if on]

    @property
    def allowed(self) -> frozenset[str]:
        return frozenset(self.allow.replace(",", " ").split())

    @field_validator("*", mode="before")
    @classmethod
    def _trim(cls, value: Any) -> Any:
        return value.strip() if isinstance(value, str) else value

    @field_validator("telegram_api_url", "matrix_homeserver", "web_url")
    @classmethod
    def _server_root(cls, url: str) -> str:
        return (url if "://" in url or not url else f"https://{url}").rstrip("/")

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
        return path and path.expanduser()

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


class _EnvFile(DotEnvSettingsSource):
    """The library's own reader would expand ${...} in a password, skip a bad line, and take only UTF-8."""

    def _read_env_file(self, file_path: Path) -> dict[str, str]:
        values = {}
        for line in parse_stream(io.StringIO(read_text(file_path, "settings file", MAX_BYTES))):
            if line.error:
                text = line.original.string  # It begins with the blank lines before the bad one.
                number = line.original.line + text.removesuffix(text.lstrip()).count("\n")
                raise SetupError(f"Line {number} of {file_path} cannot be read: write it as NAME=value.")
            _refuse_unknown(line.key or "", str(file_path), Settings.model_fields, likeness=0)
            if line.key and line.value:
                values[line.key.lower()] = line.value
        return values


def load_settings(env_file: Path = Path(".env")) -> Settings:
    try:
        settings = Settings(**_EnvFile(Settings, env_file)() | EnvSettingsSource(Settings)())
    except ValidationError as error:
        first = error.errors()[0]
        if not first["loc"]:
            raise SetupError(f"{first['ctx']['error']}.") from None
        name = f"{PREFIX}{first['loc'][0]}".upper()
        needed = _FORMS.get(name.rpartition("_")[2], first["msg"])
        raise SetupError(f"{name} cannot be used: it should be {needed}.") from None
    # Other programs may use the prefix too, so a name is refused only if it resembles a missing setting.
    missing = Settings.model_fields.keys() - settings.model_fields_set
    for name in os.environ:
        _refuse_unknown(name, "The environment", missing, likeness=0.65)
    return settings


def _refuse_unknown(name: str, where: str, meant: Collection[str], likeness: float) -> None:
    field = name.upper().removeprefix(PREFIX).lower()
    if name.upper().startswith(PREFIX) and field not in Settings.model_fields:
        nearest = next(iter(get_close_matches(field, Settings.model_fields, n=1, cutoff=likeness)), "")
        if nearest in meant:
            raise SetupError(
                f"{where} has {name[:40]}, which is no setting: did you mean {PREFIX}{nearest.upper()}?"
            )
