"""A person whose app is matrix-js-sdk with its Rust crypto, which Element Web is built on. It needs Node."""

import asyncio
import base64
import json
from collections import deque
from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.matrix.people import PASSWORD, Post, Reader

CLIENT = Path(__file__).parent / "sdk" / "client.js"


@asynccontextmanager
async def sdk_user(account, *, signed_only=True):
    """A new device. With `signed_only` it is cross-signed, and has no dealings with a device that is not."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec("node", CLIENT, stdin=pipe, stdout=pipe, limit=2**24)
    user = SdkUser(account, process)
    try:
        await user.ask("logIn", account.url, account.id, PASSWORD, signed_only)
        yield user
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        await user._syncing


class SdkUser(Reader):
    def __init__(self, account, process):
        super().__init__(account)
        self.notified = set()  # the ids of the posts that the SDK's push rules would ring for
        self.voted = {}  # by a poll's id: its room, and the option that was tapped
        self._process, self._answers, self._members = process, deque(), {}
        self._syncing = asyncio.create_task(self._listen())

    async def ask(self, *request):
        self._process.stdin.write(f"{json.dumps(request)}\n".encode())
        self._answers.append(answer := [])  # They come in order.
        [reply] = await self.until(lambda: answer, f"Node to do {request[0]}")
        assert "error" not in reply, reply["error"]
        return reply["answer"]

    async def _listen(self):
        async for line in self._process.stdout:
            match json.loads(line):
                case {"post": fields, "notifies": notifies}:
                    self._take(Post(**fields), notifies)
                case {"deleted": event_id}:
                    self.deleted.add(event_id)
                case {"members": members}:
                    self._members = members
                case reply:
                    self._answers.popleft().append(reply)
            async with self._changed:
                self._changed.notify_all()

    def _take(self, post, notifies):
        """A post whose key came late takes the place of its unreadable form."""
        index = next((i for i, old in enumerate(self.posts) if old.id == post.id), len(self.posts))
        later = self.posts[index + 1 :]
        del self.posts[index:]
        self._show(post)
        self.posts += later
        if notifies:
            self.notified.add(post.id)

    def members(self, room):
        return set(self._members.get(room, ()))

    async def room_with(self, other):
        def find():
            return next((room for room in self._members if self.members(room) == {self.id, other.id}), None)

        return await self.until(find, f"a room with {other.name}")

    async def open_room(self, *others):
        """Make an encrypted room, and wait until the others have joined."""
        room = await self.ask("openRoom", [other.id for other in others])
        await self.meets(room, *others)
        return room

    async def send(self, room, kind, content):
        return await self.ask("send", room, kind, content)

    async def vote(self, poll, number):
        assert await self.ask("vote", poll.room, poll.id, number - 1) == f"{number}. {poll.menu[number]}"
        self.voted[poll.id] = poll.room, poll.menu[number]

    async def download(self, post):
        return base64.b64decode(await self.ask("download", post.content["file"]))
