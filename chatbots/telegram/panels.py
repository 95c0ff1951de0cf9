"""Panels are ephemeral messages: they appear in a group, but only one member sees them.

A server that does not know the feature may post the message for all to read. So a chat's first panel
is sent with harmless text, and the hand is edited in only once the server has shown that it is private.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from telegram import Bot, CallbackQuery, ChatMember, Message
from telegram.error import ChatMigrated

from brloh.chatbots.contract import outputs
from brloh.chatbots.contract.addresses import Place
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
ADMIN_CHECK_SECONDS = 5


class NotPrivate(Exception):
    """Panels do not work in this chat."""


class NotNow(Exception):
    """A panel was not shown, but a later tap may get it. `key` says why, in the catalogue."""

    def __init__(self, key: str, seconds: float = 0) -> None:
        self.key, self.seconds = key, seconds  # until one could be sent


@dataclass(frozen=True, slots=True)
class Tap:
    """What lets the bot send one person a panel: their tap, their ephemeral command, or being an admin."""

    user: int
    place: Place
    language: str
    chat: Chat
    at: float
    query: CallbackQuery | None = None
    command_id: int | None = None
    panel_id: int | None = None  # of the panel in which it was made

    @property
    def in_panel(self) -> bool:
        return self.panel_id is not None

    @property
    def panel_key(self) -> tuple[str, str]:
        """A person has at most one panel in a topic."""
        return str(self.user), self.place.topic


class Panels:
    def __init__(self, bot: Bot, port: Port, chats: Chats, clock: Clock) -> None:
        self._bot, self._port, self._chats, self._clock = bot, port, chats, clock

    def tap(self, sender: Sender, query: CallbackQuery | None = None, command_id: int | None = None) -> Tap:
        place, at = sender.place, self._clock.now() - sender.age
        chat, panel_id = self._chats[int(place.chat)], ephemeral_id(query and query.message)
        return Tap(int(sender.person.id), place, sender.language, chat, at, query, command_id, panel_id)

    async def offer(self, chat: Chat, place: Place, board: outputs.Message) -> None:
        """An admin need not wait for the taps of those whom a board calls. If this fails, they can tap."""
        if chat.is_private or chat.bot_is_admin is False or not board.turn:
            return
        for person in board.calls:
            panel = await self._port.panel(board, person)
            tap = Tap(int(person.id), place, board.language, chat, self._clock.now())
            if panel is None or not await self._is_admin(chat):
                continue
            async with chat.panel_lock:
                shown = chat.panels.get(tap.panel_key)
                try:
                    if not (board.amends and shown and shown.panel.choices == panel.choices):
                        await self._open(tap, panel)
                except (NotPrivate, TooLate):
                    return
                except REFUSALS as error:
                    log.info("Telegram refused a panel that nobody had tapped for (%s).", error)
                    chat.bot_is_admin = False
                    return

    async def _is_admin(self, chat: Chat) -> bool:
        """Asked once. Telegram then reports each change."""
        if chat.bot_is_admin is None:
            try:
                async with asyncio.timeout(ADMIN_CHECK_SECONDS):
                    member = await self._bot.get_chat_member(chat.id, self._bot.id)
                chat.bot_is_admin = member.status == ChatMember.ADMINISTRATOR
            except Exception as error:
                log.info("Cannot ask Telegram whether the bot is an admin (%r).", error)
        return bool(chat.bot_is_admin)

    async def tell(self, tap: Tap, text: str, choices: outputs.Rows = ()) -> None:
        """Answer an ephemeral command beside the person's panel, which stays. Raises as `show` does."""
        async with tap.chat.panel_lock:
            try:
                await self._send_privately(tap, Panel(text, choices, ""))
            except (TooLate, *REFUSALS) as error:
                log.info("Could not answer an ephemeral command (%r).", error)
                raise NotNow("telegram-panel-failed") from None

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
            tap.chat.panel_refused.discard(tap.user)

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
        panel_id = await self._send_privately(tap, panel)
        chat.panels[tap.panel_key] = OpenPanel(panel_id, panel, self._clock.now())
        if earlier and earlier.id != panel_id:
            await self._delete(tap, earlier.id)

    async def _send_privately(self, tap: Tap, panel: Panel) -> int:
        if tap.chat.is_private or tap.chat.panels_private == (False, self._chats.outages):
            raise NotPrivate
        is_tested = tap.chat.panels_private == (True, self._chats.outages)
        return await (self._send_panel if is_tested else self._test_and_send)(tap, panel)

    async def _test_and_send(self, tap: Tap, panel: Panel) -> int:
        outages = self._chats.outages
        say = catalogue(nearest_language(tap.language))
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
        cause = {"callback_query_id": tap.query.id} if tap.query else {}
        reply = {"reply_parameters": {"ephemeral_message_id": tap.command_id}} if tap.command_id else {}
        only_for = {"receiver_user_id": tap.user, **cause}
        request = partial(send, self._bot, tap.place, post, ephemeral_message_parameters=only_for, **reply)
        sent = await tap.chat.budget.write(request, tap.at + SEND_SECONDS - self._clock.now(), panel=True)
        if (panel_id := ephemeral_id(sent)) is None:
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
        tapped = tap.query and tap.query.message
        has_photo = isinstance(tapped, Message) and bool(tapped.photo)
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
        fields.update(chat_id=tap.chat.id, receiver_user_id=tap.user, ephemeral_message_id=panel_id)
        await self._bot.do_api_request(method, fields)


def _meaning_of(refusal: Exception, tap: Tap) -> NotNow | NotPrivate:
    """A refusal that nothing else explains counts against panels only when it comes twice in a row."""
    if is_forbidden(refusal):
        return NotNow("telegram-forbidden")
    if not isinstance(refusal, ChatMigrated) and "query" not in str(refusal).lower():  # a tap that is too old
        refused, person = tap.chat.panel_refused, tap.user
        if person in refused:
            refused.remove(person)
            return NotPrivate()
        refused.add(person)
    return NotNow("telegram-panel-failed")


def ephemeral_id(message: object) -> int | None:
    """None for a message that everyone can see, which has an ordinary id."""
    if not isinstance(message, Message) or message.message_id:
        return None
    field = "ephemeral_message_id"  # in `api_kwargs` until a release of the library knows it
    panel_id = getattr(message, field, message.api_kwargs.get(field))
    return panel_id if isinstance(panel_id, int) else None
