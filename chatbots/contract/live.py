"""What the web adapter is given beside its `Port`: a table as one viewer may see it, again at each change."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Protocol

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.contract.wire import Update


@dataclass(frozen=True, slots=True)
class Viewer:
    """A person sees their own seat, and anyone else is a spectator."""

    code: str  # a table's, which lets anyone watch it
    person: Person | None = None  # as a platform has vouched for
    key: str = ""  # from a personal link, which stands for its person while it is valid
    returning: bool = False  # The page has reconnected by itself, so perhaps nobody is looking at it.


class NoAccess(Exception):
    """The code or the key is unknown, has expired, or has been replaced."""


class LivePort(Protocol):
    async def identify(self, viewer: Viewer) -> Person | None:
        """Raises `NoAccess`."""

    def follow(self, viewer: Viewer) -> AsyncGenerator[Update, None]:
        """The page now, and whenever it differs. A person's page moves on to their next table.

        Raises `NoAccess` as soon as that is so.
        """

    async def choose(self, viewer: Viewer, table: str, data: str, reply_to: Place) -> Answer:
        """Apply a choice of that table's page. Longer answers are queued for `reply_to`."""

    async def art(self, game: str, name: str) -> bytes | None:
        """A PNG that a page names, or None if there is none of that name."""

    def health(self, platforms: Sequence[str]) -> dict[str, bool]:
        """Whether each platform is being read. "disk" is there only while moves cannot be saved."""
