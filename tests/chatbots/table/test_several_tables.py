"""Several tables in one chat, seats that are played in private, and friends without a group."""

import re
from dataclasses import replace

from brloh.chatbots.contract.outputs import Role
from brloh.chatbots.table.play.changes.spots import IDLE_SECONDS
from brloh.chatbots.table.play.model import Stage
from tests.support.table.chats import link_in, moves_in, text_of


async def test_a_second_table_is_played_in_private_and_the_group_gets_its_start_and_result(room):
    await room.start("medved")
    first = room.table.key
    cid, dan = await room.start("smecka", "Cid", "Dan")
    second = cid.table.key
    assert "played in private" in room.last
    said = len(room.messages)
    await room.chats.play(second)
    assert len(room.messages) == said + 1
    assert "🐺 Smečka: Cid, Dan" in room.last and "🏆" in room.last
    assert all(player.private_messages[-1].role is Role.FINAL for player in (cid, dan))
    assert not any(message.secret for message in room.messages)
    assert room.table.key == first
    assert not await room.play_until()
    assert "Played 1" in await dan.say("stats")


async def test_a_typed_command_goes_to_the_senders_own_table_also_from_private(room):
    await room.start("medved")
    cid, _ = await room.start("medved", "Cid", "Dan")
    await cid.say("pause")
    assert (cid.table.running, room.table.running) == (False, True)
    await room.chats.alone("Dan", room.place.platform).say("resume")
    assert not cid.table.pause


async def test_someone_at_two_tables_is_asked_which_one_they_mean(room):
    await room.start("medved")
    await room.start("smecka", "Cid", "Dan")
    cid = room.chats.alone("Cid", room.place.platform)
    await cid.say("new medved")
    assert "Which table" in await cid.say("pause")
    await cid.tap("Smečka Cid, Dan", cid.room.messages[-1])
    assert (room.player("Dan").table.running, cid.room.table.running) == (False, True)


async def test_new_points_to_a_lobby_with_room_and_otherwise_opens_another(room):
    alice, bob, cid = (room.player(name) for name in ("Alice", "Bob", "Cid"))
    await alice.say("new medved 2")
    assert "Alice has a table open" in await bob.say("new")
    await bob.say("join")
    await cid.say("new medved")
    assert cid.table.key != alice.table.key
    await room.player("Dan").say("join")
    assert len(cid.table.seats) == 2
    await room.player("Eve").say("new another")
    assert len(room.player("Eve").table.seats) == 1


async def test_one_persons_idle_game_gives_the_board_to_a_new_table(room):
    (alice,) = await room.start("smecka", "Alice")
    await room.chats.wait(IDLE_SECONDS + 1)
    cid, _ = await room.start("medved", "Cid", "Dan")
    assert room.table.key == cid.table.key
    assert moves_in(alice.private_messages[-1].choices)
    await room.chats.play(alice.table.key)


async def test_one_player_plays_from_private_and_comes_back(chats):
    room = chats.group()
    alice, _ = await room.start("medved")
    said = len(room.messages)
    await alice.say("private")
    assert len(room.messages) == said and "Your board comes here" in text_of(alice.private_messages[-1])
    await chats.play(room.table.key, moves=12)
    assert any(message.calls == (alice.person,) for message in alice.private_messages)
    assert not any(alice.person in message.calls for message in room.messages[said:])
    await alice.say("private off")
    assert "goes on in the group" in text_of(alice.private_messages[-1])
    assert not await room.play_until()


async def test_a_player_who_has_never_opened_the_private_chat_gets_a_link_and_then_the_board(chats):
    room = chats.group()
    await room.start("medved")
    chats.broken.add(room.player("Dan").person)
    cid, dan = await room.start("smecka", "Cid", "Dan")
    assert "Dan: I cannot write to you first. Open our private chat" in room.transcript
    chats.broken.clear()
    private = chats.alone("Dan")
    await private.say("start hi")
    assert (len(dan.private_messages), private.room.messages) == (1, [])
    await chats.play(cid.table.key)


async def test_friends_without_a_group_play_through_a_link_or_a_code(room):
    chats, platform = room.chats, room.place.platform
    alice, bob = chats.alone("Alice", platform), chats.alone("Bob", platform)
    await bob.say("new smecka")
    await alice.say("new")
    await alice.tap("Play with a friend", alice.room.messages[-1])
    await alice.tap("Medvěd")
    text = alice.room.last
    await bob.say(
        f"start {link_in(alice.room.messages[-1])}"
        if platform == "buttons"
        else re.search(r"join \S+", text)[0]
    )
    await alice.say("deal")
    key = alice.room.table.key
    await chats.play(key)
    assert "🏆" in alice.room.last and "🏆" in bob.room.last
    assert bob.room.table.stage is Stage.PLAYING  # his own game


async def test_a_private_place_gets_no_hand_in_a_match_that_its_owner_has_not_come_to(chats):
    room, bob = chats.group("words"), chats.alone("Bob", "words")
    alice, cid = room.player("Alice"), room.player("Cid")
    await alice.say("invite smecka bo3")
    await bob.say(f"join {room.table.code}")
    await alice.say("join with bob")
    await cid.say("join")
    await alice.say("deal")
    await cid.say("concede")
    for player, command in ((alice, "rematch"), (cid, "join")):
        await player.say(command)
    said = len(bob.room.messages)
    await alice.say("deal")
    await room.play_until()
    assert len(bob.room.messages) == said


async def test_there_is_nobody_to_invite_in_the_terminal(chats):
    alice = chats.alone(platform="words")
    assert "Nobody else" in await alice.say(
        "invite", style=replace(alice.sender.style, has_other_people=False)
    )
