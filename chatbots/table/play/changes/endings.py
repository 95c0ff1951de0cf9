"""A table's end. With a verdict it goes on to be scored and announced, and without one it is removed."""

from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import decisions
from brloh.chatbots.table.play.model import Ending, Table, Verdict
from brloh.chatbots.table.play.rules import judging


def finish(step: Step, table: Table, ending: Ending) -> None:
    scores = step.config.presenters[table.setup.game].scores(table.game.view(None))
    table.verdict, table.changed_at = judging.verdict(table, ending, scores), step.now
    if table.verdict.winners:
        table.series[table.sides.index(table.verdict.winners)] += 1
    step.ended.append(table.key)


def claim(step: Step, table: Table, index: int) -> None:
    """Before the deal, a no-show loses the whole match. A tournament has its own rule for that."""
    if table.dealt is not None:
        finish(step, table, Ending.CLAIMED)
        return
    side = table.side_of(index)
    table.verdict, table.changed_at = Verdict(ending=Ending.CLAIMED, winners=side), step.now
    if not table.tournament:
        for each in filter(None, (table, step.store.get(Table, table.previous))):
            each.series[table.sides.index(side)] = table.setup.wins_needed
    step.ended.append(table.key)


def agree_to_call_off(step: Step, table: Table, index: int) -> None:
    table.offers[index] = step.now
    if awaited := judging.yet_to_agree(table, table.offers, step.now):
        announce.call_off_offer(step, table, index, awaited)
        return
    announce.note(step, table, "called-off" if len(table.offers) > 1 else "stopped", index)
    call_off(step, table)


def play_on(step: Step, table: Table, index: int) -> None:
    table.offers = {}
    announce.note(step, table, "plays-on", index)
    decisions.changed(step, table)


def call_off(step: Step, table: Table) -> None:
    if table.dealt is None:
        discard(step, table, "not-dealt-after-all" if table.is_fixed else "lobby-closed")
    else:
        finish(step, table, Ending.CALLED_OFF)


def call_off_for_good(step: Step, table: Table) -> None:
    """Its fixture is closed, so its result must not say that it is played again."""
    table.tournament, table.setup = "", table.setup.model_copy(update={"best_of": 1})
    call_off(step, table)


def expire(step: Step, table: Table) -> None:
    if table.dealt is None:
        discard(step, table, "not-all-came" if table.is_fixed else "lobby-expired")
    else:
        announce.note(step, table, "game-expired")
        finish(step, table, Ending.EXPIRED)


def discard(step: Step, table: Table, reason: str) -> None:
    """`reason` is the catalogue's key of the message that replaces its board."""
    table.verdict = Verdict(ending=Ending.CALLED_OFF)
    step.store.remove(table)
    announce.closed(step, table, table.open_spots, reason)
