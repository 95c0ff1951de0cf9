"""A database of the first format still opens, and everything in it goes on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.serving import running_hub
from tests.support.table.chats import FakeChats

FIXTURE = Path(__file__).parents[1] / "chatbots/storage/fixtures/database-1.sql"


@pytest.fixture
async def chats(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "brloh.db")) as connection:
        connection.executescript(FIXTURE.read_text(encoding="utf-8"))
        connection.executescript("INSERT INTO tags VALUES ('table', 'last seated buttons alice', 'gone')")
    async with running_hub(tmp_path / "brloh.db") as hub:
        yield FakeChats(hub)
    assert not caplog.get_records("setup") + caplog.get_records("call")


async def test_queued_messages_go_out_once_and_their_game_plays_on(chats):
    room = chats.group("buttons", "smecka", "topic")
    eva, _ = room.player("Eva"), room.player("Filip")
    await eva.say("rules", input_id="applied")
    board, _rules = room.messages
    assert board.scene and await chats.hub.port("buttons").draw(board.scene)
    await room.play_until()
    assert "🏆" in room.last
    assert await chats.hub.port("buttons").read_note("a key") == "a value"


async def test_a_game_goes_on_from_the_middle_of_a_draft(chats):
    room = chats.group("words", "medved")
    players = room.player("Cyril"), room.player("Dana")
    for command in ("table", "hand"):
        for player in players:
            await player.say(command)
    assert room.awaited[0].view.phase == "pay"
    await room.play_until()
    assert "🏆" in room.last


async def test_a_lobby_keeps_its_code_its_pairs_and_its_language(chats):
    room = chats.group("words", "lobby")
    await chats.group("buttons", "elsewhere").player("Gita").say(f"join {room.table.code}")
    await room.player("Žofie").say("deal")
    table = room.table
    [partners] = [side for side in table.game.sides if room.player("Žofie").seat in side]
    assert len(table.people) == 2 and sum(table.seats[seat].active for seat in partners) == 1
    assert room.board.language == "cs"


async def test_a_finished_game_keeps_its_record_its_ratings_and_its_series(chats):
    room = chats.group("buttons", "finished")
    alice = room.player("Alice")
    assert "--record-hash" in await alice.say("record")
    assert "Played 1" in await alice.say("stats")
    assert "Best partnerships" in await alice.say("top")
    await alice.say("rematch")
    await room.player("Bob").say("join")
    opening = room.messages[-2].text
    assert "Game 2 of a best of 3" in opening and "5 min" in opening


async def test_the_migration_leaves_nothing_that_forget_would_miss(chats):
    database = chats.hub.store._db
    assert database.execute("PRAGMA user_version").fetchone() == (2,)
    await chats.group("buttons", "finished").player("Alice").say("forget yes")
    assert "buttons alice" not in "\n".join(database.iterdump())


async def test_a_game_from_before_the_history_is_in_it(chats):
    alice = chats.group("buttons", "finished").player("Alice")
    assert "1. 🐺 Smečka" in await alice.say("history")
    assert "Alice against Bob" in await alice.say("stats bob")
