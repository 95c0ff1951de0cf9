"""A chat's time zone and night."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from brloh.chatbots.table.core.documents import HOUR
from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.table.people.dates import read_time
from brloh.chatbots.text.catalogue import catalogue

PRAGUE = Calendar(zone="Europe/Prague")


def prague(*parts):
    return datetime(2027, *parts, tzinfo=ZoneInfo("Europe/Prague")).timestamp()


@pytest.mark.parametrize(
    ("text", "when"),
    [
        ("zítra v 8", (3, 26, 20)),
        ("ZITRA V 8", (3, 26, 20)),
        ("thu 20:00", (3, 25, 20)),
        ("thu 9:00", (4, 1, 9)),
        ("ve čtvrtek v 19.30", (3, 25, 19, 30)),
        ("tomorrow at 8", (3, 26, 20)),
        ("sun 7pm", (3, 28, 19)),
        ("po 18", (3, 29, 18)),
        ("1.4. 20:00", (4, 1, 20)),
        ("5. dubna v 17", (4, 5, 17)),
        ("2027-04-05 20:00", (4, 5, 20)),
        ("20:00", (3, 25, 20)),
        ("zítra 8:00", (3, 26, 8)),
        ("zítra ráno v 8", (3, 26, 8)),
        ("zítra večer v 9", (3, 26, 21)),
        ("zítra v 8 večer", (3, 26, 20)),
        ("tonight at 9", (3, 25, 21)),
        ("st 19", (3, 31, 19)),
        ("ve středu od 19", (3, 31, 19)),
        ("zítra 18-20", (3, 26, 18)),
        ("zítra 18:00–20:00", (3, 26, 18)),
        ("dneska ve 20h", (3, 25, 20)),
        ("v 19 hodin", (3, 25, 19)),
        ("v 19 v pondělí", (3, 29, 19)),
        ("příští čtvrtek v 19", (4, 1, 19)),
        ("10.04. 18:00", (4, 10, 18)),
        ("10. 4. 2027 v 18", (4, 10, 18)),
        ("25.3. 20:00", (3, 25, 20)),
        ("pá 26. 3. 19:00", (3, 26, 19)),
        ("Fri 26 Mar 19:00", (3, 26, 19)),
        ("april 1st at 7 pm", (4, 1, 19)),
        ("2027-04-05", None),
        ("5. 4.", None),
        ("friday", None),
        ("soon 99:99", None),
    ],
)
def test_a_time_is_read_as_people_write_it(text, when):
    assert read_time(PRAGUE, text, prague(3, 25, 10)) == (when and prague(*when))


def test_a_time_is_written_in_the_chats_language():
    written = [PRAGUE.write(prague(3, 28, 19), catalogue(language)) for language in ("en", "cs")]
    assert written == ["Sun 28 Mar 19:00", "ne 28. 3. 19:00"]


def test_days_and_nights_follow_the_wall_clock_through_a_change_to_summer_time():
    assert PRAGUE.days_later(prague(3, 25, 19), 7) == prague(4, 1, 19)
    assert PRAGUE.daytime(prague(3, 27, 23)) == prague(3, 28, 8)
    assert PRAGUE.after_daytime(prague(3, 27, 21), 3 * HOUR) == prague(3, 28, 10)


async def test_anyone_names_the_first_zone_and_only_an_admin_another(room):
    alice = room.player("Alice")
    assert "no such time zone" in await alice.say("settings zone Atlantis")
    assert "Europe∕Vienna" in await alice.say("nastavení pásmo VÍDEŇ")
    assert "Only a chat admin" in await alice.say("settings zone Europe/London")
    assert "23:00–7:00" in await alice.say("settings night 23-7", admin=True)
    assert "at most 14 hours" in await alice.say("settings night 8-7", admin=True)


async def test_today_is_the_chats_own(room):
    room.chats.hub.time.now = prague(3, 25, 23, 30)
    await room.player("Alice").say("settings zone Praha")
    alice, _ = await room.start("medved")
    await alice.say("concede")
    assert "1. Bob" in await alice.say("top today")
    await room.chats.wait(HOUR)
    assert "No game has been finished" in await alice.say("top today")
    assert "1 day ago" in await alice.say("history")


async def test_a_slow_clock_stands_still_at_night_and_the_turn_rings_in_the_morning(room):
    chats = room.chats
    chats.hub.time.now = prague(3, 25, 21, 50)
    await room.player("Alice").say("settings zone Prague")
    await room.start("medved 2 h")
    await chats.wait(3 * HOUR)
    mover = room.awaited[0]

    def rings():
        return [person for messages in chats.messages.values() for each in messages for person in each.calls]

    before = rings()
    await room.play_until(lambda table: room.awaited != [mover])
    for _ in range(7):
        await chats.wait(HOUR)
    assert set(rings()[len(before) :]) <= {mover.person} and "⏰" not in room.transcript
    await chats.wait(HOUR / 2)
    assert rings().count(room.awaited[0].person) > before.count(room.awaited[0].person)
    assert not room.table.stand_ins
