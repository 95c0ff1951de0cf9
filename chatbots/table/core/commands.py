"""Typed commands. A typed line, a button and a tap on the page all become one of these.

A button holds its command's fields and the key of the table, lesson or tournament that it is about.
A client can forge any of that, so a command is checked when it is run, and not when it is read.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import Annotated, Any, ClassVar, Literal, Self, dataclass_transform
from urllib.parse import quote, unquote

from pydantic import Field, TypeAdapter

from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.contract.port import CommandScope
from brloh.chatbots.table.core.step import NamedAI
from brloh.chatbots.text.catalogue import Catalogue, spellings
from brloh.engine.words import fold

LONGEST_DATA = 64  # Telegram's limit for a button
BACK = "back"  # in place of a move: take the draft back
EVERYWHERE = tuple(CommandScope)
GROUPS, ADMINS = (CommandScope.GROUP, CommandScope.ADMINS), (CommandScope.ADMINS,)
PRIVATE = (CommandScope.PRIVATE,)

Who = Annotated[int | str, Field(union_mode="left_to_right")]  # a seat's ticket, or a name as it was typed
_MOVE = re.compile(r"(\d+):(\d*):([a-z]+(?: [a-z]+| \d)*)")  # The engine would take looser spellings too.
_BY_NAME: dict[str, type["Command"]] = {}


class Refusal(Exception):
    """Raised before anything has changed. The sender is told the catalogue's message `key`."""

    def __init__(self, key: str, /, choices: Rows = (), **values: str | float) -> None:
        super().__init__(key)
        self.key, self.choices, self.values = key, choices, values


@dataclass(frozen=True)
class Words:
    """What was typed after a command's name."""

    text: str
    say: Catalogue
    named: Mapping[str, NamedAI]
    has_mention: bool = False

    def means(self, *keys: str) -> bool:
        """Whether it is one of these words of the catalogues, in any language."""
        return any(fold(self.text) in spellings(key) for key in keys)

    def split(self) -> tuple["Words", "Words"]:
        """The first word, and the rest."""
        first, _, rest = self.text.partition(" ")
        return Words(first, self.say, self.named), Words(rest, self.say, self.named, self.has_mention)

    @property
    def who(self) -> Who:
        return int(self.text[1:]) if re.fullmatch(r"#\d{1,6}", self.text) else self.text


@dataclass_transform(frozen_default=True)
class Command:
    """Each subclass is a frozen dataclass. Buttons stay in chats, so a new field has to go last."""

    name: ClassVar[str]
    menus: ClassVar[tuple[CommandScope, ...]] = ()  # the platform's command menus that offer it
    in_help: ClassVar[Literal["never", "if possible", "always"]] = "if possible"  # plain `help`, that is
    anonymous: ClassVar[bool] = False  # It works for a sender who does not say who they are.
    admin_matters: ClassVar[bool] = False  # A chat's admin may do more with it.
    opens_table: ClassVar[bool] = False  # It begins something new, which only an allowed chat may do.
    _defaults: ClassVar[dict[str, object]]

    def __init_subclass__(cls, name: str = "") -> None:
        made: Any = dataclass(frozen=True)(cls)
        cls._defaults = {field.name: field.default for field in fields(made)}
        if name:
            cls.name, _BY_NAME[name] = name, cls

    @classmethod
    def read(cls, words: Words) -> "Command":
        """From a typed line. Raises `Refusal` for words that it does not take."""
        if words.text:
            raise Refusal("no-words", command=f"/{cls.name.replace('-', ' ')}")
        return cls()

    def changed(self, **fields: object) -> Self:
        return type(self)(**vars(self) | fields)

    def data(self, key: str = "") -> str:
        values = (_written(getattr(self, name), default) for name, default in self._defaults.items())
        return f"b:{key}:{self.name}:{','.join(values)}".rstrip(":,")

    def button(self, label: str, key: str = "") -> Choice:
        return Choice(label, self.data(key))


class Play(Command):
    """A move, or one step of it. A choice of a menu names its decision, and a typed move does not."""

    name = "play"
    move: str
    decision: int | None = None
    draft_length: int | None = None  # None on a public menu, which must not change with a private draft

    def data(self, key: str = "") -> str:
        return f"m:{key}:{self.decision}:{'' if self.draft_length is None else self.draft_length}:{self.move}"


def fits(choice: Choice) -> bool:
    return len(choice.data) <= LONGEST_DATA


def read_data(data: str) -> tuple[str, Command] | None:
    """The key and the command of a button. None if no button has such data."""
    if not data.isascii():
        return None
    match data.split(":", 2):
        case ["m", key, rest] if move := _MOVE.fullmatch(rest):
            return key, Play(move[3], int(move[1]), int(move[2]) if move[2] else None)
        case ["b", key, rest] if kind := _BY_NAME.get(rest.partition(":")[0]):
            values = zip(kind._defaults, rest.partition(":")[2].split(","), strict=False)
            try:
                return key, _adapter(kind.name).validate_python({name: unquote(v) for name, v in values if v})
            except ValueError:
                return None
    return None


def _written(value: object, default: object) -> str:
    return "" if value == default else quote(str(int(value) if isinstance(value, bool) else value), safe="")


@cache
def _adapter(name: str) -> TypeAdapter[Command]:
    return TypeAdapter(_BY_NAME[name])
