"""Whole games against the real `brloh serve` process, through messages and votes alone."""

import asyncio
import json

import pytest

from brloh.engine import Game
from tests.support.matrix.people import PASSWORD, POLL, VOTE
from tests.support.matrix.player import TROPHY, Player
from tests.support.serving import Served

HAND = r"Your hand|Cards in hand"


async def deal(host, others, bot, setup, joins, **room_options):
    room = await host.open_room(*others, bot, **room_options)
    await host.say(room, "!settings pictures off")
    await host.say(room, f"!new {setup}")
    for user, command in joins:
        await user.say(room, command)
    await host.say(room, "!deal")
    return room


async def finished_game(user, room):
    await user.say(room, "!record")
    file = await user.reads(room, where=lambda post: post.content.get("msgtype") == "m.file")
    return Game.from_record(json.loads(await user.download(file)))


async def assert_cards_stayed_private(users, bot, room):
    for user in users:
        private = await user.room_with(bot)
        assert (await user.reads(private, HAND)).encrypted
        assert {post.room for post in user.sees(by=bot)} == {room, private}
        assert not [post for post in user.sees(room) if any(words in post.text for words in HAND.split("|"))]
        everyone_ever = (await user.api("GET", f"rooms/{private}/members"))["chunk"]
        assert {member["state_key"] for member in everyone_ever} == {user.id, bot.id}


@pytest.mark.parametrize(("setup", "seats"), [("Medvěd 3", 3), ("smecka 5", 5)])
async def test_two_people_and_the_ai_play_to_the_end(bot, people, tmp_path, setup, seats):
    alice, bob = users = await people("Alice", "Bob")
    async with Served(tmp_path, **bot.login) as served:
        room = await deal(alice, [bob], bot, setup, [(bob, "!join")])
        await asyncio.gather(*(Player(user).play(room) for user in users))
        game = await finished_game(alice, room)
        assert await served.stop() == 0
    assert game.over and game.players == seats
    assert sum(TROPHY in post.text for post in alice.sees(room)) == 1
    assert {post.type for post in alice.sees()} >= {POLL, VOTE}
    await assert_cards_stayed_private(users, bot, room)
    assert "Traceback" not in served.log and PASSWORD not in served.log


async def test_a_person_and_the_ai_play_two_people_in_an_encrypted_room_through_a_crash(
    bot, people, tmp_path
):
    alice, bob, carol = users = await people("Alice", "Bob", "Carol")
    players = [Player(user) for user in users]
    async with Served(tmp_path, **bot.login) as served:
        joins = [(alice, "!join with ai"), (bob, "!join"), (carol, "!join with Bob")]
        room = await deal(alice, [bob, carol], bot, "smecka 4 teams partner same", joins, encrypted=True)
        await asyncio.gather(*(user.room_with(bot) for user in users))
        turn = await alice.reads(room, "(Alice|Bob|Carol)’s turn")
        (awaited,) = [player for player in players if f"{player.user.name}’s turn" in turn.text]
        # The private poll is the last that the bot sends, so no newer prompt can be cut off by the kill.
        await awaited.user.reads(await awaited.user.room_with(bot), where=lambda post: post.type == POLL)
        await served.stop(kill=True)

        await awaited.answer(await awaited.user.until(awaited.prompt), "deck")
        await bob.say(room, "!rules river")
        await served.start()
        await alice.reads(room, f"{awaited.user.name} draws .* from the deck")
        result, *_ = await asyncio.gather(*(player.play(room) for player in players))
        game = await finished_game(alice, room)

    assert game.over and len(game.winners) == 2
    winners = next(line for line in result.text.splitlines() if TROPHY in line)
    assert ("Bob" in winners and "Carol" in winners) != ("Alice" in winners and "🤖" in winners)
    posts = alice.sees(room, by=bot)
    assert all(post.encrypted for post in posts)
    assert sum("Two cards that lie face up" in post.text for post in posts) == 1
    assert sum("The deal is sealed" in post.text for post in posts) == 1
    await assert_cards_stayed_private(users, bot, room)


async def test_a_bad_password_ends_the_process_with_one_sentence(bot, tmp_path):
    served = Served(tmp_path, **bot.login | {"matrix_password": "hunter2"})
    await served.start(wait=False)
    assert await served.ended() != 0
    assert "BRLOH_MATRIX_PASSWORD" in served.log.splitlines()[-1]
    assert "Traceback" not in served.log and "hunter2" not in served.log


async def test_lessons_that_are_asked_for_in_a_group_come_to_a_private_room(brloh, bot, people):
    alice, bob = await people("Alice", "Bob")
    room = await alice.open_room(bob, bot)
    await alice.say(room, "!learn smecka")
    private = await alice.room_with(bot)
    lesson = await alice.reads(private, "Lesson 1 of 7", where=lambda post: post.menu)
    await alice.say(private, str(lesson.number("deck")))
    await alice.reads(private, "gamble")
    await alice.say(private, "river 2")
    await alice.reads(private, "You win round 1")
    assert not [post for post in bob.sees(room) if "Lesson" in post.text]
