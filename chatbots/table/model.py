"""What is stored about a table and a chat. These field names are the database's format."""

from enum import Enum, StrEnum, auto
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, PlainSerializer, PlainValidator, ValidationInfo

from brloh.ai.ladder import ALIASES, SEARCH_LEVEL
from brloh.chatbots.contract.addresses import Address, Person, Place, Style
from brloh.engine import Game, View

AUTO = "auto"  # as a level: the one that suits the people, picked at each deal
DAY = 24 * 60 * 60
LOBBY_LIFE = 60 * 60
OFFERED_CLOCKS = (60, 120, 600, DAY, 0)
GAME_LIFE = 14 * DAY  # without a move
PRESENT_SECONDS = 90  # For so long after their own move, a player is taken to be watching the board.
PAGE_SECONDS = 60  # Then someone who has not moved on the page is asked in the chat.
NOTIFY_SECONDS = 30  # Then someone who was taken to be watching, and has not moved, is notified after all.

Record = dict[str, Any]
Level = Annotated[
    str, AfterValidator(lambda name: ALIASES.get(name, name))
]  # Format 1 stored "easy" and so on.
Relation = Literal[
    "at",  # a place that has this table's board
    "beside",  # a place that has another table's board, and where this live one began
    "in",  # a chat where the table was ever shown
    "run by",  # the home chat of a live table
    "seats",  # a person who sits at a live table
    "invites",  # a person whose answer a lobby waits for
    "queues",  # a person who waits at a live table for its next game
    "names",  # a person about whom the document holds anything
    "watched by",  # the code of a table's page
    "code",  # a lobby's invitation code
]


def tag(relation: Relation, target: Place | Person | str) -> str:
    return f"{relation} {target if isinstance(target, str) else target.key}"


class Document(BaseModel):
    """One stored thing, found by its key or by any of its tags."""

    kind: ClassVar[str]
    key: str

    def tags(self) -> set[str]:
        return set()

    def due_at(self) -> float | None:
        """When it next needs a tick."""
        return None

    def is_history(self) -> bool:
        """Whether it is seldom needed again, and so not worth keeping in memory."""
        return False


class Chat(Document):
    kind = "chat"
    style: Style
    language: str
    clock: int = 120  # seconds for a decision; 0 is off
    pictures: bool | None = None  # None follows the platform
    keyboard: bool = False  # every move is on the public keyboard, and none in a panel
    unreadable_at: float = 0.0  # when it was last told of a message that could not be decrypted
    greeted_at: float = 0.0

    @property
    def shows_pictures(self) -> bool:
        return self.style.pictures if self.pictures is None else self.pictures


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class State(Enum):
    """A table's `Stage`, with PLAYING split in three. It is derived, not stored."""

    LOBBY = auto()
    DEALT = auto()  # the AI is to move, or people are about to be prompted
    AWAITING = auto()  # people have been prompted
    PAUSED = auto()
    OVER = auto()


class Setup(BaseModel, frozen=True):
    game: str = ""  # empty until one is picked
    players: int = 0  # 0 is the fewest that seat everyone
    teams: bool = False
    level: Level = AUTO
    best_of: int = 1
    clock: int | None = None  # None follows the chat
    rated: bool = True
    hints: bool = False  # for anyone, which only an unrated table allows
    partner: Level = SEARCH_LEVEL  # of an AI that is paired with a person


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    VOID = "void"  # The game does not count for this seat.


Partner = int | Literal["ai"] | None  # another seat's ticket, the AI, or anyone


class Seat(BaseModel):
    name: str
    person: Person | None = None  # None for an AI
    handle: str = ""  # see `Sender.handle`
    place: Place | None = None  # where the person sat down
    ticket: int = 0  # identifies a lobby's seat while others come and go
    partner: Partner = None
    private: bool = False  # they would rather play from their private chat

    away: bool = False  # the AI plays for the person until they come back
    kicked: bool = False
    conceded: bool = False
    late: bool = False  # they were not there for the deal, so the game does not count for them
    rushed: bool = False  # an opponent or an admin has shortened the clock, and they have not moved since
    kicked_rival: bool = False  # their side removed an opponent who was playing, so only a loss counts
    pauses: int = 0  # how many they have called
    agreed_at: float | None = None  # when they offered, or agreed, to call the game off
    unreachable: bool = False  # their private messages are not arriving
    no_key: bool = False  # why not: none of their devices could decrypt them
    told: int | None = None  # how many moves' private news they have had
    awaits_outcome: bool = False  # they have moved since then
    tips: list[str] = []  # those that their private prompts have had
    draft: list[str] = []  # the first steps of a move, which they can still take back

    clock: float | None = None  # when the prompt, or its reminder, was delivered
    moved_at: float | None = None  # when they last made a move themselves
    on_page: bool = False  # they are playing on the table's page, so the chat does not ask them
    unnotified: bool = False  # they were asked to move by a silent edit of the board
    reminded: bool = False
    asked_again: bool = False  # they have had their cards again in this decision, with a new clock
    overdue: bool = False  # their time is up, so the AI makes this move
    misses: int = 0  # decisions in a row on which their time ran out

    @property
    def active(self) -> bool:
        return self.person is not None and not self.away

    @property
    def in_game(self) -> bool:
        """Whether a person plays here, or could come back."""
        return self.person is not None and not (self.kicked or self.conceded)

    @property
    def has_given_up(self) -> bool:
        """Running out of a time that they may not have known about is not giving up."""
        return self.conceded or (self.away and not (self.kicked or self.rushed))

    def is_present(self, now: float) -> bool:
        return self.moved_at is not None and now - self.moved_at <= PRESENT_SECONDS

    def for_next_game(self) -> "Seat":
        return Seat(
            name=self.name,
            person=self.person,
            handle=self.handle,
            place=self.place,
            private=self.private,
            on_page=self.on_page,
        )


class Spot(BaseModel):
    """One of the places where a table is shown."""

    place: Place
    owner: Person | None = None  # the only person who can read it, if it is private
    thread: str = ""  # where the table was opened, if that was in a thread
    personal: bool = False  # It goes to `owner` by private message. `place` is only where they sat down.
    aside: bool = False  # another table has the place's board
    current: bool = True  # no newer table has taken the place
    muted: bool = False  # the bot cannot post there
    told: int | None = None  # how many moves' news it has had
    notes: list[str] = []  # lines that go out with the next board
    awaited: tuple[int, ...] = ()  # the seats that the last board asked to move
    shows_moves: bool = True  # the last board had moves on it, so every decision outdates it
    tips: list[str] = []  # the keys of the tips given so far

    @property
    def address(self) -> Address:
        return self.owner if self.personal and self.owner else self.place

    @property
    def gets_boards(self) -> bool:
        """A group's limits feed only one board, so of other tables it gets the lobby, start and result."""
        return self.owner is not None or not self.aside


def _read_game(record: Record, table: ValidationInfo) -> Game | Record:
    """A finished game is replayed only when it is looked at, since `forget` may load thousands."""
    is_finished = table.data.get("stage") is Stage.OVER and isinstance(record, dict)
    return record if is_finished else Game.from_record(record)


StoredGame = Annotated[
    Game | Record,
    PlainValidator(_read_game),
    PlainSerializer(lambda game: game.record() if isinstance(game, Game) else game),
]


class Table(Document):
    """Only `transitions`, `lobbies` and `spots` change a table. `announce` records in it what was sent."""

    kind = "table"
    stage: Stage = Stage.LOBBY
    setup: Setup = Setup()
    host: Person | None
    spots: list[Spot]  # the first is its home, whose chat sets the clock
    seats: list[Seat]
    barred: list[Person] = []  # kicked, and may not sit down again
    invited: list[Seat] = []  # A lobby keeps a seat for these people, who have not answered yet.
    queue: list[Seat] = []  # people who wait for the next game
    lineup: list[Seat] = []  # all seats in their order, if a match or a tournament has fixed them
    previous: str = ""  # the key of the game that this one follows
    following: str = ""  # the key of the newest table that was opened to follow it
    tournament: str = ""  # the key of the tournament that it is played for
    watch_code: str = ""  # opens its page, where there is one
    lobby_life: int = LOBBY_LIFE
    code: str = ""  # lets other chats join the lobby
    changed_at: float
    series: list[int] = []  # games won by each side

    dealt: StoredGame | None = None
    ai_seed: int = 0
    picked: str = ""  # the level for this game, if the set-up says `AUTO`
    clock_limit: int = 0
    teaching: bool = False  # it is somebody's first game, so boards carry tips
    hinted: bool = False
    hinted_late: bool = False  # The first hint came after the player's first move, so a loss is still rated.
    undo_points: list[int] = []  # the numbers of the moves that `undo` goes back to, the next one last
    undos: int = 0  # how many moves were taken back
    keyboard: bool = False  # like the chat's, but for this game only, because a panel did not show
    absent: list[int] = []  # the seats that it expired on, which count as abandoned once their place is told
    stand_ins: list[int] = []  # the numbers of the moves that the AI made for people
    paused_by: int | None = None  # a seat
    awarded: tuple[int, ...] = ()  # the side that won because the others conceded or did not come
    outcomes: list[Outcome] = []  # for each seat, once it is over
    resting: bool = False  # it was paused when its decision began

    decision: int = 0  # counts the questions asked; seats that choose at the same time share one
    announced: int = -1  # the last decision that people were prompted for
    shared: bool = False  # several seats were awaited when this decision began
    continuing: bool = False  # the awaited person also made the last move
    doubted: str = ""  # a move that its player has been asked to confirm

    @property
    def game(self) -> Game:
        assert self.dealt is not None
        if isinstance(self.dealt, dict):
            self.dealt = Game.from_record(self.dealt)
        return self.dealt

    @property
    def level(self) -> str:
        """Of the AI rivals, once the game is dealt."""
        return self.picked or self.setup.level

    @property
    def state(self) -> State:
        if self.stage is not Stage.PLAYING:
            return State[self.stage.name]
        if self.paused:
            return State.PAUSED
        return State.DEALT if self.ai_to_act or self.announced != self.decision else State.AWAITING

    @property
    def paused(self) -> bool:
        return (
            self.paused_by is not None or not any(seat.active for seat in self.seats) or not self.open_spots
        )

    @property
    def running(self) -> bool:
        return self.stage is Stage.PLAYING and not self.paused

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person and not seat.kicked]

    @property
    def listed(self) -> list[Seat]:
        """Everyone who sits at the table, is invited to it, or waits for it."""
        return [*self.seats, *self.invited, *self.queue]

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The game's, or before the deal the lineup's."""
        if self.dealt is not None:
            return self.game.sides
        count = len(self.lineup) // (2 if self.setup.teams else 1)
        return tuple(tuple(range(side, len(self.lineup), count)) for side in range(count))

    @property
    def rivals(self) -> tuple[tuple[int, ...], ...]:
        """The sides that can win the match. In a tournament, a third only fills the table."""
        return self.sides[:2] if self.tournament else self.sides

    @property
    def winners(self) -> tuple[int, ...]:
        return self.awarded or self.game.winners

    @property
    def host_name(self) -> str:
        return next((seat.name for seat in self.seats if seat.person and seat.person == self.host), "")

    @property
    def open_spots(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.current and not spot.muted]

    @property
    def board_spots(self) -> list[Spot]:
        return [spot for spot in self.open_spots if spot.gets_boards and not self.is_on_page(spot)]

    def is_on_page(self, spot: Spot) -> bool:
        """Whether all who would be asked there are on the page."""
        seats = [seat for index, seat in enumerate(self.seats) if seat.active and self.spot_of(index) is spot]
        return bool(seats) and all(seat.on_page for seat in seats)

    @property
    def deserted_spots(self) -> list[Spot]:
        """The places, other than its home, where nobody sits or is expected."""
        return [spot for spot in self.spots[1:] if all(seat.place != spot.place for seat in self.listed)]

    @property
    def is_timed(self) -> bool:
        return self.clock_limit > 0 and len(self.people) != 1

    @property
    def is_rated(self) -> bool:
        return self.setup.rated and (self.hinted_late or not self.hinted)

    @property
    def was_helped(self) -> bool:
        """Whether its result says little about how well its people play."""
        return self.hinted or self.undos > 0

    @property
    def allows_hints(self) -> bool:
        return self.setup.hints or self.has_one_person

    @property
    def allows_undo(self) -> bool:
        """The cards stay as they were dealt, so whoever takes a move back knows what is coming."""
        is_in_rated_match = self.setup.rated and self.setup.best_of > 1
        return self.has_one_person and not (self.is_rated or is_in_rated_match or self.tournament)

    @property
    def has_one_person(self) -> bool:
        return sum(seat.person is not None for seat in self.seats) == 1  # Kicking the others does not count.

    @property
    def series_goes_on(self) -> bool:
        is_series = self.setup.best_of > 1 or bool(self.tournament)
        return is_series and max(self.series, default=0) <= self.setup.best_of // 2

    @property
    def ai_to_act(self) -> list[int]:
        awaited = self.game.to_act if self.running else ()
        return [index for index in awaited if not self.seats[index].active or self.seats[index].overdue]

    @property
    def expires_at(self) -> float:
        return self.changed_at + (self.lobby_life if self.stage is Stage.LOBBY else GAME_LIFE)

    def seat_of(self, person: Person | None) -> int | None:
        mine = (index for index, seat in enumerate(self.seats) if seat.person == person and not seat.kicked)
        return next(mine, None) if person else None

    def side_of(self, person: Person | None) -> tuple[int, ...]:
        """In a game. It is empty for someone without a seat."""
        return next((side for side in self.sides if self.seat_of(person) in side), ())

    def spot_at(self, place: Place | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.place == place and not spot.personal), None)

    def home_of(self, index: int) -> Spot:
        """Where a seat's player sat down."""
        return self.spot_at(self.seats[index].place) or self.spots[0]

    def personal_spot(self, person: Person | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.personal and spot.owner == person), None)

    def spot_of(self, index: int) -> Spot:
        """Where a seat's player is asked to move."""
        personal = self.personal_spot(self.seats[index].person)
        return personal if personal and not personal.muted else self.home_of(index)

    def awaited_at(self, spot: Spot) -> list[int]:
        """The people who are to move, and are asked there."""
        in_chat = (i for i in self.game.to_act if self.seats[i].active and not self.seats[i].on_page)
        return [index for index in in_chat if self.spot_of(index) is spot]

    def is_cut_off(self, index: int) -> bool:
        """Whether the platform, and not the player, has taken a seat out of the game."""
        return (
            self.seats[index].person is not None
            and self.spot_of(index).muted
            and not self.spot_of(index).owner
        )

    def game_after(self, index: int, moves: list[str]) -> Game:
        """A copy of the game in which a seat has played these moves."""
        game = self.game.copy()
        for move in moves:
            game.play(index, move)
        return game

    def view(self, index: int | None) -> View:
        """The game as a seat sees it, with its own draft played. None is a spectator."""
        if index is not None and self.seats[index].draft:
            return self.game_after(index, self.seats[index].draft).view(index)
        return self.game.view(index)

    def alarm(self, index: int) -> float | None:
        """When a seat is reminded or, after its reminder, runs out of time. Each takes half of the limit."""
        started = self.seats[index].clock
        if started is None or not (self.is_timed and self.running and index in self.game.to_act):
            return None
        return started + self.clock_limit / 2

    def notify_at(self, index: int) -> float | None:
        """When a seat that was asked silently is notified: with any clock, or none, and before its alarm."""
        seat = self.seats[index]
        if seat.clock is None or not (self.running and index in self.game.to_act):
            return None
        if seat.on_page or not seat.unnotified:
            return seat.clock + PAGE_SECONDS if seat.on_page else None
        return seat.clock + (min(NOTIFY_SECONDS, self.clock_limit / 4) if self.is_timed else NOTIFY_SECONDS)

    def due_at(self) -> float | None:
        if self.stage is Stage.OVER:
            return None
        if self.ai_to_act:
            return self.changed_at  # Due at once, so that the AI starts again after a restart.
        alarms = (when(index) for index in range(len(self.seats)) for when in (self.alarm, self.notify_at))
        return min([self.expires_at, *(alarm for alarm in alarms if alarm is not None)])

    def is_history(self) -> bool:
        return self.stage is Stage.OVER

    def tags(self) -> set[str]:
        tags = {tag("names", seat.person) for seat in self.listed + self.lineup if seat.person}
        tags |= {tag("names", person) for person in self.barred}
        tags |= {tag("names", spot.owner) for spot in self.spots if spot.owner}
        tags |= {tag("in", spot.place.chat_key) for spot in self.spots}
        shown = [spot for spot in self.spots if spot.current and not spot.personal]
        tags |= {tag("at", spot.place) for spot in shown if not spot.aside}
        if self.stage is not Stage.OVER:
            tags |= {tag("beside", spot.place) for spot in shown if spot.aside}
            tags |= {tag("seats", seat.person) for seat in self.seats if seat.person and seat.in_game}
            tags |= {tag("invites", seat.person) for seat in self.invited if seat.person}
            tags |= {tag("queues", seat.person) for seat in self.queue if seat.person}
            tags.add(tag("run by", self.spots[0].place.chat_key))
        if self.watch_code:
            tags.add(tag("watched by", self.watch_code))
        if self.stage is Stage.LOBBY and self.code:
            tags.add(tag("code", self.code))
        return tags
