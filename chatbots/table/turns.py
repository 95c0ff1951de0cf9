"""A person's move, however it was made: tapped, voted, or typed."""

from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table import boards
from brloh.chatbots.table.choices import BACK, MoveData
from brloh.chatbots.table.flow import advance, settle
from brloh.chatbots.table.menus import drafted, has_secret_menu, view_for, wording_of
from brloh.chatbots.table.model import Stage, Table
from brloh.chatbots.table.presenter import Unclear
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.engine import Game, IllegalMove
from brloh.engine.words import fold

CLOCK_SLACK = 2.0  # platforms give a message's age to about a second


def chosen(request: Request, data: MoveData) -> None:
    table = request.step.ledger.get(Table, data.table)
    index = table.seat_of(request.sender.person) if table else None
    if index is None and not request.tapped:
        return  # An onlooker voted, or typed a number in passing.
    if table is None or table.stage is not Stage.PLAYING:
        raise Refusal("stale")
    index = request.seat_at(table)
    if data.decision != table.decision or data.draft_length not in (None, len(table.seats[index].draft)):
        if request.in_panel and _chooses_in_secret(request, table, index):
            _show_panel(request, table, index, request.say("panel-refreshed"))
            return
        raise Refusal("stale")
    _attempt(request, table, index, data.move)


def typed(request: Request, text: str, table_key: str = "") -> bool:
    """Try some words as a move. False if they were not meant as one."""
    for table in _tables_in_reach(request, table_key):
        index, presenter = request.seat_at(table), request.step.presenter(table)
        try:
            move = presenter.parse(text, view_for(table, index), wording_of(table, request.say))
        except Unclear as unclear:
            request.reply(str(unclear))
            return True
        if table.seats[index].draft and fold(text) in spellings("back"):
            move = BACK
        if move is not None:
            _attempt(request, table, index, move)
            return True
    return False


def open_panel(request: Request, _: str) -> None:
    table = request.game_table()
    index = request.seat_at(table)
    if _chooses_in_secret(request, table, index):
        _show_panel(request, table, index)
    else:
        say, view = request.say, view_for(table, index)
        peek = request.step.presenter(table).peek(view, wording_of(table, say))
        request.whisper(f"{say('not-your-turn-yet')}\n{peek}")


def _tables_in_reach(request: Request, table_key: str) -> list[Table]:
    """The sender's games that words typed here may be for, the likeliest first."""
    sender = request.sender
    if sender.style.buttons and not sender.private:
        return []  # A typed move could not be refused in private here.
    anywhere = sender.private and not sender.style.buttons
    tables = [table for table in request.games() if anywhere or table.spot_at(sender.place)]
    return sorted(
        tables,
        key=lambda table: (table.key != table_key, table.seat_of(sender.person) not in table.game.to_act),
    )


def _attempt(request: Request, table: Table, index: int, move: str) -> None:
    step, seat, presenter = request.step, table.seats[index], request.step.presenter(table)
    wording = wording_of(table, request.say)
    if seat.away:
        raise Refusal("seat-held")
    if index not in table.game.to_act:
        waiting = request.say.catalogue.listed([table.seats[other].name for other in table.game.to_act])
        raise Refusal("not-your-turn", who=waiting, count=len(table.game.to_act))
    if step.now - request.sender.age < table.changed_at - CLOCK_SLACK:
        raise Refusal("too-late")
    if move == BACK:
        if not seat.draft:
            raise Refusal("nothing-to-undo")
        seat.draft = []
        _show_draft(request, table, index)
        return
    try:
        moves, after = _extend_draft(table, index, move)
    except IllegalMove as error:
        refusal = presenter.refusal(error, view_for(table, index), wording)
        if request.in_panel:
            _show_panel(request, table, index, refusal)
        else:
            (request.whisper if has_secret_menu(step, table) else request.reply)(refusal)
        return
    seat.misses = 0
    if presenter.can_back_out(after.view(index)):
        seat.draft = moves
        _show_draft(request, table, index)
    elif move != table.doubted and presenter.warning(move, wording):
        table.next_decision(step.now)  # so that a double tap does not answer the question
        table.doubted = move
        settle(step, table)
    else:
        _commit(request, table, index, moves[0], after)


def _extend_draft(table: Table, index: int, move: str) -> tuple[list[str], Game]:
    """The draft with one more step, and the game after it. Picking another move drops the earlier steps."""
    draft = table.seats[index].draft
    try:
        return [*draft, move], drafted(table, [*draft, move], index)
    except IllegalMove:
        if draft and move in map(str, table.game.view(index).moves):
            return [move], drafted(table, [move], index)
        raise


def _commit(request: Request, table: Table, index: int, move: str, game: Game) -> None:
    """`game` is the table's, after `move` and the rest of its draft."""
    step, presenter = request.step, request.step.presenter(table)
    wording, shared, before = wording_of(table, request.say), table.shared, table.game.moves_played
    done = request.say("played", move=presenter.describe(move, table.game.view(index), wording))
    advance(step, table, game)
    table.seats[index].overdue = False
    table.continuing = game.to_act == (index,)
    if request.tapped and not request.sender.private:
        events = game.events(index, before)
        secrets = presenter.secrets(events, wording, index)
        table.seats[index].told = game.moves_played
        step.answer = Answer(
            plain("\n".join(secrets or [done])), alert=bool(secrets) and presenter.is_pressing(events, index)
        )
        if request.in_panel and table.continuing and has_secret_menu(step, table):
            step.answer = Answer(
                step.answer.text, step.answer.alert, boards.panel_for(step, table, index, request.say)
            )
    elif shared:
        request.whisper(done)  # No board follows while others are still choosing.
    settle(step, table)


def _show_draft(request: Request, table: Table, index: int) -> None:
    """Only the player hears of a draft."""
    step, spot = request.step, table.spot_at(request.sender.place)
    if request.in_panel:
        _show_panel(request, table, index)
    elif spot and spot.owner:
        boards.send_board(step, table, spot, amends=True)
    elif request.tapped:
        presenter, view, wording = (
            step.presenter(table),
            view_for(table, index),
            wording_of(table, request.say),
        )
        request.whisper(presenter.question(view, wording, table.seats[index].name))
    else:
        boards.send_private(step, table, index)


def _chooses_in_secret(request: Request, table: Table, index: int) -> bool:
    return table.seats[index].active and index in table.game.to_act and has_secret_menu(request.step, table)


def _show_panel(request: Request, table: Table, index: int, remark: str = "") -> None:
    request.step.answer = Answer(
        plain(remark), panel=boards.panel_for(request.step, table, index, request.say)
    )
