"""One input being applied: the time, the stored things, and what comes out."""

import operator
import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Protocol, TypeVar

from brloh.ai import Opponent
from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.contract.outputs import Answer, Message
from brloh.chatbots.table.model import Chat, Document, Spot, Table, tag
from brloh.chatbots.table.presenter import Presenter
from brloh.chatbots.text.speaker import Speaker

D = TypeVar("D", bound=Document)
Outcome = Callable[["Step"], None]


class Ledger(Protocol):
    """The stored things. Changes to those it has handed out are kept if the step succeeds."""

    def get(self, kind: type[D], key: str) -> D | None: ...

    def find(self, kind: type[D], tag: str) -> list[D]: ...

    def live_tables(self) -> int: ...

    def add(self, document: Document) -> None: ...

    def remove(self, document: Document) -> None: ...

    def readdress(self, rename: Callable[[Address], Address]) -> None:
        """Change where queued messages go."""

    def forget(self, person: Person) -> None:
        """Erase what adapters remember about a person, and their unsent mail."""


@dataclass(frozen=True)
class TableConfig:
    """What all the tables of one host share."""

    presenters: Mapping[str, Presenter]
    opponent: Callable[[str, str, int], Opponent]  # for a game, a level and a seed
    options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # for each game's `new_game`
    allowed: frozenset[str] = frozenset()  # chats, people and servers; empty lets everyone in
    offload: Callable[..., Any] = operator.call  # runs a slow job's search, perhaps in another process
    before_deal: Callable[[str], None] = lambda game: None
    deal_seed: Callable[[], int | None] = lambda: None  # None lets the engine draw a secret one
    chance: random.Random = field(default_factory=random.SystemRandom)


@dataclass(frozen=True)
class Job:
    """AI work, which sees no stored thing. Its outcome is applied in this step, or later if it is slow."""

    table: str
    name: str  # a job is not started while one of the same name runs
    work: Callable[[], Outcome | None]  # None asks to be called again, after other jobs have had their turn
    slow: bool = False


@dataclass
class Step:
    config: TableConfig
    ledger: Ledger
    now: float
    awake_since: float = 0.0  # time before this was downtime, and counts against nobody
    deaf_until: Callable[[str], float] = lambda platform: 0.0  # the end of its last outage
    messages: list[Message] = field(default_factory=list)
    jobs: list[Job] = field(default_factory=list)
    answer: Answer = field(default_factory=Answer)
    silent: bool = False  # the input was only talk, and is neither stored nor counted against its sender

    def table_at(self, place: Place) -> Table | None:
        return next(iter(self.ledger.find(Table, tag("at", place))), None)

    def tables_of(self, person: Person) -> list[Table]:
        """The lobbies and live games where a person sits."""
        return self.ledger.find(Table, tag("seats", person))

    def chat(self, spot: Spot) -> Chat:
        chat = self.ledger.get(Chat, spot.place.chat_key)
        assert chat is not None, "a chat is stored before a table is shown in it"
        return chat

    def speaker(self, spot: Spot) -> Speaker:
        chat = self.chat(spot)
        return Speaker(chat.language, chat.style, private=spot.owner is not None)

    def presenter(self, table: Table) -> Presenter:
        return self.config.presenters[table.setup.game]

    def send(self, message: Message) -> None:
        if isinstance(message.to, Place) and (chat := self.ledger.get(Chat, message.to.chat_key)):
            message = replace(message, language=chat.language)
        self.messages.append(message)

    def note(self, table: Table, key: str, /, **values: str | float) -> None:
        """Tell everyone at a table, with the next board if one is coming."""
        for spot in table.open_spots:
            spot.notes.append(self.speaker(spot)(key, **values))
