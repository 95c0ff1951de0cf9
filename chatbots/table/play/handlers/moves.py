"""A person's move, however it was made, and taking it back."""

from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table.core.commands import BACK, Play, Refusal
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.commands import Undo
from brloh.chatbots.table.play.commands.base import running_seat, seat_at
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.render import boards
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.engine import IllegalMove, View
from brloh.engine.words import fold

AGE_TOLERANCE = 2.0  # seconds; platforms give a message's age to about a second


def read_move(request: Request, text: str, table: Table) -> tuple[Play, bool] | None:
    """Typed words as a move, and whether it is legal now. Raises `Unclear` for a move that is incomplete."""
    index, display = seat_at(request, table), Display.answering(request, table)
    if table.decision.draft(index) and fold(text) in spellings("back"):
        return Play(BACK), True
    view = table.view(index)
    move = display.presenter.parse(text, view, display.wording)
    return None if move is None else (Play(move), move in map(str, view.moves))


def play(request: Request, command: Play, table: Table) -> None:
    if table.stage is not Stage.PLAYING:
        raise Refusal("stale")
    index, display, decision = running_seat(request, table), Display.answering(request, table), table.decision
    is_current = command.decision in (None, decision.number)
    if is_current and command.draft_length in (None, len(decision.draft(index))):
        _attempt(request, display, index, command.move)
    elif request.in_panel and boards.can_have_panel(display, index):
        show_panel(request, display, index, request.say("panel-refreshed"))
    else:
        raise Refusal("stale")


def undo(request: Request, _: Undo, table: Table) -> None:
    index, display = seat_at(request, table), Display.answering(request, table)
    if table.decision.draft(index):
        _set_draft(request, display, index, [])
        return
    turns.undo(request.step, table, index)
    reads_board = table.spot_at(request.sender.place) or table.personal_spot(request.person)
    if request.sender.page or not reads_board:
        request.reply(request.say("undone", name=display.own_names[index]))


def show_panel(request: Request, display: Display, index: int, remark: str = "") -> None:
    request.step.answer = Answer(plain(remark), panel=boards.panel(display, index))


def _attempt(request: Request, display: Display, index: int, move: str) -> None:
    step, table, presenter = request.step, display.table, display.presenter
    if index not in table.game.to_act:
        raise Refusal("not-your-turn", who=display.names(table.game.to_act), count=len(table.game.to_act))
    if step.now - request.sender.age < table.changed_at - AGE_TOLERANCE:
        raise Refusal("too-late")
    if move == BACK:
        if not table.decision.draft(index):
            raise Refusal("nothing-to-undo")
        _set_draft(request, display, index, [])
        return
    try:
        moves, after = _extend_draft(table, index, move)
    except IllegalMove as error:
        refusal = presenter.refusal(error, table.view(index), display.wording)
        if request.in_panel:
            show_panel(request, display, index, refusal)
        else:
            (request.reply_privately if display.has_secret_menu else request.reply)(refusal)
        return
    if presenter.can_back_out(after):
        _set_draft(request, display, index, moves)
    elif move != table.decision.doubted and presenter.warning(move, display.wording):
        turns.ask_to_confirm(step, table, move)
    else:
        _play(request, display, index, moves)


def _extend_draft(table: Table, index: int, move: str) -> tuple[list[str], View]:
    """The draft with one more step, and the view after it. Picking another move drops the earlier steps."""
    draft = table.decision.draft(index)
    try:
        return [*draft, move], table.game_after(index, [*draft, move]).view(index)
    except IllegalMove:
        if draft and move in map(str, table.game.view(index).moves):
            return [move], table.game_after(index, [move]).view(index)
        raise


def _play(request: Request, display: Display, index: int, moves: list[str]) -> None:
    table, presenter, wording = display.table, display.presenter, display.wording
    is_shared, before = len(table.decision.clocks) > 1, table.game.moves_played
    done = request.say("played", move=presenter.describe(moves[0], table.game.view(index), wording))
    turns.change_over(table, index, on_page=request.sender.page is not None)
    turns.play(request.step, table, index, moves)
    if request.sender.page:
        return  # The page shows each move with its news.
    if request.tapped and not request.sender.private:
        events = table.game.events(index, before)
        secrets = presenter.secrets(events, wording, index)
        announce.mark_told(table, index)
        goes_on = request.in_panel and table.decision.continuing and display.has_secret_menu
        request.step.answer = Answer(
            plain("\n".join(secrets or [done])),
            alert=bool(secrets) and presenter.is_pressing(events, index),
            panel=boards.panel(display, index) if goes_on else None,
        )
    elif is_shared:
        request.reply_privately(done)  # No board follows while others are still choosing.


def _set_draft(request: Request, display: Display, index: int, moves: list[str]) -> None:
    """Only the player is shown a draft."""
    step, table = request.step, display.table
    turns.set_draft(table, index, moves)
    spot = table.spot_of(index)
    if request.sender.page:
        return
    if request.in_panel:
        show_panel(request, display, index)
    elif spot.owner:
        announce.board(step, table, spot, amends=True)
    elif request.tapped:
        name = display.own_names[index]
        request.reply_privately(display.presenter.question(table.view(index), display.wording, name))
    elif request.needs_tap:
        announce.board(step, table, spot)  # Their next tap on it opens a panel without the draft.
    else:
        announce.privately(step, table, index)
