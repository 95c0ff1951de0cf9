"""How many seats a table has, who partners whom, where everyone sits, and what they are called."""

import random
from collections.abc import Iterable, Sequence

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.core.commands import Who
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Channel, Partner, Seat, Setup, Status, Table
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.names import ai_names, distinct_name


def names_of(step: Step, seats: Iterable[Seat], say: Catalogue) -> list[str]:
    """Of two that share a name, the later gets a number."""
    names: list[str] = []
    for seat in seats:
        name = profile_of(step, seat.person).shown_name(say) if seat.person else seat.ai_name
        names.append(distinct_name(name, names))
    return names


def named_seat(request: Request, seats: Sequence[Seat], who: Who) -> int | None:
    if isinstance(who, int):
        return next((index for index, seat in enumerate(seats) if seat.ticket == who), None)
    names = names_of(request.step, seats, request.audience.catalogue)
    return request.named(who, [seat.person for seat in seats], names)


def new_seat(request: Request, others: Sequence[Seat]) -> Seat:
    return Seat(person=request.person, place=request.sender.place, ticket=_next_ticket(others))


def new_ais(step: Step, others: Sequence[Seat], count: int) -> list[Seat]:
    taken = (profile_of(step, seat.person).name if seat.person else seat.ai_name for seat in others)
    names = [*ai_names(taken), *ai_names([])][:count]
    return [Seat(ai_name=name, ticket=ticket) for ticket, name in enumerate(names, _next_ticket(others))]


def table_size(setup: Setup, seats: Sequence[Seat]) -> int | None:
    """How many seats would be dealt. None if these people, and the AI partners they want, do not fit."""
    needed = len(seats) + sum(setup.teams and seat.partner == "ai" for seat in seats)
    counts = [setup.players] if setup.players else setup.seat_counts
    return next((count for count in counts if count >= needed), None)


def has_room(table: Table, seat: Seat | None = None) -> bool:
    """Whether one more fits in a lobby."""
    return not table.is_fixed and table_size(table.setup, [*table.seats, seat or Seat()]) is not None


def with_partner(seats: list[Seat], ticket: int, partner: Partner) -> list[Seat]:
    """Copies of a lobby's seats, in which the one with `ticket` has `partner` in place of any earlier one."""

    def partner_of(seat: Seat) -> Partner:
        if seat.ticket == ticket:
            return partner
        if seat.ticket == partner:
            return ticket
        return None if seat.partner == ticket else seat.partner

    return [seat.model_copy(update={"partner": partner_of(seat)}) for seat in seats]


def arranged(step: Step, setup: Setup, people: list[Seat], rng: random.Random) -> list[Seat]:
    """These people, with an AI in every empty seat. Partners sit opposite."""
    size = table_size(setup, people)
    assert size is not None, "every change to a lobby checks that its people fit"
    ais = new_ais(step, people, size - len(people))
    if not setup.teams:
        return people + ais
    pairs = [(seat, ais.pop(0)) for seat in people if seat.partner == "ai"]
    wishes = ((a, b) for a in people for b in people if (a.partner, a.ticket) == (b.ticket, b.partner))
    pairs += [(a, b) for a, b in wishes if a.ticket < b.ticket]
    paired = {seat.ticket for pair in pairs for seat in pair}
    rest = [seat for seat in people if seat.ticket not in paired] + ais
    rng.shuffle(rest)
    pairs += zip(rest[::2], rest[1::2], strict=True)
    return [pair[side] for side in (0, 1) for pair in pairs]


def asked_again(seats: Iterable[Seat], now: float) -> list[Seat]:
    """For a new lobby. Nobody is taken to be ready, or to have a page open, because they were before."""
    return [
        Seat(
            person=seat.person,
            ai_name=seat.ai_name,
            level="" if seat.person else seat.level,
            status=Status.ASKED if seat.person else Status.HERE,
            channel=Channel.PRIVATE if seat.channel is Channel.PRIVATE else Channel.CHAT,
            place=seat.place,
            ticket=ticket,
            seen_at=now,
        )
        for ticket, seat in enumerate(seats, 1)
    ]


def match_seats(step: Step, old: Table) -> list[Seat]:
    """For a match's next game. An AI of their level replaces whoever was kicked."""
    spares = iter(new_ais(step, old.seats, len(old.seats)))

    def successor(seat: Seat) -> Seat:
        if seat.person in old.barred or seat.status is Status.REMOVED:
            return next(spares).model_copy(update={"level": seat.level})
        return seat

    return asked_again(map(successor, old.seats), step.now)


def rematch_seats(step: Step, old: Table, caller: Person) -> list[Seat]:
    """Whom a rematch asks, in the order of their claim to a seat. Pairs stay together."""
    seats = asked_again([*old.seats, *old.queue], step.now)
    for first, second in old.sides if old.setup.teams else ():
        for seat, other in ((seats[first], seats[second]), (seats[second], seats[first])):
            if seat.person and (other.person or not old.queue):  # An AI makes room for the queue.
                seats = with_partner(seats, seat.ticket, other.ticket if other.person else "ai")

    def has_stayed(seat: Seat) -> bool:
        return seat.person == caller or (seat.status is not Status.AWAY and seat.person not in old.barred)

    stayed = [
        new
        for new, seat in zip(seats, old.seats, strict=False)
        if seat.person in old.people and has_stayed(seat)
    ]
    return sorted([*seats[len(old.seats) :], *stayed], key=lambda seat: seat.person != caller)


def _next_ticket(seats: Sequence[Seat]) -> int:
    return max((seat.ticket for seat in seats), default=0) + 1
