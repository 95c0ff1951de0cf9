"""Breaks and changes at a table: `leave`, `kick`, `pause`, `resume`, `private`, `clock` and `more`."""

from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import clocks, lobbies, presence, spots
from brloh.chatbots.table.play.commands import Kick, Leave, More, Private, Resume, SetClock, TakeBreak, Unfold
from brloh.chatbots.table.play.commands.base import seat_at
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.model.setup import OFFERED_CLOCKS
from brloh.chatbots.table.play.render import menus
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import seating


def leave(request: Request, _: Leave, table: Table) -> None:
    step, index = request.step, table.seat_of(request.person)
    if index is None:
        lobbies.unqueue(table, request.person)
        if table.stage is Stage.LOBBY:
            lobbies.show(step, table)
        else:
            request.reply(request.say("queue-left"))
    elif table.stage is Stage.LOBBY:
        lobbies.decline(step, table, index)
    else:
        presence.leave(step, table, index, "away-left")


def kick(request: Request, command: Kick, table: Table) -> None:
    index = seating.named_seat(request, table.seats, command.who)
    person = None if index is None else table.seats[index].person
    if index is None or person is None or person not in table.people:
        names = Display.answering(request, table).own_names
        people = [name for seat, name in zip(table.seats, names, strict=False) if seat.person in table.people]
        raise Refusal("kick-whom", names=request.audience.catalogue.listed(people, "or"))
    if table.stage is Stage.LOBBY:
        lobbies.leave(request.step, table, index, barred=True)
    else:
        presence.kick(request.step, table, index, person)


def pause(request: Request, _: TakeBreak, table: Table) -> None:
    presence.pause(request.step, table, seat_at(request, table))


def resume(request: Request, _: Resume, table: Table) -> None:
    presence.resume(request.step, table, seat_at(request, table), request.sender.place)


def private(request: Request, command: Private, table: Table) -> None:
    index, on = seat_at(request, table), not command.off
    gets_board = on and table.is_prompted and not table.personal_spot(request.person)
    spots.play_in_private(request.step, table, index, private=on)
    if (
        request.tapped or not gets_board
    ):  # Otherwise that board is the answer, which spares the group a message.
        key = "private-on" if on else "private-off" if table.home_of(index).gets_boards else "private-needed"
        request.reply(request.say(key))


def clock(request: Request, command: SetClock, table: Table) -> None:
    if command.seconds is None:
        display = Display.answering(request, table)
        offered = (display.button(SetClock(n), request.audience.clock_name(n)) for n in OFFERED_CLOCKS)
        request.post(request.say("clock-ask"), request.audience.choices(offered))
    elif table.stage is Stage.LOBBY:
        lobbies.set_up(request.step, table, table.setup.model_copy(update={"clock": command.seconds}))
        lobbies.show(request.step, table)
    else:
        clocks.set_own_limit(request.step, table, command.seconds)


def more(request: Request, _: More, table: Table) -> None:
    rows = menus.more_buttons(Display.answering(request, table), request.person)
    request.post(request.say("more", name=request.name), request.audience.choices(*rows))


def unfold(request: Request, command: Unfold, table: Table) -> None:
    lobbies.set_unfolded(table, unfolded=not command.off)
    lobbies.show(request.step, table)
