"""Everything that a table says. Texts are in `brloh.chatbots.text.markup`; labels and alerts are plain."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from brloh.chatbots.contract.addresses import Address, Person


@dataclass(frozen=True, slots=True)
class Choice:
    label: str  # short enough for a button
    data: str  # at most 64 bytes; comes back in `Chosen`
    caption: str = ""  # a fuller wording, for a numbered menu
    url: str = ""  # The button opens this, and sends nothing. Only for a `Style` with buttons.
    copies: str = ""  # The same, for a button that puts this on the clipboard.


Rows = tuple[tuple[Choice, ...], ...]  # at most 8 in a row; a numbered menu counts them from 1


@dataclass(frozen=True, slots=True)
class Scene:
    """What a picture shows. It is drawn only when it is about to be sent."""

    kind: str
    language: str
    data: dict[str, Any]


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    text: str


class Role(StrEnum):
    NOTE = "note"  # replaces nothing
    BOARD = "board"  # the live message: it replaces this table's last board at this address
    FINAL = "final"  # replaces the last board, and then stays as it is


@dataclass(frozen=True, slots=True)
class Turn:
    """The decision that a message is about, and the seats whose clocks start when it is delivered."""

    decision: int
    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Message:
    """A turn's question comes first, and any other last. The news comes before the text."""

    to: Address
    text: str
    news: tuple[str, ...] = ()  # what happened since the last board, a line each
    question: str = ""  # who is to do what; a turn's first line says all of that
    choices: Rows = ()
    role: Role = Role.NOTE
    table: str = ""
    calls: tuple[Person, ...] = ()  # the people to notify
    amends: bool = False  # nobody new needs notifying, so the last board may be edited in place
    asked_again: bool = False  # by `hand` or `table`: it is wanted whole, and the last may be unreadable
    secret: bool = False  # never to be sent where a second person can read it
    scene: Scene | None = None
    attachment: Attachment | None = None
    turn: Turn | None = None
    language: str = ""  # of the text, for whatever an adapter adds to it
    thread: str = ""  # a `Sender.thread` to post it in
    follows: bool = False  # it goes on from the message before it, and must not be shown in its place
    caption: str | None = None  # what is left of the text under the scene's picture; None is all of it

    @property
    def menu(self) -> list[Choice]:
        """The choices in the order that they are numbered."""
        return [choice for row in self.choices for choice in row]

    @property
    def full_text(self) -> str:
        body = "\n".join(self.news), self.text
        return "\n\n".join(filter(None, (self.question, *body) if self.turn else (*body, self.question)))


@dataclass(frozen=True, slots=True)
class Panel:
    """A player's hand and moves, for their eyes only, inside a group."""

    text: str  # under 1,024 characters
    choices: Rows
    fallback: str  # submit this as `Chosen` if the panel cannot be shown privately
    scene: Scene | None = None


@dataclass(frozen=True, slots=True)
class Answer:
    """The private answer to a tap, on a platform with buttons.

    A tap in a panel that is answered without `panel` ends that panel.
    """

    text: str = ""
    alert: bool = False  # stays until dismissed, and may be long enough to need pages
    panel: Panel | None = None
    url: str = ""  # The tap opens this, which begins with the style's `start_link`.
    forgot: bool = False  # on any platform: the sender has been erased, and the adapter may follow suit
    seated: bool = False  # on any platform: the sender has sat down, and will soon be sent secrets
    language: str = ""  # of the chat where they sat down
    later: Callable[[], Awaitable["Answer"]] | None = None  # gives the real answer, which takes a search
