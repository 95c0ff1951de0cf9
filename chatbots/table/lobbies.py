"""A table before its deal: who sits at it, who is invited, and who waits for the game after."""

from collections.abc import Iterable, Sequence

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table import announce, seating, spots
from brloh.chatbots.table.model import Seat, Setup, Spot, Table
from brloh.chatbots.table.step import Step


def open_table(step: Step, setup: Setup, first: Seat, places: Iterable[Spot], **fields: object) -> Table:
    """A lobby with one person in it. Nothing is shown until `update`."""
    table = Table.model_validate(
        {"key": f"{step.config.rng.getrandbits(56):014x}", "setup": setup, "host": first.person}
        | {"spots": [], "seats": [first], "changed_at": step.now}
        | fields
    )
    for spot in places:
        spots.add(step, table, spot)
    step.store.add(table)
    return table


def open_for_lineup(
    step: Step, setup: Setup, lineup: list[Seat], caller: Person, places: Iterable[Spot], **fields: object
) -> Table:
    """A lobby that only asks whether the people of a lineup are ready."""
    people = [seat.model_copy() for seat in lineup if seat.person]
    first = next(seat for seat in people if seat.person == caller)
    people.remove(first)
    return open_table(step, setup, first, places, lineup=lineup, invited=people, **fields)


def open_next(step: Step, old: Table, caller: Person) -> Table:
    """The next game of a match, or else a rematch."""
    asked = seating.match_lineup(old) if old.series_goes_on else seating.rematch_list(old, caller)
    places = [
        Spot(place=spot.place, owner=spot.owner, thread=spot.thread)
        for spot in old.spots
        if not (spot.personal and old.spot_at(spot.place)) and any(seat.place == spot.place for seat in asked)
    ]
    if old.series_goes_on:
        fields = {"previous": old.key, "series": old.series, "queue": old.queue}
        return open_for_lineup(step, old.setup, asked, caller, places, **fields)
    counts = seating.seat_counts(old.setup)
    size = next((count for count in counts if count >= max(len(old.seats), len(asked))), counts[-1])
    setup = old.setup.model_copy(update={"players": size})
    return open_table(
        step, setup, asked[0], places, previous=old.key, invited=asked[1:size], queue=asked[size:]
    )


def update(
    step: Step,
    table: Table,
    *,
    setup: Setup | None = None,
    seats: list[Seat] | None = None,
    code: str = "",
    repost_at: Sequence[Place] = (),
) -> None:
    """Change what is given, put off the lobby's expiry, and show it."""
    table.setup, table.seats, table.code = setup or table.setup, seats or table.seats, code or table.code
    table.invited = [seat for seat in table.invited if seat.person not in table.people]
    table.queue = [seat for seat in table.queue if seat.person not in table.people]
    while not table.lineup and table.queue and seating.has_room(table, table.queue[0]):
        table.invited.append(table.queue.pop(0))
        repost_at = [
            *repost_at,
            table.invited[-1].place or table.spots[0].place,
        ]  # An edit would not notify them.
    while (
        not table.lineup
        and table.invited
        and not seating.table_size(table.setup, table.seats + table.invited)
    ):
        table.queue.insert(0, table.invited.pop())
    table.changed_at = step.now
    announce.lobby(step, table, repost_at)


def enqueue(table: Table, seat: Seat) -> None:
    table.queue.append(seat)


def unlist(table: Table, person: Person) -> None:
    """Take a person off the invitations and the queue."""
    table.invited = [seat for seat in table.invited if seat.person != person]
    table.queue = [seat for seat in table.queue if seat.person != person]


def free_seat(table: Table, index: int) -> None:
    seat = table.seats[index]
    table.seats = seating.with_partner(table.seats, seat.ticket, None)
    del table.seats[index]
    if table.lineup and not seat.kicked:
        table.invited.append(seat)
