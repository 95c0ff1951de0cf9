"""The commands that get a game going."""

import random
import re
from typing import Literal

from brloh.chatbots.table.core.commands import EVERYWHERE, GROUPS, Command, Refusal, Who, Words
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands.after import Easier, Harder, check_level_open
from brloh.chatbots.table.play.commands.base import LIVE, TableCommand, check_free, check_host, seat_at
from brloh.chatbots.table.play.commands.presence import Resume
from brloh.chatbots.table.play.commands.setup_words import SetUp, checked_clock, read_clock
from brloh.chatbots.table.play.model import Stage, Status, Table
from brloh.chatbots.table.play.rules import finding, readiness, seating
from brloh.chatbots.table.play.rules.readiness import Hindrance
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold

LONGEST_QUEUE = 12
PARTNER_SECONDS = 5 * 60  # for a rival's partner to come to a fixture, before it can be dealt without them
CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike
CODE_LENGTH = 16  # 79 bits


def new_code(rng: random.Random) -> str:
    return "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))


def read_code(text: str) -> str | None:
    """A code as it is typed, or at the end of a pasted link."""
    code = re.sub(r"[\s-]", "", fold(text).rpartition("=")[2])
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def _occupied(request: Request) -> list[Table]:
    """The tables of this place at which the sender is sitting now."""
    tables = (table for table in finding.live_tables(request) if table.spot_at(request.sender.place))
    return [table for table in tables if any(s.person == request.person and s.active for s in table.seats)]


class New(SetUp, TableCommand, name="new"):
    """Opens a table, or changes the set-up of the sender's lobby."""

    menus, stages, several, opens_table = EVERYWHERE, LIVE, "first", True
    another: bool = False  # although a lobby here has room

    @classmethod
    def read(cls, words: Words) -> "New":
        typed = fold(words.text).split()
        kept = [word for word in typed if word not in spellings("another")]
        return cls.of_words(" ".join(kept), words, another=kept != typed)

    def candidates(self, request: Request) -> list[Table]:
        return _occupied(request)

    def check(self, request: Request, table: Table) -> None:
        if table.is_fixed:
            raise Refusal("stale" if request.chosen else "place-busy")
        check_host(request, table)


class Invite(SetUp, TableCommand, name="invite"):
    """Gives a lobby a code. Without a lobby it opens one, so that two friends need no group."""

    menus, stages, several, opens_table = EVERYWHERE, (Stage.LOBBY,), "first", True

    @classmethod
    def read(cls, words: Words) -> "Invite":
        return cls.of_words(words.text, words)

    def candidates(self, request: Request) -> list[Table]:
        return [table for table in _occupied(request) if not (table.is_fixed and request.sender.private)]

    def check(self, request: Request, table: Table) -> None:
        seat_at(request, table)
        if table.is_fixed:
            raise Refusal("partner-fixed")
        if self.wishes:
            check_host(request, table)


class Level(TableCommand, name="level"):
    """Without words it offers the levels. With a level it is `new`."""

    stages, opens_table = LIVE, True

    @classmethod
    def read(cls, words: Words) -> Command:
        if words.means("command-easier", "command-harder"):
            return Easier() if words.means("command-easier") else Harder()
        return New.of_words(f"level {words.text}", words) if words.text else cls()

    def candidates(self, request: Request) -> list[Table]:
        return finding.own_tables(request)

    def no_table(self) -> Refusal:
        return Refusal("level-how")

    def check(self, request: Request, table: Table) -> None:
        check_level_open(request, table)


class Unfold(TableCommand, name="unfold"):
    """Shows all of a lobby's buttons, or with `off` only the few again."""

    stages = (Stage.LOBBY,)
    off: bool = False

    def check(self, request: Request, table: Table) -> None:
        seat_at(request, table)


class SetClock(TableCommand, name="clock"):
    stages = LIVE
    seconds: int | None = None  # None offers some

    @classmethod
    def read(cls, words: Words) -> "SetClock":
        return cls(read_clock(words.text) if words.text else None)

    def check(self, request: Request, table: Table) -> None:
        check_host(request, table)
        checked_clock(self.seconds or 0)
        if table.stage is Stage.PLAYING and len(table.people) == 1:
            raise Refusal("clock-alone")


class JoinByCode(Command, name="join-code"):
    opens_table = True
    code: str


class Join(TableCommand, name="join"):
    """Takes a seat or a place in the queue, says that the sender is ready, or takes their seat back."""

    menus, stages = GROUPS, LIVE
    partner: Literal["", "person", "ai", "anyone"] = ""
    who: Who = ""

    @classmethod
    def read(cls, words: Words) -> Command:
        if code := read_code(words.text):
            return JoinByCode(code)
        first, rest = words.split()
        wish = rest if first.means("with") else words
        if wish.means("ai", "anyone"):
            return cls("ai" if wish.means("ai") else "anyone")
        return cls("person", wish.who) if words.text or words.has_mention else cls()

    def candidates(self, request: Request) -> list[Table]:
        """Those that wait for the sender, or else their own, or else a lobby with room, or else the first."""
        own, tables = finding.own_tables(request), finding.live_tables(request)
        waiting = [table for table in own if not table.seats[seat_at(request, table)].active]
        lobbies = [table for table in tables if table.stage is Stage.LOBBY and seating.has_room(table)]
        called = [table for table in own if table.stage is Stage.LOBBY and table in waiting]
        return called or [table for table in own if table not in waiting] or lobbies or waiting or tables[:1]

    def no_table(self) -> Refusal:
        return Refusal("code-unknown") if self.partner == "person" else super().no_table()

    def check(self, request: Request, table: Table) -> None:
        index = table.seat_of(request.person)
        if self.partner and table.stage is Stage.PLAYING:
            raise Refusal("no-words", command="/join")
        if self.partner and (table.is_fixed or not table.setup.teams):
            raise Refusal("partner-fixed" if table.is_fixed else "partner-no-pairs")
        if index is None:
            _check_newcomer(request, table)
        elif table.stage is Stage.PLAYING and not (table.running and table.seats[index].active):
            Resume().check(request, table)
        elif table.stage is Stage.PLAYING or not (
            self.partner or readiness.hindrance(request.step, table, index)
        ):
            raise Refusal("already-seated")


def _check_newcomer(request: Request, table: Table) -> None:
    queue = [seat.person for seat in table.queue]
    if request.person in table.barred or any(seat.person == request.person for seat in table.seats):
        raise Refusal("was-kicked")
    if table.stage is Stage.LOBBY and seating.has_room(table):
        return
    if table.tournament:
        raise Refusal("tournament-table")
    if request.person in queue:
        raise Refusal("queued", name=request.name, position=queue.index(request.person) + 1)
    if len(queue) >= LONGEST_QUEUE:
        raise Refusal("queue-full")


class Deal(TableCommand, name="deal"):
    """Starts the game. It asks whoever is not ready, and said again it starts without them."""

    menus, stages = GROUPS, (Stage.LOBBY,)

    def check(self, request: Request, table: Table) -> None:
        step, index = request.step, seat_at(request, table)
        if not table.setup.game:
            raise Refusal("no-game-picked")
        check_free(request, table)
        if table.call and readiness.hindrance(step, table, index) is Hindrance.UNREACHABLE:
            raise Refusal("deal-unreachable")
        if table.is_fixed:
            there = {table.side_of(index), *readiness.sides_present(step, table)}
            missing = set(readiness.sides_expected(table)) - there
            if missing and (len(there) < 2 or missing - set(readiness.no_shows(step, table))):
                raise Refusal("side-missing")
            is_new = table.tournament and table.call and step.now < table.call.at + PARTNER_SECONDS
            rivals = (other for other in range(len(table.seats)) if other not in table.side_of(index))
            if is_new and any(table.seats[other].status is Status.ASKED for other in rivals):
                raise Refusal("rivals-partner-missing", time=request.audience.duration(PARTNER_SECONDS))
