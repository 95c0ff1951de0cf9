"""What is stored about a table and a chat. These field names are the database's format."""

from enum import StrEnum
from typing import Annotated, Any, ClassVar, Literal
from weakref import WeakKeyDictionary

from pydantic import BaseModel, PlainSerializer, PlainValidator, ValidationInfo
from pydantic_core import to_json

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.engine import Game

DAY = 24 * 60 * 60
LOBBY_LIFE = 60 * 60
GAME_LIFE = 14 * DAY  # without a move

Record = dict[str, Any]


def _read_game(record: Record, table: ValidationInfo) -> Game | Record:
    """A finished game is replayed only when it is looked at, since `forget` may go through thousands."""
    is_finished = table.data.get("stage") is Stage.OVER and isinstance(record, dict)
    return record if is_finished else Game.from_record(record)


StoredGame = Annotated[
    Game | Record,
    PlainValidator(_read_game),
    PlainSerializer(lambda game: game.record() if isinstance(game, Game) else game),
]
_RECORDS: WeakKeyDictionary[Game, tuple[int, str]] = WeakKeyDictionary()


def _written(game: Game) -> str:
    """The record is most of a table's text, and most steps leave it as it was."""
    moves, record = _RECORDS.get(game, (None, ""))
    if moves != game.moves_played:
        record = to_json(game.record()).decode()
        _RECORDS[game] = game.moves_played, record
    return record


class Document(BaseModel):
    """One stored thing, found by its key or by any of its tags."""

    kind: ClassVar[str]
    key: str

    def body(self) -> str:
        """As JSON."""
        return self.model_dump_json()

    def tags(self) -> set[str]:
        return set()

    def due_at(self) -> float | None:
        """When it next needs a tick."""
        return None

    def is_history(self) -> bool:
        """Whether it is seldom needed again, and so not worth keeping in memory."""
        return False


Relation = Literal[
    "at",  # a place, of which it is the newest table
    "in",  # a chat's key, wherever it was ever shown
    "run by",  # the key of a live table's home chat
    "seats",  # a person, until the table ends
    "last seated",  # a person, at a finished table that a rematch could still follow
    "names",  # a person, for as long as anything about them is in it
    "code",  # a lobby's invitation
]


def tag(relation: Relation, target: Place | Person | str) -> str:
    return f"{relation} {target if isinstance(target, str) else target.key}"


class Chat(Document):
    kind = "chat"
    style: Style
    language: str
    clock: int = 120  # seconds for a decision; 0 is off
    pictures: bool | None = None  # None follows the platform
    keyboard: bool = False  # every move on the public keyboard, because panels do not work here
    unreadable_at: float = 0.0  # when it was last told of a message that could not be decrypted

    @property
    def shows_pictures(self) -> bool:
        return self.style.pictures if self.pictures is None else self.pictures


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Setup(BaseModel, frozen=True):
    game: str = ""  # not picked yet
    players: int = 0  # the fewest that seat everyone
    teams: bool = False
    level: str = "normal"
    best_of: int = 1


class Seat(BaseModel):
    name: str
    person: Person | None = None  # None for an AI
    place: Place | None = None  # where the person sat down
    ticket: int = 0  # names a lobby's seat while others come and go
    partner: int | Literal["ai"] | None = None  # a ticket; None is at random

    away: bool = False  # the AI holds the seat
    kicked: bool = False
    unreachable: bool = False  # their private messages are not arriving
    told: int | None = None  # the moves whose private news they have had
    draft: list[str] = []  # steps of a move that they can still back out of

    clock: float | None = None  # when the prompt, or its reminder, was delivered
    reminded: bool = False
    overdue: bool = False
    misses: int = 0

    @property
    def active(self) -> bool:
        return self.person is not None and not self.away


class Spot(BaseModel):
    """One of the places where a table is shown."""

    place: Place
    owner: Person | None = None  # the only person who can read it, if it is private
    current: bool = True  # no newer table has taken the place
    muted: bool = False  # the bot cannot post there
    told: int | None = None  # the moves whose news it has had
    notes: list[str] = []  # to be said with the next board
    awaited: tuple[int, ...] = ()  # by the last board
    shows_moves: bool = True  # the last board had moves on it, and so goes stale with every decision
    tips: list[str] = []  # given so far


class Table(Document):
    kind = "table"
    stage: Stage = Stage.LOBBY
    setup: Setup = Setup()
    host: Person | None
    spots: list[Spot]  # the first is its home, whose chat sets the clock
    seats: list[Seat]
    barred: list[Person] = []  # kicked, and may not sit down again
    code: str = ""
    changed_at: float
    series: list[int] = []  # games won by each side

    dealt: StoredGame | None = None
    ai_seed: int = 0
    clock_limit: int = 0
    teaching: bool = False  # it is somebody's first game
    hinted: bool = False
    stand_ins: list[int] = []  # the numbers of the moves that the AI made for people
    resting: bool = False  # the pause has been announced

    decision: int = 0  # Suppino's offers share one
    announced: int = -1  # the last decision that people were prompted for
    shared: bool = False  # several seats were awaited when this decision began
    continuing: bool = False  # the awaited person also made the last move
    doubted: str = ""  # a move that has been asked about once

    @property
    def game(self) -> Game:
        assert self.dealt is not None
        if isinstance(self.dealt, dict):
            self.dealt = Game.from_record(self.dealt)
        return self.dealt

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person and not seat.kicked]

    @property
    def host_name(self) -> str:
        return next((seat.name for seat in self.seats if seat.person and seat.person == self.host), "")

    @property
    def open_spots(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.current and not spot.muted]

    @property
    def paused(self) -> bool:
        return not any(seat.active for seat in self.seats) or not self.open_spots

    @property
    def running(self) -> bool:
        return self.stage is Stage.PLAYING and not self.paused

    @property
    def solo(self) -> bool:
        return len(self.people) == 1

    @property
    def allows_hints(self) -> bool:
        return sum(seat.person is not None for seat in self.seats) == 1  # Kicking the others does not count.

    @property
    def ai_to_act(self) -> list[int]:
        awaited = self.game.to_act if self.running else ()
        return [index for index in awaited if not self.seats[index].active or self.seats[index].overdue]

    def seat_of(self, person: Person | None) -> int | None:
        mine = (index for index, seat in enumerate(self.seats) if seat.person == person and not seat.kicked)
        return next(mine, None) if person else None

    def spot_at(self, place: Place | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.place == place), None)

    def deserted_spots(self) -> list[Spot]:
        """The places, other than its home, where nobody sits."""
        return [spot for spot in self.spots[1:] if all(seat.place != spot.place for seat in self.seats)]

    def next_decision(self, now: float) -> None:
        """Outdate every choice offered so far, and reset the clocks."""
        self.decision += 1
        self.changed_at = now
        self.shared = len(self.game.to_act) > 1
        self.continuing = False
        self.doubted = ""
        for seat in self.seats:
            if seat.draft or seat.clock is not None or seat.reminded or seat.overdue:  # Setting is slow.
                seat.draft, seat.clock = [], None
                seat.reminded = seat.overdue = False

    def alarm(self, index: int) -> float | None:
        """When a seat is reminded, or after its reminder runs out of time. Each takes half of the limit."""
        started = self.seats[index].clock
        if started is None or not self.clock_limit or self.solo or not self.running:
            return None
        return started + self.clock_limit / 2 if index in self.game.to_act else None

    @property
    def expires_at(self) -> float:
        return self.changed_at + (LOBBY_LIFE if self.stage is Stage.LOBBY else GAME_LIFE)

    def due_at(self) -> float | None:
        if self.stage is Stage.OVER:
            return None
        if self.ai_to_act:
            return self.changed_at  # so that a restart picks the thinking up again
        alarms = (self.alarm(index) for index in range(len(self.seats)))
        return min([self.expires_at, *(alarm for alarm in alarms if alarm is not None)])

    def is_history(self) -> bool:
        return self.stage is Stage.OVER

    def body(self) -> str:
        record = _written(self.dealt) if isinstance(self.dealt, Game) else to_json(self.dealt).decode()
        return f'{self.model_dump_json(exclude={"dealt"})[:-1]},"dealt":{record}}}'

    def tags(self) -> set[str]:
        tags = {tag("names", seat.person) for seat in self.seats if seat.person}
        tags |= {tag("names", person) for person in self.barred}
        tags |= {tag("names", spot.owner) for spot in self.spots if spot.owner}
        tags |= {tag("in", spot.place.chat_key) for spot in self.spots}
        tags |= {tag("at", spot.place) for spot in self.spots if spot.current}
        if self.stage is not Stage.OVER:
            tags |= {tag("seats", person) for person in self.people}
            tags.add(tag("run by", self.spots[0].place.chat_key))
        elif any(spot.current for spot in self.spots):
            tags |= {tag("last seated", person) for person in self.people}
        if self.stage is Stage.LOBBY and self.code:
            tags.add(tag("code", self.code))
        return tags
