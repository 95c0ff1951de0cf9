"""What the commands that take a user's own opponent share."""

from collections.abc import Iterator
from contextlib import contextmanager

OPPONENT = "A level, a weights file, or a class with choose(view) as FILE.py:CLASS or MODULE:CLASS."


@contextmanager
def tracebacks_for_own_code() -> Iterator[None]:
    """`brloh` prints a ValueError as one line. One from a user's class needs its traceback."""
    from brloh.ai import OpponentError
    from brloh.engine import InvalidInput

    try:
        yield
    except (InvalidInput, OpponentError):
        raise
    except (ValueError, SystemExit) as error:
        raise RuntimeError("An opponent failed, as shown above.") from error
