"""The commands about a game that is over."""

from itertools import islice
from typing import ClassVar

from brloh.chatbots.table.core.commands import EVERYWHERE, PRIVATE, Command, Refusal, Words
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands.base import TableCommand, check_host
from brloh.chatbots.table.play.model import Stage, Status, Table
from brloh.chatbots.table.play.rules import finding, levels

OLDEST_GAME = 500  # Reading that many holds up all tables for about a quarter of a second.


def check_level_open(request: Request, table: Table) -> None:
    if table.is_fixed:
        raise Refusal("level-in-game" if table.stage is Stage.PLAYING else "level-fixed")
    check_host(request, table)


class _AboutPastGame(TableCommand):
    stages = tuple(Stage)
    number: int = 0  # in `history`; 0 is the last game here

    @classmethod
    def read(cls, words: Words) -> Command:
        digits = words.text.strip("#.")
        if words.text and not (digits.isdecimal() and int(digits)):
            raise Refusal("history-unknown")
        return cls(int(digits or 0))

    def candidates(self, request: Request) -> list[Table]:
        if not 0 <= self.number <= OLDEST_GAME:
            raise Refusal("history-too-old", limit=OLDEST_GAME)
        if not self.number:
            return finding.last_game(request)
        return list(islice(finding.past_games(request), self.number - 1, self.number))

    def no_table(self) -> Refusal:
        return Refusal("history-unknown" if self.number else "no-last-game")

    def check(self, request: Request, table: Table) -> None:
        if not (table.verdict and table.dealt):
            raise Refusal("not-over" if table.dealt else "no-last-game")


class Review(_AboutPastGame, name="review"):
    menus = EVERYWHERE
    linked: str = ""  # the table's key, if a link has brought the sender from its group

    @classmethod
    def read(cls, words: Words) -> Command:
        first, rest = words.split()
        return ShareReview.read(rest) if first.means("share") else super().read(words)

    def candidates(self, request: Request) -> list[Table]:
        if not self.linked:
            return super().candidates(request)
        table = request.step.store.get(Table, self.linked)
        if table is None or request.person not in table.people:
            raise Refusal("review-not-yours")
        return [table]


class ShareReview(_AboutPastGame, name="share"):
    """Posts the sender's review in the group where they sat down."""

    def check(self, request: Request, table: Table) -> None:
        super().check(request, table)
        if (index := table.seat_of(request.person)) is None:
            raise Refusal("review-not-yours")
        if table.home_of(index).owner:
            raise Refusal("review-no-group")


class Record(_AboutPastGame, name="record"):
    menus, anonymous, in_help = PRIVATE, True, "never"


class Rematch(TableCommand, name="rematch"):
    """Asks the last game's players to play again. In the lobby that asks, it says yes."""

    menus, stages, several, opens_table = EVERYWHERE, tuple(Stage), "first", True

    def candidates(self, request: Request) -> list[Table]:
        return [table for table in finding.own_tables(request) if asks(request, table)] or finding.last_game(
            request
        )

    def no_table(self) -> Refusal:
        return Refusal("no-last-game")

    def check(self, request: Request, table: Table) -> None:
        step, person, following = request.step, request.person, request.step.store.get(Table, table.following)
        if asks(request, table) or (following and asks(request, following)):
            return
        if table.verdict is None or person not in table.people:
            raise Refusal("place-busy" if person in table.people else "rematch-not-yours")
        if table.night:
            raise Refusal("rematch-night")
        if table.tournament:
            if not table.series_goes_on:
                raise Refusal("rematch-decided")
            return
        if following and table.series_goes_on:
            raise Refusal("already-seated" if following.stage is Stage.LOBBY else "match-went-on")
        places = () if request.sender.private else {spot.place for spot in table.spots}
        for other in finding.tables_of(step, person):
            is_sitting = any(seat.person == person and seat.active for seat in other.seats)
            if other is following or (is_sitting and other.spots[0].place in places):
                raise Refusal("already-seated" if other.stage is Stage.LOBBY else "place-busy")
        if following and following.dealt and person in following.people:
            raise Refusal("stale")


def asks(request: Request, table: Table) -> bool:
    """Whether it is a lobby that waits for the sender's answer."""
    is_asked = any(seat.person == request.person and seat.status is Status.ASKED for seat in table.seats)
    return is_asked and table.stage is Stage.LOBBY


class _LevelStep(TableCommand):
    """In a lobby it changes the set-up, and after a game it asks for a rematch."""

    stages, opens_table, in_help = tuple(Stage), True, "never"
    steps: ClassVar[int]

    def candidates(self, request: Request) -> list[Table]:
        return finding.own_tables(request) or finding.last_game(request)

    def no_table(self) -> Refusal:
        return Refusal("no-last-game")

    def level_after(self, request: Request, table: Table) -> str:
        now = table.level or levels.rivals_level(request.step, table.setup, table.seats)
        if level := levels.level_beside(now, self.steps):
            return level
        raise Refusal(f"level-no-{self.name}" if levels.level_beside(now, 0) else "level-how")

    def check(self, request: Request, table: Table) -> None:
        if table.verdict is None:
            check_level_open(request, table)
        elif (following := request.step.store.get(Table, table.following)) and asks(request, following):
            check_level_open(request, following)
        elif not levels.has_ai_rival(table):
            raise Refusal("level-no-ai")
        elif table.series_goes_on or table.tournament:
            raise Refusal("level-fixed")
        else:
            Rematch().check(request, table)
        self.level_after(request, table)


class Easier(_LevelStep, name="easier"):
    steps = -1


class Harder(_LevelStep, name="harder"):
    steps = 1
