"""Takes a database of an older format to today's. Each migration is run once, and works on plain JSON."""

import sqlite3
from collections.abc import Callable

from brloh.chatbots.storage.documents import set_aside
from brloh.chatbots.storage.health import FORMAT
from brloh.chatbots.storage.migrations import format_3
from brloh.chatbots.table.catalogue import DOCUMENTS

MIGRATIONS: dict[int, Callable[[sqlite3.Connection], None]] = {  # by the format that each leads to
    2: lambda db: None,  # It only dropped a tag, and all tags are made anew.
    3: format_3.migrate,
}


def migrate(db: sqlite3.Connection) -> None:
    """In one transaction, so that a crash leaves the old format whole."""
    [(stored,)] = db.execute("PRAGMA user_version")
    if stored == FORMAT:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for version in range(stored + 1, FORMAT + 1):
            MIGRATIONS[version](db)
        _index_anew(db)
        db.execute(f"PRAGMA user_version = {FORMAT}")


def _index_anew(db: sqlite3.Connection) -> None:
    """Tags and due times follow from the documents, so no migration has to keep them right."""
    db.execute("DELETE FROM tags")
    for kind in DOCUMENTS:
        for (key,) in db.execute("SELECT key FROM documents WHERE kind = ?", [kind.kind]).fetchall():
            name, row = (kind.kind, key), "kind = ? AND key = ?"
            [(body,)] = db.execute(f"SELECT CAST(body AS BLOB) FROM documents WHERE {row}", name)
            try:
                document = kind.model_validate_json(body)
            except ValueError:
                set_aside(db, *name)
                continue
            db.execute(f"UPDATE documents SET due_at = ? WHERE {row}", (document.due_at(), *name))
            db.executemany(
                "INSERT INTO tags (kind, key, tag) VALUES (?, ?, ?)",
                [(*name, tag) for tag in document.tags()],
            )
