"""One input being applied: the time, the stored documents, and what comes out."""

import operator
import random
import secrets
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, Protocol, TypeVar

from brloh.ai import Opponent
from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.contract.outputs import Answer, Message
from brloh.chatbots.table.core.documents import Document
from brloh.chatbots.table.core.presenter import Presenter
from brloh.engine import Move, View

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


class NamedAI(Protocol):
    """An opponent that the host offers beside the levels. A set-up has its name as the level."""

    @property
    def games(self) -> tuple[str, ...]: ...

    @property
    def slow(self) -> bool: ...

    def choose(self, view: View, seed: int) -> Move | None:
        """None if it has failed to move."""


@dataclass(frozen=True)
class TableConfig:
    """What all the tables of one host share."""

    presenters: Mapping[str, Presenter[Any]]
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


@dataclass(frozen=True)
class Remark:
    """A line about a table, for the pages that show it now. Each reads it in its own language."""

    table: str
    key: str  # in the catalogue
    seat: int | None  # whose name it takes
    values: Mapping[str, str | float]


def sending(*messages: Message) -> Action:
    return lambda step: step.messages.extend(messages)


@dataclass
class Step:
    config: TableConfig
    store: Storage
    now: float
    up_since: float = 0.0  # Time before this was downtime, which counts against nobody.
    outage_end: Callable[[str], float] = lambda platform: 0.0  # when a platform could last not be read
    messages: list[Message] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    answer: Answer = field(default_factory=Answer)
    unsettled: list[str] = field(default_factory=list)  # the keys of the games that it changed
    ended: list[str] = field(default_factory=list)  # the keys of the tables that it gave a verdict
    silent: bool = False  # The input was only chatter, so it is not stored or counted against its sender.

    def heard_since(self, platform: str) -> float:
        """From when on people on a platform could have been heard without a break."""
        return max(self.up_since, self.outage_end(platform))

    def new_key(self) -> str:
        return f"{self.config.rng.getrandbits(56):014x}"

    def new_secret(self) -> str:
        return secrets.token_hex(16)  # never from `config.rng`, which `play --seed` makes predictable

    def send(self, message: Message) -> None:
        self.messages.append(message)
