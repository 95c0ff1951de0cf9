"""Every message between the server and a page, as JSON over its WebSocket.

The page's own types, in `web/page/wire.d.ts`, are generated from these by `make wire`.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from brloh.chatbots.contract.layout import Layout, Rich
from brloh.chatbots.contract.screens import Button, Screen

Token = Annotated[str, Field(max_length=64)]

# What the page says by itself. Each is the message `page-WORD`, and comes with the page's HTML.
Word = Literal[
    "all-moves", "away", "back", "cancel", "chart", "close", "connecting", "go-on", "legal", "loading", "log",
    "menu", "no-access", "not-loaded", "offline", "result", "rules", "see-table", "sound-off", "sound-on",
    "tap-card", "to-act", "too-many", "top-first", "unreachable", "watching", "winner", "you",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Hello:
    """A page's first message."""

    code: Token = ""
    key: Token = ""
    init_data: str = ""
    session: str = ""
    returning: bool = False


@dataclass(frozen=True, slots=True)
class Pick:
    """Every later message. Without `data` it only asks for an `Answered`, to see that the line is alive."""

    data: str = ""


@dataclass(frozen=True, slots=True)
class Guide:
    """A game's name and rules."""

    game: str
    title: str
    rules: Rich
    glossary: dict[str, Rich]


@dataclass(frozen=True, slots=True)
class Frame:
    """One stage of a move."""

    layout: Layout
    news: list[Rich]
    seat: int | None  # who moved


@dataclass(frozen=True, slots=True)
class Update:
    screen: Screen
    language: str
    now: float
    frames: list[Frame]  # the moves since the last update, to be shown before the screen
    log: list[Rich] | None = None  # all that has happened, if the page has not been following this game
    guide: Guide | None = None  # if the page does not have it yet
    kind: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class Session:
    """Stands for Telegram's launch data once that is too old."""

    session: str
    kind: Literal["session"] = "session"


@dataclass(frozen=True, slots=True)
class Answered:
    """Follows each `Pick`."""

    text: str = ""
    alert: bool = False
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Reply:
    """A longer answer to a `Pick`."""

    text: Rich
    choices: list[list[Button]]
    follows: bool  # It goes on from the reply before it.
    picture: str = ""  # a PNG in Base64
    kind: Literal["reply"] = "reply"


ToPage = Update | Session | Answered | Reply
