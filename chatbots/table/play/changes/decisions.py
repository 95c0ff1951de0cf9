"""The two steps that every other change to a live game is made of."""

from collections.abc import Iterable

from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play.model import Clock, Decision, Status, Table


def changed(step: Step, table: Table) -> None:
    """The game is settled once, when the step's action is done."""
    if table.key not in step.unsettled:
        step.unsettled.append(table.key)


def begin_next(step: Step, table: Table) -> None:
    """Outdate every choice offered so far, and clear the clocks."""
    clocks = {index: Clock() for index in table.game.to_act}
    table.decision, table.changed_at = Decision(number=table.decision.number + 1, clocks=clocks), step.now
    changed(step, table)


def start_clocks(step: Step, table: Table, indexes: Iterable[int]) -> None:
    for index in indexes:
        clock = table.decision.clocks.get(index)
        if clock and clock.started is None and table.seats[index].status is not Status.CUT_OFF:
            clock.started = step.now
