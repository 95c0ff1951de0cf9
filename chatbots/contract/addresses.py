"""Who and where: the ids that adapters and the table share."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Person:
    """An account on a platform. As an address: somewhere that only they can read."""

    platform: str
    id: str

    @classmethod
    def from_key(cls, key: str) -> "Person":
        return cls(*key.split(" ", 1))

    @property
    def key(self) -> str:
        return f"{self.platform} {self.id}"


@dataclass(frozen=True, slots=True)
class Place:
    """A chat, a room, or one topic of a chat. One of its tables has its board."""

    platform: str
    chat: str
    topic: str = ""

    @property
    def key(self) -> str:
        return f"{self.chat_key} {self.topic}"

    @property
    def chat_key(self) -> str:
        """Settings and scores belong to the whole chat, not to a topic."""
        return f"{self.platform} {self.chat}"


Address = Person | Place


@dataclass(frozen=True, slots=True)
class Style:
    """What a platform can do. The table shapes its messages by this, never by the platform's name."""

    prefix: str  # what a command begins with
    buttons: bool  # True: a tap can be answered privately. False: secrets are sent to the Person.
    pictures: bool = False  # whether pictures are on until a chat says otherwise
    thrifty: bool = False  # few messages may be sent, so a secret that can wait goes with the next prompt
    suffix: str = ""  # follows a command's name in a group, such as "@brloh_bot"
    start_link: str = ""  # with a word added, it opens a private chat and sends `start WORD` there
    app_link: str = ""  # with a table's code added, it opens that table's page inside the platform's app
    has_other_people: bool = True
    share_link: str = ""  # with a quoted link added, it asks whom to send that link to
