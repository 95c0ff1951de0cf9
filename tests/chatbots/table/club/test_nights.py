"""Game nights, and being told when a table opens."""

import random
from collections import Counter
from datetime import UTC, datetime

import pytest

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Left, Moved
from brloh.chatbots.table.club import mixing
from brloh.chatbots.table.club.night import GameNight
from brloh.chatbots.table.club.nights import EMPTY_WEEKS, GAMES, GATHERING
from brloh.chatbots.table.core.documents import DAY, HOUR, tag
from brloh.chatbots.table.play.model import Setup
from tests.support.table.chats import text_of
from tests.support.table.event import NAMES

MONDAY_EVENING = datetime(2027, 1, 18, 19, tzinfo=UTC).timestamp()  # The tests begin on Friday morning.


def night_of(room):
    found = room.chats.read(lambda step: step.store.find(GameNight, tag("run by", room.place.chat_key)))
    return next(iter(found), None)


async def planned(room, words, count):
    players = [room.player(name) for name in NAMES[:count]]
    await players[0].say("settings zone UTC", admin=True)
    await players[0].say(f"night {words}")
    for player in players[1:]:
        await player.say("night join")
    return players


@pytest.mark.parametrize(
    ("words", "count", "tables"), [("smečka ve dvojicích v pondělí v 19", 9, 2), ("medved mon 19:00", 3, 1)]
)
async def test_an_evening_seats_whoever_came_and_closes_with_the_scores(room, words, count, tables):
    players = await planned(room, words, count + 1)
    await room.chats.wait_until(MONDAY_EVENING - HOUR)
    assert len(room.messages[-1].calls) == count + 1
    await room.chats.wait(HOUR)
    for game in range(GAMES):
        for player in players[:count]:
            await player.say("night join")
        await room.chats.wait(GATHERING * (game == 0))
        keys = night_of(room).evening.tables
        seated = [person for key in keys for person in room.chats.table(key).people]
        assert len(keys) == tables and Counter(seated) == Counter(each.person for each in players[:count])
        for key in keys:
            await room.chats.play(key)
    assert night_of(room) is None and room.last.count(f"of {GAMES}") == count


async def test_buttons_alone_plan_a_night(chats):
    room = chats.group()
    anna, ben = room.player("Anna"), room.player("Ben")
    await anna.say("night")
    for label in ("Medvěd", "Prague", "Offer a time", "Mon", "20:00", "Repeat weekly"):
        await anna.tap_latest(label)
    await ben.tap_latest("coming")
    night = night_of(room)
    assert night.weekly and night.meeting.people_at(MONDAY_EVENING) == [anna.person, ben.person]


async def test_of_several_times_the_one_that_suits_most_is_fixed(room):
    _, ben = await planned(room, "medved sun 19:00, mon 19:00", 2)
    await ben.say("when mon 19:00")
    assert "Only whoever plans it" in await ben.say("when tue 19:00")
    await room.chats.wait(DAY)
    assert night_of(room).meeting.fixed == MONDAY_EVENING


async def test_a_weekly_night_that_nobody_comes_to_ends_by_itself(room):
    await planned(room, "medved mon 19:00 weekly", 1)
    await room.chats.wait_until(MONDAY_EVENING + HOUR)
    assert night_of(room).meeting.fixed == MONDAY_EVENING + 7 * DAY
    await room.chats.wait_until(MONDAY_EVENING + 7 * EMPTY_WEEKS * DAY)
    assert night_of(room) is None and "I stop asking" in room.last


async def test_a_night_follows_its_chat_and_forgets_people(chats):
    anna, ben, _ = await planned(chats.group(), "medved mon 19:00", 3)
    await chats.submit(Left(ben.person, ben.room.place))
    await anna.say("forget yes")
    await chats.submit(Moved("buttons", "group", "supergroup"))
    night = night_of(chats.group(chat="supergroup"))
    assert [person.id for person in night.meeting.people] == ["cyril"]
    assert "anna" not in "\n".join(chats.hub.store._db.iterdump()).lower()


def test_pairs_are_fair_and_change_between_games():
    people, setup = [Person("p", str(number)) for number in range(4)], Setup(game="smecka", teams=True)
    ratings = dict(zip(people, (1800, 1700, 1300, 1200), strict=True))
    [first] = mixing.tables(people, setup, ratings, lambda *_: 0, random.Random(0))
    assert abs(first.index(people[0]) - first.index(people[3])) == 2
    met = {frozenset(pair): weight for *pair, weight in mixing.meetings(first, setup)}
    [second] = mixing.tables(people, setup, ratings, lambda *pair: met[frozenset(pair)], random.Random(0))
    assert abs(second.index(people[0]) - second.index(people[3])) != 2


async def test_whoever_asks_is_told_of_a_table_by_day_and_once_an_hour(room):
    anna, ben = room.player("Anna"), room.player("Ben")
    await anna.say("settings zone UTC", admin=True)
    await ben.say("notify")

    async def times_told(wait):
        await room.chats.wait(wait)
        await anna.say("new medved")
        await anna.say("stop")
        return sum("has opened a table" in text_of(each) for each in ben.private_messages)

    assert [await times_told(wait) for wait in (0, 60, 17 * HOUR, 10 * HOUR)] == [1, 1, 1, 2]
    await ben.say("notify off")
    assert await times_told(DAY) == 2


async def test_an_evening_that_the_bot_has_slept_through_calls_nobody(room):
    players = await planned(room, "medved mon 19:00", 3)
    await room.chats.wait_until(MONDAY_EVENING)
    for player in players:
        await player.say("night join")
    await room.chats.wait(8 * HOUR)
    assert night_of(room) is None and "Game 2" not in room.transcript


async def test_an_old_button_does_not_move_a_night_and_a_new_time_calls_who_was_coming(chats):
    room = chats.group()
    anna, ben = await planned(room, "medved mon 19:00, tue 19:00", 2)
    old = next(each for each in reversed(room.messages) if each.choices)
    await ben.tap("Mon", old)
    await chats.wait(DAY)
    assert "out of date" in (await anna.tap("Tue", old)).text
    await anna.say("when tue 19:00")
    assert ben.person in room.messages[-1].calls


async def test_a_weekly_night_asks_last_weeks_guests_and_its_end_is_told_to_who_was_coming(room):
    anna, ben = await planned(room, "medvěd každý týden po 19", 2)
    await room.chats.wait_until(MONDAY_EVENING)
    assert "night join" in await ben.say("join")
    for player, words in ((anna, "večer jsem tu"), (ben, "večer hraju"), (ben, "concede")):
        await player.say(words)
    await room.chats.wait_until(MONDAY_EVENING + 5 * DAY + HOUR)
    assert set(room.messages[-1].calls) == {anna.person, ben.person}
    await ben.say("večer přijdu")
    await anna.say("večer zrušit")
    assert room.messages[-1].calls == (ben.person,)
