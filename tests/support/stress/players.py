"""People who play one game from what their app shows, and write down every move that they send.

Each answers a menu exactly once, even if the bot is killed. So a lost move stalls the game, and one
that is applied twice shows in the record.
"""

import asyncio
import re
from contextlib import suppress

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.matrix.prompts import FIELD
from tests.support.matrix.people import POLL, VOTE
from tests.support.table.choices import BACK, MoveData, parse_data
from tests.support.telegram.chats import BOT
from tests.support.telegram.players import TROPHY, button_for

TIMEOUT = 180
PANEL_RETRY = 3  # seconds before someone asks again for a panel that did not open
WAYS = ("vote", "number", "words")  # of answering on Matrix
TYPABLE = re.compile(r"pass|deck|(discard|offer|keep|pay) \w+")
PREFERRED = ("set", "edward")  # the moves that bring a Medvěd game nearer its end


class Player:
    def __init__(self, person, name, chat, chance):
        self.person, self.name, self.chat, self.chance = person, name, chat, chance
        self.sent = []
        self.answered = set()

    async def reads(self, pattern):
        """Wait until something that the bot says in this chat matches."""
        return await self.until(lambda: re.search(pattern, "\n".join(self.texts())))

    async def play(self, before_move):
        """Play to the result. `before_move(player, menu)` is awaited at each decision."""
        while menu := await self.next_menu():
            await before_move(self, menu)
            await self.answer(menu)

    async def answer(self, menu):
        choice = self._pick(menu)
        self.answered.add(_decision(choice))
        self.sent.append(choice.move)
        await self.choose(choice)

    def unanswered(self, options):
        menu = [data for data in map(parse_data, options) if isinstance(data, MoveData) and data.move != BACK]
        return menu if menu and _decision(menu[0]) not in self.answered else []

    def _pick(self, menu):
        def rank(choice):
            # Yielding comes last, so a player who yields has no other move and confirms it too.
            return not choice.move.startswith(PREFERRED), choice.move == "yield", self.chance.random()

        return min(menu, key=rank)


def _decision(data):
    return data.table, data.decision, data.draft_length or 0


class TelegramPlayer(Player):
    def __init__(self, member, chance):
        super().__init__(
            Person("telegram", str(member.user.id)), member.user.name, str(member.chat.id), chance
        )
        self.member, self.telegram = member, member.telegram
        self._earlier = set(member.sees())  # An earlier game's result may be among them.
        self._panel_asked_at = self.prompt = None

    async def until(self, condition):
        return await self.telegram.until(condition, TIMEOUT)

    def texts(self):
        return [message.text for message in self.member.sees()]

    async def say(self, text):
        word, space, rest = text.partition(" ")
        update = self.member.types(f"/{word}@{BOT.username}{space}{rest}")
        await self.until(lambda: update not in self.telegram.updates)

    def skip_results(self):
        self._earlier = set(self.member.sees())

    async def next_menu(self):
        async with asyncio.timeout(TIMEOUT):
            while not self._is_over():
                if menu := self._menu():
                    return menu
                if self._may_open_panel():
                    self._panel_asked_at = _version(self.member.board)
                    await self.tap("panel")
                with suppress(TimeoutError):
                    async with asyncio.timeout(PANEL_RETRY):
                        await self.until(lambda: self._is_over() or self._menu() or self._may_open_panel())
                    continue
                self._panel_asked_at = None
        return None

    async def choose(self, choice):
        await self._press(self.prompt, str(choice))

    async def forge(self, choice):
        await self._press(self.member.board, str(choice))

    async def ask_for_hand(self):
        await self.tap("hand")

    async def tap(self, command):
        if button := button_for(self.member.board, command):
            await self._press(self.member.board, button.data)

    async def _press(self, message, data):
        self.member.presses(message, data)
        update = self.telegram.updates[-1]
        await self.until(lambda: update not in self.telegram.updates)

    def _is_over(self):
        return any(TROPHY in message.text for message in set(self.member.sees()[-3:]) - self._earlier)

    def _is_called(self):
        board = self.member.board
        return board and (self.member.user.id in board.mentions or board.chat.kind == "private")

    def _menu(self):
        for message in filter(None, (self.member.panel, self._is_called() and self.member.board)):
            if menu := self.unanswered(button.data for button in message.buttons):
                self.prompt = message
                return menu
        return []

    def _may_open_panel(self):
        board = self.member.board
        return self._is_called() and button_for(board, "panel") and _version(board) != self._panel_asked_at


def _version(message):
    return message, len(message.versions)


class MatrixPlayer(Player):
    """Votes, types a number or types the move. A typed move names no decision, so it could count twice."""

    def __init__(self, user, room, bot, chance):
        super().__init__(Person("matrix", user.id), user.name, room, chance)
        self.user, self.bot = user, bot
        self.ways, self._earlier = WAYS, set()
        self._start = self._read = len(user.posts)
        self.prompt = None

    async def until(self, condition):
        return await self.user.until(condition)

    def posts(self, room=None):
        """From the bot, during this game."""
        posts = self.user.posts[self._start :]
        return [post for post in posts if post.sender == self.bot.id and room in (None, post.room)]

    def closed_polls(self):
        return [self.user.closed[post.id] for post in self.posts() if post.id in self.user.closed]

    def texts(self):
        return [post.text for post in self.posts(self.chat)]

    async def say(self, text):
        await self.user.say(self.chat, f"!{text}")

    def skip_results(self):
        self._earlier = {post.id for post in self.user.posts}

    async def next_menu(self):
        while True:
            await self.until(lambda: self._read < len(self.user.posts))
            post = self.prompt = self.user.posts[self._read]
            self._read += 1
            if post.room == self.chat and TROPHY in post.text and post.id not in self._earlier:
                return None
            if self.user.id in post.calls and (menu := self.unanswered(options_of(post))):
                return menu

    async def choose(self, choice):
        post, way = self.prompt, self.chance.choice(self.ways)
        if way == "vote":
            await self._vote(post, choice)
        elif way == "words" and TYPABLE.fullmatch(choice.move):
            await self.user.say(post.room, choice.move)
        else:
            await self.user.say(post.room, options_of(post).index(str(choice)) + 1)

    async def forge(self, choice):
        await self._vote(self.posts(self.chat)[-1], choice)

    async def ask_for_hand(self):
        await self.say("hand")

    async def _vote(self, post, choice):
        same = (p for p in self.posts(post.room) if p.type == POLL and options_of(p) == options_of(post))
        relation = {"rel_type": "m.reference", "event_id": next(same, post).id}
        await self.user.send(post.room, VOTE, {VOTE: {"answers": [str(choice)]}, "m.relates_to": relation})


def options_of(post):
    return post.content.get(FIELD, {}).get("options", [])
