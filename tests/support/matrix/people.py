"""People on a homeserver, each with a real nio client.

alice, bob = await people("Alice", "Bob")
room = await alice.open_room(bob, bot, encrypted=True)
await alice.say(room, "!new smecka")
lobby = await bob.reads(room, "Smečka")
await bob.vote(lobby, "Join")
print(bob.transcript())
"""

import asyncio
import itertools
import json
import re
import secrets
from dataclasses import dataclass

import aiohttp
import nio
from nio.crypto.attachments import decrypt_attachment
from nio.store import SqliteMemoryStore

PASSWORD = "a password for tests"
POLL = "org.matrix.msc3381.poll.start"
VOTE = "org.matrix.msc3381.poll.response"
TEXT = "org.matrix.msc1767.text"
TIMEOUT = 60  # seconds; only a failing test waits that long
NOTHING = {"not_types": ["*"]}
SYNC_FILTER = {
    "presence": NOTHING,
    "room": {"ephemeral": {"types": ["m.receipt"]}, "timeline": {"limit": 200}},
}
_RUN, _serial = secrets.token_hex(2), itertools.count(1)


@dataclass(frozen=True)
class Account:
    url: str
    id: str
    name: str

    @property
    def login(self):
        """The settings that make this account the bot."""
        return {"matrix_homeserver": self.url, "matrix_user": self.id, "matrix_password": PASSWORD}


async def register(homeserver, name):
    """A new account, shown as `name`, with no device yet."""
    localpart = f"{re.sub('[^a-z]', '', name.lower())[:12] or 'user'}.{_RUN}.{next(_serial)}"
    api = f"{homeserver.url}/_matrix/client/v3"
    form = {"username": localpart, "password": PASSWORD, "auth": {"type": "m.login.dummy"}}
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        login = await (await http.post(f"{api}/register", json=form)).json()
        http.headers["Authorization"] = f"Bearer {login['access_token']}"
        await http.put(f"{api}/profile/{login['user_id']}/displayname", json={"displayname": name})
        await http.post(f"{api}/logout")
    return Account(homeserver.url, login["user_id"], name)


@dataclass(frozen=True)
class Post:
    """A message, poll or vote, as its reader's client has it."""

    room: str
    id: str
    sender: str
    type: str
    content: dict
    encrypted: bool
    time: float  # in seconds, by the homeserver

    @property
    def text(self):
        if self.type == "m.room.encrypted":
            return "(cannot decrypt)"
        return self.content.get("body") or self.content.get(TEXT) or f"({self.type})"

    @property
    def menu(self):
        """The numbered options in the text, by number."""
        return {int(number): label for number, label in re.findall(r"^(\d+)\. (.+)$", self.text, re.M)}

    @property
    def calls(self):
        return self.content.get("m.mentions", {}).get("user_ids", [])

    def number(self, label):
        """The number of the first option that matches a pattern."""
        found = [number for number, text in self.menu.items() if re.search(label, text, re.I)]
        assert found, f"no option {label!r} in:\n{self.text}"
        return found[0]


class Reader:
    """What a person has seen, whatever their app. A subclass has `send`, `members` and a `_syncing` task."""

    def __init__(self, account):
        self.account, self.id, self.name = account, account.id, account.name
        self.timeout = TIMEOUT
        self.posts = []  # all that this person can read, in order
        self.deleted = set()  # the ids of posts that were removed afterwards
        self.closed = {}  # by a poll's id, the edit that closed it
        self._read = {}  # for each room, how far `reads` has got in `posts`
        self._changed = asyncio.Condition()

    async def until(self, condition, what="something"):
        """Wait until `condition()` is true of what this person has seen, and return its value."""
        try:
            async with asyncio.timeout(self.timeout), self._changed:
                return await self._changed.wait_for(condition)
        except TimeoutError:
            if self._syncing.done():
                self._syncing.result()
            raise AssertionError(f"{self.name} timed out waiting for {what}:\n{self.transcript()}") from None

    async def reads(self, room, pattern="", where=lambda post: True):
        """The next unread post by someone else that matches. It and all before it are then read."""

        def find():
            for index in range(self._read.get(room, 0), len(self.posts)):
                post = self.posts[index]
                mine = post.sender == self.id
                if post.room == room and not mine and re.search(pattern, post.text) and where(post):
                    self._read[room] = index + 1
                    return post
            return None

        return await self.until(find, repr(pattern))

    def _show(self, post):
        if post.type == POLL and "m.new_content" in post.content:
            self.closed[post.content["m.relates_to"]["event_id"]] = post
        else:
            self.posts.append(post)

    def sees(self, room=None, by=None):
        return [p for p in self.posts if room in (None, p.room) and (by is None or p.sender == by.id)]

    async def meets(self, room, *others):
        everyone = {person.id for person in (self, *others)}
        for user in (self, *others):
            if isinstance(user, Reader):
                await user.until(lambda user=user: everyone <= user.members(room), "everyone to join")

    async def say(self, room, text, **content):
        return await self.send(room, "m.room.message", {"msgtype": "m.text", "body": str(text), **content})

    async def reply(self, post, text):
        """Reply as older clients do, with the post quoted above the text."""
        quote = f"<{post.sender}> {post.text}".replace("\n", "\n> ")
        relation = {"m.relates_to": {"m.in_reply_to": {"event_id": post.id}}}
        return await self.say(post.room, f"> {quote}\n\n{text}", **relation)

    def transcript(self, room=None):
        """All that this person can read, as text."""
        lines = []
        for post in self.sees(room):
            place, sender = self._names(post)
            marks = " (poll)" * (post.type == POLL) + " (calls me)" * (self.id in post.calls)
            lines.append(f"[{place}] {sender or post.sender}{marks}:")
            lines += [f"    {line}" for line in post.text.splitlines()]
        return "\n".join(lines)

    def _names(self, post):
        """Of its room and its sender."""
        return post.room, post.sender


class Client(nio.AsyncClient):
    """A sync may discard a room's key, so none is applied between sharing that key and using it."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.room_keys = asyncio.Lock()

    async def receive_response(self, response):
        if not isinstance(response, nio.SyncResponse):
            return await super().receive_response(response)
        async with self.room_keys:
            await super().receive_response(response)
            if any(isinstance(event, nio.DummyEvent) for event in response.to_device_events):
                self.olm.outbound_group_sessions.clear()  # Element shares its keys again after one
            if self.should_query_keys:
                await self.keys_query()
        return None


class User(Reader):
    def __init__(self, account):
        super().__init__(account)
        config = nio.AsyncClientConfig(encryption_enabled=True, store=SqliteMemoryStore)
        self.client = Client(account.url, account.id, config=config)
        self.accepts_invites = True
        self.invites = []  # every room that they were invited to

    async def log_in(self):
        _ok(await self.client.login(PASSWORD))
        _ok(await self.client.keys_upload())
        self.start_syncing()

    def start_syncing(self):
        self.client.store.save_encrypted_rooms = lambda rooms: None  # slow, on every sync, and never read
        self._syncing = asyncio.create_task(self._sync())

    async def close(self):
        self._syncing.cancel()
        await asyncio.gather(self._syncing, return_exceptions=True)
        await self.client.close()
        self.client.store.database.close()

    async def _sync(self):
        while True:
            news = _ok(await self.client.sync(30_000, SYNC_FILTER))
            for room in news.rooms.leave:
                self.client.rooms.pop(room, None)
            for room, info in news.rooms.join.items():
                for event in info.timeline.events:
                    if isinstance(event, nio.RedactionEvent):
                        self.deleted.add(event.redacts)
                    elif "state_key" not in event.source and event.source["content"]:
                        self._show(_post(room, event))
            for room in news.rooms.invite:
                self.invites.append(room)
                if self.accepts_invites:
                    await self.client.join(room)
            async with self._changed:
                self._changed.notify_all()

    def members(self, room):
        """Those who have joined."""
        users = self.client.rooms[room].users if room in self.client.rooms else {}
        return {user_id for user_id, user in users.items() if not user.invited}

    def has_private_room(self, bot, besides):
        return any(self.members(room) == {self.id, bot.id} for room in self.client.rooms if room != besides)

    async def room_with(self, other):
        """The newest room that only these two are in."""

        def find():
            rooms = self.client.rooms.items()
            return [id for id, room in rooms if set(room.users) == {self.id, other.id}]

        return (await self.until(find, f"a room with {other.name}"))[-1]

    async def open_room(self, *others, encrypted=False, direct=False, name="Cards"):
        """Make a room, and wait until the others have joined."""
        created = await self.client.room_create(
            name=None if direct else name,
            is_direct=direct,
            initial_state=[nio.EnableEncryptionBuilder().as_dict()] if encrypted else [],
            invite=[other.id for other in others],
        )
        room = _ok(created).room_id
        await self.meets(room, *others)
        return room

    async def invite(self, room, other):
        _ok(await self.client.room_invite(room, other.id))

    async def join(self, room):
        _ok(await self.client.join(room))
        await self.meets(room)

    async def leave(self, room):
        _ok(await self.client.room_leave(room))
        await self.until(lambda: room not in self.client.rooms, "the leave")

    async def send(self, room, kind, content):
        async with self.client.room_keys:
            sent = await self.client.room_send(room, kind, content, ignore_unverified_devices=True)
        return _ok(sent).event_id

    async def vote(self, poll, option):
        """Tap an option of a poll, given by its number or by a pattern."""
        number = option if isinstance(option, int) else poll.number(option)
        answer = poll.content[POLL]["answers"][number - 1]["id"]
        relation = {"rel_type": "m.reference", "event_id": poll.id}
        return await self.send(poll.room, VOTE, {VOTE: {"answers": [answer]}, "m.relates_to": relation})

    async def claim_key(self, owner):
        """One of the keys of an account's only device, or None."""
        devices = (await self.api("POST", "keys/query", {"device_keys": {owner.id: []}}))["device_keys"]
        claim = {"one_time_keys": {owner.id: dict.fromkeys(devices[owner.id], "signed_curve25519")}}
        claimed = (await self.api("POST", "keys/claim", claim))["one_time_keys"].get(owner.id, {})
        return next((key for keys in claimed.values() for key in keys.values()), None)

    async def use_up_keys(self, owner):
        """Claim all of an account's one-time keys. Returns the fallback key that is handed out then."""
        while (key := await self.claim_key(owner)) and not key.get("fallback"):
            pass
        return key

    async def upload_new_keys(self):
        self.client.olm.uploaded_key_count = 0
        _ok(await self.client.keys_upload())

    async def download(self, post):
        file = post.content.get("file")
        data = _ok(await self.client.download(file["url"] if file else post.content["url"])).body
        return (
            decrypt_attachment(data, file["key"]["k"], file["hashes"]["sha256"], file["iv"]) if file else data
        )

    async def api(self, method, path, body=None):
        """Any request of the client-server API."""
        headers = {"Authorization": f"Bearer {self.client.access_token}"}
        data = None if body is None else json.dumps(body)
        response = await self.client.send(method, f"/_matrix/client/v3/{path}", data, headers)
        assert response.ok, await response.text()
        return await response.json()

    def _names(self, post):
        known = self.client.rooms.get(post.room)
        return (known.display_name, known.user_name(post.sender)) if known else ("left", None)


class People:
    """Makes users with `await people("Alice", "Bob")`, and accounts for a bot with `people.account()`."""

    def __init__(self, homeserver):
        self.homeserver = homeserver
        self._users = []

    async def __call__(self, *names):
        return await self.log_in(*[await self.account(name) for name in names])

    async def log_in(self, *accounts):
        users = [User(account) for account in accounts]
        for user in users:
            await user.log_in()
            self._users.append(user)
        return users

    async def account(self, name="Brloh"):
        return await register(self.homeserver, name)

    async def token(self, account, then=""):
        """The access token of a new device that has no keys. `then` is a request to make with it."""
        api = f"{self.homeserver.url}/_matrix/client/v3"
        form = {"type": "m.login.password", "user": account.id, "password": PASSWORD}
        async with aiohttp.ClientSession(raise_for_status=True) as http:
            token = (await (await http.post(f"{api}/login", json=form)).json())["access_token"]
            if then:
                await http.post(f"{api}/{then}", headers={"Authorization": f"Bearer {token}"})
        return token

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for user in self._users:
            await user.close()


def in_thread(root):
    """The fields of a message that is written in a thread, and replies to nothing."""
    fallback = {"is_falling_back": True, "m.in_reply_to": {"event_id": root}}
    return {"m.relates_to": {"rel_type": "m.thread", "event_id": root, **fallback}}


def _ok(response):
    assert not isinstance(response, nio.ErrorResponse), response
    return response


def _post(room, event):
    source = event.source
    fields = (source[name] for name in ("event_id", "sender", "type", "content"))
    return Post(room, *fields, event.decrypted, source["origin_server_ts"] / 1000)
