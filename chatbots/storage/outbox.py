"""Messages waiting to be sent: a queue for each address, in the database and mirrored in memory."""

import logging
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter

from brloh.chatbots.addresses import Address
from brloh.chatbots.outputs import Message
from brloh.chatbots.port import Parcel
from brloh.chatbots.storage.merging import absorbs, merged

# So that a flood of commands cannot bury a game: replies waiting at one address, and before its board.
MOST_REPLIES = 20
REPLIES_AHEAD = 2

Queue = tuple[Parcel, ...]
_JSON = TypeAdapter(Message)
log = logging.getLogger("brloh")


class Outbox:
    """`waiting` and `peek` may be called from any thread: they see only what is committed."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._db = connection
        self._queues: dict[str, dict[Address, Queue]] = defaultdict(dict)
        self._changed: dict[Address, Queue] = {}
        for parcel_id, stored in connection.execute(
            "SELECT id, message FROM outbox ORDER BY position"
        ).fetchall():
            try:
                message = _JSON.validate_json(stored)
            except ValueError:
                log.error("The queued message %s is damaged, and is skipped.", parcel_id)
                continue
            self._changed[message.to] = (*self._queue(message.to), Parcel(parcel_id, message))
        # The first of each queue may have gone out just before a crash, so it must go again unchanged.
        self._taken = {queue[0].id for queue in self._changed.values()}
        self.keep()

    def waiting(self, platform: str) -> list[Address]:
        return list(self._queues[platform])

    def peek(self, address: Address) -> Parcel | None:
        queue = self._queues[address.platform].get(address)
        return queue[0] if queue else None

    def take(self, address: Address) -> Parcel | None:
        if parcel := self.peek(address):
            self._taken.add(parcel.id)
        return parcel

    def put(self, message: Message) -> None:
        queue = self._queue(message.to)
        replies = [parcel for parcel in queue if not parcel.message.table]
        overtaken = replies[REPLIES_AHEAD:] if message.table else []
        if not message.table and len(replies) >= MOST_REPLIES:
            return
        for position, older in enumerate(queue):
            if older.id not in self._taken and absorbs(message, older.message):
                self.remove(older)
                message = merged(older.message, message)
                overtaken = [reply for reply in replies if reply in overtaken or reply in queue[position:]]
        self._append(Parcel(secrets.token_hex(12), message))
        for reply in overtaken:
            self.remove(reply)
            self._append(reply)

    def remove(self, parcel: Parcel) -> None:
        self._unqueue(parcel)
        self._db.execute("DELETE FROM outbox WHERE id = ?", (parcel.id,))

    def holds(self, parcel: Parcel) -> bool:
        """False once it has moved to another address."""
        return any(other.id == parcel.id for other in self._queue(parcel.message.to))

    def clear(self, address: Address) -> None:
        for parcel in self._queue(address):
            self.remove(parcel)

    def put_unsaved(self, message: Message) -> None:
        """Outside a transaction, for when the disk is full. A restart forgets this."""
        if len(queue := self._queue(message.to)) < MOST_REPLIES:
            self._changed[message.to] = (*queue, Parcel(secrets.token_hex(12), message))
            self.keep()

    def drop_unsaved(self, parcel: Parcel) -> None:
        """Outside a transaction, for when the disk is full. A restart sends it again."""
        self._unqueue(parcel)
        self.keep()

    def readdress(self, rename: Callable[[Address], Address]) -> None:
        for address in [address for queues in list(self._queues.values()) for address in queues]:
            if (new := rename(address)) != address:
                for parcel in self._queue(address):
                    self.remove(parcel)
                    self._append(Parcel(parcel.id, replace(parcel.message, to=new)))

    def keep(self) -> set[str]:
        """The transaction was committed. Returns the platforms whose mail has changed."""
        changed, self._changed = self._changed, {}
        for address, queue in changed.items():
            if queue:
                self._queues[address.platform][address] = queue
            else:
                self._queues[address.platform].pop(address, None)
        return {address.platform for address, queue in changed.items() if queue}

    def discard(self) -> None:
        self._changed = {}

    def _queue(self, address: Address) -> Queue:
        return self._changed.get(address, self._queues[address.platform].get(address, ()))

    def _unqueue(self, parcel: Parcel) -> None:
        address = parcel.message.to
        self._changed[address] = tuple(other for other in self._queue(address) if other.id != parcel.id)
        self._taken.discard(parcel.id)

    def _append(self, parcel: Parcel) -> None:
        stored = _JSON.dump_json(parcel.message).decode()
        self._db.execute("INSERT INTO outbox (id, message) VALUES (?, ?)", (parcel.id, stored))
        self._changed[parcel.message.to] = (*self._queue(parcel.message.to), parcel)
