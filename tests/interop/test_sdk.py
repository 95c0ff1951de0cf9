"""Encrypted games between `brloh serve` and matrix-js-sdk, on one homeserver and across two."""

import asyncio
import json
from contextlib import AsyncExitStack
from io import BytesIO

import pytest
from PIL import Image

from brloh.engine import Game
from tests.support.matrix.people import register
from tests.support.matrix.player import Player, turns_of
from tests.support.matrix.sdk_user import sdk_user
from tests.support.matrix.synapse import federating
from tests.support.serving import Served

UNREADABLE = "m.room.encrypted"


@pytest.fixture
async def log_in():
    async with AsyncExitStack() as devices:
        yield lambda account, **options: devices.enter_async_context(sdk_user(account, **options))


@pytest.fixture
def two_homeservers(tmp_path_factory):
    with federating(tmp_path_factory.mktemp("federation")) as servers:
        yield servers


async def deal(bot, host, game, joins):
    """The host taps a game in the greeting's poll. `joins` has what each of the others types to sit down."""
    room = await host.open_room(*joins, bot)
    poll = await host.reads(room, "Tap your choice")
    await host.vote(poll, poll.number(game))
    await host.room_with(bot)
    for user, command in joins.items():
        await user.say(room, command)
        await user.room_with(bot)
    await host.say(room, "!deal")
    return room


async def play(players, room):
    await asyncio.gather(*(player.play(room) for player in players))


async def finished_game(user, room):
    await user.say(room, "!record")
    file = await user.reads(room, where=lambda post: post.content.get("msgtype") == "m.file")
    return Game.from_record(json.loads(await user.download(file)))


def since_the_deal(user, bot):
    posts = user.sees(by=bot)
    dealt = next(post.time for post in posts if post.content.get("msgtype") == "m.image")
    return [post for post in posts if post.time >= dealt]


async def assert_all_was_readable(user, bot):
    await user.until(lambda: all(post.type != UNREADABLE for post in user.sees(by=bot)), "every key")
    assert all(post.encrypted for post in user.sees(by=bot))
    assert not [post for post in user.posts if "decrypt" in post.text and post.sender == bot.id]
    pictures = {(post.room, post.type): post for post in user.posts if "w" in post.content.get("info", {})}
    assert {kind for _, kind in pictures} == {"m.room.message"}
    for post in pictures.values():
        info = post.content["info"]
        assert Image.open(BytesIO(await user.download(post))).size == (info["w"], info["h"])


async def assert_used_polls_show_only_their_answer(user):
    await user.until(lambda: user.voted.keys() <= user.closed.keys(), "the polls to close")
    assert len(user.voted) > 1 and not user.deleted
    assert user.notified.isdisjoint(edit.id for edit in user.closed.values())
    left = [(await user.ask("optionsOf", room, poll), tapped) for poll, (room, tapped) in user.voted.items()]
    # A newer prompt may close a poll while the vote is on its way.
    assert all(options in ([tapped], ["–"]) for options, tapped in left)
    assert any(options == [tapped] for options, tapped in left)


def assert_one_notification_a_turn(user, bot, served):
    """The result and the record's file add one each. The deals are random, and a forced move has none."""
    rung = [post for post in since_the_deal(user, bot) if post.id in user.notified]
    turns = turns_of(user, served)
    print(f"{user.name}: {len(rung)} notifications for {turns} turns")
    assert 0.7 * turns <= len(rung) <= 1.25 * turns + 2


async def test_two_teams_play_smecka_to_the_end_and_a_second_device_takes_over(homeserver, log_in, tmp_path):
    bot, *accounts = [await register(homeserver, name) for name in ("Brloh", "Alice", "Bob", "Carol", "Dan")]
    alice, bob, carol, dan = users = await asyncio.gather(*map(log_in, accounts))
    players = [Player(alice, ["vote"]), Player(bob), Player(carol, ["number", "reply"])]

    async def change_devices():
        await (laptop := Player(dan)).play(room, answers=1)
        await dan.until(laptop.prompt, "a second prompt")
        phone = await log_in(dan.account, signed_only=False)
        private = await phone.room_with(bot)
        await phone.reads(private, where=lambda post: post.type == UNREADABLE)  # It has no older keys.
        await phone.say(private, "!hand")
        cards = await phone.reads(private, "Cards in hand|Your hand")
        assert cards.menu == laptop.prompt().menu
        await (player := Player(phone)).play(room)
        assert len(player.answers) > 1

    async with Served(tmp_path, **bot.login) as served:
        joins = {bob: "!join with Alice", carol: "!join", dan: "!join with Carol"}
        room = await deal(bot, alice, "in pairs", joins)
        await asyncio.gather(play(players, room), change_devices())
        game = await finished_game(alice, room)
        for user in users:
            await assert_all_was_readable(user, bot)
        for user in (alice, bob):
            await assert_used_polls_show_only_their_answer(user)

    assert game.over and game.teams and len(game.winners) == 2
    for player in players:
        assert_one_notification_a_turn(player.user, bot, served)
    assert "Traceback" not in served.log


async def test_medved_is_played_by_poll_and_by_text(homeserver, log_in, tmp_path):
    bot, *accounts = [await register(homeserver, name) for name in ("Brloh", "Alice", "Bob")]
    alice, bob = users = await asyncio.gather(*map(log_in, accounts))
    async with Served(tmp_path, **bot.login) as served:
        room = await deal(bot, alice, "Medvěd", {bob: "!join"})
        typing = asyncio.create_task(Player(bob, ["number", "reply"]).play(room))
        await Player(alice, ["vote"]).play(room, answers=12)
        typing.cancel()
        await alice.say(room, "!rules")
        await alice.reads(room, "Be the first to hold")
        for user in users:
            await assert_all_was_readable(user, bot)
        await assert_used_polls_show_only_their_answer(alice)

    for user in users:
        assert_one_notification_a_turn(user, bot, served)
    assert "Traceback" not in served.log


async def test_a_player_on_another_homeserver_hosts_a_whole_game(two_homeservers, log_in, tmp_path):
    near, far = two_homeservers
    bot, *accounts = [await register(*who) for who in ((near, "Brloh"), (far, "Alice"), (near, "Bob"))]
    alice, bob = users = await asyncio.gather(*map(log_in, accounts))
    assert alice.id.partition(":")[2] != bot.id.partition(":")[2]
    async with Served(tmp_path, **bot.login) as served:
        room = await deal(bot, alice, "Smečka", {bob: "!join"})
        await play(map(Player, users), room)
        game = await finished_game(alice, room)
        for user in users:
            await assert_all_was_readable(user, bot)
            await assert_used_polls_show_only_their_answer(user)

    assert game.over
    assert_one_notification_a_turn(alice, bot, served)
    assert "Traceback" not in served.log
