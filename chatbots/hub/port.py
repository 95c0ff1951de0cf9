"""The hub as one adapter sees it."""

import asyncio
import hashlib
import logging
import sqlite3
from collections.abc import Callable, Mapping
from functools import partial

from brloh.chatbots import games
from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.contract.inputs import Input, PersonsInput, Sender, Typed
from brloh.chatbots.contract.outputs import Answer, Message, Panel, Scene
from brloh.chatbots.contract.port import AdminCheck, QueuedMessage
from brloh.chatbots.hub.hub import Hub
from brloh.chatbots.table import catalogue, dispatch
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play import announce

log = logging.getLogger("brloh")


class HubPort:
    """One platform's `Port`, which describes each method."""

    commands = catalogue.MENUS

    def __init__(self, hub: Hub, platform: str) -> None:
        self.platform = platform
        self._hub, self._store, self._outbox = hub, hub.store, hub.store.outbox

    async def submit(self, event: Input, is_admin: AdminCheck | None = None) -> Answer:
        hub, is_chatter = self._hub, isinstance(event, Typed)
        sender = event.sender if isinstance(event, PersonsInput) else None
        if sender and hub.throttle.is_over_limit(sender.person, hub.clock()):
            first = not is_chatter and hub.throttle.is_first_refusal(sender.person)
            return await self._explain(event, "slow-down", in_chat=first)
        admin = bool(is_admin and dispatch.needs_admin_check(event) and await is_admin())
        try:
            step = await hub.apply(partial(self._handle_once, event, sender, admin))
        except sqlite3.OperationalError as error:
            log.error("An input could not be saved, and changed nothing: %s", error)
            if sender is None:
                hub.unsaved_actions.append(partial(dispatch.handle, event=event))
            return await self._explain(event, "not-saved", in_chat=True)
        except Exception:
            log.exception("An input could not be applied, and changed nothing.")
            return await self._explain(event, "mishap", in_chat=not is_chatter)
        if sender and not step.silent:
            hub.throttle.count(sender.person)
        return step.answer

    def report_reading(self, working: bool) -> None:
        self._hub.outages.report(self.platform, working)

    def waiting(self) -> list[Address]:
        return self._outbox.waiting(self.platform)

    async def wait_for_messages(self) -> None:
        await self._hub.queued[self.platform].wait()
        self._hub.queued[self.platform].clear()

    def peek(self, address: Address) -> Message | None:
        queued = self._outbox.peek(address)
        return queued.message if queued else None

    async def take(self, address: Address) -> QueuedMessage | None:
        return await self._hub.with_database(partial(self._outbox.take, address))

    async def is_outdated(self, message: Message) -> bool:
        check = partial(dispatch.is_outdated, message=message)
        return bool(message.turn and message.turn.seats) and await self._hub.read(check)

    async def panel(self, board: Message, person: Person) -> Panel | None:
        return await self._hub.read(partial(announce.waiting_panel, board=board, person=person))

    async def delivered(self, queued: QueuedMessage) -> None:
        await self._unqueue(queued, dispatch.delivered)

    async def failed(self, queued: QueuedMessage, *, no_key: bool = False) -> None:
        await self._unqueue(queued, partial(dispatch.undeliverable, no_key=no_key))

    async def draw(self, scene: Scene) -> bytes:
        return await asyncio.get_running_loop().run_in_executor(self._hub.picture_thread, games.draw, scene)

    async def read_note(self, key: str) -> str | None:
        if (self.platform, key) in self._hub.unsaved_notes:
            return self._hub.unsaved_notes[self.platform, key]
        return await self._hub.with_database(partial(self._store.read_note, self.platform, key))

    async def read_notes(self, prefix: str) -> dict[str, str]:
        stored = await self._hub.with_database(partial(self._store.read_notes, self.platform, prefix))
        notes = {(self.platform, key): value for key, value in stored.items()} | self._hub.unsaved_notes
        return {
            key: value
            for (platform, key), value in notes.items()
            if platform == self.platform and key.startswith(prefix) and value is not None
        }

    async def write_note(self, key: str, value: str | None) -> None:
        await self.write_notes({key: value})

    async def write_notes(self, notes: Mapping[str, str | None]) -> bool:
        self._hub.unsaved_notes.update({(self.platform, key): value for key, value in notes.items()})
        try:
            await self._hub.save_notes()
        except sqlite3.OperationalError as error:
            log.error("A note of the %s adapter waits for room on the disk: %s", self.platform, error)
            return False
        return True

    def _handle_once(self, event: Input, sender: Sender | None, admin: bool, step: Step) -> None:
        if sender is None or not sender.input_id:
            dispatch.handle(step, event, admin=admin)
            return
        # Hashed, because an id may name the sender's private chat, which `forget` must not leave behind.
        input_id = hashlib.sha256(f"{sender.person.platform} {sender.input_id}".encode()).hexdigest()[:32]
        if not self._store.was_applied(input_id):
            dispatch.handle(step, event, admin=admin)
            if not step.silent:
                self._store.mark_applied(input_id, step.now)

    async def _explain(self, event: Input, key: str, *, in_chat: bool) -> Answer:
        """Tell the sender why an input was not applied. It writes nothing, since the disk may be full."""

        def explain() -> Answer:
            step = Step(self._hub.config, self._store, self._hub.clock())
            try:
                dispatch.explain_failure(step, event, key)
            finally:
                self._store.discard()
            for message in step.messages if in_chat else ():
                self._outbox.put_unsaved(message)
            return step.answer

        return await self._hub.with_database(explain)

    async def _unqueue(self, queued: QueuedMessage, tell_table: Callable[[Step, Message], None]) -> None:
        def unqueue(step: Step) -> None:
            self._outbox.remove(queued)
            tell_table(step, queued.message)

        try:
            await self._hub.apply(lambda step: unqueue(step) if self._outbox.holds(queued) else None)
        except Exception as error:
            log.exception("Could not record what became of a message.")
            # Left in the queue, it would be sent again and again.
            await self._hub.with_database(partial(self._outbox.drop_unsaved, queued))
            if isinstance(error, sqlite3.OperationalError):
                self._hub.unsaved_actions.append(unqueue)
