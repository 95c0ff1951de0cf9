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
    "all-moves", "back", "better", "cancel", "chances", "chart", "close", "connecting", "copied", "copy",
    "games-won", "go-on", "legal", "loading", "log", "menu", "next", "no-access", "not-loaded", "not-now",
    "offline",
    "played", "previous", "result", "rules", "see-table", "send-link", "share", "sit-down", "sound-off",
    "sound-on", "tap-card", "to-act", "too-many", "top-first", "unreachable", "watching", "winner", "you",
    "your-name",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Hello:
    """A page's first message."""

    code: Token = ""
    key: Token = ""
    init_data: str = ""
    session: str = ""
    language: Token = ""  # the browser's
    at: Token = ""  # from the last `Update` that it had
    returning: bool = False


@dataclass(frozen=True, slots=True)
class Pick:
    """Every later message. Without `data` it only asks for an `Answered`, to see that the line is alive."""

    data: str = ""
    guest_name: Token = ""  # in place of `data`: accepts an invitation under this name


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
class Note:
    """Something that a person is told or asked, whichever screen is open."""

    id: str
    text: Rich
    choices: list[list[Button]]


@dataclass(frozen=True, slots=True)
class Update:
    at: str  # names the screen, and as a pick's data opens it
    screen: Screen
    back: str  # the same for the screen that Back leads to, if there is one
    language: str
    now: float
    frames: list[Frame]  # the moves since the last update, to be shown before the screen
    asks: list[Note]  # all that wait for an answer now
    notes: list[Note]  # new ones, which stay until they are closed
    remarks: list[Rich]  # what has just happened at this table, apart from moves
    log: list[Rich] | None = None  # all that has happened, if the page has not been following this game
    guide: Guide | None = None  # if the page does not have it yet
    kind: Literal["update"] = "update"


@dataclass(frozen=True, slots=True)
class Session:
    """For the page to keep."""

    session: str = ""  # stands for Telegram's launch data once that is too old
    guest_key: str = ""  # a guest's personal link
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
