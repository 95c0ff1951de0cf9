"""What a page can show. Every text in it is ready to read, in the viewer's language."""

from dataclasses import dataclass, field
from typing import Literal

from brloh.chatbots.contract.layout import Layout, Mood, Rich


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str  # comes back in a `Pick`


# A table, and a lesson


@dataclass(frozen=True, slots=True)
class MoveButton:
    label: str
    short: str
    data: str
    taps: list[str]  # the pieces that are tapped for it, in order


@dataclass(frozen=True, slots=True)
class Player:
    name: str  # with a mark, if the AI plays the seat
    to_act: bool = False
    won: bool = False
    deadline: float | None = None  # by the server's clock
    games_won: int = 0  # in a match


@dataclass(frozen=True, slots=True)
class Result:
    headline: str
    text: Rich
    mood: Mood


@dataclass(frozen=True, slots=True)
class TableScreen:
    layout: Layout
    players: list[Player]
    you: int | None
    alone: bool  # No other person waits, so the page may wait for a tap.
    question: Rich
    moves: list[MoveButton]
    main: list[Button]  # offered beside the moves
    more: list[Button]  # offered in the menu
    hint: Button | None = None
    undo: Button | None = None
    result: Result | None = None
    subtitle: str = ""  # a match's score, or a lesson's number
    coach: Rich = field(default_factory=list)  # a lesson's idea, or a tip in a first game
    kind: Literal["table"] = "table"


# A table before its deal


@dataclass(frozen=True, slots=True)
class Chair:
    sign: str
    name: str
    detail: str


@dataclass(frozen=True, slots=True)
class Value:
    label: str
    data: str  # empty if the viewer cannot pick it
    is_set: bool


@dataclass(frozen=True, slots=True)
class Setting:
    title: str
    values: list[Value]


@dataclass(frozen=True, slots=True)
class Cover:
    """A game as it is introduced."""

    game: str
    title: str
    pitch: str
    art: list[str]


@dataclass(frozen=True, slots=True)
class LobbyScreen:
    cover: Cover | None  # None until a game is picked
    chairs: list[Chair]
    settings: list[Setting]
    text: Rich  # what the table waits for
    main: list[Button]
    invite: Button | None
    link: str  # invites whoever gets it
    asks_name: bool  # The viewer has no account, and may join as a guest.
    kind: Literal["lobby"] = "lobby"


# A person's home


@dataclass(frozen=True, slots=True)
class Entry:
    sign: str
    title: str
    detail: str
    data: str
    is_urgent: bool = False


@dataclass(frozen=True, slots=True)
class Shelf:
    title: str
    entries: list[Entry]


@dataclass(frozen=True, slots=True)
class GameOffer:
    cover: Cover
    buttons: list[Button]
    ladder_title: str
    ladder: list[Value]  # A level is set once it has been beaten.


@dataclass(frozen=True, slots=True)
class HomeScreen:
    greeting: str
    current: list[Shelf]  # above the games
    games: list[GameOffer]
    past: list[Shelf]  # below them
    more: list[Button]
    kind: Literal["home"] = "home"


# A tournament


@dataclass(frozen=True, slots=True)
class Contestant:
    name: str
    score: str
    won: bool
    is_own: bool


@dataclass(frozen=True, slots=True)
class Tie:
    sides: list[Contestant]
    remark: str
    watch: Button | None


@dataclass(frozen=True, slots=True)
class Round:
    title: str
    ties: list[Tie]


@dataclass(frozen=True, slots=True)
class Row:
    cells: list[str]
    is_own: bool


@dataclass(frozen=True, slots=True)
class TournamentScreen:
    title: str
    text: Rich  # how it stands: the sign-up, or the winner
    is_over: bool
    columns: list[str]
    rows: list[Row]  # a league's table, or those who have signed up
    rounds: list[Round]
    is_bracket: bool
    main: list[Button]
    more: list[Button]  # offered below it all
    kind: Literal["tournament"] = "tournament"


# A review


@dataclass(frozen=True, slots=True)
class Highlight:
    step: int
    label: str
    mood: Mood


@dataclass(frozen=True, slots=True)
class ReplayScreen:
    """The position before move number `step`, or at `steps` the last one."""

    layout: Layout
    players: list[Player]
    you: int | None
    step: int
    steps: int
    seek: str  # With a step's number added, it is the data that goes there.
    text: Rich
    played: list[str]  # the pieces of the move that was made
    better: list[str]  # and of a better one
    chances: list[float]  # of the viewer's side, evenly over the game; empty while the AI thinks
    highlights: list[Highlight]
    kind: Literal["replay"] = "replay"


Screen = TableScreen | LobbyScreen | HomeScreen | TournamentScreen | ReplayScreen
