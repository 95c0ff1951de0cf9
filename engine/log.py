"""Kernels record what a move did in the state's log, as rows of four numbers."""

from brloh.engine.jit import inner
from brloh.engine.layout import ITEM, Log


@inner
def log_event(log: Log, code: int, seat: int, first: int, second: int) -> None:
    rows, at = log.rows, log.size
    rows[at, 0], rows[at, 1], rows[at, 2], rows[at, 3] = code, seat, first, second
    log.size = at + 1


@inner
def log_item(log: Log, item: int) -> None:
    """Add a number to the last event in the log."""
    log_event(log, ITEM, item, 0, 0)
