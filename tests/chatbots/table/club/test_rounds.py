"""Agreed times, deadlines, and what can and cannot win a fixture without a game."""

import csv
import io
from datetime import UTC, datetime

import pytest
from icalendar import Calendar

from brloh.chatbots.contract.inputs import Left
from brloh.chatbots.table.club.model import CALL_SECONDS, Decided, Format, Tournament
from brloh.chatbots.table.core.documents import DAY, HOUR, MINUTE, tag
from brloh.chatbots.table.play.model import Stage
from tests.support.table.chats import text_of
from tests.support.table.event import Event

MONDAY_EVENING = datetime(2027, 1, 18, 20, tzinfo=UTC).timestamp()  # The tests begin on Friday morning.


async def league(room, count=2, words="medved"):
    event = await Event.begun(room, f"league {words}", count)
    return event, event.side(0, 0)[0], event.side(0, 1)[0]


async def test_a_time_is_offered_ticked_fixed_recalled_and_called(room):
    event, one, other = await league(room)
    assert "Mon" in await one.say("when mon 20:00, zítra v 8")
    assert "agreed" in await other.say("when po 20")
    await other.say("calendar")
    [entry] = Calendar.from_ical(room.messages[-1].attachment.text).events
    assert entry.start.timestamp() == MONDAY_EVENING and one.name in entry["summary"]
    await room.chats.wait_until(MONDAY_EVENING - HOUR)
    assert any("in an hour" in text_of(each) for each in [*one.private_messages[-1:], room.messages[-1]])
    await room.chats.wait_until(MONDAY_EVENING)
    assert set(room.board.calls) == {one.person, other.person}
    for player in (one, other):
        await player.say("join")
    await room.play_until()
    assert event.stored.fixtures[0].decided is Decided.PLAYED


async def test_buttons_alone_agree_a_time(chats):
    event, one, other = await league(chats.group())
    for label in ("Offer a time", "Mon", "20:00"):
        await one.tap_latest(label)
    await other.tap("Mon", other.private_messages[-1])
    assert event.stored.fixtures[0].meeting.fixed == MONDAY_EVENING


async def test_missing_an_agreed_time_loses_to_whoever_came(room):
    event, one, other = await league(room)
    for player in (one, other):
        await player.say("when mon 20:00")
    await room.chats.wait_until(MONDAY_EVENING)
    await one.say("join")
    await one.say("claim")
    assert event.stored.fixtures[0].is_open
    await room.chats.wait(CALL_SECONDS)
    await one.say("claim")
    assert (event.stored.fixtures[0].decided, event.stored.champion) == (
        Decided.WALKOVER,
        event.stored.entrant_of(one.person),
    )


@pytest.mark.parametrize("form", ["league", "knockout"])
async def test_calls_at_an_hour_of_ones_own_choosing_win_nothing(room, form):
    event = await Event.begun(room, f"{form} medved", 2)
    for _ in range(4):
        await room.chats.wait(DAY)
        await event.organiser.say("tournament ready")
        await room.chats.wait(HOUR - 1)
        await event.organiser.say("claim")
    assert event.stored.fixtures[0].is_open


@pytest.mark.parametrize(
    ("offer", "answer", "decided"),
    [
        ("mon 20:00", "", Decided.WALKOVER),
        ("mon 20:00", "tue 20:00", Decided.UNPLAYED),
        ("", "", Decided.UNPLAYED),
        ("mon 3:00", "", Decided.UNPLAYED),
        ("today 20:00", "", Decided.UNPLAYED),
    ],
)
async def test_a_deadline_rewards_only_a_fair_offer_that_got_no_answer(room, offer, answer, decided):
    event, one, other = await league(room)
    await one.say(f"when {offer}")
    await other.say(f"when {answer}")
    await room.chats.wait_until(event.stored.deadline)
    assert event.stored.fixtures[0].decided is decided
    winner = event.stored.entrant_of(one.person) if decided is Decided.WALKOVER else None
    assert event.stored.fixtures[0].winner == winner


async def test_a_silent_week_is_asked_twice_and_the_next_round_opens(room):
    event, one, _ = await league(room, 4)
    await room.chats.wait_until(event.stored.deadline - 1)
    messages = (each for address in (room.place, one.person) for each in room.chats.messages[address])
    assert sum("To be played by" in each.text and one.person in each.calls for each in messages) == 2
    await room.chats.wait(1)
    assert event.stored.round == 1 and sum(each.is_open for each in event.stored.fixtures) == 4


async def test_only_the_organiser_extends_a_round(room):
    event, *_ = await league(room, 4)
    deadline = event.stored.deadline
    assert "Only the organiser" in await event.players[1].say("tournament extend 3")
    await event.organiser.say("tournament extend 3 days")
    await room.chats.wait_until(deadline + DAY)
    assert (event.stored.round, event.stored.deadline) == (0, deadline + 3 * DAY)


async def test_a_stalled_game_blocks_no_other_fixture(room):
    event, one, _ = await league(room, 3, "medved no clock")
    await event.ready(0)
    number = next(
        n
        for n, each in enumerate(event.stored.fixtures)
        if n and event.stored.entrant_of(one.person) in each.sides
    )
    assert room.chats.table(await event.ready(number)).running


@pytest.mark.parametrize("words", ["medved slow", "medved"])
async def test_a_fixture_is_played_by_turns_in_private(room, words):
    event, one, other = await league(room, 2, words)
    for player in (one, other) if words == "medved" else ():
        await player.say("when by turns")
    key = event.stored.fixtures[0].table
    for _ in range(6):
        await room.chats.play(key, moves=1)
        await room.chats.wait(12 * HOUR)
    assert room.chats.table(key).running and not room.chats.table(key).stand_ins
    await room.chats.play(key)
    assert event.stored.fixtures[0].decided is Decided.PLAYED


async def test_a_knockout_begins_at_its_agreed_start_and_a_no_show_is_out(room):
    event = Event(room, 2)
    anna, ben = event.players
    await anna.say("settings zone UTC", admin=True)
    for player, words in (
        (anna, "tournament medved"),
        (anna, "when mon 20:00"),
        (anna, "tournament join"),
        (ben, "tournament join"),
    ):
        await player.say(words)
    await room.chats.wait_until(MONDAY_EVENING)
    await ben.say("join")
    await room.chats.wait(CALL_SECONDS)
    await ben.say("claim")
    assert event.stored.champion == event.stored.entrant_of(ben.person)


async def test_a_sign_up_outlives_its_organiser_and_a_leaver_is_withdrawn(room):
    event = Event(room, 4)
    anna, ben, cyril, _ = event.players
    await anna.say("tournament league medved")
    for player in event.players:
        await player.say("tournament join")
    await room.chats.submit(Left(anna.person, room.place))
    await ben.say("tournament start")
    await room.chats.submit(Left(cyril.person, room.place))
    assert (event.stored.stage, len(event.stored.entrants)) == (Stage.PLAYING, 3)
    assert sum(each.decided is Decided.WALKOVER for each in event.stored.fixtures) == 2


async def test_a_cup_runs_beside_a_league(room):
    event, *_ = await league(room, 4)
    cup = await Event.begun(room, "knockout medved", 2)
    await cup.win(0, 0)
    found = room.chats.read(lambda step: step.store.find(Tournament, tag("in", room.place.chat_key)))
    both = {each.format: each.stage for each in found}
    assert both == {Format.LEAGUE: Stage.PLAYING, Format.KNOCKOUT: Stage.OVER}
    assert "league" in await event.organiser.say("tournament standings")


async def test_every_one_of_28_fixtures_can_be_picked(chats):
    room = chats.group()
    event, *_ = await league(room, 8)
    await event.organiser.say("tournament result")
    numbers = set()
    for _ in range(3):
        menu = room.messages[-1].menu
        numbers |= {each.label.partition(".")[0] for each in menu if each.label[0].isdigit()}
        await event.organiser.choose(menu[-1])
    assert numbers == {str(number) for number in range(1, 29)}


async def test_names_stay_text_in_a_spreadsheet(room):
    event = Event(room, 2)
    await event.organiser.say("tournament medved")
    for player, name in zip(event.players, ("=1+1", "Ša;b,č"), strict=True):
        await player.say(f"tournament join {name}")
    for words in ("start", "export"):
        await event.organiser.say(f"tournament {words}")
    [row] = csv.DictReader(io.StringIO(room.messages[-1].attachment.text))
    assert {row["first"], row["second"]} == {"'=1+1", "Ša;b,č"}


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("whenever", "I cannot read"),
        ("2027-03-01 20:00", "and before"),
        ("2027-01-01 20:00", "has passed"),
    ],
)
async def test_a_time_that_will_not_do_is_told_its_cause(room, words, reason):
    _, one, _ = await league(room)
    stored = room.chats.stored()
    assert reason in await one.say(f"when mon 20:00, {words}")
    assert room.chats.stored() == stored


async def called(room, count=2, words="medved"):
    """At the agreed time of the first fixture."""
    event, one, other = await league(room, count, words)
    for player in event.side(0, 0) + event.side(0, 1):
        await player.say("when mon 20:00")
    await room.chats.wait_until(MONDAY_EVENING)
    return event, one, other


def restart_after(chats, seconds):
    chats.hub._up_since = chats.hub.clock() + seconds
    return chats.wait(seconds)


async def test_an_old_offer_does_not_call_off_a_game_in_play(room):
    event, one, other = await league(room)
    await one.say("when slow")
    key = await event.ready(0)
    await other.say("when slow")
    assert room.chats.table(key).running and event.stored.due_at() > room.chats.hub.clock()


@pytest.mark.parametrize("outage", [False, True])
async def test_whoever_came_in_time_is_no_no_show(room, outage):
    event, one, other = await called(room)
    await one.say("join")
    await (restart_after(room.chats, 7 * HOUR) if outage else room.chats.wait(25 * MINUTE))
    await other.say("join")
    await room.chats.wait(CALL_SECONDS)
    await other.say("claim")
    assert event.stored.fixtures[0].is_open


async def test_a_restart_across_a_reminder_leaves_nothing_due(room):
    event, one, other = await league(room)
    for player in (one, other):
        await player.say("when mon 20:00")
    await room.chats.wait_until(MONDAY_EVENING - 61 * MINUTE)
    await restart_after(room.chats, 63 * MINUTE)
    await room.chats.wait_until(MONDAY_EVENING + DAY)
    assert event.stored.due_at() > room.chats.hub.clock()


async def test_a_late_counter_offer_is_an_answer(room):
    event, one, other = await league(room)
    await one.say("when mon 20:00")
    await room.chats.wait_until(event.stored.deadline - 12 * HOUR)
    assert "and before" in await other.say("when 21:00")
    await other.say("when 19:00")
    await room.chats.wait_until(event.stored.deadline)
    assert event.stored.fixtures[0].decided is Decided.UNPLAYED


async def test_a_call_does_not_put_off_the_deadline(room):
    event, _, other = await league(room, 2, "medved bo3")
    await event.win(0, 0)
    await room.chats.wait_until(event.stored.deadline - MINUTE)
    await other.say("tournament ready")
    await room.chats.wait(MINUTE)
    assert event.stored.fixtures[0].winner == event.stored.fixtures[0].sides[0]


async def test_a_deadline_that_the_bot_has_missed_moves_by_a_day(room):
    event, one, _ = await league(room)
    await one.say("when mon 20:00")
    await restart_after(room.chats, 8 * DAY)
    assert event.stored.fixtures[0].is_open and "moves by a day" in room.transcript


async def test_a_substitution_does_not_undo_a_call(room):
    event, one, other = await called(room, 4, "smecka pairs")
    await one.say("join")
    await other.say(f"tournament sub ai for {event.side(0, 1)[1].name}")
    await room.chats.wait(CALL_SECONDS)
    await one.say("claim")
    assert event.stored.fixtures[0].decided is Decided.WALKOVER


async def test_a_slow_game_that_is_called_off_is_agreed_anew(room):
    _, one, other = await league(room, 2, "medved slow")
    for player in (one, other):
        await player.say("stop yes")
    await room.chats.wait(HOUR)
    assert "Offer a few times" in text_of(one.private_messages[-1])


async def test_a_cups_start_is_set_beside_a_league_and_coming_signs_up(chats):
    event, *_ = await league(chats.group())
    anna, ben = event.players
    for words in ("tournament knockout medved", "turnaj kdy po 20"):
        await anna.say(words)
    await ben.tap_latest("coming")
    assert event.stored.start.fixed == MONDAY_EVENING and event.stored.entrant_of(ben.person) == 0


async def test_a_swiss_round_names_its_bye_and_is_extended_in_czech(room):
    event = await Event.begun(room, "swiss medved", 3)
    deadline = event.stored.deadline
    assert "(bye)" in room.transcript
    for words in ("o 3 dny", "o týden"):
        await event.organiser.say(f"turnaj prodloužit {words}")
    assert event.stored.deadline == deadline + 10 * DAY
