"""The daily puzzle and the weekly summary."""

from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from brloh.chatbots.contract.inputs import Left, Moved
from brloh.chatbots.table.core.documents import DAY, HOUR
from tests.support.serving import Time, running_hub, seeded_config
from tests.support.table.chats import FakeChats, text_of
from tests.support.table.puzzles import planted

RIGHT, WRONG = 1, 2  # the numbers of a planted puzzle's options
THURSDAY = datetime(2027, 3, 25, 12, tzinfo=ZoneInfo("Europe/Prague")).timestamp()  # Sunday loses an hour.


@asynccontextmanager
async def hosting(database=None, now=THURSDAY, search=planted):
    async with running_hub(database, time=Time(now), config=replace(seeded_config(), search=search)) as hub:
        yield FakeChats(hub)


@pytest.fixture
async def chats(caplog):
    async with hosting() as chats:
        yield chats
    assert not [record for record in caplog.get_records("call") if record.exc_info]


async def turn_on(player):
    assert "Which time" in await player.say("puzzle on", admin=True)
    await player.say("settings zone Prague", admin=True)
    assert "Today’s puzzle" in player.room.last


def posts(room):
    return [message for message in room.messages if "Today’s puzzle" in message.text]


async def answer(player, number):
    """In the way that the platform keeps secret. Returns what they are told."""
    if player.sender.style.buttons:
        return (await player.choose(posts(player.room)[-1].menu[number - 1])).text
    await player.say("puzzle")
    private = player.chats.alone(player.name, "words")
    await private.choose(player.private_messages[-1].menu[number - 1])
    return private.room.last


async def test_answers_are_secret_and_the_next_post_has_the_solution_and_streaks(room):
    alice, bob = room.player("Alice"), room.player("Bob")
    await turn_on(alice)
    assert bool(posts(room)[0].menu) is alice.sender.style.buttons
    for streak in ("Alice", "Alice 🔥2"):
        await answer(alice, WRONG)
        best = (await answer(alice, RIGHT)).partition("Your answer: ")[2].partition(". You can")[0]
        await answer(bob, WRONG)
        assert "does not count" in await bob.say(f"puzzle {RIGHT}") and "Your answer:" not in room.transcript
        await room.chats.wait(DAY)
        assert f"solution: {best} (60% to win, and 55%" in room.last
        assert f"1 of 2 found it: {streak}\n" in room.last and "Bob" not in room.last
    await room.chats.wait(DAY)
    await answer(alice, RIGHT)
    await room.chats.wait(DAY)
    assert "1 of 1 found it: Alice\n" in room.last


async def test_it_is_off_until_an_admin_turns_it_on_and_says_what_is_wrong(room):
    alice = room.player("Alice")
    assert "is off here" in await alice.say("puzzle")
    assert "Only a chat admin" in await alice.say("puzzle on")
    assert room.chats.stored() == []
    await turn_on(alice)
    await answer(alice, RIGHT)
    private = room.chats.alone("Alice", room.place.platform)
    assert "numbered from 1 to" in await private.say("puzzle 9")
    assert "Your answer" in await private.say("ÚLOHA 2.")
    await alice.say("úloha vypnout", admin=True)
    await room.chats.wait(DAY)
    assert "is off" in room.last


async def test_every_chat_gets_one_position_from_one_search_and_an_old_button_is_closed():
    searches = []
    async with hosting(search=lambda *call: searches.append(call) or planted(*call)) as chats:
        alice, bob = chats.group().player("Alice"), chats.alone("Bob")
        for player in (alice, bob):
            await turn_on(player)
        old = posts(bob.room)[-1].menu[RIGHT - 1]
        await bob.choose(old)
        await chats.wait(DAY)
        assert len(searches) == 2 and "You found it!" in bob.room.last
        assert [post.text for post in posts(alice.room)] == [post.text for post in posts(bob.room)]
        assert "closed" in (await bob.choose(old)).text


async def test_it_comes_at_nine_through_summer_time_and_stops_after_a_silent_week(room):
    await turn_on(room.player("Alice"))
    chats, hours = room.chats, []
    for _ in range(10 * 24):
        before = len(room.messages)
        await chats.wait(HOUR)
        hours += [datetime.fromtimestamp(chats.hub.time.now, ZoneInfo("Europe/Prague")).hour] * (
            len(room.messages) - before
        )
    assert hours == [9] * 8 and "the puzzles stop" in room.last
    assert not any(message.calls for message in room.messages)


async def test_those_who_answer_in_a_private_room_get_the_next_one_there_unasked(chats):
    room = chats.group("words")
    chats.hub.config = replace(chats.hub.config, allowed=frozenset({room.place.chat}))
    await turn_on(alice := room.player("Alice"))
    assert "Your answer" in await answer(alice, RIGHT)
    await chats.wait(DAY)
    assert len(alice.private_messages) == 2 and alice.private_messages[-1].menu


async def test_a_new_private_room_answers_in_the_groups_language(chats):
    await turn_on(alice := chats.group("words").player("Alice"))
    await alice.say("settings language cs", admin=True)
    await alice.say("úloha")
    assert "Tvá odpověď" in await chats.alone("Alice", "words").say("úloha 1")


async def test_it_survives_a_restart_at_night_and_a_new_id(tmp_path):
    async with hosting(tmp_path / "db") as chats:
        await turn_on(alice := chats.group().player("Alice"))
        await answer(alice, RIGHT)
        await chats.submit(Moved("buttons", "group", "new"))
    async with hosting(tmp_path / "db", THURSDAY + DAY + 11 * HOUR) as chats:
        await chats.deliver()
        assert chats.count() == 0
        await chats.wait(9 * HOUR)
        assert "1 of 1 found it: Alice" in chats.group(chat="new").last


async def test_forget_and_leaving_take_a_person_out(room):
    chats, zdenka, bob = room.chats, room.player("Zdenka"), room.player("Bob")
    private = chats.alone("Zdenka", room.place.platform)
    for player in (zdenka, private):
        await turn_on(player)
    for command in ("summary on", "new medved", "concede", "forget yes"):
        if command == "forget yes":
            for player in (zdenka, bob):
                await answer(player, RIGHT)
        await private.say(command)
    await chats.submit(Left(bob.person, room.place))
    assert "zdenka" not in str(chats.stored()).lower()
    await chats.wait(DAY)
    assert "solution:" in room.last and "found it" not in room.last


async def test_a_summary_goes_on_monday_only_to_groups_that_played(room):
    chats, platform = room.chats, room.place.platform
    quiet, muted, alone = (
        chats.group(platform, "quiet"),
        chats.group(platform, "muted"),
        chats.alone("Eve", platform),
    )
    await quiet.player("Cyril").say("settings zone Prague")
    await muted.player("Dana").say("summary off", admin=True)
    await room.player("Alice").say("settings zone Prague")
    for place, names in ((room, ("Alice", "Bob")), (muted, ("Dana", "Emil"))):
        await (await place.start("medved", *names))[0].say("concede")
    for command in ("new medved", "concede"):
        await alone.say(command)
    assert "1. Bob: won 1 of 1" in await room.player("Alice").say("přehled")
    await chats.submit(Moved(platform, "group", "new"))
    before, moved = chats.count(), chats.group(platform, "new")
    await chats.wait(3 * DAY + 20 * HOUR)
    assert chats.count() == before
    await chats.wait(HOUR)
    assert text_of(moved.messages[-1]).startswith(
        "📅 Last week here\n1. Bob: won 1 of 1\n2. Alice: won 0 of 1"
    )
    await chats.wait(7 * DAY)
    assert chats.count() == before + 1
