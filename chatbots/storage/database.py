"""Opens the database: its schema, its version, and the lock that keeps a second process out."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.storage import health
from brloh.chatbots.storage.migrations import migrate

FILE_NAME = "brloh.db"
BUSY_SECONDS = 0.1  # Emptying the log waits this long for a backup that is reading it, and moves wait too.

_SCHEMA = f"""
CREATE TABLE documents (
    kind TEXT NOT NULL, key TEXT NOT NULL, due_at REAL, body TEXT NOT NULL, PRIMARY KEY (kind, key)
);
CREATE INDEX documents_due ON documents (due_at) WHERE due_at IS NOT NULL;
CREATE TABLE tags (
    kind TEXT NOT NULL, tag TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (kind, tag, key)
) WITHOUT ROWID;
CREATE TABLE inputs (id TEXT PRIMARY KEY, applied_at REAL NOT NULL) WITHOUT ROWID;
CREATE INDEX inputs_age ON inputs (applied_at);
CREATE TABLE outbox (position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, message TEXT NOT NULL);
CREATE TABLE adapter_memory (
    platform TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (platform, key)
) WITHOUT ROWID;
PRAGMA application_id = {health.APPLICATION_ID};
PRAGMA user_version = {health.FORMAT};
"""


class InUse(SetupError):
    """Another process has the database."""


@contextmanager
def open_database(path: Path | None) -> Iterator[sqlite3.Connection]:
    """The database at `path`, made if need be, and checked before and after use. None gives one in memory."""
    if path is None:
        with closing(_connect(":memory:")) as connection:
            connection.executescript(_SCHEMA)
            yield connection
        return
    with locked(path), health.explained(path):
        if warning := health.check(path):
            health.log.warning("%s", warning)
        if not path.exists():
            _create(path)
        with closing(_connect(path)) as connection:
            migrate(connection)
            yield connection
            health.check(path)  # SQLite's cache can hide damage that was done meanwhile.


@contextmanager
def locked(path: Path) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            stack.enter_context(
                FileLock(path.with_suffix(".lock"), timeout=0, mode=0o600, thread_local=False)
            )
        except Timeout:
            raise InUse(
                f"Another Brloh is using {path}: stop it, or give this one its own BRLOH_DATA_DIR."
            ) from None
        except OSError as error:
            raise health.not_writable(path.parent, error.strerror) from None
        yield


def _create(path: Path) -> None:
    """Under another name first, so that a crash leaves no empty file, which would count as damage."""
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    draft.touch(0o600)  # SQLite gives its other files the same mode.
    with closing(sqlite3.connect(draft)) as connection:
        connection.executescript(f"BEGIN; {_SCHEMA} COMMIT;")
    draft.replace(path)


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA journal_mode = WAL")  # so that a backup can read while games go on
    connection.execute("PRAGMA synchronous = FULL")  # A commit returns only when it is on the disk.
    connection.execute("PRAGMA secure_delete = ON")  # so that `forget` leaves nothing in free pages
    return connection
