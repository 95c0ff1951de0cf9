"""What a page can show. Every text in it is ready to read, in the viewer's language."""

from dataclasses import dataclass
from typing import Literal

from brloh.chatbots.contract.layout import Layout, Mood, Rich


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str  # comes back in a `Pick`


@dataclass(frozen=True, slots=True)
class MoveButton:
    label: str
    short: str
    data: str
    taps: list[str]  # the pieces that are tapped for it, in order


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    away: bool = False  # The AI stands in.
    to_act: bool = False
    won: bool = False
    deadline: float | None = None  # by the server's clock


@dataclass(frozen=True, slots=True)
class Result:
    headline: str
    text: Rich
    mood: Mood


@dataclass(frozen=True, slots=True)
class TableScreen:
    table: str
    layout: Layout
    players: list[Player]
    you: int | None
    alone: bool  # No other person waits, so the page may wait for a tap.
    question: Rich
    moves: list[MoveButton]
    main: list[Button]  # offered beside the moves
    more: list[Button]  # offered in the menu
    hint: Button | None
    undo: Button | None
    result: Result | None
    kind: Literal["table"] = "table"


@dataclass(frozen=True, slots=True)
class LobbyScreen:
    table: str
    text: Rich
    choices: list[list[Button]]
    kind: Literal["lobby"] = "lobby"


Screen = TableScreen | LobbyScreen
