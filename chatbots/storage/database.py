"""Opens the database: its schema, its version, and the lock that keeps a second process out."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.storage.flushing import flushing

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Brlh")
FILE_NAME = "brloh.db"
LONGEST_LOG = 20_000  # pages; reached only when moves never pause for long enough to restart the log

_SCHEMA = f"""
BEGIN;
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
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class InUse(SetupError):
    """Another process has the database."""


@contextmanager
def open_database(path: Path | None) -> Iterator[sqlite3.Connection]:
    """The database at `path`, made if need be. None gives one in memory."""
    with _locked(path):
        connection = sqlite3.connect(path or ":memory:", isolation_level=None, check_same_thread=False)
        try:
            _prepare(connection, path)
            with flushing(path) if path else nullcontext():
                yield connection
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise damaged(path) from None
            raise
        finally:
            connection.close()


def check_format(connection: sqlite3.Connection, path: Path | None) -> bool:
    """Whether the database has been set up. Raises, having written nothing, if it is not ours to open."""
    try:
        [(application,)] = connection.execute("PRAGMA application_id")
        [(version,)] = connection.execute("PRAGMA user_version")
        [(objects,)] = connection.execute("SELECT count(*) FROM sqlite_schema")
    except sqlite3.DatabaseError as error:
        raise SetupError(f"{path} cannot be read ({error}): restore it from a backup.") from None
    if objects and application != APPLICATION_ID:
        raise SetupError(f"{path} is not a Brloh database: move it away, or change BRLOH_DATA_DIR.")
    if version > FORMAT:
        raise SetupError(f"{path} was written by a newer Brloh (format {version}): upgrade to open it.")
    return bool(objects)


def check_contents(connection: sqlite3.Connection, path: Path) -> None:
    """Reads all of it, which is too slow for every start."""
    try:
        intact = connection.execute("PRAGMA quick_check").fetchone() == ("ok",)
    except sqlite3.DatabaseError:
        intact = False
    if not intact:
        raise damaged(path)


def damaged(path: Path | None) -> SetupError:
    return SetupError(f"{path} is damaged: restore it from a backup.")


def _prepare(connection: sqlite3.Connection, path: Path | None) -> None:
    ready = check_format(connection, path)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = NORMAL")  # See flushing.py.
    connection.execute(f"PRAGMA wal_autocheckpoint = {LONGEST_LOG}")
    connection.execute("PRAGMA secure_delete = ON")  # so that `forget` leaves nothing in free pages
    if not ready:
        connection.executescript(_SCHEMA)


@contextmanager
def _locked(path: Path | None) -> Iterator[None]:
    if path is None:
        yield
        return
    lock = FileLock(path.with_suffix(".lock"), mode=0o600, thread_local=False)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire(blocking=False)
        os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))  # SQLite gives its other files the same mode.
    except Timeout:
        raise InUse(
            f"Another Brloh is using {path}: stop it, or give this one its own BRLOH_DATA_DIR."
        ) from None
    except OSError as error:
        raise SetupError(
            f"Cannot write to {path.parent} ({error.strerror}): set BRLOH_DATA_DIR to a folder that you own."
        ) from None
    try:
        yield
    finally:
        lock.release()
