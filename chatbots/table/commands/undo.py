"""`undo`: someone who is alone at an unrated table takes their last move back."""

from brloh.chatbots.table import transitions
from brloh.chatbots.table.commands import moves
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Stage, Table


def undo(request: Request, text: str) -> None:
    if text and not request.chosen:
        raise Refusal("no-words", command="/undo")
    table = _table(request)
    index = request.active_seat_at(table)
    # Its button names the decision, so that neither a double tap nor an old board takes back another move.
    if text and text != str(table.decision):
        raise Refusal("stale")
    if table.paused_by is not None:
        raise Refusal("is-paused")
    if table.seats[index].draft and request.sender.private and not text:  # A group must not learn of one.
        moves.set_draft(request, request.display(table), index, [])
        return
    if not table.allows_undo:
        raise Refusal("undo-rated" if table.has_one_person and not table.tournament else "undo-not-alone")
    if not table.undo_points:
        raise Refusal("nothing-to-undo")
    transitions.undo(request.step, table, index)
    reads_board = table.spot_at(request.sender.place) or table.personal_spot(request.sender.person)
    if request.sender.page or not reads_board:
        request.reply(request.say("undone", name=table.seats[index].name))


def _table(request: Request) -> Table:
    last = request.step.table_at(request.sender.place)
    if last and last.stage is Stage.OVER and not request.has_live_table():
        raise Refusal("undo-over")
    return request.game_table()
