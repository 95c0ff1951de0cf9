"""The one live board of a table at a place: what is remembered of it, and when it may stay where it is."""

import json
from dataclasses import asdict, dataclass, replace
from typing import Any

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.port import Port

FORMAT = 1
NEARBY_MESSAGES = 4  # a board with more than this under it is off a phone's screen
NEARBY_SECONDS = 300


@dataclass(frozen=True, slots=True)
class Board:
    id: int
    log: tuple[str, ...]  # the news that it shows, which no other message does
    has_photo: bool
    sent_on: float = 0.0  # as a Unix time
    chatter: int = 0  # the messages that came between the one before it that the bot saw, and it

    def is_nearby(self, newest_message: int, now: float, *, private: bool) -> bool:
        """Whether people can still see it without scrolling, as far as a bot can tell.

        Privacy mode hides chatter. It shows only afterwards, as a jump in the ids of messages, so a
        chat that was talking before this board is taken to have gone on.
        """
        if private:
            return newest_message <= self.id
        below = max(newest_message - self.id, self.chatter)
        return below <= NEARBY_MESSAGES and now - self.sent_on <= NEARBY_SECONDS


@dataclass(frozen=True, slots=True)
class Shelf:
    """Where a table's board at one place is kept across restarts."""

    port: Port
    place: Place
    table: str
    settled: dict[str, Board]  # live boards that are known to have no older one left to retire

    async def load(self) -> tuple[Board | None, Board | None]:
        """The live board, and an older one that a crash may have left before it was retired."""
        if live := self.settled.get(self._key):
            return live, None
        try:
            stored = json.loads(await self.port.read_note(self._key) or "{}")
            return _board(stored.get("live")), _board(stored.get("retiring"))
        except (ValueError, TypeError, KeyError, AttributeError):  # at worst, a board keeps its dead buttons
            return None, None

    async def save(self, live: Board | None, retiring: Board | None) -> None:
        self.settled.pop(self._key, None)
        boards = {name: asdict(board) for name, board in (("live", live), ("retiring", retiring)) if board}
        await self.port.write_note(self._key, json.dumps({"format": FORMAT, **boards}) if boards else None)

    async def settle(self, live: Board | None) -> None:
        """The older board is retired. That is not worth a write, since retiring it twice is harmless."""
        if live:
            self.settled[self._key] = live
        else:
            await self.save(None, None)

    @property
    def _key(self) -> str:
        return f"board {self.place.chat} {self.place.topic} {self.table}"


def _board(stored: dict[str, Any] | None) -> Board | None:
    return replace(Board(**stored), log=tuple(stored["log"])) if stored else None
