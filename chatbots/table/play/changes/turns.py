"""Moves, and what follows them."""

from collections.abc import Iterable

from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import decisions, endings, presence
from brloh.chatbots.table.play.commands.game import allows_undo
from brloh.chatbots.table.play.model import Channel, Clock, Ending, Half, Stage, Status, Table
from brloh.chatbots.table.play.rules import readiness
from brloh.engine import Game, Move

OFFER_SECONDS = 2 * 60  # After that, whoever plays on has taken back their offer to call the game off.


def set_draft(table: Table, index: int, moves: list[str]) -> None:
    table.decision.drafts[index] = moves


def ask_to_confirm(step: Step, table: Table, move: str) -> None:
    decisions.begin_next(step, table)  # so that a double tap does not answer the question
    table.decision.doubted = move


def play(step: Step, table: Table, index: int, moves: list[str]) -> None:
    """A person's move, with all of its steps."""
    seat, has_stalled = table.seats[index], readiness.has_stalled(step, table)
    if allows_undo(table):
        table.undo_points.append(table.game.moves_played)
    seat.last_move, seat.seen_at = table.game.moves_played, step.now
    seat.status = Status.HERE
    if step.now - table.offers.get(index, step.now) > OFFER_SECONDS:
        del table.offers[index]
    _play(step, table, index, moves)
    table.decision.continuing = table.game.to_act == (index,)
    if has_stalled and not table.game.over:
        presence.play_on_if_ready(step, table)


def play_for_ai(step: Step, table: Table, index: int, move: Move) -> None:
    """In its own seat, or as a stand-in. One that has begun a person's turn also finishes it."""
    seat, presenter = table.seats[index], step.config.presenters[table.setup.game]
    turn = presenter.progress(table.game.view(None))
    if seat.person:
        table.stand_ins.append(table.game.moves_played)
    _play(step, table, index, [move])
    if seat.active and table.game.to_act == (index,) and presenter.progress(table.game.view(None)) == turn:
        table.decision.clocks[index].half = Half.OVER


def undo(step: Step, table: Table, index: int) -> None:
    """Back to before a person's last move. The decision is a new one, so old choices and AI jobs lapse."""
    number, record, seat = table.undo_points.pop(), table.game.record(), table.seats[index]
    table.dealt = Game.from_record(record | {"moves": record["moves"][:number]})
    table.undos += 1
    table.stand_ins = [earlier for earlier in table.stand_ins if earlier < number]
    seat.seen_at, seat.last_move = step.now, number - 1
    announce.undone(step, table, index)
    decisions.begin_next(step, table)


def count_hint(table: Table) -> None:
    table.hints += 1


def set_keyboard(table: Table, *, on: bool) -> None:
    table.keyboard = on


def watch_code(step: Step, table: Table) -> str:
    table.watch_code = table.watch_code or step.new_secret()
    return table.watch_code


def resend_cards(step: Step, table: Table, index: int) -> None:
    """The first time in a decision the clock starts again, since the cards may have been unreadable."""
    clock = table.decision.clocks.get(index)
    if clock and not clock.restarted and clock.half is not Half.OVER:
        table.decision.clocks[index] = Clock(restarted=True)
    announce.privately(step, table, index)


def change_over(table: Table, index: int, *, on_page: bool) -> None:
    """Between the page and the chat. The chat can tell, so a secret draft must never cause it."""
    seat = table.seats[index]
    if on_page:
        seat.channel = Channel.PAGE
    elif seat.channel is Channel.PAGE:
        has_chosen_private = table.personal_spot(seat.person) and table.home_of(index).gets_boards
        seat.channel = Channel.PRIVATE if has_chosen_private else Channel.CHAT


def settle(step: Step, table: Table) -> None:
    """After changes to a live game: play its forced moves, then end it, or say whom it waits for."""
    if table.stage is not Stage.PLAYING:
        return
    while forced := _forced_move(step, table):
        _play(step, table, table.game.to_act[0], [forced])
    if table.game.over:
        endings.finish(step, table, Ending.PLAYED)
    elif not table.ai_to_act:  # Otherwise nothing is sent yet, so that a run of AI moves is one message.
        if table.announced != table.decision.number:
            table.announced = table.decision.number
            if table.pause:
                announce.paused(step, table, table.board_spots, calls=table.pause.asked_at == step.now)
            else:  # A seat that gets no new prompt has no delivery to wait for.
                decisions.start_clocks(step, table, set(table.game.to_act) - announce.decision(step, table))
        announce.waiting_notes(step, table)


def _forced_move(step: Step, table: Table) -> Move | None:
    """Only from a public menu: playing a secret one at once would show that the hand had no choice."""
    game = table.game
    if table.pause or game.over or step.config.presenters[game.name].has_secret_menu(game.view(None)):
        return None
    first, *others = game.view(game.to_act[0]).moves
    return None if others else first


def _play(step: Step, table: Table, index: int, moves: Iterable[Move | str]) -> None:
    awaited = set(table.game.to_act)
    for move in moves:
        table.game.play(index, move)
    others_still_choose = not table.game.over and set(table.game.to_act) < awaited
    (decisions.changed if others_still_choose else decisions.begin_next)(step, table)
