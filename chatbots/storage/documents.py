"""Tables, chats and leaderboards as JSON rows, with the recently used ones kept in memory."""

import logging
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar, cast

from cachetools import LRUCache

from brloh.chatbots.table.core.documents import Document

D = TypeVar("D", bound=Document)
Name = tuple[str, str]  # a kind and a key

CACHE_SIZE = 4000
log = logging.getLogger("brloh")


@dataclass
class _Entry:
    document: Document | None  # None once removed
    body: bytes = b""  # as stored
    tags: frozenset[str] = frozenset()


class Documents:
    """A step changes what it was handed in place. `save` then writes what differs; `discard` undoes it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._cache: LRUCache[Name, _Entry] = LRUCache(CACHE_SIZE)
        self._in_use: dict[Name, _Entry] = {}
        self.changed: set[str] = set()  # the keys and tags of what the last `save` wrote

    def get(self, kind: type[D], key: str) -> D | None:
        name = kind.kind, key
        entry = self._in_use.get(name) or self._cache.pop(name, None) or self._load(kind, key)
        if entry is None:
            return None
        self._in_use[name] = entry
        return cast("D | None", entry.document)

    def find(self, kind: type[D], tag: str) -> list[D]:
        rows = self._db.execute("SELECT key FROM tags WHERE kind = ? AND tag = ?", (kind.kind, tag))
        unsaved = [key for in_use, key in self._in_use if in_use == kind.kind]
        found = (self.get(kind, key) for key in dict.fromkeys([key for (key,) in rows] + unsaved))
        return [document for document in found if document and tag in document.tags()]

    def newest(self, kind: type[D], *tags: str) -> Iterator[D]:
        """The saved documents that have all these tags, the newest first. Each is read only when reached."""
        keys = " INTERSECT ".join(["SELECT key FROM tags WHERE kind = ?1 AND tag = ?"] * len(tags))
        query = f"SELECT key FROM documents WHERE kind = ?1 AND key IN ({keys}) ORDER BY rowid DESC"
        for (key,) in self._db.execute(query, (kind.kind, *tags)).fetchall():
            if document := self.get(kind, key):
                yield document

    def add(self, document: Document) -> None:
        self.get(type(document), document.key)
        self._in_use.setdefault((document.kind, document.key), _Entry(None)).document = document

    def remove(self, document: Document) -> None:
        self._in_use[document.kind, document.key].document = None

    def due(self, now: float, limit: int) -> list[str]:
        """The keys of the documents that need a tick."""
        rows = self._db.execute(
            "SELECT key FROM documents WHERE due_at <= ? ORDER BY due_at LIMIT ?", (now, limit)
        )
        return [key for (key,) in rows]

    def live_tables(self) -> int:
        [(count,)] = self._db.execute(
            "SELECT count(*) FROM documents WHERE due_at IS NOT NULL AND kind = 'table'"
        )
        return int(count)

    def postpone(self, key: str, until: float) -> None:
        self._db.execute("UPDATE documents SET due_at = ? WHERE due_at IS NOT NULL AND key = ?", (until, key))

    def save(self) -> None:
        self.changed = set()
        for name, entry in self._in_use.items():
            document = entry.document
            body = document.model_dump_json().encode() if document else b""
            if body == entry.body:
                continue
            if document:
                row = (*name, document.due_at(), body.decode())
                self._db.execute(
                    "INSERT INTO documents VALUES (?, ?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET due_at = excluded.due_at, body = excluded.body",
                    row,
                )
            else:
                self._db.execute("DELETE FROM documents WHERE kind = ? AND key = ?", name)
            tags = frozenset(document.tags() if document else ())
            kind, key = name
            for tag in entry.tags - tags:
                self._db.execute("DELETE FROM tags WHERE kind = ? AND tag = ? AND key = ?", (kind, tag, key))
            for tag in tags - entry.tags:
                self._db.execute("INSERT OR IGNORE INTO tags VALUES (?, ?, ?)", (kind, tag, key))
            self.changed |= {key, *tags, *entry.tags}
            entry.body, entry.tags = body, tags

    def keep(self) -> None:
        """The transaction was committed."""
        for name, entry in self._in_use.items():
            if entry.document and not entry.document.is_history():
                self._cache[name] = entry
        self._in_use = {}

    def discard(self) -> None:
        """The transaction was rolled back, so whatever it touched is read again."""
        self._in_use = {}

    def _load(self, kind: type[Document], key: str) -> _Entry | None:
        query = (
            "SELECT CAST(body AS BLOB) FROM documents WHERE kind = ? AND key = ?"  # Damage may not be UTF-8.
        )
        row = self._db.execute(query, (kind.kind, key)).fetchone()
        if row is None:
            return None
        try:
            document = kind.model_validate_json(row[0])
        except ValueError:  # The error is not logged, because it would quote a live seed.
            set_aside(self._db, kind.kind, key)
            return None
        return _Entry(document, row[0], frozenset(document.tags()))


def set_aside(db: sqlite3.Connection, kind: str, key: str) -> None:
    log.error("The stored %s %s is damaged. It is set aside, under the kind 'damaged'.", kind, key)
    db.execute("DELETE FROM tags WHERE kind = ? AND key = ?", (kind, key))
    db.execute(
        "UPDATE OR REPLACE documents SET kind = 'damaged', key = kind || ' ' || key, due_at = NULL"
        " WHERE kind = ? AND key = ?",
        (kind, key),
    )
