"""What the web adapter is given beside its `Port`: each viewer's screen, again at each change."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.contract.wire import Update

PLATFORM = "web"  # of a page's own places, and of a person who has no account anywhere else
OPEN = "o:"  # begins the data that only opens a screen. A page may send any, since each is checked.


@dataclass(frozen=True, slots=True)
class Viewer:
    """A person has a home and sees their own seats. Anyone else is a spectator."""

    code: str  # a table's, which lets anyone watch it, or a lobby's invitation
    person: Person | None = None  # as a platform has vouched for
    key: str = ""  # from a personal link, which stands for its person while it is valid
    name: str = ""  # as that platform gave it
    language: str = ""  # the platform's or the browser's
    at: str = ""  # the `Update.at` that it showed before a reload or a lost connection
    returning: bool = False  # The page has reconnected by itself, so perhaps nobody is looking at it.


class NoAccess(Exception):
    """The code or the key is unknown, has expired, or has been replaced."""


class LivePage(Protocol):
    def updates(self) -> AsyncGenerator[Update, None]:
        """The screen now, and whenever it differs. Raises `NoAccess` as soon as that is so."""

    async def choose(self, data: str) -> Answer:
        """Apply a choice that this page was offered. Longer answers are queued for the page's place."""

    async def join_as_guest(self, name: str) -> tuple[str, Answer]:
        """Accept the invitation that opened the page. Returns a personal link's key, or none if refused."""


class LivePort(Protocol):
    async def identify(self, viewer: Viewer) -> Person | None:
        """Raises `NoAccess`."""

    def open(self, viewer: Viewer, place: Place) -> LivePage:
        """`place` is this page's own address."""

    async def art(self, game: str, name: str) -> bytes | None:
        """A PNG that a page names, or None if there is none of that name."""

    def health(self, platforms: Sequence[str]) -> dict[str, bool]:
        """Whether reading from each platform works, and whatever else is failing."""
