"""What an adapter is given: the way in to the tables, and its platform's outgoing messages."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.contract.inputs import Input
from brloh.chatbots.contract.outputs import Answer, Message, Panel, Scene

AdminCheck = Callable[[], Awaitable[bool]]


class SetupError(ValueError):
    """The host has to mend something. The message is one sentence that says what and how."""


class CommandScope(Enum):
    """Who sees a command menu."""

    GROUP = auto()
    ADMINS = auto()  # of a group
    PRIVATE = auto()


@dataclass(frozen=True, slots=True)
class QueuedMessage:
    id: str  # never reused, and the same after a restart: fit for a transaction id
    message: Message


class Port(Protocol):
    @property
    def commands(self) -> Mapping[CommandScope, Sequence[str]]:
        """The names for each command menu. The catalogue describes each as `command-NAME`."""

    async def submit(self, event: Input, is_admin: AdminCheck | None = None) -> Answer:
        """Apply an input. When this returns it is on the disk, and may be confirmed to the platform.

        `is_admin` says whether the sender runs the chat, and is awaited only when that matters.
        A failure at a table is logged and answered, not raised.
        """

    def report_reading(self, working: bool) -> None:
        """Say whether reading from the platform works. While it does not, nobody there runs out of time."""

    def waiting(self) -> list[Address]:
        """The addresses that have queued messages, the longest wait first."""

    async def wait_for_messages(self) -> None:
        """Wait until something has been queued since this last returned. For one caller at a time."""

    def peek(self, address: Address) -> Message | None:
        """The next message for an address, which a newer board may still replace."""

    async def take(self, address: Address) -> QueuedMessage | None:
        """The next message for an address, the same one until it is `delivered` or `failed`.

        Take it only when there is budget to send it: until then, boards collapse into the newest.
        """

    async def is_outdated(self, message: Message) -> bool:
        """Whether a message asks for a move that has been made by now, or can no longer be made."""

    async def panel(self, board: Message, person: Person) -> Panel | None:
        """What a person whom a board calls would have to tap for, before they could move."""

    async def delivered(self, queued: QueuedMessage) -> None: ...

    async def failed(self, queued: QueuedMessage, *, no_key: bool = False) -> None:
        """Give a message up: the bot may not post there, or cannot reach that person in private.

        With `no_key` their private chat exists, but none of their devices could decrypt the message.
        """

    async def draw(self, scene: Scene) -> bytes:
        """A PNG picture."""

    async def read_note(self, key: str) -> str | None:
        """A value that this adapter has stored. Notes outlast a restart."""

    async def write_note(self, key: str, value: str | None) -> None:
        """Store a value, or erase it with None. `forget` erases each key with the person's id as a word."""

    async def read_notes(self, prefix: str) -> dict[str, str]:
        """The notes whose keys begin with `prefix`."""

    async def write_notes(self, notes: Mapping[str, str | None]) -> bool:
        """`write_note` for several at once. False if they are only in memory, until the disk has room."""
