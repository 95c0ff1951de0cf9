"""A table, from its lobby to its verdict."""

from enum import StrEnum
from typing import Annotated, Any

from pydantic import BaseModel, Field, PlainSerializer, PlainValidator, ValidationInfo

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table.core.documents import DAY, HOUR, Document, tag
from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.table.play.model.decision import Decision, Half
from brloh.chatbots.table.play.model.seat import Channel, Seat, Status
from brloh.chatbots.table.play.model.setup import Setup
from brloh.chatbots.table.play.model.spot import Showing, Spot
from brloh.chatbots.table.play.model.verdict import Side, Verdict
from brloh.engine import Game, View

LOBBY_LIFE = HOUR
GAME_LIFE = 14 * DAY  # without a move
SLOW_CLOCK = HOUR  # With this much time for a move, nobody has to stay at the table, and nights do not count.
AWAKE_SECONDS = HOUR // 2  # For so long after doing something, a person may be notified even at night.
PAGE_SECONDS = 60  # Then someone who has not moved on the page is asked in the chat.
NOTIFY_SECONDS = 30  # Then someone who was asked by a silent edit, and has not moved, is notified after all.

Record = dict[str, Any]


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Call(BaseModel):
    """A lobby's request to start, which is met as soon as everyone is ready."""

    at: float
    wait: int = 0  # seconds after which a side that has not answered is a no-show; 0 if it never is
    remind_at: float | None = None  # when those who came are told that the wait is over
    punctual: set[int] = set()  # the seats that answered within the wait, and have not left

    @classmethod
    def waiting(cls, now: float, wait: int) -> "Call":
        return cls(at=now, wait=wait, remind_at=now + wait)


class Pause(BaseModel):
    """A player's break or, without `by`, a sleep from which only everyone's agreement wakes the game."""

    since: float
    by: int | None = None
    asked_at: float | None = None  # when somebody wanted to play on, and the others were asked


def _read_game(record: Record, table: ValidationInfo) -> Game | Record:
    """A finished game is replayed only when it is looked at, since `forget` may load thousands."""
    return record if table.data.get("verdict") and isinstance(record, dict) else Game.from_record(record)


StoredGame = Annotated[
    Game | Record,
    PlainValidator(_read_game),
    PlainSerializer(lambda game: game.record() if isinstance(game, Game) else game),
]


class Table(Document):
    kind = "table"
    setup: Setup = Setup()
    host: Person | None
    spots: list[Spot]  # The first is its home, whose chat sets the clock.
    seats: list[Seat]  # in a lobby only people's, unless a match has fixed them all
    queue: list[Seat] = []  # people who wait for the next game
    barred: list[Person] = []  # kicked, and may not sit down again
    changed_at: float  # when the decision began, or the lobby last changed
    code: str = ""  # lets other chats join the lobby
    watch_code: str = ""  # opens its page
    call: Call | None = None

    previous: str = ""  # the key of the game that this one follows
    following: str = ""  # the key of the newest table that was opened to follow it
    tournament: str = ""  # the key of the tournament that it is played for
    night: str = ""  # the key of the game night that it is played at
    series: list[int] = []  # games won by each side; in a lobby, only if a match has fixed the sides

    verdict: Verdict | None = None
    dealt: StoredGame | None = None
    decision: Decision = Field(default_factory=Decision)
    announced: int = -1  # the number of the last decision that people were told of
    pause: Pause | None = None
    offers: dict[int, float] = {}  # when each seat offered, or agreed, to call the game off
    ai_seed: int = 0
    level: str = ""  # of the AI rivals in this game
    clock_limit: int = 0
    calendar: Calendar = Calendar()  # its home chat's
    unfolded: bool = False  # The lobby shows all its buttons.
    teaching: bool = False  # It is somebody's first game, so boards carry tips.
    keyboard: bool = False  # like the chat's, but for this game only, because a panel did not show
    hints: int = 0  # how many were given
    undos: int = 0  # how many moves were taken back
    undo_points: list[int] = []  # the numbers of the moves that `undo` goes back to, the next one last
    stand_ins: list[int] = []  # the numbers of the moves that the AI made for people

    @property
    def stage(self) -> Stage:
        return Stage.OVER if self.verdict else Stage.LOBBY if self.dealt is None else Stage.PLAYING

    @property
    def running(self) -> bool:
        return self.dealt is not None and self.verdict is None and self.pause is None

    @property
    def game(self) -> Game:
        assert self.dealt is not None
        if isinstance(self.dealt, dict):
            self.dealt = Game.from_record(self.dealt)
        return self.dealt

    def game_after(self, index: int, moves: list[str]) -> Game:
        """A copy of the game in which a seat has played these moves."""
        game = self.game.copy()
        for move in moves:
            game.play(index, move)
        return game

    def view(self, index: int | None) -> View:
        """The game as a seat sees it, with its own draft played. None is a spectator."""
        if index is not None and (draft := self.decision.draft(index)):
            return self.game_after(index, draft).view(index)
        return self.game.view(index)

    @property
    def ai_to_act(self) -> list[int]:
        awaited, clocks = self.game.to_act if self.running else (), self.decision.clocks
        return [index for index in awaited if not self.seats[index].active or clocks[index].half is Half.OVER]

    @property
    def is_prompted(self) -> bool:
        """Whether it waits only for people, and they have been told so."""
        return self.running and self.announced == self.decision.number and not self.ai_to_act

    # People and sides

    @property
    def people(self) -> list[Person]:
        return [seat.person for seat in self.seats if seat.person and seat.status is not Status.REMOVED]

    def seat_of(self, person: Person | None) -> int | None:
        own = (
            i
            for i, seat in enumerate(self.seats)
            if seat.person == person and seat.status is not Status.REMOVED
        )
        return next(own, None) if person else None

    @property
    def is_fixed(self) -> bool:
        """Whether every seat has its place: after the deal, or before it in a match or a tournament."""
        return bool(self.series)

    @property
    def sides(self) -> tuple[Side, ...]:
        """Partners sit opposite."""
        count = len(self.series)
        return tuple(tuple(range(side, len(self.seats), count)) for side in range(count))

    @property
    def rivals(self) -> tuple[Side, ...]:
        """The sides that can win. In a tournament, a third only fills the table."""
        return self.sides[:2] if self.tournament else self.sides

    def side_of(self, index: int) -> Side:
        return self.sides[index % len(self.series)]

    @property
    def is_between_people(self) -> bool:
        """Whether people have, or had, seats on at least two sides."""
        return sum(any(self.seats[index].person for index in side) for side in self.sides) > 1

    @property
    def series_goes_on(self) -> bool:
        is_series = self.setup.best_of > 1 or bool(self.tournament)
        return is_series and max(self.series, default=0) < self.setup.wins_needed

    # Places

    @property
    def open_spots(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.is_current and not spot.muted]

    @property
    def board_spots(self) -> list[Spot]:
        return [spot for spot in self.open_spots if spot.gets_boards and not self.is_on_page(spot)]

    def is_on_page(self, spot: Spot) -> bool:
        """Whether all who would be asked there are on the page."""
        if all(seat.channel is not Channel.PAGE for seat in self.seats):
            return False
        seats = [seat for index, seat in enumerate(self.seats) if seat.active and self.spot_of(index) is spot]
        return bool(seats) and all(seat.channel is Channel.PAGE for seat in seats)

    def spot_at(self, place: Place | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.place == place and not spot.is_personal), None)

    def personal_spot(self, person: Person | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.is_personal and spot.owner == person), None)

    def home_of(self, index: int) -> Spot:
        """Where a seat's player sat down."""
        return self.spot_at(self.seats[index].place) or self.spots[0]

    def spot_of(self, index: int) -> Spot:
        """Where a seat's player is asked to move, unless they are on the page."""
        personal = self.personal_spot(self.seats[index].person)
        return personal if personal and not personal.muted else self.home_of(index)

    def awaited_at(self, spot: Spot) -> list[int]:
        """The people who are to move, and are asked there."""
        seats = ((index, self.seats[index]) for index in self.game.to_act)
        return [i for i, s in seats if s.active and s.channel is not Channel.PAGE and self.spot_of(i) is spot]

    # Time

    @property
    def is_timed(self) -> bool:
        return self.clock_limit > 0 and len(self.people) > 1

    @property
    def is_fast(self) -> bool:
        return self.is_timed and self.clock_limit < SLOW_CLOCK

    def after(self, start: float, seconds: float) -> float:
        """When so much time will have run on this table's clock."""
        return start + seconds if self.is_fast else self.calendar.after_daytime(start, seconds)

    @property
    def expires_at(self) -> float:
        if self.dealt is not None:
            return self.changed_at + GAME_LIFE
        return self.changed_at + LOBBY_LIFE + (self.call.wait if self.call else 0)

    def alarm(self, index: int) -> float | None:
        """When an awaited seat is reminded or, after that, runs out of time. Each takes half of the limit."""
        started = self.decision.clocks[index].started
        return self.after(started, self.clock_limit / 2) if started is not None and self.is_timed else None

    def notify_at(self, index: int) -> float | None:
        """When an awaited seat that was asked silently is notified: with any clock, and before its alarm."""
        clock, seat = self.decision.clocks[index], self.seats[index]
        if clock.started is None or not (clock.silent or seat.channel is Channel.PAGE):
            return None
        if seat.channel is Channel.PAGE:
            return clock.started + PAGE_SECONDS
        due = clock.started + min(NOTIFY_SECONDS, self.clock_limit / 4 if self.is_timed else NOTIFY_SECONDS)
        return due if due - seat.seen_at < AWAKE_SECONDS else self.calendar.daytime(due)

    def due_at(self) -> float | None:
        if self.verdict:
            return None
        if self.ai_to_act:
            return self.changed_at  # Due at once, so that the AI starts again after a restart.
        awaited, call = self.game.to_act if self.running else (), self.call
        times = [when(index) for index in awaited for when in (self.alarm, self.notify_at)]
        times.append(call.remind_at if call else None)
        return min([self.expires_at, *(time for time in times if time is not None)])

    def is_history(self) -> bool:
        return self.verdict is not None

    def tags(self) -> set[str]:
        named = {*(seat.person for seat in self.seats + self.queue), *(spot.owner for spot in self.spots)}
        tags = {tag("names", person) for person in named.union(self.barred, [self.host]) if person}
        tags |= {tag("in", spot.place.chat_key) for spot in self.spots}
        tags |= {tag("at", spot.place) for spot in self.spots if spot.showing is Showing.BOARD}
        if self.verdict is None:
            tags |= {tag("beside", spot.place) for spot in self.spots if spot.showing is Showing.ASIDE}
            tags |= {tag("seats", seat.person) for seat in self.seats if seat.person and seat.in_game}
            tags |= {tag("queues", seat.person) for seat in self.queue if seat.person}
            tags.add(tag("run by", self.spots[0].place.chat_key))
        if self.watch_code:
            tags.add(tag("watched by", self.watch_code))
        if self.code and self.stage is Stage.LOBBY:
            tags.add(tag("code", self.code))
        return tags
