"""A commit survives a crash at once, and a power cut once another thread has flushed it.

Waiting for the disk in every commit would hold all the tables up for milliseconds a move.
"""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

FLUSH_SECONDS = 0.25


class Flusher:
    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, timeout=0)  # Waiting for a backup would keep the moves locked out.
        self._version = None

    def flush(self) -> None:
        """Copy the log into the database. In a lull also empty it, since it holds what `forget` erased."""
        with suppress(sqlite3.OperationalError):  # A full disk is reported by the move that meets it.
            [(_, pages, _)] = self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")
            [(version,)] = self._db.execute("PRAGMA data_version")
            if pages > 0 and version == self._version:
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            self._version = version

    def close(self) -> None:
        self._db.close()


@contextmanager
def flushing(path: Path) -> Iterator[None]:
    closed = threading.Event()

    def keep_flushing() -> None:
        with closing(Flusher(path)) as flusher:
            while not closed.wait(FLUSH_SECONDS):
                flusher.flush()

    thread = threading.Thread(target=keep_flushing, name="flush", daemon=True)
    thread.start()
    try:
        yield
    finally:
        closed.set()
        thread.join()
