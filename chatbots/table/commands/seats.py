"""Leaving and coming back: `leave`, `kick`, `stop`, and `join` during a game."""

from brloh.chatbots.table import transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Table
from brloh.chatbots.text.names import find_name


def leave(request: Request, _: str) -> None:
    table = request.live_table()
    index = request.seat_at(table)
    if table.seats[index].away:
        raise Refusal("seat-held")
    transitions.leave(request.step, table, index, "away-left")


def kick(request: Request, text: str) -> None:
    table = request.live_table()
    if not _is_in_charge(request, table):
        raise Refusal("host-only", host=table.host_name)
    index = find_name(text, [seat.name for seat in table.seats])
    if index is None or table.seats[index].person not in table.people:
        names = [seat.name for seat in table.seats if seat.person in table.people]
        raise Refusal("kick-whom", names=request.audience.catalogue.listed(names, "or"))
    if table.seats[index].person == request.sender.person:
        raise Refusal("kick-self")
    transitions.kick(request.step, table, index)


def stop(request: Request, _: str) -> None:
    sender, table = request.sender, request.live_table()
    if _is_in_charge(request, table):
        index = table.seat_of(sender.person)
        stopper = request.new_seat([]) if index is None else table.seats[index]
        transitions.stop(request.step, table, stopper, anonymous=sender.anonymous)
    elif (request.admin or sender.private) and (spot := table.spot_at(sender.place)):
        # A chat that joined by code cannot stop the others' game, but it can leave it.
        transitions.withdraw(request.step, table, spot)
    else:
        raise Refusal("host-only", host=table.host_name)


def take_back(request: Request, table: Table) -> None:
    index = table.seat_of(request.sender.person)
    if index is None:
        raise Refusal("was-kicked" if request.sender.person in table.barred else "join-too-late")
    if not table.seats[index].away:
        raise Refusal("already-seated")
    transitions.come_back(request.step, table, index, request.sender.place)


def _is_in_charge(request: Request, table: Table) -> bool:
    """Whether the sender is the host, or an admin of the chat where the table began."""
    at_home = table.spots[0].place.chat_key == request.sender.place.chat_key
    return request.sender.person == table.host or (request.admin and at_home)
