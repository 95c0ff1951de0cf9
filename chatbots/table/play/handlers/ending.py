"""Ending a game early: `concede` is a loss, `claim` a win, and `stop` neither."""

from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import endings, lobbies, presence, reach
from brloh.chatbots.table.play.commands import Claim, Concede, Stop
from brloh.chatbots.table.play.commands.base import is_in_charge, seat_at
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.render import questions
from brloh.chatbots.table.play.render.display import Display


def concede(request: Request, _: Concede, table: Table) -> None:
    presence.concede(request.step, table, seat_at(request, table))


def claim(request: Request, _: Claim, table: Table) -> None:
    endings.claim(request.step, table, seat_at(request, table))


def stop(request: Request, command: Stop, table: Table) -> None:
    step, display, spot = request.step, Display.answering(request, table), table.spot_at(request.sender.place)
    index = table.seat_of(request.person) if table.stage is Stage.PLAYING else None
    if index is not None and command.answer is False:
        endings.play_on(step, table, index)
    elif index is not None and (command.answer or (len(table.people) == 1 and not request.chosen)):
        endings.agree_to_call_off(step, table, index)
    elif index is not None:
        request.post(*questions.how_to_end(display, index))
    elif table.stage is Stage.PLAYING and not command.answer:
        request.post(*questions.confirm_stop(display, is_in_charge=is_in_charge(request, table)))
    elif is_in_charge(request, table) or spot is None:
        _stop_as_admin(request, table)
    else:  # A chat that joined by code cannot stop the others' game, but it can leave it.
        reach.withdraw(step, table, spot)


def stop_in_other_topics(request: Request, command: Stop, chat: Chat) -> None:
    """Nobody can type in a closed or deleted topic. Posting there again finds out which of them it is."""
    step, is_meant = request.step, command.answer is not False and not request.sender.private
    tables = [
        table for table in step.store.find(Table, tag("run by", chat.key)) if is_in_charge(request, table)
    ]
    if not (tables and is_meant):
        raise Refusal("no-table")
    closed = [table for table in tables if not table.open_spots]
    for table in closed:
        _stop_as_admin(request, table)
    for table in () if closed else tables:
        if table.stage is Stage.LOBBY:
            lobbies.show(step, table, [table.spots[0].place])
        else:
            reach.reopen(step, table, table.spots[0], table.spots[0].owner)
    request.reply(request.say("stopped-in-topic" if closed else "stop-in-topic"))


def _stop_as_admin(request: Request, table: Table) -> None:
    if table.stage is Stage.PLAYING:
        announce.note(request.step, table, "stopped", name=request.name)
    endings.call_off(request.step, table)
