"""Nobody loses a game that they did not play, and walking out on people who are playing is a loss."""

from collections import Counter

import pytest

from brloh.chatbots.contract.inputs import Left, Reachable
from brloh.chatbots.table.core.documents import DAY, HOUR
from brloh.chatbots.table.play.model import Outcome, Stage, Status
from brloh.chatbots.table.play.model.table import GAME_LIFE, LOBBY_LIFE
from brloh.chatbots.table.play.rules.readiness import ANSWER_SECONDS, READY_SECONDS
from tests.support.table.event import Event

NAMES = ("Alice", "Bob", "Cid", "Dan", "Eva", "Filip")


async def silence(chats, minutes):
    for _ in range(2 * minutes):
        await chats.wait(30)


async def has_no_game(player):
    return "not finished a game" in await player.say("stats")


def rings(chats):
    return Counter(
        person for messages in chats.messages.values() for each in messages for person in each.calls
    )


async def test_when_all_time_out_stop_says_that_it_counts_for_nobody_and_means_it(room):
    players = await room.start("smecka", *NAMES[:3])
    await silence(room.chats, 30)
    assert "the game sleeps" in room.last
    assert "call it off now.\nA game that is called off counts for nobody" in await players[1].say("stop")
    assert "counts for nobody" in await players[1].say("stop yes")
    assert all([await has_no_game(player) for player in players])


@pytest.mark.parametrize("setup", ["smecka", "smecka no clock"])
async def test_a_game_that_expires_counts_against_none_of_its_six(room, setup):
    players = await room.start(setup, *NAMES)
    await silence(room.chats, 30)
    await room.chats.wait(GAME_LIFE)
    assert room.table.verdict.outcomes == [Outcome.VOID] * 6
    assert all([await has_no_game(player) for player in players])


async def test_people_who_never_got_a_card_lose_nothing_and_are_not_ready_until_they_can(chats):
    room = chats.group("words")
    chats.broken |= {room.player(name).person for name in NAMES[:2]}
    alice, bob = await room.start("medved")
    await silence(chats, 30)
    await chats.wait(GAME_LIFE)
    assert "⏰" not in room.transcript and await has_no_game(alice) and await has_no_game(bob)
    await room.rematch()
    assert room.table.stage is Stage.LOBBY and "accept my invitation" in room.last
    chats.broken.clear()
    for player in (alice, bob):
        await chats.submit(Reachable(player.person))
    assert room.table.running


async def test_resuming_alone_after_a_long_pause_wins_nothing(room):
    alice, bob = await room.start("medved")
    await alice.say("pause")
    await room.chats.wait(7 * HOUR)
    await bob.say("resume")
    assert room.board.calls == (alice.person,)
    await silence(room.chats, 8)
    assert "None of your rivals" in await bob.say("resume")
    assert "claimed only" in await bob.say("claim")
    assert (room.table.running, room.table.stand_ins) == (False, [])
    assert "Alice resumes" in await alice.say("resume")
    assert not await room.play_until()


async def test_two_sides_play_on_without_a_sleeper_for_whom_it_does_not_count(room):
    alice, bob, cid = await room.start("smecka", *NAMES[:3])
    await alice.say("pause")
    await room.chats.wait(HOUR)
    for player in (alice, bob):
        await player.say("resume")
    assert "have 2 min to answer" in await alice.say("resume")
    await room.chats.wait(ANSWER_SECONDS)
    assert "Cid has not answered" in await alice.say("resume")
    await room.play_until()
    assert "It does not count for Cid" in room.last and await has_no_game(cid)
    assert room.table.verdict.rated and cid.seat not in room.table.verdict.winners


async def test_a_game_that_an_outage_has_held_for_hours_asks_before_a_clock_starts(room):
    await room.start("smecka")
    mover = room.awaited[0]
    room.chats.hub.port(room.place.platform).report_reading(False)
    await room.chats.wait(5 * HOUR)
    room.chats.hub.port(room.place.platform).report_reading(True)
    await mover.move()
    assert "Ready to play on" in room.last and not room.table.running


@pytest.mark.parametrize("ending", ["claim", "play on"])
@pytest.mark.parametrize("game", ["medved", "smecka"])
async def test_a_knockout_player_who_leaves_before_her_first_move_is_out(room, game, ending):
    event = await Event.begun(room, game, 2)
    await event.ready(0)
    anna, ben = event.players
    await anna.say("leave")
    await (ben.say("claim") if ending == "claim" else room.chats.play(ben.table.key))
    assert ": lost, with" in await anna.say("history") and ": 🏆 won" in await ben.say("history")
    assert event.stored.entrants[event.stored.champion].people == [ben.person]


async def test_two_missed_moves_lose_to_someone_who_is_there_unless_the_player_comes_back(room):
    alice, bob = await room.start("medved")
    for comes_back in (True, False):
        while room.table.seats[bob.seat].active:
            await (alice.move() if alice in room.awaited else room.chats.wait(60))
        assert "claim the win" in room.transcript
        if comes_back:
            await bob.say("join")
            assert "claimed only" in await alice.say("claim")
    assert "Bob has walked out, which is a loss.\n🏆 Alice wins" in await alice.say("claim")
    assert "abandoned 1" in await bob.say("stats")


async def test_whoever_leaves_last_does_not_lose_to_the_first_who_comes_back(room):
    alice, bob = await room.start("medved")
    for player, command in ((alice, "leave"), (bob, "leave"), (alice, "join")):
        await player.say(command)
    assert "claimed only" in await alice.say("claim")


async def test_a_host_cannot_kick_someone_who_is_playing(room):
    alice, bob = await room.start("medved")
    assert "Nobody can be removed" in await alice.say("kick bob", admin=True)
    assert room.table.seats[bob.seat].status is Status.HERE


async def test_an_abandoned_game_rings_each_player_twice_and_blocks_nothing(room):
    alice, _ = await room.start("medved")
    await silence(room.chats, 16)
    assert set(rings(room.chats).values()) == {2}
    said = room.chats.count()
    await room.chats.wait(DAY)
    assert room.chats.count() == said
    await alice.say("new smecka")
    assert room.table.setup.game == "smecka"


async def test_after_leave_new_opens_a_table(room):
    alice, _ = await room.start("medved")
    await alice.say("leave")
    assert "Smečka" in await alice.say("new smecka")


async def test_a_deal_asks_whoever_joined_long_ago(room):
    alice, bob, cid = (room.player(name) for name in NAMES[:3])
    for player, command in ((alice, "new smecka"), (bob, "join"), (cid, "join")):
        await player.say(command)
    await room.chats.wait(READY_SECONDS + 1)
    await alice.say("deal")
    assert (room.table.stage, room.board.calls) == (Stage.LOBBY, (bob.person, cid.person))
    await bob.say("join")
    await alice.say("deal")
    assert room.names == ["Alice", "Bob", "🤖 Bruno"]


async def test_a_league_player_is_in_one_timed_game_at_a_time(room):
    event = await Event.begun(room, "league medved", 3)
    anna, ben, cyril = event.players
    for player, opponent in ((anna, ben), (anna, cyril), (ben, anna), (cyril, anna)):
        await player.say(f"tournament ready {opponent.name}")
    assert (ben.table.stage, cyril.table.stage) == (Stage.PLAYING, Stage.LOBBY)
    assert "Anna is playing another game" in room.last
    await ben.say("concede")
    assert cyril.table.stage is Stage.PLAYING


async def test_conceding_a_three_seat_match_names_a_winner(chats):
    alice = chats.alone()
    await alice.say("new smecka 3 bo3")
    while (said := await alice.say("concede")) and alice.room.table.series_goes_on:
        assert "wins the game" in said
        await alice.say("rematch")
    assert "takes the match" in said and "no result" not in said
    assert "Matches: won 0 of 1" in await alice.say("stats")


async def friends(chats):
    """A game between two private chats, in which both have moved."""
    alice, bob = chats.alone("Alice"), chats.alone("Bob")
    await alice.say("invite medved")
    await bob.say(f"join {alice.table.code}")
    await alice.say("deal")
    while any(seat.last_move is None for seat in alice.table.seats):
        await chats.play(alice.table.key, moves=1)
    return alice, bob


@pytest.mark.parametrize("reported", [True, False])
async def test_blocking_the_bot_in_mid_game_is_walking_out(chats, reported):
    alice, bob = await friends(chats)
    key = alice.table.key
    chats.broken.add(bob.room.place)
    await (chats.submit(Left(bob.person, bob.room.place)) if reported else bob.say("table"))
    await alice.say("claim")
    assert sorted(chats.table(key).verdict.outcomes) == [Outcome.LOST, Outcome.WON]


async def test_whoever_is_asked_to_resume_has_time_to_refuse_a_call_off(room):
    alice, bob = await room.start("medved")
    await bob.say("pause")
    await room.chats.wait(READY_SECONDS + 1)
    await bob.say("resume")
    await bob.say("stop yes")
    await alice.say("resume")
    assert room.table.running


async def test_a_clock_cannot_be_turned_off_in_a_game_between_people(room):
    alice, _ = await room.start("medved")
    assert "From the next one on" in await alice.say("clock off")
    assert room.table.is_timed


async def test_one_missed_move_does_not_let_the_rival_walk_out_for_free(room):
    players = await room.start("medved")
    late = room.awaited[0]
    while room.table.seats[late.seat].status is Status.HERE:
        await room.chats.wait(30)
    assert f"🤖 {late.name} " in room.transcript
    await next(player for player in players if player.person != late.person).say("leave")
    await late.say("claim")
    assert room.table.verdict.winners == (late.seat,)


async def test_a_no_show_cannot_close_a_matchs_lobby_by_coming_and_going(room):
    alice, bob = await room.start("medved bo3")
    await bob.say("concede")
    await alice.say("rematch")
    await room.chats.wait(LOBBY_LIFE - 60)
    for player, command in ((bob, "join"), (bob, "leave"), (alice, "join")):
        await player.say(command)
    await room.chats.wait(60)
    assert "takes the match" in await alice.say("claim")


async def test_a_match_is_not_won_by_calling_its_next_game_days_later(room):
    _, bob = await room.start("medved bo3")
    await bob.say("concede")
    await room.chats.wait(5 * DAY)
    await bob.say("rematch")
    await room.chats.wait(LOBBY_LIFE - 1)
    await bob.say("claim")
    await room.chats.wait(HOUR)
    await bob.say("claim")
    assert "takes the match" not in room.transcript


async def test_a_guest_stays_one_after_a_sleep_and_loses_nothing_by_conceding(room):
    [alice], bob = await room.start("medved", "Alice"), room.player("Bob")
    for player, command in ((bob, "join"), (alice, "accept"), (alice, "pause")):
        await player.say(command)
    await room.chats.wait(READY_SECONDS + 1)
    for player, command in ((alice, "resume"), (bob, "resume"), (bob, "concede")):
        await player.say(command)
    assert not room.table.verdict.rated and await has_no_game(bob)


async def test_a_walk_out_does_not_lose_to_someone_who_concedes(room):
    alice, bob = await room.start("medved")
    await bob.say("leave")
    assert "draw" not in await alice.say("concede")
    assert await has_no_game(bob) and not await has_no_game(alice)


async def test_a_host_who_is_dealt_out_hands_over(room):
    alice, bob, cid = map(room.player, NAMES[:3])
    await alice.say("new smecka")
    await room.chats.wait(READY_SECONDS + 1)
    for player, command in ((bob, "join"), (cid, "join"), (bob, "deal"), (bob, "deal")):
        await player.say(command)
    assert room.table.running and room.table.host in (bob.person, cid.person)


async def test_a_rematch_deals_when_the_last_who_was_asked_leaves(room):
    alice, bob, cid = await room.start("smecka", *NAMES[:3])
    for player, command in (
        (bob, "concede"),
        (cid, "concede"),
        (alice, "rematch"),
        (bob, "join"),
        (cid, "leave"),
    ):
        await player.say(command)
    assert room.table.running


async def test_a_lobby_deals_once_its_busy_player_has_left_the_other_game(chats):
    first, second = chats.group(chat="first"), chats.group(chat="second")
    _, bob = await first.start("medved")
    await second.start("medved", "Cid", "Bob")
    assert second.table.stage is Stage.LOBBY
    await bob.say("leave")
    assert second.table.running


async def test_someone_who_is_kicked_after_leaving_has_not_conceded(room):
    alice, bob = await room.start("medved")
    for player, command in ((bob, "leave"), (alice, "kick bob"), (bob, "join"), (alice, "claim")):
        await player.say(command)
    assert "Bob has walked out" in room.last and "concedes" not in room.transcript


async def test_a_latecomer_is_not_accepted_onto_a_second_clock(chats):
    room = chats.group()
    [alice] = await room.start("medved", "Alice")
    await room.player("Bob").say("join")
    await chats.group(chat="other").start("medved", "Cid", "Bob")
    assert "at another table" in await alice.say("accept")
