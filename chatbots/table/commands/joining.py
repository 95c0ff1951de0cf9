"""Getting a seat: `join` in a lobby, by a code or during a game, and the host's `accept`."""

import random
import re

from brloh.chatbots.table import announce, lobbies, seating, spots, transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Partner, Seat, Stage, Table, tag
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import find_name, safe_text
from brloh.engine.words import fold

TABLES_FOR_A_PERSON = 20
TABLES_IN_ALL = 50_000
LONGEST_QUEUE = 12
CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike
CODE_LENGTH = 16  # 79 bits


def new_code(rng: random.Random) -> str:
    return "".join(rng.choices(CODE_LETTERS, k=CODE_LENGTH))


def read_code(text: str) -> str | None:
    """A code as it is typed, or at the end of a pasted link."""
    code = re.sub(r"[\s-]", "", fold(text).rpartition("=")[2])
    return code if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS) else None


def join(request: Request, text: str) -> None:
    if code := read_code(text):
        _join_by_code(request, code)
        return
    if text and not request.chosen and not request.has_live_table():
        raise Refusal("code-unknown")
    table = _table_to_join(request)
    if table.stage is Stage.LOBBY:
        sit_down(request, table, text)
    elif text:
        raise Refusal("no-words", command="/join")
    else:
        _join_game(request, table)


def sit_down(request: Request, table: Table, text: str = "") -> None:
    """Take a seat in a lobby, or a place in its queue. `text` may name a partner."""
    first, _, rest = text.partition(" ")
    index, wants_partner = table.seat_of(request.sender.person), bool(text or request.mentions)
    if index is not None and not wants_partner:
        raise Refusal("already-seated")
    me = _new_seat(request, table) if index is None else table.seats[index]
    if index is None and not _has_seat_for(table, me):
        _enqueue(request, table, me)
        lobbies.update(request.step, table)
        return
    people = [*table.seats, me] if index is None else table.seats
    if wants_partner:
        people = _with_partner(request, table, people, me, rest if fold(first) in spellings("with") else text)
    transitions.deal_if_all_came(request.step, table, people)
    request.report_seated()


def accept(request: Request, text: str) -> None:
    """The host gives an AI's seat to someone in the queue, as in `accept` or `accept Eva for Bruno`."""
    table = request.game_table()
    if request.sender.person != table.host:
        raise Refusal("host-accepts", host=table.host_name) if table.host else Refusal("tournament-table")
    free = [index for index, seat in enumerate(table.seats) if seat.person is None]
    if not table.queue or not free:
        raise Refusal("accept-nobody" if free else "accept-no-seat")
    latecomer, index = _read_acceptance(request, table, text, free[0])
    if latecomer is None or index is None or index not in free:
        listed = request.audience.catalogue.listed
        raise Refusal(
            "accept-whom",
            names=listed([seat.name for seat in table.queue], "or"),
            ai=table.seats[free[0]].name,
        )
    transitions.take_over(request.step, table, index, latecomer)


def split_replacement(text: str) -> tuple[str, str]:
    """The two names of "NEW for OLD". Either may be missing."""
    new, *old = re.split(rf"(?:^|\s)(?:{'|'.join(spellings('instead'))})\s", text, maxsplit=1, flags=re.I)
    return new, "".join(old)


def _read_acceptance(request: Request, table: Table, text: str, first: int) -> tuple[Seat | None, int | None]:
    """Who gets which seat. Unless they are named, the first in the queue gets the `first` free one."""
    if tapped := re.fullmatch(r"#(\d+) #(\d+)", text):
        return next((seat for seat in table.queue if seat.ticket == int(tapped[1])), None), int(tapped[2])
    who, ai = split_replacement(text)
    position = request.named_seat(table.queue, who)
    if position is None and not (who or request.mentions):
        position = 0
    index = find_name(ai, [seat.name for seat in table.seats]) if ai else first
    return None if position is None else table.queue[position], index


def check_table_limits(request: Request) -> None:
    if len(request.step.tables_of(request.sender.person)) >= TABLES_FOR_A_PERSON:
        raise Refusal("too-many-tables", limit=TABLES_FOR_A_PERSON)
    if request.step.store.live_tables() >= TABLES_IN_ALL:
        raise Refusal("server-full")


def _table_to_join(request: Request) -> Table:
    """One that waits for the sender, or else their own, or else a lobby with room, or else the first."""
    person, own = request.sender.person, request.own_tables()
    waiting = [
        table
        for table in own
        if any(s.person == person for s in table.invited + [s for s in table.seats if s.away])
    ]
    seated = [table for table in own if person in table.people]
    open_lobbies = [
        table
        for table in request.live_tables()
        if table.stage is Stage.LOBBY and seating.has_room(table, request.new_seat([]))
    ]
    tables = waiting or seated or open_lobbies or [request.live_table()]
    if len(tables) > 1:
        request.ask_which(tables)
    return tables[0]


def _join_game(request: Request, table: Table) -> None:
    step, index = request.step, table.seat_of(request.sender.person)
    if index is None:
        me = _new_seat(request, table)
        _enqueue(request, table, me)
        if table.seat_of(table.host) is not None and any(seat.person is None for seat in table.seats):
            announce.latecomer(step, table, me)
        request.report_seated()
    elif table.seats[index].conceded:
        raise Refusal("has-conceded")
    elif table.seats[index].away:
        transitions.come_back(step, table, index, request.sender.place)
    elif table.paused_by is not None:
        transitions.resume(step, table, index)
    else:
        raise Refusal("already-seated")


def _join_by_code(request: Request, code: str) -> None:
    step, place = request.step, request.sender.place
    table = next(iter(step.store.find(Table, tag("code", code))), None)
    if table is None:
        raise Refusal("code-unknown")
    if table.seat_of(request.sender.person) is not None:
        raise Refusal("code-own")
    me = _new_seat(request, table)
    if not _has_seat_for(table, me):
        raise Refusal("lobby-full")
    is_new_place = table.spot_at(place) is None
    if is_new_place:
        spots.add(step, table, request.new_spot())
    lobbies.update(step, table, seats=[*table.seats, me], repost_at=[place] if is_new_place else [])
    request.report_seated()


def _new_seat(request: Request, table: Table) -> Seat:
    """The one that is kept for the sender, if there is one."""
    if request.sender.person in table.barred:
        raise Refusal("was-kicked")
    check_table_limits(request)
    kept = (seat for seat in table.invited + table.queue if seat.person == request.sender.person)
    return next(kept, None) or request.new_seat(table.listed + table.lineup)


def _has_seat_for(table: Table, seat: Seat) -> bool:
    return seat in table.invited or seating.has_room(table, seat)


def _enqueue(request: Request, table: Table, seat: Seat) -> None:
    if table.tournament:
        raise Refusal("tournament-table")
    if seat in table.queue:
        raise Refusal("queued", name=seat.name, position=table.queue.index(seat) + 1)
    if len(table.queue) >= LONGEST_QUEUE:
        raise Refusal("queue-full")
    lobbies.enqueue(table, seat)
    request.reply(request.say("queued", name=seat.name, position=len(table.queue)))


def _with_partner(request: Request, table: Table, people: list[Seat], me: Seat, wish: str) -> list[Seat]:
    if not table.setup.teams or table.lineup:
        raise Refusal("partner-fixed" if table.lineup else "partner-no-pairs")
    people = seating.with_partner(people, me.ticket, _read_partner(request, people, me, wish))
    if seating.table_size(table.setup, people) is None:
        raise Refusal("partner-no-room")
    return people


def _read_partner(request: Request, people: list[Seat], me: Seat, wish: str) -> Partner:
    if fold(wish) in spellings("ai"):
        return "ai"
    if fold(wish) in spellings("anyone"):
        return None
    tickets = [f"#{seat.ticket}" for seat in people]  # as the buttons name them
    index = tickets.index(wish) if wish in tickets else request.named_seat(people, wish)
    if index is None:
        raise Refusal("partner-unknown" if wish else "partner-whom", name=safe_text(wish))
    other = people[index]
    if other is me:
        raise Refusal("partner-self")
    if other.partner not in (None, me.ticket):
        raise Refusal("partner-taken", name=other.name)
    return other.ticket
