"""Everything that can happen to a table from outside."""

from dataclasses import dataclass

from brloh.chatbots.contract.addresses import Address, Person, Place, Style


@dataclass(frozen=True, slots=True)
class Sender:
    """Who did something, and where."""

    person: Person
    name: str  # as the platform gives it; the table makes it safe to show
    place: Place
    style: Style
    input_id: str = ""  # unique on the platform, so that a redelivered input is applied once
    language: str = ""  # the person's own, such as "cs-CZ", where the platform gives it
    private: bool = False  # only this person can read the place, checked just now
    anonymous: bool = False  # `person` is a stand-in that several people share
    server: str = ""  # where the account lives, on a platform that has many
    age: float = 0.0  # seconds since it was sent, where the platform says
    handle: str = ""  # what others type to name them, such as "@ben"
    thread: str = ""  # the thread that they wrote in, where threads share their chat's table
    page: Place | None = None  # They acted on a table's page, and its answers go here instead.


@dataclass(frozen=True, slots=True)
class Command:
    """A message that began with the command prefix."""

    sender: Sender
    text: str  # without the prefix and the suffix
    addressed: bool = False  # certainly meant for this bot, so an unknown one deserves an answer
    mentions: tuple[Person, ...] = ()  # whom it names in a way that the platform has resolved
    replied_to: Person | None = None  # who wrote the message that it answers
    unseen: bool = False  # Nobody else in the group saw it, and it is answered as a tap is.


@dataclass(frozen=True, slots=True)
class Typed:
    """Any other message. It may be a move by name, or just chat."""

    sender: Sender
    text: str
    table: str = ""  # `Message.table` of the message that it replies to, or of the last prompt before it


@dataclass(frozen=True, slots=True)
class Chosen:
    """A `Choice` was picked by a button, a vote or its number. A client can forge `data`."""

    sender: Sender
    data: str
    in_panel: bool = False


@dataclass(frozen=True, slots=True)
class Added:
    """The sender added the bot to a chat."""

    sender: Sender


@dataclass(frozen=True, slots=True)
class Gone:
    """A place has ended for good, as a deleted topic has. Saying so twice is harmless."""

    place: Place


@dataclass(frozen=True, slots=True)
class Left:
    """A person left a chat, or was removed from it."""

    person: Person
    place: Place  # its topic is ignored


@dataclass(frozen=True, slots=True)
class Moved:
    """A chat has a new id. Saying so twice is harmless."""

    platform: str
    old_chat: str
    new_chat: str


@dataclass(frozen=True, slots=True)
class Reachable:
    """Messages to this address, which failed before, can now be delivered. A place stands for its chat."""

    address: Address


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A message arrived that could not be decrypted."""

    sender: Sender


PersonsInput = Command | Typed | Chosen | Added | Unreadable
Input = PersonsInput | Gone | Left | Moved | Reachable
