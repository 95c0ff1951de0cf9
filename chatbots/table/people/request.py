"""Who asks for something and where, and the ways to answer them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.outputs import Answer, Message, Rows
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience, Secrets
from brloh.chatbots.table.people.model import Chat, Profile, profile_of
from brloh.chatbots.text.catalogue import nearest_language
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import find_name, safe_text

SEEN_PRECISION = 5 * 60  # seconds; so that not every move rewrites a profile


@dataclass
class Request:
    step: Step
    sender: Sender
    admin: bool = False
    chosen: bool = False  # picked from a menu, not typed in words
    unseen: bool = False  # typed in a group where nobody else saw it
    in_panel: bool = False
    mentions: tuple[Person, ...] = ()
    replied_to: Person | None = None

    @property
    def person(self) -> Person:
        return self.sender.person

    @cached_property
    def chat(self) -> Chat:
        """A new one is stored only by `save`, so that chatter leaves no trace."""
        key, sender = self.sender.place.chat_key, self.sender
        language = nearest_language(sender.language)
        return self.step.store.get(Chat, key) or Chat(key=key, style=sender.style, language=language)

    def save(self) -> None:
        """Store the sender and their chat, before anything refers to them."""
        self.step.store.add(self.chat)
        if not self.sender.anonymous:
            self.step.store.add(profile_of(self.step, self.person))
        self.refresh()

    def refresh(self) -> None:
        """Bring what is stored up to date with what the platform has just said of the sender."""
        sender = self.sender
        profile = None if sender.anonymous else self.step.store.get(Profile, sender.person.key)
        if profile:
            profile.calendar = self.chat.calendar if self.chat.calendar.zone else profile.calendar
            if profile.calendar.has_night and self.step.now - profile.seen_at > SEEN_PRECISION:
                profile.seen_at = self.step.now
        if sender.page and sender.place.platform != sender.page.platform:
            return  # The page only stands in for that chat.
        self.chat.style, self.chat.owner = sender.style, sender.person if sender.private else None
        if profile:
            profile.name, profile.handle = safe_text(sender.name), sender.handle

    @property
    def audience(self) -> Audience:
        return Audience.of_page(self.chat) if self.sender.page else Audience(self.chat, self.sender.private)

    @property
    def tapped(self) -> bool:
        """Whether it can be answered privately, in the same place and without a message."""
        return (self.chosen or self.unseen) and self.audience.has_buttons

    @property
    def needs_tap(self) -> bool:
        """Whether a secret answer has to wait until the sender taps a button."""
        return self.audience.secrets is Secrets.ON_TAP and not self.tapped

    @property
    def name(self) -> str:
        return safe_text(self.sender.name) or self.say("nameless")

    def named(self, words: str, people: Sequence[Person | None], names: Sequence[str]) -> int | None:
        """Which of these the sender points at: by a mention, an id, a handle, a name, or with a reply."""
        if pointed_at := self.mentions or (() if words else (self.replied_to,)):
            return next((people.index(person) for person in pointed_at if person and person in people), None)
        for index, person in enumerate(people):
            ways = (profile_of(self.step, person).handle, person.id) if person else ()
            if words.casefold() in map(str.casefold, ways):
                return index
        return find_name(words, list(names))

    # Answering

    def say(self, key: str, /, **values: str | float) -> str:
        return self.audience.say(key, **values)

    def message(self, text: str) -> Message:
        """A message to where the sender wrote."""
        sender = self.sender
        return Message(sender.page or sender.place, text, language=self.chat.language, thread=sender.thread)

    def private_message(self, text: str) -> Message:
        if self.sender.private or self.sender.page:
            return replace(self.message(text), secret=True)
        return Message(self.person, text, secret=True, language=self.chat.language)

    def post(self, text: str, choices: Rows = ()) -> None:
        """Answer where the sender wrote, for everyone there."""
        self.step.send(replace(self.message(text), choices=choices))

    def reply(self, text: str) -> None:
        """Answer with something that only the sender needs, and anyone may read."""
        if self.tapped:
            self.reply_privately(text)
        else:
            self.post(text)

    def reply_privately(self, text: str) -> None:
        """Answer with something that nobody else may read."""
        if self.tapped:
            self.step.answer = Answer(plain(text), alert=True)
        else:
            self.step.send(self.private_message(text))

    def report_seated(self) -> None:
        """Lets the adapter prepare a way for the sender's cards."""
        seated, language = not self.sender.private, self.chat.language
        self.step.answer = replace(self.step.answer, seated=seated, language=language)
