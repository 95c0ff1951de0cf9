"""Whole tournaments, and what goes wrong in them."""

import pytest

from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.table.club.model import CALL_SECONDS, Decided
from brloh.chatbots.table.play.model import Stage
from tests.support.table.chats import text_of
from tests.support.table.event import Event


@pytest.mark.parametrize(
    ("words", "count"),
    [
        ("knockout smecka pairs bo3", 9),
        ("pavouk medvěd", 5),
        ("league smecka", 3),
        ("liga dvojice", 6),
        ("swiss medved", 5),
    ],
)
async def test_a_tournament_runs_to_its_winner_who_is_kept(room, words, count):
    event = await Event.begun(room, words, count)
    called = {person for messages in room.chats.messages.values() for m in messages for person in m.calls}
    assert len(called) >= count - 2
    await event.play_all()
    tournament = event.stored
    champion = room.chats.names(tournament.entrants[tournament.champion].members)[0]
    assert all(max(each.wins) == tournament.setup.wins_needed for each in tournament.real_fixtures)
    assert champion in room.last.rpartition("🏆")[2]
    assert not any(message.secret for message in room.messages)
    assert "1. " in await event.organiser.say("tournament standings")
    assert (await room.chats.hub.port("words").draw(room.messages[-1].scene)).startswith(b"\x89PNG")
    await event.organiser.say("tournament medved")
    assert champion in await event.organiser.say("tournament winners")


async def test_buttons_alone_run_a_tournament(chats):
    room = chats.group()
    event = Event(room, 4)
    anna, ben, cyril, dana = event.players

    async def tap(player, label):
        await player.tap(
            label, next(m for m in reversed(room.messages) if any(label in c.label for c in m.menu))
        )

    await anna.say("tournament")
    for player, label in [(anna, "Knockout: 🐺 Smečka in pairs"), (anna, "Sign up"), (ben, "Sign up")]:
        await tap(player, label)
    for player, label in [(cyril, "With Anna"), (dana, "With Ben"), (ben, "Start"), (anna, "Start")]:
        assert event.stored.stage is Stage.LOBBY
        await tap(player, label)
    for player in event.players:
        await tap(player, "Ready to play")
    await room.play_until()
    assert event.stored.stage is Stage.OVER
    for label in ("☰ More", "Correct a result", "1. ", "Ben & Dana"):
        await tap(anna, label)
    assert "Anna has set the result" in text_of(event.news) and "🏆 Ben and Dana" in room.last


async def test_pairs_sign_up_under_a_name_and_are_remembered(room):
    event = Event(room, 5)
    anna, ben, cyril, dana, eva = event.players
    await anna.say("tournament smecka pairs")
    await anna.say("tournament join Šedí <b>vlci")
    await ben.say("tournament join SEDI <B>VLCI")
    assert "no free place" in await cyril.say("tournament join šedí <b>vlci")
    await cyril.say("tournament join")
    await dana.say("tournament join with cyril")
    await eva.say("tournament join Liška")
    assert "Šedí <b>vlci (Anna and Ben)\n2. Cyril and Dana" in room.last
    await anna.say("tournament start")
    assert "Liška 🤖" in await anna.say("tournament standings")
    assert "End the tournament now" in await anna.say("tournament end")
    await anna.say("tournament end yes")
    await cyril.say("tournament league smecka pairs")
    for player in (ben, eva, anna):
        await player.say("tournament join")
    assert "1. Šedí <b>vlci (Ben and Anna)\n2. Eva" in room.last


async def test_the_rules_are_shown_before_anyone_signs_up(room):
    await room.player("Anna").say("tournament league smecka")
    said = room.transcript
    assert all(words in said for words in ("Ties go by", "deadline", "withdraws", "reserve", "fills"))


async def test_a_winner_is_told_whom_they_play_next(room):
    event = await Event.begun(room, "medved", 4)
    await event.win(0, 0)
    assert "wait for your opponent" in text_of(event.news)
    await event.win(1, 1)
    (first,), (second,) = event.side(2, 0), event.side(2, 1)
    assert f"{first.name}: next you play {second.name}" in text_of(event.news)
    assert set(event.news.calls) == {first.person, second.person}


async def test_the_next_game_of_a_fixture_follows_by_rematch_with_the_score_kept(room):
    event = await Event.begun(room, "medved bo3", 2)
    await event.win(0, 1)
    await room.rematch()
    assert (room.table.stage, room.table.series) == (Stage.PLAYING, [0, 1])
    for player in event.players:
        await player.say("stop yes")
    await event.win(0, 1)
    assert (event.stored.stage, event.stored.fixtures[0].wins) == (Stage.OVER, [0, 2])


async def test_a_no_show_is_out_of_a_knockout_and_a_missing_partner_is_played_by_the_ai(room):
    event = await Event.begun(room, "smecka pairs", 8)
    for player in (event.side(0, 1)[0], event.side(1, 0)[0], event.side(1, 1)[1]):
        await player.say("tournament ready")
    await room.chats.wait(CALL_SECONDS)
    await event.side(0, 1)[0].say("claim")
    for player in (event.side(1, 0)[0], event.side(1, 1)[1]):
        await player.say("deal")
    first, second, _ = event.stored.fixtures
    assert (first.decided, first.winner) == (Decided.WALKOVER, first.sides[1])
    assert [not seat.active for seat in room.chats.table(second.table).seats] == [False, True, True, False]


async def test_a_player_who_leaves_is_replaced_by_the_ai_and_then_by_a_reserve(room):
    event = await Event.begun(room, "smecka pairs", 4)
    (leaver, stayer), (rival, _) = event.side(0, 0), event.side(0, 1)
    await rival.say("tournament ready")
    assert "Leave the tournament?" in await leaver.say("tournament leave")
    await leaver.say("tournament leave yes")
    assert f"🤖 Bruno comes in for {leaver.name}" in text_of(event.news)
    assert "has to be a reserve" in await stayer.say("tournament sub Zed for Bruno")
    await room.player("Zed").say("tournament join")
    await stayer.say("tournament sub Zed for Bruno")
    await event.play_all()
    assert "Zed" in room.names


async def test_withdrawing_gives_a_walkover_but_does_not_end_a_game_in_play(room):
    event = await Event.begun(room, "medved", 4)
    key = await event.ready(0)
    (loser,), (winner,) = event.side(0, 0), event.side(0, 1)
    await loser.say("tournament leave yes")
    assert "(walkover)" in text_of(event.news)
    await winner.say("concede")
    assert (room.chats.table(key).stage, event.side(2, 0)) == (Stage.OVER, [winner])


async def test_only_the_organiser_corrects_a_result_and_everyone_sees_it(room):
    event = await Event.begun(room, "medved", 4)
    for fixture in range(3):
        await event.win(fixture, 0)
    (loser,), organiser = event.side(0, 1), event.organiser
    assert "Only the organiser" in await event.players[1].say(f"tournament result 1 {loser.name}")
    assert "result 3 again" in await organiser.say(f"tournament result 1 {loser.name}")
    await organiser.say("tournament result 3 again")
    await organiser.say(f"tournament result 1 {loser.name}")
    assert "Anna has set the result of fixture 1" in text_of(event.news)
    assert (event.stored.stage, event.side(2, 0)) == (Stage.PLAYING, [loser])
    assert "(set by the organiser)" in await loser.say("tournament bracket")


async def test_a_fixture_has_no_host_and_takes_no_latecomer(room):
    event = await Event.begun(room, "smecka", 2)
    await event.ready(0)
    for player, command in (
        (event.organiser, "kick ben"),
        (event.organiser, "clock off"),
        (room.player("Eve"), "join"),
    ):
        assert "belongs to a tournament" in await player.say(command, admin=True)


async def test_forget_leaves_no_trace_and_the_tournament_goes_on(room):
    event = await Event.begun(room, "smecka pairs", 5)
    await event.ready(next(n for n, each in enumerate(event.stored.fixtures) if each.is_open))
    await event.organiser.say("forget yes")
    assert "anna" not in "\n".join(room.chats.hub.store._db.iterdump()).lower()
    for fixture in event.stored.fixtures:
        if fixture.table:
            await room.chats.play(fixture.table)
    await event.play_all()
    assert event.stored.champion is not None


async def test_a_tournament_follows_its_chat_and_an_old_button_does_nothing_to_the_next(chats):
    room = chats.group()
    await Event.begun(room, "medved", 2)
    old = room.messages[-1]
    await chats.submit(Moved("buttons", "group", "supergroup"))
    new = chats.group(chat="supergroup")
    anna = new.player("Anna")
    assert "under way" in await anna.say("tournament medved")
    for words in ("end yes", "medved"):
        await anna.say(f"tournament {words}")
    assert "is over" in (await anna.tap("Ready", old)).text
    assert "Nobody has signed up" in text_of(new.messages[-1])


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("ready", "no tournament"),
        ("medved 8", "leave the number out"),
        ("ladder", "I know one format"),
        ("medved pairs", "not played in pairs"),
    ],
)
async def test_a_mistake_is_told_its_cause(room, words, reason):
    assert reason in await room.player("Anna").say(f"tournament {words}")


async def test_a_call_can_be_answered_while_ones_own_call_stands(room):
    event = await Event.begun(room, "league medved", 3)
    (anna, absent), others = (event.side(0, 0)[0], event.side(0, 1)[0]), event.players
    caller = next(player for player in others if player.person not in (anna.person, absent.person))
    await anna.say(f"tournament ready {absent.name}")
    await caller.say(f"tournament ready {anna.name}")
    await anna.say("tournament ready")
    assert caller.table.stage is Stage.PLAYING


async def test_a_replayed_fixture_can_be_lost_by_a_no_show_again(room):
    event = await Event.begun(room, "medved", 4)
    for _ in range(2):
        await event.side(0, 0)[0].say("tournament ready")
        await room.chats.wait(CALL_SECONDS)
        await event.side(0, 0)[0].say("claim")
        assert event.stored.fixtures[0].decided is Decided.WALKOVER
        await event.organiser.say("tournament result 1 again")


@pytest.mark.parametrize("trouble", ["restart", "outage"])
async def test_nobody_is_a_no_show_while_the_bot_could_not_hear_them(room, trouble):
    event, hub = await Event.begun(room, "medved", 4), room.chats.hub
    await event.side(0, 0)[0].say("tournament ready")
    if trouble == "restart":
        hub._up_since = hub.clock() + CALL_SECONDS
    else:
        hub.port(room.place.platform).report_reading(False)
    await room.chats.wait(CALL_SECONDS)
    await event.side(0, 0)[0].say("claim")
    assert event.stored.fixtures[0].is_open


async def test_a_correction_does_not_wipe_a_result_beyond_a_walkover(room):
    event = await Event.begun(room, "medved", 8)
    for fixture in range(4):
        await event.win(fixture, 0)
    await event.side(4, 1)[0].say("tournament leave yes")
    await event.win(5, 0)
    await event.win(6, 0)
    stored = room.chats.stored()
    assert "7" in await event.organiser.say(f"tournament result 1 {event.side(0, 1)[0].name}")
    assert room.chats.stored() == stored


async def test_a_correction_does_not_restart_a_league_that_was_ended_early(room):
    event = await Event.begun(room, "league medved", 3)
    await event.win(0, 0)
    await event.organiser.say("tournament end yes")
    await event.organiser.say(f"tournament result 1 {event.side(0, 1)[0].name}")
    assert (event.stored.stage, event.stored.champion) == (Stage.OVER, event.stored.fixtures[0].sides[1])
