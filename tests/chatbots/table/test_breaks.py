"""Life interrupts: pauses, latecomers, queues, rematches, and a table's own clock."""

import pytest

from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.commands.presence import PAUSES_ALLOWED
from brloh.chatbots.table.play.model import Stage, Status
from brloh.chatbots.table.play.model.table import GAME_LIFE, LOBBY_LIFE
from brloh.chatbots.table.play.rules.readiness import READY_SECONDS
from tests.support.table.chats import text_of


def asked(room):
    return room.chats.names([seat for seat in room.table.seats if seat.status is Status.ASKED])


async def test_a_pause_stops_the_clock_and_the_moves_until_any_player_resumes(room):
    alice, bob = await room.start("smecka")
    mover, moves = room.awaited[0], room.table.game.moves_played
    (choice, *_), _ = await mover.menu()
    assert "Alice has paused" in await alice.say("pause")
    await room.chats.wait(READY_SECONDS)
    assert "paused" in (await mover.choose(choice)).text + room.last
    assert "not in this game" in await room.player("Eve").say("resume")
    assert (room.table.game.moves_played, "⏰" in room.transcript) == (moves, False)
    assert "Bob resumes" in await bob.say("resume")
    await room.chats.wait(60)
    assert "⏰" in room.last


async def test_one_player_cannot_pause_for_ever(room):
    alice, bob = await room.start("smecka")
    for _ in range(PAUSES_ALLOWED):
        await alice.say("pause")
        await bob.say("resume")
    assert "had your 3 pauses" in await alice.say("pause")
    await bob.say("pause")
    assert room.table.pause


async def test_a_pause_that_nobody_ends_counts_against_nobody(room):
    alice, _ = await room.start("smecka")
    await alice.say("pause")
    await room.chats.wait(GAME_LIFE)
    assert room.table.stage is Stage.OVER
    assert "Nobody here has finished a rated game" in await alice.say("top")


async def test_buttons_reach_everything_from_the_board(chats):
    room = chats.group()
    alice, _ = await room.start("smecka")
    await alice.tap("More")
    options = room.messages[-1]
    await alice.tap("Clock", options)
    await alice.tap("10 min", room.messages[-1])
    await alice.tap("Pause", options)
    assert (room.table.clock_limit, room.table.pause.by) == (600, alice.seat)
    await alice.tap("Play on")
    await alice.tap("End the game", options)
    await alice.tap("Concede", room.messages[-1])
    assert room.table.seats[alice.seat].status is Status.CONCEDED


@pytest.mark.parametrize("answer", ["accept", "accept eve", "accept Eve for Luna", None])
async def test_a_latecomer_takes_an_ai_seat_when_the_host_agrees_and_is_not_rated(room, answer):
    alice, bob = await room.start("smecka 4")
    eve = room.player("Eve")
    assert "may Eve take an AI's seat" in await eve.say("join")
    question = room.messages[-1]
    assert question.calls == (alice.person,)
    assert "Only the host" in await bob.say("accept")
    await (alice.say(answer) if answer else alice.tap("Eve for 🤖 Luna", question))
    assert eve.seat == (2 if answer in ("accept", "accept eve") else 3)
    assert not await room.play_until()
    assert "not finished a game" in await eve.say("stats")
    assert "Played 1" in await bob.say("stats")


async def test_a_player_who_has_seen_a_hand_cannot_take_another_seat(room):
    alice, bob, cid = await room.start("smecka 5", "Alice", "Bob", "Cid")
    await bob.say("concede")
    await cid.say("leave")
    await alice.say("kick cid")
    assert "You have conceded" in await bob.say("join")
    assert "You were removed" in await cid.say("join")


async def test_at_a_full_table_a_latecomer_queues_and_has_the_first_claim_to_the_next(room):
    alice, *others = await room.start("medved", "Alice", "Bob", "Cid", "Dan")
    eve = room.player("Eve")
    assert "Eve is number 1 in the queue" in await eve.say("join")
    await room.play_until()
    assert "Waiting for the next game: Eve" in room.last
    await alice.say("rematch")
    assert (asked(room), room.chats.names(room.table.queue)) == (["Eve", "Bob", "Cid"], ["Dan"])
    await others[0].say("leave")
    assert others[2].person in room.board.calls
    for player in (eve, *others[1:]):
        await player.say("join")
    assert (room.table.stage, room.names) == (Stage.PLAYING, ["Alice", "Eve", "Cid", "Dan"])


async def test_a_new_table_invites_whoever_waited_for_the_last(room):
    alice, bob = await room.start("medved")
    await room.player("Eve").say("join")
    await bob.say("concede")
    await alice.say("new smecka")
    assert asked(room) == ["Eve"]


async def test_a_rematch_asks_the_others_and_seats_only_those_who_come(room):
    alice, bob, cid = await room.start("smecka", "Alice", "Bob", "Cid")
    await room.play_until()
    await room.chats.wait(DAY)
    assert "Only the last game's players" in await room.player("Eve").say("rematch")
    assert "Alice wants a rematch" in await alice.say("rematch")
    assert room.board.calls == (bob.person, cid.person)
    await bob.say("rematch")
    await alice.say("deal")
    assert room.names == ["Alice", "Bob", "🤖 Bruno"]


async def test_a_rematch_keeps_the_pairs_and_starts_at_the_last_tap(chats):
    room = chats.group()
    players = await room.start("smecka teams", "Alice", "Bob", "Cid")

    def pairs():
        return {frozenset(room.table.seats[i].person for i in side) for side in room.table.sides}

    before = pairs()
    for _ in range(4):
        await room.play_until()
        result = room.board
        for player in players:
            await player.tap("Rematch", result)
        assert (room.table.stage, pairs()) == (Stage.PLAYING, before)


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("5 min", 300),
        ("clock 1,5 h", 5400),
        ("čas 45s", 45),
        ("clock 40 s", 40),
        ("3 s ai 90 s", 90),
        ("no clock", 0),
    ],
)
async def test_a_host_sets_the_tables_own_clock_and_rating(room, words, seconds):
    alice, _ = await room.start(f"smecka 3 {words} unrated")
    await room.player("Admin").say("settings clock 10 min", admin=True)
    assert (room.table.clock_limit, len(room.table.seats)) == (seconds, 3)
    await room.play_until()
    assert "It was unrated" in text_of(room.board)
    assert "Rating" not in await alice.say("stats")


@pytest.mark.parametrize("setup", ["medved bo3", "smecka 3 bo3"])
async def test_singles_play_a_match_and_a_bystander_cannot_disturb_it(room, setup):
    alice, _ = await room.start(setup)
    await room.play_until()
    first = room.table
    await room.player("Eve").say("new medved")
    assert room.table.key == first.key
    assert "--record-hash" in await alice.say("record")
    while room.table.series_goes_on:
        await room.rematch()
        await room.play_until()
    assert (max(room.table.series), room.table.setup.teams) == (2, False)
    assert "takes the match" in text_of(room.board)


async def test_a_side_that_does_not_come_to_the_next_game_loses_the_match(room):
    alice, bob = await room.start("medved bo3")
    await bob.say("concede")
    await alice.say("rematch")
    assert "ready on the other side" in await alice.say("deal")
    assert "not stopped between" in await bob.say("stop", admin=True)
    assert "can be claimed only" in await alice.say("claim")
    await room.chats.wait(LOBBY_LIFE)
    assert alice.person in room.board.calls and "claim the match" in room.last
    assert "takes the match" in await alice.say("claim")
    assert "Matches: won 0 of 1" in await bob.say("stats")
    assert "wants a rematch" in await bob.say("rematch")


async def test_accept_gives_away_no_seat_but_the_one_that_was_named(chats):
    room = chats.group()
    alice, bob = await room.start("smecka 3")
    await alice.say("forget yes")  # Now the first seat is an AI's.
    await room.player("Eve").say("join")
    assert "Name who is waiting" in await bob.say("accept Eve for Nobody")
