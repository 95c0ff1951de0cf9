"""Breaks and changes during a game: `leave`, `kick`, `pause`, `resume` and `private`."""

from brloh.chatbots.table import lobbies, spots, transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Stage, State
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold

PAUSES_ALLOWED = 3  # for each player in a game, because a pause also restarts the clock


def leave(request: Request, _: str) -> None:
    table, person = request.live_table(), request.sender.person
    if any(seat.person == person for seat in table.invited + table.queue):
        if table.lineup and person in (seat.person for seat in table.invited):
            raise Refusal("not-ready-yet")
        lobbies.unlist(table, person)
        if table.stage is Stage.LOBBY:
            lobbies.update(request.step, table)
        else:
            request.reply(request.say("queue-left"))
        return
    transitions.leave(request.step, table, request.active_seat_at(table), "away-left")


def kick(request: Request, text: str) -> None:
    named = [table for table in request.live_tables() if request.named_seat(table.seats, text) is not None]
    table = next((table for table in named if request.is_in_charge(table)), None) or request.live_table()
    if table.tournament:
        raise Refusal("tournament-table")
    if not request.is_in_charge(table):
        raise Refusal("host-only", host=table.host_name)
    index = request.named_seat(table.seats, text)
    if index is None or table.seats[index].person not in table.people:
        names = [seat.name for seat in table.seats if seat.person in table.people]
        raise Refusal("kick-whom", names=request.audience.catalogue.listed(names, "or"))
    if table.seats[index].person == request.sender.person:
        raise Refusal("kick-self")
    is_player = request.sender.person in (seat.person for seat in table.lineup or table.seats)
    is_match = table.lineup or (table.dealt and table.setup.best_of > 1)
    if is_match and is_player and table.seats[index].active:
        raise Refusal("kick-in-match")
    transitions.kick(request.step, table, index, request.sender.person)


def pause(request: Request, _: str) -> None:
    table = request.game_table()
    index = request.active_seat_at(table)
    if table.paused_by is not None:
        raise Refusal("is-paused")
    if table.seats[index].pauses >= PAUSES_ALLOWED and len(table.people) > 1:
        raise Refusal("pauses-used", limit=PAUSES_ALLOWED)
    transitions.pause(request.step, table, index)


def resume(request: Request, _: str) -> None:
    table = request.game_table()
    index = request.seat_at(table)
    seat = table.seats[index]
    if seat.conceded or not (seat.away or table.paused_by is not None):
        raise Refusal("has-conceded" if seat.conceded else "not-paused")
    if seat.away:
        transitions.come_back(request.step, table, index, request.sender.place)
    if table.paused_by is not None:
        transitions.resume(request.step, table, index)


def private(request: Request, text: str) -> None:
    """Play this table from the private chat, or with `off` from the group again."""
    if text and fold(text) not in spellings("on") | spellings("off"):
        raise Refusal("private-how")
    table, on = request.live_table(), fold(text) not in spellings("off")
    index = request.active_seat_at(table)
    home = table.home_of(index)
    if home.owner:
        raise Refusal("private-already")
    gets_board = on and table.state is State.AWAITING and not table.personal_spot(request.sender.person)
    spots.play_in_private(request.step, table, index, private=on)
    if gets_board and not request.tapped:
        return  # That board is the answer, which spares the group a message.
    request.reply(
        request.say("private-on" if on else "private-off" if home.gets_boards else "private-needed")
    )
