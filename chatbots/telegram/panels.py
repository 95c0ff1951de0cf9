"""Panels are ephemeral messages: they appear in a group, but only one member sees them.

A server that does not know the feature may post the message for all to read. So a chat's first panel
is sent with harmless text, and the hand is edited in only once the server has shown that it is private.
"""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from telegram import Bot, CallbackQuery, Message
from telegram.error import ChatMigrated

from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.outputs import Panel
from brloh.chatbots.contract.port import Port
from brloh.chatbots.delivery.outbox import draw
from brloh.chatbots.delivery.pacing import Clock
from brloh.chatbots.telegram.budget import TooLate
from brloh.chatbots.telegram.chats import Chat, Chats, OpenPanel
from brloh.chatbots.telegram.client import REFUSALS, Post, edit_fields, is_forbidden, is_unchanged, log, send
from brloh.chatbots.telegram.layout import as_html, keyboard
from brloh.chatbots.text.catalogue import catalogue, nearest_language

SEND_SECONDS = 11  # Telegram allows 15 from the tap, which took some time to get here
EDIT_SECONDS = 90
DOUBLE_TAP_SECONDS = 5


class NotPrivate(Exception):
    """Panels do not work in this chat."""


class NotNow(Exception):
    """A panel was not shown, but a later tap may get it. `key` says why, in the catalogue."""

    def __init__(self, key: str, seconds: float = 0) -> None:
        self.key, self.seconds = key, seconds  # until one could be sent


@dataclass(frozen=True, slots=True)
class Tap:
    query: CallbackQuery
    sender: Sender
    chat: Chat
    at: float
    panel_id: int | None  # of the panel in which it was made

    @property
    def in_panel(self) -> bool:
        return self.panel_id is not None

    @property
    def panel_key(self) -> tuple[str, str]:
        """A person has at most one panel in a topic."""
        return self.sender.person.id, self.sender.place.topic


class Panels:
    def __init__(self, bot: Bot, port: Port, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._chats, self._clock = bot, port, chats, clock

    def tap(self, query: CallbackQuery, sender: Sender) -> Tap:
        panel_id = _ephemeral_id(query.message)
        return Tap(query, sender, self._chats[int(sender.place.chat)], self._clock.now(), panel_id)

    async def show(self, tap: Tap, panel: Panel) -> None:
        """Raises `NotPrivate` or `NotNow`."""
        if not tap.in_panel and (wait := tap.chat.budget.delay(panel=True)) > SEND_SECONDS:
            raise NotNow("telegram-busy", wait)  # before the lock, which edits may hold for a long time
        async with tap.chat.panel_lock:
            try:
                if tap.panel_id is None or not await self._update(tap, tap.panel_id, panel):
                    await self._open(tap, panel)
            except TooLate:
                raise NotNow("telegram-busy", tap.chat.budget.delay(panel=True)) from None
            except REFUSALS as error:
                log.info("Telegram refused a private panel (%s).", error)
                raise _meaning_of(error, tap) from None
            tap.chat.panel_refused.discard(tap.query.from_user.id)

    async def close(self, tap: Tap) -> None:
        assert tap.panel_id is not None
        async with tap.chat.panel_lock:
            if (shown := tap.chat.panels.get(tap.panel_key)) and shown.id == tap.panel_id:
                del tap.chat.panels[tap.panel_key]
        await self._delete(tap, tap.panel_id)

    async def _open(self, tap: Tap, panel: Panel) -> None:
        chat = tap.chat
        earlier = chat.panels.get(tap.panel_key)
        if earlier and earlier.panel == panel and tap.at < earlier.sent_at + DOUBLE_TAP_SECONDS:
            return
        if chat.is_private or chat.panels_private == (False, self._chats.outages):
            raise NotPrivate
        if chat.panels_private == (True, self._chats.outages):
            panel_id = await self._send_panel(tap, panel)
        else:
            panel_id = await self._test_and_send(tap, panel)
        chat.panels[tap.panel_key] = OpenPanel(panel_id, panel, self._clock.now())
        if earlier and earlier.id != panel_id:
            await self._delete(tap, earlier.id)

    async def _test_and_send(self, tap: Tap, panel: Panel) -> int:
        outages = self._chats.outages
        say = catalogue(nearest_language(tap.sender.language))
        panel_id = await self._send(tap, Post(as_html(say("telegram-opening-panel"))))
        try:
            await self._edit(tap, panel_id, panel, has_photo=False)
        except (TooLate, *REFUSALS):
            await self._delete(tap, panel_id)
            raise
        tap.chat.panels_private = True, outages
        return panel_id

    async def _send_panel(self, tap: Tap, panel: Panel) -> int:
        text, buttons = as_html(panel.text), keyboard(panel.choices)
        if self._clock.now() >= tap.chat.no_photos_until and (photo := await draw(self._port, panel.scene)):
            with suppress(*REFUSALS):  # the text is complete without it
                return await self._send(tap, Post(text, buttons, photo))
        return await self._send(tap, Post(text, buttons))

    async def _send(self, tap: Tap, post: Post) -> int:
        only_for = {"receiver_user_id": tap.query.from_user.id, "callback_query_id": tap.query.id}
        request = partial(send, self._bot, tap.sender.place, post, ephemeral_message_parameters=only_for)
        sent = await tap.chat.budget.write(request, tap.at + SEND_SECONDS - self._clock.now(), panel=True)
        if (panel_id := _ephemeral_id(sent)) is None:
            log.info("This Telegram server shows private panels to everyone, so they are not used.")
            tap.chat.panels_private = False, self._chats.outages
            with suppress(TooLate, *REFUSALS):
                await tap.chat.budget.delete(partial(self._bot.delete_message, tap.chat.id, sent.message_id))
            raise NotPrivate
        return panel_id

    async def _update(self, tap: Tap, panel_id: int, panel: Panel) -> bool:
        """Whether the panel that was tapped now shows `panel`."""
        shown = tap.chat.panels.get(tap.panel_key)
        if shown and shown.id == panel_id and shown.panel == panel:
            return True
        has_photo = isinstance(tap.query.message, Message) and bool(tap.query.message.photo)
        try:
            await self._edit(tap, panel_id, panel, has_photo)
        except REFUSALS as error:
            if not is_unchanged(error):
                return False
        tap.chat.panels[tap.panel_key] = OpenPanel(panel_id, panel, self._clock.now())
        if shown and shown.id != panel_id:
            await self._delete(tap, shown.id)
        return True

    async def _edit(self, tap: Tap, panel_id: int, panel: Panel, has_photo: bool) -> None:
        photo = await draw(self._port, panel.scene) if has_photo else None
        post = Post(as_html(panel.text), keyboard(panel.choices), photo)
        kind, fields = edit_fields(post, has_photo=has_photo)
        request = partial(self._request, f"editEphemeralMessage{kind}", tap, panel_id, **fields)
        await tap.chat.budget.write(request, EDIT_SECONDS, panel=True)

    async def _delete(self, tap: Tap, panel_id: int) -> None:
        with suppress(TooLate, *REFUSALS):  # it has expired, or was closed by a double tap
            await tap.chat.budget.delete(partial(self._request, "deleteEphemeralMessage", tap, panel_id))

    async def _request(self, method: str, tap: Tap, panel_id: int, **fields: object) -> None:
        """Made raw, because the library has no methods for ephemeral messages."""
        fields.update(
            chat_id=tap.chat.id, receiver_user_id=tap.query.from_user.id, ephemeral_message_id=panel_id
        )
        await self._bot.do_api_request(method, fields)


def _meaning_of(refusal: Exception, tap: Tap) -> NotNow | NotPrivate:
    """A refusal that nothing else explains counts against panels only when it comes twice in a row."""
    if is_forbidden(refusal):
        return NotNow("telegram-forbidden")
    if not isinstance(refusal, ChatMigrated) and "query" not in str(refusal).lower():  # a tap that is too old
        refused, person = tap.chat.panel_refused, tap.query.from_user.id
        if person in refused:
            refused.remove(person)
            return NotPrivate()
        refused.add(person)
    return NotNow("telegram-panel-failed")


def _ephemeral_id(message: object) -> int | None:
    """None for a message that everyone can see, which has an ordinary id."""
    if not isinstance(message, Message) or message.message_id:
        return None
    field = "ephemeral_message_id"  # in `api_kwargs` until a release of the library knows it
    panel_id = getattr(message, field, message.api_kwargs.get(field))
    return panel_id if isinstance(panel_id, int) else None
