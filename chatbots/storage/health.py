"""The one verdict on a database file, which `serve`, `doctor`, `backup` and `restore` all give."""

import errno
import logging
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from brloh.chatbots.contract.port import SetupError

FORMAT = 3
APPLICATION_ID = int.from_bytes(b"Brlh")

_DAMAGED_ROWS = """
SELECT (SELECT count(*) FROM documents WHERE kind = 'damaged' OR NOT json_valid(body))
     + (SELECT count(*) FROM outbox WHERE NOT json_valid(message))
"""
_NO_SPACE = os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT)

log = logging.getLogger("brloh")


class Damaged(SetupError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is damaged: put a backup back with `brloh restore FILE`, "
            f"or move {path.name}* away to start with no games."
        )


def check(path: Path) -> str | None:
    """Reads all of a database, and changes nothing. Raises `SetupError` if it must not be used.

    Returns a warning if only some rows are damaged, since the other games can go on.
    """
    with explained(path):
        if not _size(path):
            if path.exists() or _size(path.with_name(f"{path.name}-wal")):
                raise Damaged(path)  # SQLite would start an empty database here, and delete the log.
            return None
        with closing(read_only(path)) as connection:
            [(application,)] = connection.execute("PRAGMA application_id")
            [(version,)] = connection.execute("PRAGMA user_version")
            [(objects,)] = connection.execute("SELECT count(*) FROM sqlite_schema")
            if objects and application != APPLICATION_ID:
                raise SetupError(f"{path} is not a Brloh database: move it away, or change BRLOH_DATA_DIR.")
            if version > FORMAT:
                raise SetupError(
                    f"{path} was written by a newer Brloh (format {version}): upgrade to open it."
                )
            if not objects or connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged(path)
            [(rows,)] = connection.execute(_DAMAGED_ROWS)
    return f"{path} has damaged rows ({rows}), which are skipped. All others are sound." if rows else None


def read_only(path: Path) -> sqlite3.Connection:
    """Safe beside a running bot: in SQLite up to 3.51.2, a second connection that checkpoints can corrupt."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def is_damage(error: sqlite3.Error) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def not_writable(folder: Path, cause: object) -> SetupError:
    if cause in _NO_SPACE:
        return SetupError(f"The disk of {folder} is full: free some space, and try again.")
    return SetupError(
        f"Cannot write to {folder} ({cause}): let this user write to it and to its files, "
        "or set BRLOH_DATA_DIR to a folder that you own."
    )


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns a failure to use a database file into a `SetupError` that tells damage from a lack of access."""
    try:
        yield
    except sqlite3.Error as error:
        if is_damage(error):
            raise Damaged(path) from None
        if _code(error) in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            raise not_writable(path.parent, error) from None
        raise SetupError(f"Cannot use {path} ({error}): check its disk, and the space on it.") from None
    except OSError as error:
        if not (isinstance(error, PermissionError) or error.strerror in _NO_SPACE):
            raise
        raise not_writable(path.parent, error.strerror) from None


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF  # The higher bits only add detail.


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
