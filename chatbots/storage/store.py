"""All that is stored, behind one transaction: documents, the outbox, applied inputs and adapters' notes."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.storage.documents import Documents
from brloh.chatbots.storage.outbox import Outbox

INPUT_ID_LIFE = 7 * 24 * 60 * 60  # longer than a platform goes on redelivering
LAST_CHARACTER = "\U0010ffff"


class Store(Documents):
    """The table layer's `Storage`. `on_queued` is called with each platform that has new messages."""

    def __init__(self, connection: sqlite3.Connection, on_queued: Callable[[str], None]) -> None:
        super().__init__(connection)
        self.outbox = Outbox(connection, on_queued)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")
        try:
            yield
            self.save()
            self._db.execute("COMMIT")
        except BaseException:
            self.discard()
            self.outbox.discard()
            self._db.rollback()
            raise
        self.keep()
        self.outbox.keep()

    def clean_up(self, now: float) -> None:
        """Drop old input ids, and empty SQLite's log file, which still holds whatever `forget` erased."""
        self._db.execute(
            "DELETE FROM inputs WHERE id IN (SELECT id FROM inputs WHERE applied_at < ? LIMIT 500)",
            (now - INPUT_ID_LIFE,),
        )
        self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def was_applied(self, input_id: str) -> bool:
        return self._db.execute("SELECT 1 FROM inputs WHERE id = ?", (input_id,)).fetchone() is not None

    def mark_applied(self, input_id: str, now: float) -> None:
        self._db.execute("INSERT INTO inputs VALUES (?, ?)", (input_id, now))

    def read_note(self, platform: str, key: str) -> str | None:
        query = "SELECT value FROM adapter_memory WHERE platform = ? AND key = ?"
        row = self._db.execute(query, (platform, key)).fetchone()
        return row[0] if row else None

    def read_notes(self, platform: str, prefix: str) -> dict[str, str]:
        query = "SELECT key, value FROM adapter_memory WHERE platform = ? AND key >= ? AND key < ?"
        return dict(self._db.execute(query, (platform, prefix, prefix + LAST_CHARACTER)))

    def write_note(self, platform: str, key: str, value: str | None) -> None:
        if value is None:
            self._db.execute("DELETE FROM adapter_memory WHERE platform = ? AND key = ?", (platform, key))
        else:
            self._db.execute("REPLACE INTO adapter_memory VALUES (?, ?, ?)", (platform, key, value))

    def readdress(self, rename: Callable[[Address], Address]) -> None:
        self.outbox.readdress(rename)

    def forget(self, person: Person) -> None:
        self.outbox.clear(person)
        query = "DELETE FROM adapter_memory WHERE platform = ? AND instr(' ' || key || ' ', ?)"
        self._db.execute(query, (person.platform, f" {person.id} "))
