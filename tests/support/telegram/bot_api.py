"""A strict Telegram on loopback, for the real client library to talk to.

    async with Telegram() as telegram:  # then start the bot with telegram.environment
        group = telegram.group()
        anna = telegram.member(group, "Anna")
        await anna.say("/new@brloh_bot smecka")
        await anna.tap("Deal")
        print(anna.screen(), telegram.transcript())

Leaving the block fails if the bot made a malformed request.
"""

import asyncio
import itertools
import math
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass

from aiogram.types import ChatMemberRestricted
from aiohttp import web

from brloh.chatbots.delivery.pacing import Clock
from tests.support.telegram.chats import BOT, Chat, User
from tests.support.telegram.members import Member
from tests.support.telegram.methods import Methods, bot_status
from tests.support.telegram.validation import FloodLimits, Malformed, Refusal, too_many_requests, validated

TOKEN = "7000:loopback-ONLY_token"
TIMEOUT = 60
REPEATED_POLL_SECONDS = 0.5


@dataclass(frozen=True)
class Request:
    method: str
    chat: int | None
    status: int
    at: float

    @property
    def is_write(self):
        """It counts toward the flood limits."""
        return self.method.startswith(("send", "edit"))


class Telegram:
    def __init__(self, *, flood_limits=False, ephemeral="supported", clock=None):
        self.clock = clock or Clock()
        self.api = Methods(self.clock, ephemeral)
        self.requests = []
        self.violations = []
        self.updates = []  # not yet confirmed
        self.next_update_id = 500
        self.webhook = False
        self.in_flight = 0  # requests other than polls
        self.held = 0  # requests that were made to wait for an event
        self._flood = FloodLimits() if flood_limits else None
        self._faults = []
        self._kinds = None
        self._ids = itertools.count(101)
        self._message_ids = itertools.count(1)  # one count for all basic groups and private chats
        self._last_poll = None, -math.inf  # its offset and time
        self._changed = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.router.add_post("/bot{token}/{method}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        assert not self.violations, self.violations

    @property
    def environment(self):
        """The bot's settings. Its own send limits are lifted unless this server has some."""
        limits = {} if self._flood else {"BRLOH_TELEGRAM_RATE": "0", "BRLOH_USER_RATE": "0"}
        return {"BRLOH_TELEGRAM_TOKEN": TOKEN, "BRLOH_TELEGRAM_API_URL": self.url, **limits}

    # Chats and people

    def group(self, *, forum=False, basic=False):
        """A group with the bot in it: privacy mode on, and no admin rights."""
        number = next(self._ids)
        return self.chat(-number, "group") if basic else self.chat(-(10**12) - number, "supergroup", forum)

    def chat(self, chat_id, kind, forum=False):
        ids = itertools.count(1) if kind == "supergroup" else self._message_ids
        return self.api.chats.setdefault(chat_id, Chat(chat_id, kind, forum, ids, self.clock))

    def member(self, chat, name, *, admin=False, language="en", topic=0, username=""):
        user = User(next(self._ids), name, language, username)
        chat.members.add(user)
        if admin:
            chat.admins.add(user)
        return Member(self, user, chat, topic)

    def private(self, name, language="en"):
        """Somebody in their private chat with the bot."""
        return Member(self, User(next(self._ids), name, language), None).in_private()

    async def upgrade(self, chat, *, announced=True):
        """Make a basic group a supergroup. Unannounced, the bot learns of it only from a send error."""
        new = chat.migrated_to = self.group()
        new.members, new.admins = chat.members, chat.admins
        someone = next(iter(chat.members))
        if announced:
            self.set_bot_present(new, True)
            self.push(message=chat.add(someone).json() | {"migrate_to_chat_id": new.id})
            await self.deliver(message=new.add(someone).json() | {"migrate_from_chat_id": chat.id})
        return new

    def set_bot_present(self, chat, present):
        chat.has_bot = present
        self._change_bot(
            chat, *({"status": status} for status in ("left", "member")[:: 1 if present else -1])
        )

    def set_bot_muted(self, chat, muted):
        chat.bot_may_post = not muted
        rights = {name: False for name in ChatMemberRestricted.model_fields if name.startswith("can_")}
        restricted = {"status": "restricted", "is_member": True, "until_date": 0, **rights}
        self._change_bot(chat, *({"status": "member"}, restricted)[:: 1 if muted else -1])

    def set_bot_admin(self, chat, is_admin):
        chat.bot_is_admin = is_admin
        self._change_bot(chat, bot_status(not is_admin), bot_status(is_admin))

    def _change_bot(self, chat, old, new):
        someone = min(chat.members, key=lambda user: user.id)
        change = {"chat": chat.json(), "from": someone.json(), "date": int(self.clock.date())}
        change["old_chat_member"] = {"user": BOT.json(), **old}
        change["new_chat_member"] = {"user": BOT.json(), **new}
        self.push(my_chat_member=change)

    # Faults

    def fail(self, how, *, method="", chat=None, times=1):
        """Make the next requests whose method starts with `method` fail.

        `how` is an HTTP status (429 asks for 30 s), a body to answer with, a `Refusal`,
        or an event to wait for first.
        """
        self._faults += [(how, method, chat and chat.id)] * times

    # Updates

    def push(self, **update):
        """Queue an update, if the bot asked for its kind."""
        self.next_update_id += 1
        update = {"update_id": self.next_update_id, **update}
        if self._kinds is None or any(kind in update for kind in self._kinds):
            self.updates.append(update)
        self._notify()
        return update

    async def deliver(self, **update):
        """Queue an update, and wait until the bot has confirmed it."""
        update = self.push(**update)
        await self.until(lambda: update not in self.updates)

    # Looking

    async def until(self, condition, seconds=TIMEOUT):
        """Wait for `condition()` to be true, and return its value. It is checked after every request."""
        try:
            async with asyncio.timeout(seconds):
                while not (value := condition()):
                    await self._changed.wait()
        except TimeoutError:
            raise AssertionError(f"Timed out after:\n{self.transcript()[-4000:]}") from None
        return value

    def transcript(self, chat=None):
        """All that happened in order, with edits, taps and private answers."""
        return "\n".join(line for where, line in self.api.history if chat in (None, where))

    def tally(self, chat):
        """What the bot's requests to a chat came to. Its messages are those that all could see."""
        posted = [message for message in chat.messages if message.sender is BOT and not message.only_for]
        mine = [request for request in self.requests if request.chat == chat.id]
        return Counter(
            writes=sum(request.is_write for request in mine),
            deletions=sum(request.method.startswith("delete") for request in mine),
            messages=len(posted),
            notifications=sum(message.has_sound for message in posted),
            too_many=sum(request.status == 429 for request in mine),
        )

    # Serving

    def _notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _handle(self, http):
        method, form, files = http.match_info["method"], {}, {}
        for key, value in (await http.post()).items():
            if isinstance(value, str):
                form[key] = value
                continue
            with value.file:
                files[key] = value.filename, value.file.read()
            if key in ("photo", "document"):
                form[key] = f"attach://{key}"
        chat_id = int(form["chat_id"]) if "chat_id" in form else None
        self.in_flight += method != "getUpdates"
        try:
            response = await self._inject_fault(method, chat_id)
            if response is None:
                result = await self._call(http.match_info["token"], method, form, files)
                response = web.json_response({"ok": True, "result": result})
        except Refusal as refusal:
            if isinstance(refusal, Malformed):
                self.violations.append(f"{method}: {refusal.description}: {form}")
            body = {"ok": False, "error_code": refusal.code, "description": refusal.description}
            response = web.json_response(body | {"parameters": refusal.parameters}, status=refusal.code)
        finally:
            self.in_flight -= method != "getUpdates"
        self.requests.append(Request(method, chat_id, response.status, self.clock.now()))
        self._notify()
        return response

    async def _inject_fault(self, method, chat_id):
        fault = next((f for f in self._faults if method.startswith(f[1]) and f[2] in (None, chat_id)), None)
        if fault is None:
            return None
        self._faults.remove(fault)
        how = fault[0]
        if isinstance(how, asyncio.Event):
            self.held += 1
            self._notify()
            await how.wait()
            return None
        if isinstance(how, Refusal):
            raise how
        if how == 429:
            raise too_many_requests(30)
        if isinstance(how, int):  # a proxy's page, which quotes the address
            return web.Response(status=how, text=f"<h1>Cannot reach /bot{TOKEN}/{method}</h1>")
        return web.Response(text=how)

    async def _call(self, token, method, form, files):
        if token != TOKEN:
            raise Refusal(401, "Unauthorized")
        if method == "getUpdates":
            return await self._get_updates(validated(method, form))
        if method == "deleteWebhook":
            self.webhook = False
            return True
        if not hasattr(self.api, method) or (
            "Ephemeral" in method and self.api.ephemeral in ("rejected", "ignored")
        ):
            raise Refusal(404, "Not Found")
        request = validated(method, form)
        if self._flood and method.startswith(("send", "edit")):
            self._flood.admit(self.api.chat(request), self.clock.now())
        return getattr(self.api, method)(request, files)

    async def _get_updates(self, request):
        if self.webhook:
            raise Refusal(409, "Conflict: can't use getUpdates method while webhook is active")
        (offset, at), self._last_poll = self._last_poll, (request.offset, self.clock.now())
        repeated = offset == request.offset and self.clock.now() < at + REPEATED_POLL_SECONDS
        self._kinds = request.allowed_updates or self._kinds
        self.updates = [update for update in self.updates if update["update_id"] >= (request.offset or 0)]
        self._notify()
        with suppress(TimeoutError):
            async with asyncio.timeout(request.timeout or 0):
                while not self.updates:
                    await self._changed.wait()
        return self.updates[: 1 if repeated else request.limit or 100]
