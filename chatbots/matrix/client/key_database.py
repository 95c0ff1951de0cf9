"""nio's key database, made to outlast a kill and a full disk.

nio commits each write by itself, and drops a key that it has failed to save.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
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
    """Holds writes in memory until all of them can be committed at once."""

    def __init__(self, *arguments: Any) -> None:
        self.unsaved: list[Callable[[], object]] = []
        self._holding = False
        super().__init__(*arguments)

    @contextmanager
    def together(self) -> Iterator[None]:
        """A kill keeps all of the block's writes, or none."""
        self._holding = True
        try:
            yield
        finally:
            self._holding = False
            self.save_unsaved()

    def save_unsaved(self) -> None:
        if self._holding or not self.unsaved:
            return
        with suppress(peewee.OperationalError, sqlite3.OperationalError):
            with self.database.atomic():
                for write in self.unsaved:
                    write()
            self.unsaved.clear()  # Not sooner: on a full disk it may be the commit that fails.

    @_postponable
    def save_change_count(self, count: int) -> None:
        self.database.user_version = count

    save_account = _postponable(SqliteStore.save_account)
    save_session = _postponable(SqliteStore.save_session)
    save_inbound_group_session = _postponable(SqliteStore.save_inbound_group_session)
    save_device_keys = _postponable(SqliteStore.save_device_keys)
    ignore_devices = _postponable(SqliteStore.ignore_devices)
