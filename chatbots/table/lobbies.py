"""A table before its deal: who sits at it, who is invited, and who waits for the game after."""

from collections.abc import Iterable, Iterator, Sequence

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.table import announce, seating, spots
from brloh.chatbots.table.model import Seat, Setup, Spot, Table
from brloh.chatbots.table.step import Step


def open_table(step: Step, setup: Setup, first: Seat, places: Iterable[Spot], **fields: object) -> Table:
    """A lobby with one person in it. Nothing is shown until `update`."""
    table = Table.model_validate(
        {"key": step.new_key(), "setup": setup, "host": first.person}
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


def open_next(step: Step, old: Table, caller: Sender, level: str) -> Table:
    table = (_open_match_game if old.series_goes_on else _open_rematch)(step, old, caller)
    table.setup = table.setup.model_copy(update={"level": level})
    old.following = table.key
    return table


def _open_match_game(step: Step, old: Table, caller: Sender) -> Table:
    lineup = seating.match_lineup(old)
    fields = {"previous": old.key, "series": old.series, "queue": old.queue}
    return open_for_lineup(step, old.setup, lineup, caller.person, _next_spots(old, lineup, caller), **fields)


def _open_rematch(step: Step, old: Table, caller: Sender) -> Table:
    asked = seating.rematch_list(old, caller.person)
    places = _next_spots(old, asked, caller)
    counts = seating.seat_counts(old.setup)
    size = next((count for count in counts if count >= max(len(old.seats), len(asked))), counts[-1])
    setup = old.setup.model_copy(update={"players": size})
    return open_table(
        step, setup, asked[0], places, previous=old.key, invited=asked[1:size], queue=asked[size:]
    )


def _next_spots(old: Table, seats: list[Seat], caller: Sender) -> Iterator[Spot]:
    """Where these players sat down. The caller's private place may have got other readers since."""
    for spot in old.spots:
        if (spot.personal and old.spot_at(spot.place)) or all(seat.place != spot.place for seat in seats):
            continue
        new = Spot(place=spot.place, owner=spot.owner, thread=spot.thread)
        if spot.place != caller.place:
            new.personal = spot.owner == caller.person
        elif not (caller.private and spot.owner == caller.person):
            new.owner = None
        yield new


def update(
    step: Step,
    table: Table,
    *,
    setup: Setup | None = None,
    seats: list[Seat] | None = None,
    code: str = "",
    repost_at: Sequence[Place] = (),
) -> None:
    """Change what is given, and show the lobby."""
    table.setup, table.seats, table.code = setup or table.setup, seats or table.seats, code or table.code
    table.invited = [seat for seat in table.invited if seat.person not in table.people]
    table.queue = [seat for seat in table.queue if seat.person not in table.people]
    if not table.lineup:  # A lineup's seats are fixed, and so is the time by which its players must come.
        table.changed_at = step.now
        called = [seat.place or table.spots[0].place for seat in _fit_invitations(table)]
        repost_at = [*repost_at, *called]  # An edit would not notify them.
    announce.lobby(step, table, repost_at)


def _fit_invitations(table: Table) -> list[Seat]:
    """Keep as many seats for those who wait as there is room for. Returns the newly invited."""
    before = len(table.invited)
    while table.queue and seating.has_room(table, table.queue[0]):
        table.invited.append(table.queue.pop(0))
    while table.invited and not seating.table_size(table.setup, table.seats + table.invited):
        table.queue.insert(0, table.invited.pop())
    return table.invited[before:]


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
