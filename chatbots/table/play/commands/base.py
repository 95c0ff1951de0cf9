"""What all commands about a table have, and the checks that they share."""

from typing import ClassVar, Literal

from brloh.chatbots.table.core.commands import Command, Refusal
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Stage, Status, Table
from brloh.chatbots.table.play.rules import finding, readiness, seating

LIVE = (Stage.LOBBY, Stage.PLAYING)
TABLES_FOR_A_PERSON = 20
TABLES_IN_ALL = 50_000
_WRONG_STAGE = {Stage.LOBBY: "not-dealt", Stage.PLAYING: "already-dealt", Stage.OVER: "stale"}


class TableCommand(Command):
    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING,)
    several: ClassVar[Literal["ask", "each", "first"]] = "ask"  # if it is possible at several candidates

    def candidates(self, request: Request) -> list[Table]:
        """The tables that it may mean, when no button says which."""
        return finding.own_tables(request) or finding.live_tables(request)

    def no_table(self) -> Refusal:
        return Refusal("no-table")

    def check(self, request: Request, table: Table) -> None:
        """Raises `Refusal`. It changes nothing, and looks at no secret of anyone but the sender."""

    def refusal(self, request: Request, table: Table) -> Refusal | None:
        """None if the command is possible now."""
        if table.stage not in self.stages:
            return Refusal(_WRONG_STAGE[table.stage])
        try:
            self.check(request, table)
        except Refusal as refusal:
            return refusal
        return None


def seat_at(request: Request, table: Table) -> int:
    if (index := table.seat_of(request.person)) is None:
        raise Refusal("not-in-lobby" if table.stage is Stage.LOBBY else "not-playing")
    return index


def seat_in_game(request: Request, table: Table) -> int:
    if not (seat := table.seats[index := seat_at(request, table)]).in_game:
        raise Refusal("has-conceded" if seat.status is Status.CONCEDED else "was-kicked")
    return index


def active_seat(request: Request, table: Table) -> int:
    if not table.seats[index := seat_in_game(request, table)].active:
        raise Refusal(
            "not-ready-yet" if table.stage is Stage.LOBBY else "is-paused" if table.pause else "seat-held"
        )
    return index


def running_seat(request: Request, table: Table) -> int:
    index = active_seat(request, table)
    if table.pause:
        raise Refusal("is-paused")
    return index


def is_in_charge(request: Request, table: Table) -> bool:
    """Whether the sender is the host, or an admin of the chat where the table began."""
    at_home = table.spots[0].place.chat_key == request.sender.place.chat_key
    return request.person == table.host or (request.admin and at_home)


def for_the_host(request: Request, table: Table, key: str = "host-sets-up") -> Refusal:
    """The refusal for someone who is not the host. `key` is its message."""
    if (index := table.seat_of(table.host)) is None:
        return Refusal("tournament-table")
    return Refusal(key, host=seating.names_of(request.step, table.seats, request.audience.catalogue)[index])


def check_host(request: Request, table: Table, key: str = "host-sets-up") -> None:
    if request.person != table.host:
        raise for_the_host(request, table, key)


def check_free(request: Request, table: Table) -> None:
    if table.is_timed and readiness.is_busy(request.step, table, request.person):
        raise Refusal("busy-elsewhere")


def check_table_limits(request: Request) -> None:
    if len(finding.tables_of(request.step, request.person)) >= TABLES_FOR_A_PERSON:
        raise Refusal("too-many-tables", limit=TABLES_FOR_A_PERSON)
    if request.step.store.live_tables() >= TABLES_IN_ALL:
        raise Refusal("server-full")
