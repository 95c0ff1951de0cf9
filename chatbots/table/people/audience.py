"""The readers of one place: their language, and what their platform lets the table do there."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.text.catalogue import Catalogue, catalogue
from brloh.chatbots.text.markup import plain, tagged

_COMMAND = re.compile(r"(?<![\w/])/([a-z]+)\b")  # `safe_text` leaves no slash in what users wrote.
_NEVER_TAPPED = ("stop", "concede")  # A stray tap on a command sends it, but a tap on code only copies it.
_TYPED = re.compile(r"(?<![\w/:.])[/!][a-z]{3,}\b")  # as any platform writes a command
_CLAUSE_END = re.compile(r"(?<=[.:?!]) ")


def without_commands(text: str) -> str:
    """A text less each clause that names a command. The page has buttons in their place."""

    def kept(line: str) -> str:
        clauses = [clause for clause in _CLAUSE_END.split(line) if not _TYPED.search(plain(clause))]
        return re.sub(r":$", ".", " ".join(clauses))

    if not _TYPED.search(plain(text)):
        return text
    return "\n".join(
        filter(None, (kept(line) if _TYPED.search(plain(line)) else line for line in text.split("\n")))
    )


class Secrets(Enum):
    """How a player in a place is shown their cards."""

    IN_PLACE = auto()  # Nobody else can read the place.
    ON_TAP = auto()  # in the private answer to a tap
    BY_MESSAGE = auto()  # in a message to the `Person`


@dataclass(frozen=True)
class Audience:
    chat: Chat
    private: bool
    on_page: bool = False  # where nothing is typed

    @classmethod
    def of_page(cls, chat: Chat) -> "Audience":
        """One reader of a table's page, whatever their chat's platform can do."""
        return cls(
            chat.model_copy(update={"style": replace(chat.style, buttons=True)}), private=True, on_page=True
        )

    @property
    def catalogue(self) -> Catalogue:
        return catalogue(self.chat.language)

    @property
    def has_buttons(self) -> bool:
        """Whether choices can be tapped, and a tap answered privately."""
        return self.chat.style.buttons

    @property
    def secrets(self) -> Secrets:
        if self.private:
            return Secrets.IN_PLACE
        return Secrets.ON_TAP if self.has_buttons else Secrets.BY_MESSAGE

    def buttons(self, *rows: Iterable[Choice]) -> Rows:
        """Rows of command buttons, or none where people type their commands."""
        return tuple(filter(None, map(tuple, rows))) if self.has_buttons else ()

    def choices(self, *rows: Iterable[Choice]) -> Rows:
        """The same, and in a group also as a numbered menu. In private, the numbers belong to the moves."""
        return tuple(filter(None, map(tuple, rows))) if self.has_buttons or not self.private else ()

    def chat_button(self, key: str, word: str = "hi") -> list[Choice]:
        """Opens the private chat and sends `start WORD` there, where the platform has such links."""
        link = self.chat.style.start_link
        return [Choice(self.say(key), "", url=link + word)] if link else []

    def with_link(self, key: str, url: str, /, **values: str | float) -> tuple[str, Rows]:
        """A message that ends in $link. That is a button, unless a platform might refuse the address."""
        if not (self.has_buttons and url.startswith("https://")):
            return self.say(key, link=url, **values), ()
        return self.say(key, link="", **values).rstrip(), (
            (Choice(self.say("button-open-link"), "", url=url),),
        )

    def typing_help(self, key: str, /, **values: str | float) -> list[str]:
        """The line that says what to type, or none where buttons do that job."""
        return [] if self.has_buttons else [self.say(key, **values)]

    def say(self, key: str, /, **values: str | float) -> str:
        """A catalogue's message, with each /command written as it is typed here."""
        if self.on_page:
            return without_commands(self.catalogue(key, **values))
        style = self.chat.style
        suffix = "" if self.private else style.suffix

        def written(found: re.Match[str]) -> str:
            command = f"{style.prefix}{found[1]}{suffix}"
            return tagged("code", command) if found[1] in _NEVER_TAPPED else command

        return _COMMAND.sub(written, self.catalogue(key, **values))

    def clock_name(self, seconds: int) -> str:
        return self.duration(seconds) if seconds else self.say("off")

    def duration(self, seconds: int) -> str:
        for unit, size in (("hours", 3600), ("minutes", 60)):
            if seconds % size == 0:
                return self.say(f"duration-{unit}", count=seconds // size)
        return self.say("duration-seconds", count=seconds)


def in_rows(choices: list[Choice], width: int) -> list[list[Choice]]:
    return [choices[at : at + width] for at in range(0, len(choices), width)]
