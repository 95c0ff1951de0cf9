"""nio's key database, made to outlast a full disk. nio drops a key that it has failed to save."""

import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import peewee
from nio.store import SqliteStore


def _postponable(write: Callable[..., object]) -> Callable[..., None]:
    def method(store: "KeyDatabase", *arguments: Any) -> None:
        store.unsaved.append(partial(write, store, *arguments))
        store.save_unsaved()

    return method


class KeyDatabase(SqliteStore):  # type: ignore[misc]
    """Holds writes in memory while the disk is full, and retries them in order."""

    def __init__(self, *arguments: Any) -> None:
        self.unsaved: deque[Callable[[], object]] = deque()
        super().__init__(*arguments)

    def save_unsaved(self) -> None:
        with suppress(peewee.OperationalError, sqlite3.OperationalError):
            while self.unsaved:
                self.unsaved[0]()
                self.unsaved.popleft()

    @_postponable
    def save_change_count(self, count: int) -> None:
        self.database.user_version = count

    save_account = _postponable(SqliteStore.save_account)
    save_session = _postponable(SqliteStore.save_session)
    save_inbound_group_session = _postponable(SqliteStore.save_inbound_group_session)
    save_device_keys = _postponable(SqliteStore.save_device_keys)
    ignore_devices = _postponable(SqliteStore.ignore_devices)
