"""Messages waiting to be sent: a queue for each address, in the database and mirrored in memory."""

import logging
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from pydantic import TypeAdapter

from brloh.chatbots.contract.addresses import Address
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.contract.port import QueuedMessage
from brloh.chatbots.storage.merging import absorbs, merged

# A reply is a message of no table. These limits keep a flood of commands from delaying a game.
MOST_REPLIES = 20  # waiting at one address
REPLIES_AHEAD = 2  # waiting before a table's message

Queue = tuple[QueuedMessage, ...]
_JSON = TypeAdapter(Message)
log = logging.getLogger("brloh")


class Outbox:
    """`waiting` and `peek` may be called from any thread: they see only what is committed."""

    def __init__(self, connection: sqlite3.Connection, on_queued: Callable[[str], None]) -> None:
        self._db, self._on_queued = connection, on_queued
        self._queues: dict[str, dict[Address, Queue]] = defaultdict(dict)
        self._changed: dict[Address, Queue] = {}
        rows = connection.execute("SELECT id, CAST(message AS BLOB) FROM outbox ORDER BY position")
        for queued_id, stored in rows.fetchall():
            try:
                message = _JSON.validate_json(stored)
            except ValueError:
                log.error("The queued message %s is damaged, and is skipped.", queued_id)
                continue
            self._changed[message.to] = (*self._queue(message.to), QueuedMessage(queued_id, message))
        # The first of each queue may have gone out just before a crash, so it must go again unchanged.
        self._taken = {queue[0].id for queue in self._changed.values()}
        self.keep()

    def waiting(self, platform: str) -> list[Address]:
        return list(self._queues[platform])

    def length(self, platform: str) -> int:
        return sum(map(len, list(self._queues[platform].values())))

    def peek(self, address: Address) -> QueuedMessage | None:
        queue = self._queues[address.platform].get(address)
        return queue[0] if queue else None

    def take(self, address: Address) -> QueuedMessage | None:
        if queued := self.peek(address):
            self._taken.add(queued.id)
        return queued

    def put(self, message: Message) -> None:
        """Queue a message, merged with the waiting ones that it outdates."""
        queue = self._queue(message.to)
        replies = [queued for queued in queue if not queued.message.table]
        overtaken = replies[REPLIES_AHEAD:] if message.table else []
        if not message.table and len(replies) >= MOST_REPLIES:
            return
        for position, older in enumerate(queue):
            if older.id not in self._taken and absorbs(message, older.message):
                self.remove(older)
                message = merged(older.message, message)
                overtaken = [reply for reply in replies if reply in overtaken or reply in queue[position:]]
        self._append(QueuedMessage(secrets.token_hex(12), message))
        for reply in overtaken:
            self.remove(reply)
            self._append(reply)

    def remove(self, queued: QueuedMessage) -> None:
        self._unqueue(queued)
        self._db.execute("DELETE FROM outbox WHERE id = ?", (queued.id,))

    def holds(self, queued: QueuedMessage) -> bool:
        """False once it has moved to another address."""
        return any(other.id == queued.id for other in self._queue(queued.message.to))

    def clear(self, address: Address) -> None:
        for queued in self._queue(address):
            self.remove(queued)

    def put_unsaved(self, message: Message) -> None:
        """Outside a transaction, for when the disk is full. A restart forgets this."""
        if len(queue := self._queue(message.to)) < MOST_REPLIES:
            self._changed[message.to] = (*queue, QueuedMessage(secrets.token_hex(12), message))
            self.keep()

    def drop_unsaved(self, queued: QueuedMessage) -> None:
        """Outside a transaction, for when the disk is full. A restart sends it again."""
        self._unqueue(queued)
        self.keep()

    def readdress(self, rename: Callable[[Address], Address]) -> None:
        for address in [address for queues in list(self._queues.values()) for address in queues]:
            if (new := rename(address)) != address:
                for queued in self._queue(address):
                    self.remove(queued)
                    self._append(QueuedMessage(queued.id, replace(queued.message, to=new)))

    def keep(self) -> None:
        """The transaction was committed."""
        changed, self._changed = self._changed, {}
        for address, queue in changed.items():
            if queue:
                self._queues[address.platform][address] = queue
                self._on_queued(address.platform)
            else:
                self._queues[address.platform].pop(address, None)

    def discard(self) -> None:
        self._changed = {}

    def _queue(self, address: Address) -> Queue:
        return self._changed.get(address, self._queues[address.platform].get(address, ()))

    def _unqueue(self, queued: QueuedMessage) -> None:
        address = queued.message.to
        self._changed[address] = tuple(other for other in self._queue(address) if other.id != queued.id)
        self._taken.discard(queued.id)

    def _append(self, queued: QueuedMessage) -> None:
        stored = _JSON.dump_json(queued.message).decode()
        self._db.execute("INSERT INTO outbox (id, message) VALUES (?, ?)", (queued.id, stored))
        self._changed[queued.message.to] = (*self._queue(queued.message.to), queued)
