"""People leaving and coming back: `leave`, `kick`, `stop`, and taking a seat back."""

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table import boards, results
from brloh.chatbots.table.flow import pass_host_on, settle, step_away
from brloh.chatbots.table.lobby_board import show_lobby
from brloh.chatbots.table.model import Stage, Table, tag
from brloh.chatbots.table.pairs import release_partner
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.names import find_name


def leave(request: Request, _: str) -> None:
    table = request.live_table()
    index = request.seat_at(table)
    if table.seats[index].away:
        raise Refusal("seat-held")
    unseat(request.step, table, index, "away-left")


def kick(request: Request, text: str) -> None:
    table = _table_in_charge(request)
    index = find_name(text, [seat.name for seat in table.seats])
    person = None if index is None else table.seats[index].person
    if index is None or person not in table.people:
        names = [seat.name for seat in table.seats if seat.person in table.people]
        raise Refusal("kick-whom", names=request.say.catalogue.listed(names, "or"))
    if person == request.sender.person:
        raise Refusal("kick-self")
    assert person is not None
    table.barred.append(person)
    table.seats[index].kicked = True
    unseat(request.step, table, index, "away-kicked")


def stop(request: Request, _: str) -> None:
    table = request.live_table()
    if not request.runs(table) and (request.admin or request.sender.private):
        _withdraw(request.step, table, request.sender.place)
        return
    _table_in_charge(request)
    index = table.seat_of(request.sender.person)
    stopper = request.new_seat([]) if index is None else table.seats[index]
    results.stop(request.step, table, stopper, anonymous=request.sender.anonymous)


def take_back(request: Request, table: Table) -> None:
    step, index = request.step, table.seat_of(request.sender.person)
    if index is None:
        raise Refusal("was-kicked" if request.sender.person in table.barred else "join-too-late")
    seat = table.seats[index]
    if not seat.away:
        raise Refusal("already-seated")
    seat.away, seat.misses, seat.place = False, 0, request.sender.place
    if index in table.game.to_act and table.announced == table.decision:
        seat.clock, seat.reminded = step.now, False
    step.note(table, "seat-taken-back", name=seat.name)
    pass_host_on(step, table)
    if not table.resting and boards.hears_in_private(step, table, index):
        boards.send_private(step, table, index)
    settle(step, table)


def left_chat(step: Step, person: Person, place: Place) -> None:
    for table in step.tables_of(person) + step.ledger.find(Table, tag("last seated", person)):
        index = table.seat_of(person)
        assert index is not None
        seat, spot = table.seats[index], boards.home_of(table, index)
        if spot.place.chat_key == place.chat_key:
            spot.muted |= spot.owner == person  # Whoever is there now must not get their hand.
            if table.stage is Stage.OVER:
                seat.away = True  # and so is not dealt into a rematch
            elif seat.active:
                unseat(step, table, index, "away-left")


def reachable(step: Step, person: Person) -> None:
    for table in step.tables_of(person):
        index = table.seat_of(person)
        assert index is not None
        seat = table.seats[index]
        if seat.unreachable:
            seat.unreachable = False
            if table.running and boards.hears_in_private(step, table, index):
                boards.send_private(step, table, index)


def unseat(step: Step, table: Table, index: int, reason: str) -> None:
    """In a game the AI takes the seat. In a lobby the seat is freed."""
    if table.stage is Stage.PLAYING:
        step_away(step, table, index, reason)
        if table.people:
            settle(step, table)
        else:
            results.close(step, table, "table-deserted")
        return
    release_partner(table.seats, table.seats.pop(index))
    if not table.seats:
        results.close(step, table, "table-deserted")
        return
    for spot in table.deserted_spots():
        results.say_goodbye(step, table, spot, "withdrawn")
        table.spots.remove(spot)
    pass_host_on(step, table)
    show_lobby(step, table)


def _withdraw(step: Step, table: Table, place: Place) -> None:
    """A chat that joined by code cannot stop the others' game, but it can step out of it."""
    spot = table.spot_at(place)
    assert spot is not None
    if table.stage is Stage.PLAYING:
        results.say_goodbye(step, table, spot, "withdrawn")
        spot.current = False
    for seat in [seat for seat in table.seats if seat.place == place and seat.active]:
        if table.stage is not Stage.OVER:
            unseat(step, table, table.seats.index(seat), "away-withdrawn")


def _table_in_charge(request: Request) -> Table:
    table = request.live_table()
    if not request.runs(table):
        raise Refusal("host-only", host=table.host_name)
    return table
