"""All that is stored, behind one transaction: documents, the outbox, applied inputs and adapters' memory."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.storage.documents import Documents
from brloh.chatbots.storage.outbox import Outbox

INPUT_MEMORY = 7 * 24 * 60 * 60  # longer than a platform goes on redelivering


class Store(Documents):
    """The table layer's `Ledger`."""

    def __init__(self, connection: sqlite3.Connection, on_mail: Callable[[str], None]) -> None:
        super().__init__(connection)
        self.outbox = Outbox(connection)
        self._on_mail = on_mail

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._db.execute("BEGIN IMMEDIATE")  # Only this kind waits while the flusher empties the log.
        try:
            yield
            self.save()
            self._db.execute("COMMIT")
        except BaseException:
            self.discard()
            self.outbox.discard()
            if self._db.in_transaction:
                self._db.execute("ROLLBACK")
            raise
        self.keep()
        for platform in self.outbox.keep():
            self._on_mail(platform)

    def was_applied(self, input_id: str) -> bool:
        return self._db.execute("SELECT 1 FROM inputs WHERE id = ?", (input_id,)).fetchone() is not None

    def mark_applied(self, input_id: str, now: float) -> None:
        self._db.execute("INSERT INTO inputs VALUES (?, ?)", (input_id, now))
        if input_id.startswith("0"):  # It is a hash, so one in 16 clears up for the others.
            self._db.execute(
                "DELETE FROM inputs WHERE id IN (SELECT id FROM inputs WHERE applied_at < ? LIMIT 32)",
                (now - INPUT_MEMORY,),
            )

    def read_note(self, platform: str, key: str) -> str | None:
        query = "SELECT value FROM adapter_memory WHERE platform = ? AND key = ?"
        row = self._db.execute(query, (platform, key)).fetchone()
        return row[0] if row else None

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
