"""Chats and topics that come, close and go, and games that last for days. The whole bot runs."""

import pytest

from brloh.chatbots.table.core.documents import DAY
from tests.support.telegram.players import (
    SHORT_GAME,
    Players,
    button_for,
    live_boards,
    moves_on,
    said,
    sit_down,
)


@pytest.fixture
def in_topic(telegram):
    forum = telegram.group(forum=True)
    return [telegram.member(forum, name, topic=7, admin=name == "Anna") for name in ("Anna", "Ben")]


async def test_the_bot_greets_a_new_group_once_with_a_way_to_a_table(telegram, brloh):
    jana = telegram.member(telegram.group(), "Jana", language="cs")
    telegram.set_bot_present(jana.chat, True)
    await brloh.settled()
    (greeting,) = jana.sees()
    await jana.command("start")  # which a link that adds the bot sends
    await brloh.settled()
    assert jana.sees() == [greeting] and "hr" in greeting.text
    await jana.tap("Smečka")
    await brloh.settled()
    assert button_for(jana.board, "deal")


@pytest.mark.parametrize("how", ["closed", "muted"])
async def test_a_game_waits_and_goes_on_by_itself_when_the_bot_may_post_again(telegram, brloh, in_topic, how):
    async def shut(is_shut):
        await anna.set_topic_closed(is_shut) if how == "closed" else telegram.set_bot_muted(
            anna.chat, is_shut
        )

    anna, _ = in_topic
    players = await sit_down("medved 2", *in_topic)
    await brloh.settled()
    before = anna.board
    await shut(True)
    for _ in range(5):
        await brloh.advance(600)
    await shut(False)
    await brloh.settled()
    assert live_boards(anna) == [anna.board] != [before] and not said(anna, "Time is up")
    assert (await players.menu(await players.next_up())).only_for


@pytest.mark.parametrize("clock", ["2 min", "off"])
async def test_a_deleted_topic_ends_its_game_and_counts_against_nobody(brloh, in_topic, clock):
    anna, ben = in_topic
    await anna.command(f"settings clock {clock}")
    await (await sit_down("smecka 3", anna, ben)).play(moves=2)
    await brloh.settled()
    anna.chat.delete_topic(7)
    for seconds in (61, 15 * DAY):
        await brloh.advance(seconds)
    for member in in_topic:
        await member.in_topic(0).command("stats")
    await brloh.settled()
    assert not said(anna.in_topic(0), "abandoned [1-9]") and not brloh.hub.store.live_tables()
    assert clock == "off" or said(anna.in_topic(0), "topic was deleted") == 1
    assert not await brloh.hub.port("telegram").read_notes("board ")


async def test_a_player_whose_panel_never_arrives_plays_on_and_can_go_back(telegram, brloh, anna, ben):
    telegram.api.ephemeral = "lost"
    players = await sit_down("medved 2", anna, ben)
    member = await players.next_up()
    assert await players.menu(member) is None
    await member.tap("Cards not showing")
    await brloh.settled()
    assert moves_on(member.board) and (await member.tap("My cards")).alert
    await players.play(moves=6)
    await brloh.settled()
    telegram.api.ephemeral = "supported"
    await (await players.next_up()).tap("Private moves")
    await brloh.settled()
    assert (await players.menu(await players.next_up())).only_for


@pytest.mark.parametrize("by", ["username", "mention", "reply", "name"])
async def test_every_way_to_point_at_a_person_works(telegram, brloh, in_topic, by):
    anna, ben = in_topic
    ben.user.username = "Benny_99"
    await anna.command("new smecka 3")
    await ben.command("join")
    joining = next(message for message in ben.chat.messages if message.sender is ben.user)
    await anna.reads("Ben")
    words = {"username": "@benny_99", "mention": f"[My friend]({ben.user.id})", "reply": "", "name": "ben"}
    await anna.command(f"kick {words[by]}", reply_to=joining if by == "reply" else None)
    await brloh.settled()
    assert "👤 Ben" not in anna.board.text and "👤 Anna" in anna.board.text


@pytest.mark.parametrize("game", ["smecka 3", "medved 2"])
@pytest.mark.parametrize("kind", ["basic group", "private chat"])
async def test_a_game_with_a_one_day_clock_works_from_its_first_board_to_its_last(
    telegram, brloh, kind, game
):
    anna, other = telegram.member(telegram.group(basic=True), "Anna", admin=True), telegram.private("Olga")
    people = [anna.in_private()] if kind == "private chat" else [anna, telegram.member(anna.chat, "Ben")]
    anna, players = people[0], Players(*people)
    for setting in ("zone Prague", "night off", "clock 1 day"):
        await anna.command(f"settings {setting}")
    await anna.command(f"new {game}")
    for member, label in [(people[1], "🙋"), (anna, "Deal")] if len(people) > 1 else []:
        await member.tap(label)
    while member := await players.next_up():
        await other.say("hello")
        await brloh.advance(DAY * (0.9 if len(players.moves) < 12 else 0.001))
        await players.move(member, SHORT_GAME)
        await brloh.settled()
        assert len(live_boards(anna)) == 1
    assert not said(anna, "Time is up|out of date")


async def test_a_game_that_is_left_for_days_goes_on_and_one_left_for_weeks_is_closed(
    telegram, brloh, in_topic
):
    anna, ben = in_topic
    await anna.command("settings clock off")
    players = await sit_down("smecka 3", anna, ben)
    for _ in range(3):
        await brloh.advance(3 * DAY)
        await players.play(moves=1)
        await brloh.settled()
        assert len(live_boards(anna)) == 1 and not anna.board.is_old
    assert said(anna, "The deal is sealed") == 1
    await brloh.advance(15 * DAY)
    assert not any(map(moves_on, live_boards(anna))) and said(anna, "two weeks") == 1
