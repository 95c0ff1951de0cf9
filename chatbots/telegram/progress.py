"""Which posts of a queued message have gone out, so that a second try repeats only the one in flight.

Telegram has no idempotent send, and one message can be several posts: a log, parts of a long text, a file.
"""

from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from brloh.chatbots.contract.port import Port, QueuedMessage
from brloh.chatbots.delivery.notes import Note


@dataclass(frozen=True, slots=True)
class Sent:
    digest: str  # of its text
    id: int
    has_photo: bool = False


@dataclass(frozen=True, slots=True)
class StoredProgress:
    message: str  # a `QueuedMessage.id`
    posts: tuple[Sent, ...]


class Progress:
    """Most messages are one post, so nothing is stored until a second one is about to go."""

    def __init__(self, note: Note[StoredProgress], message: str, stored: StoredProgress | None) -> None:
        self._note, self._message, self._stored = note, message, stored
        self._posts = stored.posts if stored and stored.message == message else ()
        self._earlier = list(self._posts)  # from other tries, and not yet met in this one

    @classmethod
    async def read(cls, port: Port, queued: QueuedMessage) -> Self:
        note = Note(port, f"sending {queued.message.to.key}", StoredProgress)
        return cls(note, queued.id, await note.read())

    def sent_earlier(self, text: str) -> Sent | None:
        """The post with this text, if an earlier try sent it."""
        for post in self._earlier:
            if post.digest == _digest(text):
                self._earlier.remove(post)
                return post
        return None

    def add(self, text: str, post_id: int, *, has_photo: bool = False) -> None:
        self._posts += (Sent(_digest(text), post_id, has_photo),)

    async def save(self) -> None:
        """Call it before each request that shows something."""
        if self._posts and (now := StoredProgress(self._message, self._posts)) != self._stored:
            await self._note.write(now)
            self._stored = now

    async def erase(self) -> None:
        if self._stored:
            await self._note.write(None)


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
