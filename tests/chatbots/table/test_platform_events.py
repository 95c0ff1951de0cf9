"""What a platform does by itself: it adds the bot, closes and deletes topics, and has threads."""

import pytest

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.inputs import Added, Gone, Left, Reachable
from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.table.play.model.table import GAME_LIFE
from tests.support.table.chats import text_of


async def test_the_bot_greets_once_with_a_way_to_open_a_table(room):
    alice = room.player("Alice")
    await room.chats.submit(Added(alice.sender))
    await alice.say("start")
    (greeting,) = room.messages
    assert "Welcome" in text_of(greeting)
    assert (await alice.tap("in pairs", greeting)).seated
    assert (room.table.setup.game, room.table.setup.teams) == ("smecka", True)


async def test_a_bot_that_is_added_again_plays_on_and_does_not_greet(room):
    alice, _ = await room.start("smecka")
    room.chats.broken.add(room.place)
    await room.awaited[0].move()
    room.chats.broken.clear()
    assert not any(seat.is_playing for seat in room.table.seats)
    await room.chats.submit(Added(alice.sender))
    assert room.table.is_prompted
    assert "Welcome" not in room.transcript


async def test_a_reopened_topic_gets_its_game_back(chats):
    topic = chats.group(topic="7")
    await topic.start("medved")
    chats.broken.add(topic.place)
    await chats.wait(60)
    chats.broken.clear()
    await chats.submit(Reachable(topic.place))
    assert topic.table.is_prompted
    assert not await topic.play_until()


async def test_a_deleted_topic_ends_its_game_and_it_counts_against_nobody(chats):
    topic, general = chats.group(topic="7"), chats.group()
    await topic.start("medved")
    for _ in range(2):
        await chats.submit(Gone(topic.place))
    assert topic.table is None
    assert [text_of(message) for message in general.messages] == [
        "A game has ended because its topic was deleted. It counts against nobody."
    ]
    await chats.wait(GAME_LIFE)
    assert "not finished a game" in await general.player("Alice").say("stats")


async def test_a_game_that_expires_where_the_bot_cannot_write_counts_against_nobody(chats):
    topic = chats.group(topic="7")
    await topic.start("medved", "Alice")
    chats.broken.add(topic.place)
    await chats.wait(GAME_LIFE)
    assert topic.table.stage is Stage.OVER
    assert "not finished a game" in await chats.group().player("Alice").say("stats")


async def test_stop_in_another_topic_ends_only_a_game_that_cannot_be_reached(chats):
    topic, alice = chats.group(topic="7"), chats.group().player("Alice")
    await topic.start("medved", "Alice")
    assert "in another topic" in await alice.say("stop")
    assert topic.table.is_prompted
    chats.broken.add(topic.place)
    await alice.say("stop")
    assert "counts against nobody" in await alice.say("stop")
    assert topic.table.stage is Stage.OVER
    assert "not finished a game" in await alice.say("stats")


async def test_a_player_whose_topic_was_deleted_is_not_rated_for_the_game_that_goes_on(chats):
    home, topic = chats.group(chat="home"), chats.group(topic="7")
    alice, bob = home.player("Alice"), topic.player("Bob")
    await alice.say("new smecka")
    await alice.say("invite")
    await bob.say(f"join {home.table.code}")
    await alice.say("deal")
    await chats.submit(Gone(topic.place))
    await home.play_until()
    assert "Played 1" in await alice.say("stats")
    assert "Bob" not in await alice.say("top")


async def test_an_answer_goes_to_the_thread_of_its_question(chats):
    room = chats.group("words")
    alice, _ = await room.start("smecka")
    for command in ("rules", "table", "deal"):
        await alice.say(command, thread="$root")
        assert room.messages[-1].thread == "$root"
    await room.awaited[0].move()
    assert room.board.thread == ""


async def test_a_table_that_is_opened_in_a_thread_stays_there(chats):
    room = chats.group("words")
    alice = room.player("Alice")
    await alice.say("new smecka", thread="$root")
    await alice.say("deal")
    await room.play_until()
    await alice.say("rematch")
    assert {message.thread for message in room.messages} == {"$root"}


async def test_the_clock_waits_once_for_a_player_who_asks_for_their_cards_again(chats):
    room = chats.group("words")
    await room.start("medved")
    player = room.awaited[0]
    await chats.wait(50)
    chats.held.add(player.person)
    await player.say("hand")
    await chats.wait(600)
    chats.held.clear()
    await chats.wait(0)
    await chats.wait(50)
    assert "⏰" not in room.transcript
    await player.say("hand")
    await chats.wait(10)
    assert "⏰" in room.last


async def test_a_panel_that_fails_brings_the_keyboard_for_one_game_and_says_so(chats):
    room = chats.group()
    await room.start("medved")
    player = room.awaited[0]
    await player.choose((await player.tap("My cards")).panel.fallback)
    assert "Private moves are off" in room.last
    assert "Private moves" in [choice.label for choice in room.board.menu]
    await room.play_until()
    await room.rematch()
    assert "Private moves are off" not in room.last


@pytest.mark.parametrize("asked_in", ["that room", "another room"])
async def test_a_rematch_shows_no_hand_in_a_room_that_is_no_longer_private(chats, asked_in):
    alice = chats.alone(platform="words")
    await alice.say("new smecka")
    await alice.say("concede")
    alice.room.messages.clear()
    if asked_in == "that room":
        await alice.say("rematch", private=False)
    else:
        await alice.say("rematch", place=Place("words", "new room"))
    assert alice.table.stage is Stage.PLAYING
    assert not any(message.secret for message in alice.room.messages)


async def test_leaving_the_chat_gives_up_a_place_in_a_queue_and_an_invitation_in_any_topic(chats):
    room, general = chats.group(topic="7"), chats.group().place
    alice, bob = await room.start("medved")
    eve = room.player("Eve")
    await eve.say("join")
    await chats.submit(Left(eve.person, general))
    assert room.table.queue == []
    await bob.say("concede")
    await alice.say("rematch")
    await chats.submit(Left(bob.person, general))
    assert room.names == ["Alice"]


async def test_stop_no_from_another_topic_stops_nothing(chats):
    room = chats.group(topic="7")
    chats.broken.add(room.place)
    alice = room.player("Alice")
    await alice.say("new smecka")
    await alice.say("deal")
    await chats.group().player("Alice").say("stop no")
    assert room.table.stage is Stage.PLAYING


async def test_a_queue_is_invited_only_to_a_new_table_in_its_own_chat(chats):
    room, other = chats.group(), chats.group(chat="other")
    alice, bob = room.player("Alice"), other.player("Bob")
    await alice.say("invite medved")
    await bob.say(f"join {room.table.code}")
    await alice.say("deal")
    await other.player("Eve").say("join")
    await bob.say("concede")
    await alice.say("new medved")
    assert room.names == ["Alice"]
