"""How many seats a table has, who partners whom, and where everyone sits."""

import random
from collections.abc import Iterable

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.model import Partner, Seat, Setup, Table
from brloh.chatbots.text.names import ai_names
from brloh.engine import GAMES

SERIES_LENGTHS = (1, 3, 5)


def seat_counts(setup: Setup) -> list[int]:
    if not setup.game:
        return sorted({count for info in GAMES.values() for count in info.players})
    info = GAMES[setup.game]
    return list(info.team_sizes if setup.teams else info.players)


def table_size(setup: Setup, seats: list[Seat]) -> int | None:
    """How many seats would be dealt. None if these people, and the AI partners they want, do not fit."""
    needed = len(seats) + sum(setup.teams and seat.partner == "ai" for seat in seats)
    counts = [setup.players] if setup.players else seat_counts(setup)
    return next((count for count in counts if count >= needed), None)


def has_room(table: Table, seat: Seat) -> bool:
    """Whether one more fits in a lobby, beside those for whom it keeps a seat."""
    return not table.lineup and table_size(table.setup, [*table.seats, *table.invited, seat]) is not None


def with_partner(seats: list[Seat], ticket: int, partner: Partner) -> list[Seat]:
    """Copies of a lobby's seats, in which the one with `ticket` has `partner` in place of any earlier one."""

    def partner_of(seat: Seat) -> Partner:
        if seat.ticket == ticket:
            return partner
        if seat.ticket == partner:
            return ticket
        return None if seat.partner == ticket else seat.partner

    return [seat.model_copy(update={"partner": partner_of(seat)}) for seat in seats]


def first_seats(table: Table, rng: random.Random) -> list[Seat]:
    """A lobby's people, with an AI in every empty seat. Partners sit opposite."""
    if table.lineup:
        return _lineup_seats(table)
    people, size = table.seats, table_size(table.setup, table.seats)
    assert size is not None, "every change to a lobby checks that its people fit"
    ais = [Seat(name=name) for name in ai_names(seat.name for seat in people)[: size - len(people)]]
    if not table.setup.teams:
        return people + ais
    pairs = [(seat, ais.pop(0)) for seat in people if seat.partner == "ai"]
    pairs += [
        (a, b)
        for a in people
        for b in people
        if (a.partner, a.ticket) == (b.ticket, b.partner) and a.ticket < b.ticket
    ]
    rest = [seat for seat in people if seat.partner != "ai" and not _has_partner(seat, people)] + ais
    rng.shuffle(rest)
    pairs += zip(rest[::2], rest[1::2], strict=True)
    return [pair[side] for side in (0, 1) for pair in pairs]


def is_ready(table: Table) -> bool:
    """Whether someone has come from each side of a lineup that has people."""
    expected = [side for side in table.rivals if any(table.lineup[index].person for index in side)]
    return sides_present(table) == expected


def sides_present(table: Table) -> list[tuple[int, ...]]:
    """The sides of a lineup from which a person has come."""
    return [side for side in table.rivals if any(table.lineup[i].person in table.people for i in side)]


def numbered(seats: Iterable[Seat]) -> list[Seat]:
    """Seats for a new lobby."""
    return [seat.for_next_game().model_copy(update={"ticket": n}) for n, seat in enumerate(seats, 1)]


def match_lineup(old: Table) -> list[Seat]:
    """A match's seats for its next game, with an AI for whoever was removed."""
    spare_names = iter(ai_names(seat.name for seat in old.seats))
    return numbered(Seat(name=next(spare_names)) if seat.kicked else seat for seat in old.seats)


def rematch_list(old: Table, caller: Person) -> list[Seat]:
    """Whom a rematch asks, in the order of their claim to a seat. Pairs stay together."""
    seats = numbered([*old.seats, *old.queue])
    for first, second in old.sides if old.setup.teams else ():
        for seat, other in ((seats[first], seats[second]), (seats[second], seats[first])):
            if seat.person and (other.person or not old.queue):  # An AI makes room for the queue.
                seats = with_partner(seats, seat.ticket, other.ticket if other.person else "ai")
    stayed = [
        seat
        for seat, before in zip(seats, old.seats, strict=False)
        if seat.person and (seat.person == caller or before.active or before.conceded)
    ]
    return sorted([*seats[len(old.seats) :], *stayed], key=lambda seat: seat.person != caller)


def _lineup_seats(table: Table) -> list[Seat]:
    """The AI holds the seat of anyone who has not come."""
    present = {seat.person: seat for seat in table.seats}

    def held(seat: Seat) -> Seat:
        absent = {"away": True, "late": True, "kicked": seat.person in table.barred}
        return seat.model_copy(update=absent if seat.person else {})

    return [present.get(seat.person) or held(seat) for seat in table.lineup]


def _has_partner(seat: Seat, people: list[Seat]) -> bool:
    return any(other.ticket == seat.partner and other.partner == seat.ticket for other in people)
