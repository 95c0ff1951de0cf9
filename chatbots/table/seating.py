"""How many seats a table has, who partners whom, and where everyone sits."""

import random

from brloh.chatbots.contract.addresses import Person, Place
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
    people, size = table.seats, table_size(table.setup, table.seats)
    assert size is not None, "every change to a lobby checks that its people fit"
    ais = [Seat(name=name) for name in ai_names(seat.name for seat in people)[: size - len(people)]]
    if not table.setup.teams:
        return people + ais
    pairs = [(seat, ais.pop(0)) for seat in people if seat.partner == "ai"]
    pairs += [(a, b) for a in people for b in people if a.partner == b.ticket and a.ticket < b.ticket]
    rest = [seat for seat in people if seat.partner is None] + ais
    rng.shuffle(rest)
    pairs += zip(rest[::2], rest[1::2], strict=True)
    return [pair[side] for side in (0, 1) for pair in pairs]


def rematch_seats(old: Table, caller: Person, callers_place: Place) -> list[Seat]:
    """A finished game's seats, with an AI for whoever has gone. In a series the absent keep theirs."""
    places = [spot.place for spot in old.spots if spot.current]
    spare_names = iter(ai_names(seat.name for seat in old.seats))
    seats = []
    for seat in old.seats:
        place, away = (callers_place, False) if seat.person == caller else (seat.place, seat.away)
        gone = seat.kicked or (away and not old.series_goes_on) or place not in places
        if seat.person and not gone:
            seats.append(Seat(name=seat.name, person=seat.person, handle=seat.handle, place=place, away=away))
        else:
            seats.append(Seat(name=next(spare_names) if seat.place else seat.name))
    return seats
