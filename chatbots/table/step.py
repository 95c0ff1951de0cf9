"""One input being applied: the time, the stored documents, and what comes out."""

import operator
import random
import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from typing import Any, Protocol, TypeVar

from brloh.ai import Opponent
from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.contract.outputs import Answer, Message
from brloh.chatbots.table.audience import Audience
from brloh.chatbots.table.levels import NamedAI
from brloh.chatbots.table.model import Chat, Document, Spot, Stage, Table, tag
from brloh.chatbots.table.presenter import Presenter

D = TypeVar("D", bound=Document)
Action = Callable[["Step"], None]


class Storage(Protocol):
    """Changes to the documents that it has handed out are kept if the step succeeds."""

    def get(self, kind: type[D], key: str) -> D | None: ...

    def find(self, kind: type[D], tag: str) -> list[D]: ...

    def newest(self, kind: type[D], *tags: str) -> Iterator[D]: ...

    def live_tables(self) -> int: ...

    def add(self, document: Document) -> None: ...

    def remove(self, document: Document) -> None: ...

    def readdress(self, rename: Callable[[Address], Address]) -> None:
        """Change where queued messages go."""

    def forget(self, person: Person) -> None:
        """Erase the adapters' notes about a person, and the messages queued for them."""


@dataclass(frozen=True)
class TableConfig:
    """What all the tables of one host share."""

    presenters: Mapping[str, Presenter]
    opponent: Callable[[str, str, int], Opponent]  # for a game, a level and a seed
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # for each game's `new_game`
    allowed: frozenset[str] = frozenset()  # chats, people and servers; empty lets everyone in
    web_url: str = ""  # where the page is, if there is one
    search: Callable[..., Any] = operator.call  # calls a slow function, perhaps in another process
    before_deal: Callable[[str], None] = lambda game: None
    deal_seed: Callable[[], int | None] = lambda: None  # None lets the engine draw a secret one
    rng: random.Random = field(default_factory=random.SystemRandom)
    named: Mapping[str, NamedAI] = field(default_factory=dict)

    def named_for(self, game: str) -> dict[str, NamedAI]:
        """Those that play a game, or all of them before one is picked."""
        return {name: ai for name, ai in self.named.items() if not game or game in ai.games}


class Urgency(IntEnum):
    """The order in which waiting searches are done."""

    MOVE = auto()
    HINT = auto()
    REVIEW = auto()


@dataclass(frozen=True)
class Job:
    """AI work, which sees no stored document. It returns the action that applies its result."""

    table: str
    name: str  # A job is not started while one of the same name runs.
    work: Callable[[], Action]
    slow: bool = False  # A slow job runs outside the step, and its action is a step of its own.
    queue: str = ""  # Slow jobs wait only for those of the same queue.
    answers: bool = False  # The answer of a slow job's step is also the answer to the tap that began it.
    failed: Action | None = None  # for a slow job that fails; without one, the table is ticked again later
    urgency: Urgency = Urgency.MOVE
    owner: Person | None = None  # whom it is for; people take turns, however many slow jobs each has


def sending(*messages: Message) -> Action:
    def send(step: "Step") -> None:
        for message in messages:
            step.send(message)

    return send


@dataclass
class Step:
    config: TableConfig
    store: Storage
    now: float
    up_since: float = 0.0  # Time before this was downtime, which counts against nobody.
    outage_end: Callable[[str], float] = lambda platform: 0.0  # when a platform could last not be read
    messages: list[Message] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    answer: Answer = field(default_factory=Answer)
    unsettled: dict[str, Table] = field(default_factory=dict)  # the games that changed, by key
    ended: list[Table] = field(default_factory=list)  # the tables that it brought to an end
    silent: bool = False  # The input was only chatter, so it is not stored or counted against its sender.

    def table_at(self, place: Place) -> Table | None:
        """The table that has a place's board. It stays there after its end, until another takes over."""
        return next(iter(self.store.find(Table, tag("at", place))), None)

    def live_tables_at(self, place: Place) -> list[Table]:
        """That table first, and then those beside it."""
        tables = self.store.find(Table, tag("at", place)) + self.store.find(Table, tag("beside", place))
        return [table for table in tables if table.stage is not Stage.OVER]

    def tables_of(self, person: Person) -> list[Table]:
        """The lobbies and live games where a person sits."""
        return self.store.find(Table, tag("seats", person))

    def audience(self, spot: Spot) -> Audience:
        chat = self.store.get(Chat, spot.place.chat_key)
        assert chat is not None, "a chat is stored before a table is shown in it"
        return Audience(chat, private=spot.owner is not None)

    def new_key(self) -> str:
        return f"{self.config.rng.getrandbits(56):014x}"

    def new_secret(self) -> str:
        return secrets.token_hex(16)  # never from `config.rng`, which `play --seed` makes predictable

    def presenter(self, table: Table) -> Presenter:
        return self.config.presenters[table.setup.game]

    def send(self, message: Message) -> None:
        if isinstance(message.to, Place) and (chat := self.store.get(Chat, message.to.chat_key)):
            message = replace(message, language=chat.language)
        self.messages.append(message)
