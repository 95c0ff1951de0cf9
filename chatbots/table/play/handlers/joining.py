"""Getting a seat: `join` in a lobby, by a code or during a game, and the host's `accept`."""

from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import lobbies, presence, spots
from brloh.chatbots.table.play.commands import Accept, Join, JoinByCode
from brloh.chatbots.table.play.commands.base import check_table_limits
from brloh.chatbots.table.play.model import Partner, Seat, Spot, Stage, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import readiness, seating
from brloh.chatbots.table.play.rules.readiness import Hindrance
from brloh.chatbots.text.names import find_name, safe_text


def new_spot(request: Request) -> Spot:
    request.save()
    sender = request.sender
    return Spot(place=sender.place, owner=sender.person if sender.private else None, thread=sender.thread)


def join(request: Request, command: Join, table: Table) -> None:
    step, index = request.step, table.seat_of(request.person)
    if index is not None and table.stage is Stage.PLAYING:
        presence.resume(step, table, index, request.sender.place)
    elif index is not None or (table.stage is Stage.LOBBY and seating.has_room(table)):
        sit_down(request, table, command)
    else:
        lobbies.enqueue(table, _new_seat(request, table))
        request.reply(request.say("queued", name=request.name, position=len(table.queue)))
        request.report_seated()
        if table.stage is Stage.LOBBY:
            lobbies.show(step, table)
        elif (host := table.seat_of(table.host)) is not None and not all(s.person for s in table.seats):
            announce.latecomer(step, table, host)


def sit_down(request: Request, table: Table, command: Join | None = None, *, repost: bool = False) -> None:
    """Take a seat in a lobby, or say that one is ready in it."""
    step, own = request.step, table.seat_of(request.person)
    seats = [*table.seats, _new_seat(request, table)] if own is None else table.seats
    index = len(seats) - 1 if own is None else own
    if command and command.partner:
        seats = seating.with_partner(seats, seats[index].ticket, _partner(request, command, seats, index))
        if seating.table_size(table.setup, seats) is None:
            raise Refusal("partner-no-room")
    lobbies.sit(step, table, seats, request.sender)
    if (
        readiness.hindrance(step, table, index) is Hindrance.UNREACHABLE
    ):  # Only a message can tell if it still is.
        step.send(request.private_message(request.say("cards-come-here")))
    lobbies.deal_or_show(step, table, [request.sender.place] if repost else [])
    request.report_seated()


def join_by_code(request: Request, command: JoinByCode, _: Chat) -> None:
    table = next(iter(request.step.store.find(Table, tag("code", command.code))), None)
    if table is None:
        raise Refusal("code-unknown")
    if table.seat_of(request.person) is not None:
        raise Refusal("code-own")
    if request.person in table.barred or not seating.has_room(table):
        raise Refusal("was-kicked" if request.person in table.barred else "lobby-full")
    check_table_limits(request)
    if is_new_place := table.spot_at(request.sender.place) is None:
        spots.add(request.step, table, new_spot(request))
    sit_down(request, table, repost=is_new_place)


def accept(request: Request, command: Accept, table: Table) -> None:
    names, count = Display.answering(request, table).own_names, len(table.seats)
    free = [index for index, seat in enumerate(table.seats) if seat.person is None]
    position = seating.named_seat(request, table.queue, command.who)
    if position is None and command.who == "" and not request.mentions:
        position = 0
    index = (
        command.ai if isinstance(command.ai, int) else find_name(command.ai, names) if command.ai else free[0]
    )
    if position is None or index is None or index not in free:
        waiting = request.audience.catalogue.listed(names[count:], "or")
        raise Refusal("accept-whom", names=waiting, ai=names[free[0]])
    person = table.queue[position].person
    if person and readiness.is_busy(request.step, table, person):
        raise Refusal("accept-busy", name=names[count + position])
    presence.take_over(request.step, table, index, table.queue[position])


def _new_seat(request: Request, table: Table) -> Seat:
    check_table_limits(request)
    request.save()
    return seating.new_seat(request, table.seats + table.queue)


def _partner(request: Request, command: Join, seats: list[Seat], own: int) -> Partner:
    if command.partner != "person":
        return "ai" if command.partner == "ai" else None
    index = seating.named_seat(request, seats, command.who)
    if index is None:
        is_named = command.who and isinstance(command.who, str)
        raise Refusal("partner-unknown" if is_named else "partner-whom", name=safe_text(str(command.who)))
    if index == own:
        raise Refusal("partner-self")
    if seats[index].partner not in (None, seats[own].ticket):
        raise Refusal(
            "partner-taken", name=seating.names_of(request.step, seats, request.audience.catalogue)[index]
        )
    return seats[index].ticket
