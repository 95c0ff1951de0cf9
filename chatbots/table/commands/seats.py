"""Leaving and coming back: `leave`, `kick`, `stop`, and `join` during a game."""

from brloh.chatbots.table import transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Seat, Stage, Table, tag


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
    index = request.named_seat(table.seats, text)
    if index is None or table.seats[index].person not in table.people:
        names = [seat.name for seat in table.seats if seat.person in table.people]
        raise Refusal("kick-whom", names=request.audience.catalogue.listed(names, "or"))
    if table.seats[index].person == request.sender.person:
        raise Refusal("kick-self")
    transitions.kick(request.step, table, index)


def stop(request: Request, _: str) -> None:
    if not request.has_live_table() and _stop_in_other_topics(request):
        return
    sender, table = request.sender, request.live_table()
    if _is_in_charge(request, table):
        transitions.stop(request.step, table, _stopper(request, table), excused=sender.anonymous)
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


def _stop_in_other_topics(request: Request) -> bool:
    """Nobody can type in a closed or deleted topic. Posting there again finds out which of them it is."""
    step = request.step
    tables = step.store.find(Table, tag("run by", request.sender.place.chat_key))
    tables = [table for table in tables if _is_in_charge(request, table)]
    closed = [table for table in tables if not table.open_spots]
    for table in closed:
        transitions.stop(step, table, _stopper(request, table), excused=True)
    for table in () if closed else tables:
        if table.stage is Stage.LOBBY:
            transitions.update_lobby(step, table, repost_at=table.spots[0].place)
        else:
            transitions.reopen(step, table, table.spots[0], table.spots[0].owner)
    if tables:
        request.reply(request.say("stopped-in-topic" if closed else "stop-in-topic"))
    return bool(tables)


def _stopper(request: Request, table: Table) -> Seat:
    index = table.seat_of(request.sender.person)
    return request.new_seat([]) if index is None else table.seats[index]


def _is_in_charge(request: Request, table: Table) -> bool:
    """Whether the sender is the host, or an admin of the chat where the table began."""
    at_home = table.spots[0].place.chat_key == request.sender.place.chat_key
    return request.sender.person == table.host or (request.admin and at_home)
