"""Tables that are played from private chats."""

import pytest

from tests.support.telegram.players import (
    TROPHY,
    Players,
    button_for,
    live_boards,
    moves_on,
    said,
    sit_down,
    sit_down_as_friends,
    sit_down_aside,
)


async def test_a_second_table_reaches_a_player_who_has_never_opened_the_bot(telegram, brloh, anna, ben):
    olga = telegram.member(anna.chat, "Olga")
    await sit_down("smecka 3", olga)
    first, annas = olga.board, anna.in_private()
    await anna.command("new smecka 3")
    lobby = await anna.reads("played in private")
    await ben.press(lobby, button_for(lobby, "join").data)
    await anna.press(lobby, button_for(lobby, "deal").data)
    await brloh.settled()
    assert ben.user.id not in telegram.api.chats
    asking = await ben.reads("cannot write to you first")
    assert asking.notified == {ben.user.id}

    players = Players(annas, await ben.follow(asking))
    await players.play()
    await brloh.settled()
    assert {member for member, _ in players.moves} == set(players.members)
    assert all(said(member, TROPHY) == 1 for member in (*players.members, olga))
    assert said(olga, "is sealed") == 2 and not said(olga, "wins round")
    assert [message for message in live_boards(olga) if moves_on(message)] == [first]


async def test_a_player_who_cannot_be_reached_gets_a_link_and_no_clock(telegram, brloh, anna, ben):
    await sit_down("smecka 3", telegram.member(anna.chat, "Olga"))
    await anna.command("new smecka 3")
    lobby = await anna.reads("played in private")
    await ben.press(lobby, button_for(lobby, "join").data)
    await anna.press(lobby, button_for(lobby, "deal").data)
    annas = anna.in_private()
    await annas.command("start hi")
    await brloh.settled()
    while annas.board.text.startswith("Your turn"):
        await Players(annas).play(moves=1)
        await brloh.settled()
    for _ in range(2):
        await brloh.advance(60)
    assert ben.user.id in (await ben.reads("I cannot write to you first")).notified
    assert not said(ben, "⏰") and not said(annas, "⏰")


async def test_two_friends_play_through_a_deep_link(brloh, anna, ben):
    players = await sit_down_as_friends("smecka 3", anna, ben)
    await players.play()
    await brloh.settled()
    assert {member for member, _ in players.moves} == set(players.members) and not anna.sees()
    for friend in players.members:
        assert said(friend, "is sealed") == said(friend, TROPHY) == len(live_boards(friend)) == 1


@pytest.mark.parametrize("who", [0, 1])
@pytest.mark.parametrize("seating", [sit_down_aside, sit_down_as_friends])
async def test_forget_leaves_no_note_of_a_private_board(brloh, anna, ben, seating, who):
    players = await seating("smecka 3", anna, ben)
    await players.play(moves=4)
    await brloh.settled()
    leaver, port = players.members.pop(who), brloh.hub.port("telegram")
    assert await port.read_notes(f"board {leaver.user.id} ")
    await leaver.command("forget yes")
    await brloh.settled()
    assert not [key for key in await port.read_notes("") if str(leaver.user.id) in key.split()]
    assert await players.play()
    await brloh.settled()
    assert not await port.read_notes(f"board {leaver.user.id} ")


async def test_lessons_are_reached_by_a_link_and_keep_to_one_message(brloh, anna):
    await anna.command("learn medved")
    in_private = await anna.follow(await anna.reads("private chat with me"))
    await in_private.reads("Lesson 1 of 8")
    for label, answer in [("Pass", "No need to wait"), ("Open", "part 1 of 4"), ("Next", "Lesson 2 of 8")]:
        await in_private.tap(label)
        await in_private.reads(answer)
    await in_private.say("pass")
    await in_private.reads("you kept the pair")
    await brloh.settled()
    assert len(live_boards(in_private)) == 1
