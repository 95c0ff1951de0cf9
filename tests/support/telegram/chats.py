"""The chats behind the loopback Bot API: who is in them, what they hold, and who can see it."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from brloh.chatbots.delivery.pacing import Clock


@dataclass(eq=False)
class User:
    id: int
    name: str
    language: str = "en"
    username: str = ""
    is_bot: bool = False

    def json(self):
        optional = {"language_code": self.language, "username": self.username}
        known = {key: value for key, value in optional.items() if value}
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **known}


BOT = User(7000, "Brloh", "", "brloh_bot", is_bot=True)
ANONYMOUS_ADMIN = User(1087968824, "Group", "", "GroupAnonymousBot", is_bot=True)
CHANNEL = User(136817688, "Channel", "", "Channel_Bot", is_bot=True)


@dataclass(frozen=True)
class Button:
    label: str
    data: str
    url: str = ""
    copies: str = ""


@dataclass(eq=False)
class Message:
    chat: "Chat"
    id: int  # for an ephemeral message, its ephemeral id
    sender: User
    text: str = ""  # or the caption, as it is read: without markup
    topic: int = 0
    only_for: User | None = None
    html: str = ""
    rows: tuple[tuple[Button, ...], ...] = ()
    mentions: frozenset[int] = frozenset()
    notified: frozenset[int] = frozenset()  # mentioned when it was sent; edits notify nobody
    has_sound: bool = False
    photo: bytes | None = None
    document: tuple[str, bytes] | None = None
    deleted: bool = False
    date: float = 0.0
    versions: list[str] = field(default_factory=list)  # all that it ever showed, callback data included

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def is_live(self):
        """Whether a tap on it can reach the bot."""
        return any(button.data for button in self.buttons)

    @property
    def is_old(self):
        """A bot can no longer delete it."""
        return self.chat.clock.date() - self.date > 48 * 3600

    def json(self):
        body = {"message_id": self.id, "date": int(self.date), "chat": self.chat.json()}
        body["from"] = self.sender.json()
        if self.only_for:
            body |= {"message_id": 0, "ephemeral_message_id": self.id, "receiver_user": self.only_for.json()}
        if self.topic:
            body |= {"message_thread_id": self.topic, "is_topic_message": True}
        if self.photo:
            body["photo"] = [{"file_id": "p", "file_unique_id": "p", "width": 800, "height": 800}]
        if self.text:
            body["caption" if self.photo else "text"] = self.text
        return body

    def __str__(self):
        audience = f" (only for {self.only_for.name})" if self.only_for else ""
        topic = f" in topic {self.topic}" if self.topic else ""
        lines = ["[photo]"] * bool(self.photo) + self.text.splitlines()
        lines += [f"[file {self.document[0]}]"] if self.document else []
        lines += [" ".join(f"[{button.label}]" for button in row) for row in self.rows]
        return "\n    ".join([f"#{self.id} {self.sender.name}{topic}{audience}:", *lines])


@dataclass(eq=False)
class Chat:
    id: int
    kind: str  # private, group or supergroup
    forum: bool = False
    ids: Iterator[int] = field(default_factory=lambda: itertools.count(1))  # of its messages
    clock: Clock = field(default_factory=Clock)
    closed_topics: set[int] = field(default_factory=set)
    deleted_topics: set[int] = field(default_factory=set)
    members: set[User] = field(default_factory=set)
    admins: set[User] = field(default_factory=set)
    messages: list[Message] = field(default_factory=list)
    privacy_mode: bool = True
    has_bot: bool = True
    bot_is_admin: bool = False
    bot_may_post: bool = True
    bot_may_post_media: bool = True
    migrated_to: "Chat | None" = None
    _undeleted: list[Message] = field(default_factory=list)  # so that `seen_by` stays fast in a long game
    _ephemeral_ids: Iterator[int] = field(default_factory=lambda: itertools.count(1))

    def json(self):
        return {"id": self.id, "type": self.kind, **({"is_forum": True} if self.forum else {})}

    def add(self, sender, only_for=None, age=0, **content):
        """Ephemeral messages are numbered apart from the others."""
        number = next(self._ephemeral_ids if only_for else self.ids)
        message = Message(self, number, sender, only_for=only_for, date=self.clock.date() - age, **content)
        self.messages.append(message)
        self._undeleted = [*(earlier for earlier in self._undeleted if not earlier.deleted), message]
        return message

    def delete_topic(self, topic):
        """No bot is told."""
        self.deleted_topics.add(topic)
        for message in self.messages:
            message.deleted |= message.topic == topic

    def seen_by(self, user=None, topic=None):
        """What is on that member's screen now. Without a member: what everybody can see."""
        return [
            message
            for message in self._undeleted
            if not message.deleted and message.only_for in (None, user) and topic in (None, message.topic)
        ]
