"""A person with Telegram open on one chat or topic."""

import re
from dataclasses import replace
from urllib.parse import unquote

from tests.support.telegram.chats import ANONYMOUS_ADMIN, BOT, CHANNEL
from tests.support.telegram.methods import Tap
from tests.support.telegram.validation import units


class Member:
    def __init__(self, telegram, user, chat, topic=0):
        self.telegram, self.user, self._chat, self.topic = telegram, user, chat, topic

    @property
    def chat(self):
        return self._chat.migrated_to or self._chat

    def in_topic(self, topic):
        return Member(self.telegram, self.user, self.chat, topic)

    def in_chat(self, chat):
        chat.members.add(self.user)
        return Member(self.telegram, self.user, chat)

    def in_private(self):
        """This opens their chat with the bot, which cannot write to them before."""
        return self.in_chat(self.telegram.chat(self.user.id, "private"))

    # Looking

    def sees(self):
        """The bot's messages on this screen, oldest first."""
        return [message for message in self.chat.seen_by(self.user, self.topic) if message.sender is BOT]

    def screen(self):
        return "\n".join(map(str, self.chat.seen_by(self.user, self.topic)))

    @property
    def board(self):
        """The newest public message with buttons."""
        return next((m for m in reversed(self.sees()) if m.is_live and not m.only_for), None)

    @property
    def panel(self):
        return next((m for m in reversed(self.sees()) if m.only_for), None)

    def ever_read(self):
        """Every text that this person could have read here: edited and deleted ones, and their alerts."""
        messages = [message for message in self.chat.messages if message.only_for in (None, self.user)]
        answers = [tap.text for tap in self.telegram.api.taps.values() if tap.user is self.user]
        return [version for message in messages for version in message.versions] + answers

    async def reads(self, pattern):
        """Wait until a message on the screen matches, and return the newest that does."""
        return await self.telegram.until(
            lambda: next((m for m in reversed(self.sees()) if re.search(pattern, m.text)), None)
        )

    # Doing

    def types(self, text, *, reply_to=None, age=0, anonymously=False, as_channel=False, **fields):
        """Send a message without waiting. Returns its update, or None if the bot is not given it.

        `[Ben](102)` is a mention of that user id, as an app makes it for someone with no username.
        """
        entities = []
        while found := re.search(r"\[(.+?)\]\((\d+)\)", text):
            user = next(user for user in self.chat.members if user.id == int(found[2]))
            span = {"offset": units(text[: found.start()]), "length": units(found[1])}
            entities.append({"type": "text_mention", "user": user.json(), **span})
            text = text.replace(found[0], found[1], 1)
        chat = self.chat
        sender = ANONYMOUS_ADMIN if anonymously else CHANNEL if as_channel else self.user
        message = chat.add(sender, text=text, topic=self.topic, age=age)
        self.telegram.api.history.append((chat, str(message)))
        body = message.json() | fields
        if anonymously or as_channel:
            body["sender_chat"] = chat.json() if anonymously else {"id": -1009, "type": "channel"}
        if reply_to:
            body["reply_to_message"] = reply_to.json()
            body.setdefault("message_thread_id", reply_to.id)
        elif self.topic:  # It counts as a reply to the message that opened the topic.
            opener = min(chat.members, key=lambda user: user.id)
            body["reply_to_message"] = replace(message, id=self.topic, sender=opener, text="").json() | {
                "forum_topic_created": {"name": "Topic", "icon_color": 0}
            }
        if command := re.match(r"/\w+(@\w+)?", text):
            entities.insert(0, {"type": "bot_command", "offset": 0, "length": units(command[0])})
        body["entities"] = entities
        return self.telegram.push(message=body) if self._reaches_bot(command, reply_to) else None

    async def say(self, text, **how):
        """Send a message, and wait until the bot has taken it in, if it is given it at all."""
        if update := self.types(text, **how):
            await self.telegram.until(lambda: update not in self.telegram.updates)

    async def follow(self, shown):
        """Open the deep link of a message's button or a tap's answer. Returns them in their private chat."""
        private = self.in_private()
        text = shown.url if isinstance(shown, Tap) else " ".join(unquote(b.url) for b in shown.buttons)
        await private.command(
            "start " + re.search(rf"t\.me/{BOT.username}\?start=([\w-]{{1,64}})(\s|$)", text)[1]
        )
        return private

    async def command(self, text, **how):
        """A command as the menu types it: `command("new smecka")` sends /new@brloh_bot smecka."""
        name, space, rest = text.partition(" ")
        suffix = "" if self.chat.kind == "private" else f"@{BOT.username}"
        await self.say(f"/{name}{suffix}{space}{rest}", **how)

    async def whisper(self, name, *, with_topic=True):
        """An ephemeral command, which only its sender and the bot see."""
        assert name in self.telegram.api.ephemeral_commands
        message = self.chat.add(
            self.user, only_for=self.user, text=f"/{name}@{BOT.username}", topic=self.topic
        )
        body = (message if with_topic else replace(message, topic=0)).json()
        await self.telegram.deliver(message=body)

    def presses(self, message, data):
        """Tap without waiting. A client can send any data with any message."""
        taps = self.telegram.api.taps
        query_id = str(90000 + len(taps))
        taps[query_id] = Tap(self.user, message.chat, self.telegram.clock.now())
        label = next((button.label for button in message.buttons if button.data == data), data)
        self.telegram.api.history.append((message.chat, f"{self.user.name} taps [{label}] on #{message.id}"))
        query = {"id": query_id, "from": self.user.json(), "chat_instance": str(message.chat.id)}
        inaccessible = {"chat": message.chat.json(), "message_id": message.id, "date": 0}
        shown = inaccessible if message.is_old else message.json()
        self.telegram.push(callback_query=query | {"message": shown, "data": data})
        return taps[query_id]

    async def press(self, message, data):
        """Tap, and return the `Tap` once it is answered."""
        tap = self.presses(message, data)
        await self.telegram.until(lambda: tap.answered)
        return tap

    async def tap(self, label):
        """Wait for a button whose label matches, tap the newest, and return the answered `Tap`."""
        message, button = await self.telegram.until(lambda: self.find(label))
        return await self.press(message, button.data)

    def find(self, label):
        buttons = ((message, button) for message in reversed(self.sees()) for button in message.buttons)
        return next((found for found in buttons if re.search(label, found[1].label, re.IGNORECASE)), None)

    async def set_topic_closed(self, closed):
        (self.chat.closed_topics.add if closed else self.chat.closed_topics.discard)(self.topic)
        notice = self.chat.add(self.user, topic=self.topic).json()
        await self.telegram.deliver(
            message=notice | {f"forum_topic_{'closed' if closed else 'reopened'}": {}}
        )

    async def leave(self):
        self.chat.members.discard(self.user)
        notice = self.chat.add(self.user, text="(left the group)").json()
        del notice["text"]
        await self.telegram.deliver(message=notice | {"left_chat_member": self.user.json()})

    def _reaches_bot(self, command, reply_to):
        chat = self.chat
        if not chat.has_bot:
            return False
        if chat.kind == "private" or not chat.privacy_mode or (reply_to and reply_to.sender is BOT):
            return True
        if command and command[1]:
            return command[1].lower() == f"@{BOT.username}"
        # A bare command goes to the bot that last wrote in the group.
        bots = [message.sender for message in chat.messages if message.sender.username.endswith("_bot")]
        return bool(command) and bots[-1:] == [BOT]
