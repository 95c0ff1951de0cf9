"""A person's move, however it was made: tapped, voted for, or typed."""

from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table import announce, transitions
from brloh.chatbots.table.choices import BACK, MoveData
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Stage, Table
from brloh.chatbots.table.presenter import Unclear
from brloh.chatbots.table.render import boards
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.engine import IllegalMove, View
from brloh.engine.words import fold

AGE_TOLERANCE = 2.0  # seconds; platforms give a message's age to about a second


def chosen(request: Request, data: MoveData) -> None:
    table = request.step.store.get(Table, data.table)
    index = table.seat_of(request.sender.person) if table else None
    if index is None and not request.tapped:
        return  # An onlooker voted, or happened to type a number.
    if table is None or table.stage is not Stage.PLAYING:
        raise Refusal("stale")
    index, display = request.seat_at(table), request.display(table)
    if table.paused_by is not None:
        raise Refusal("is-paused")
    if data.decision == table.decision and data.draft_length in (None, len(table.seats[index].draft)):
        _attempt(request, display, index, data.move)
    elif request.in_panel and boards.can_have_panel(display, index):
        _show_panel(request, display, index, request.say("panel-refreshed"))
    else:
        raise Refusal("stale")


def typed(request: Request, text: str, table_key: str = "") -> bool:
    """Try some words as a move. False if they were not meant as one."""
    for table in _candidate_tables(request, table_key):
        index, display = request.seat_at(table), request.display(table)
        try:
            move = display.presenter.parse(text, table.view(index), display.wording)
        except Unclear as unclear:
            request.reply(str(unclear))
            return True
        if table.seats[index].draft and fold(text) in spellings("back"):
            move = BACK
        if move is not None:
            _attempt(request, display, index, move)
            return True
    return False


def open_panel(request: Request, _: str) -> None:
    show_cards(request, request.game_table())


def show_cards(request: Request, table: Table) -> None:
    """Answer a tap. Whoever is to move gets their moves beside their cards, and need not remember them."""
    index, display = request.seat_at(table), request.display(table)
    if request.tapped and boards.can_have_panel(display, index):
        _show_panel(request, display, index)
    else:
        request.reply_privately(display.presenter.peek(table.view(index), display.wording))


def _candidate_tables(request: Request, table_key: str) -> list[Table]:
    """The sender's games that words typed here may be for, the likeliest first."""
    sender = request.sender
    if request.needs_tap:
        return []  # A typed move could not be refused in private here.
    return sorted(
        (table for table in request.games() if request.reaches(table)),
        key=lambda table: (table.key != table_key, table.seat_of(sender.person) not in table.game.to_act),
    )


def _attempt(request: Request, display: Display, index: int, move: str) -> None:
    step, table, presenter = request.step, display.table, display.presenter
    _check_turn(request, display, index)
    if move == BACK:
        if not table.seats[index].draft:
            raise Refusal("nothing-to-undo")
        set_draft(request, display, index, [])
        return
    try:
        moves, after = _extend_draft(table, index, move)
    except IllegalMove as error:
        refusal = presenter.refusal(error, table.view(index), display.wording)
        if request.in_panel:
            _show_panel(request, display, index, refusal)
        else:
            (request.reply_privately if display.has_secret_menu else request.reply)(refusal)
        return
    if presenter.can_back_out(after):
        set_draft(request, display, index, moves)
    elif move != table.doubted and presenter.warning(move, display.wording):
        transitions.ask_to_confirm(step, table, index, move)
    else:
        _play(request, display, index, moves)


def _check_turn(request: Request, display: Display, index: int) -> None:
    table = display.table
    request.active_seat_at(table)
    if table.paused_by is not None:
        raise Refusal("is-paused")
    if index not in table.game.to_act:
        raise Refusal("not-your-turn", who=display.names(table.game.to_act), count=len(table.game.to_act))
    if request.step.now - request.sender.age < table.changed_at - AGE_TOLERANCE:
        raise Refusal("too-late")


def _extend_draft(table: Table, index: int, move: str) -> tuple[list[str], View]:
    """The draft with one more step, and the view after it. Picking another move drops the earlier steps."""
    draft = table.seats[index].draft
    try:
        return [*draft, move], table.game_after(index, [*draft, move]).view(index)
    except IllegalMove:
        if draft and move in map(str, table.game.view(index).moves):
            return [move], table.game_after(index, [move]).view(index)
        raise


def _play(request: Request, display: Display, index: int, moves: list[str]) -> None:
    table, presenter, wording = display.table, display.presenter, display.wording
    shared, before = table.shared, table.game.moves_played
    done = request.say("played", move=presenter.describe(moves[0], table.game.view(index), wording))
    transitions.change_over(table, index, on_page=request.sender.page is not None)
    transitions.play(request.step, table, index, moves)
    if request.sender.page:
        return  # The page shows each move with its news.
    if request.tapped and not request.sender.private:
        events = table.game.events(index, before)
        secrets = presenter.secrets(events, wording, index)
        announce.mark_told(table, index)
        goes_on = request.in_panel and table.continuing and display.has_secret_menu
        request.step.answer = Answer(
            plain("\n".join(secrets or [done])),
            alert=bool(secrets) and presenter.is_pressing(events, index),
            panel=boards.panel(display, index) if goes_on else None,
        )
    elif shared:
        request.reply_privately(done)  # No board follows while others are still choosing.


def set_draft(request: Request, display: Display, index: int, moves: list[str]) -> None:
    """Only the player is shown a draft."""
    step, table = request.step, display.table
    transitions.set_draft(table, index, moves)
    spot = table.spot_of(index)
    if request.sender.page:
        return
    if request.in_panel:
        _show_panel(request, display, index)
    elif spot.owner:
        announce.board(step, table, spot, amends=True)
    elif request.tapped:
        name = table.seats[index].name
        request.reply_privately(display.presenter.question(table.view(index), display.wording, name))
    else:
        announce.privately(step, table, index)


def _show_panel(request: Request, display: Display, index: int, remark: str = "") -> None:
    request.step.answer = Answer(plain(remark), panel=boards.panel(display, index))
