"""A database of the first format still opens, and everything in it goes on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.serving import running_hub
from tests.table.night import Night

FIXTURE = Path(__file__).parents[1] / "hosting/fixtures/database-1.sql"


@pytest.fixture
async def night(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "brloh.db")) as connection:
        connection.executescript(FIXTURE.read_text(encoding="utf-8"))
    async with running_hub(tmp_path / "brloh.db") as hub:
        yield Night(hub)
    assert not caplog.get_records("setup") + caplog.get_records("call")


async def test_queued_messages_go_out_once_and_their_game_plays_on(night):
    room = night.group("buttons", "smecka", "topic")
    eva, _ = room.player("Eva"), room.player("Filip")
    await eva.say("rules", input_id="applied")
    board, _rules = room.mail
    assert board.scene and await night.hub.port("buttons").draw(board.scene)
    await room.play_until()
    assert "🏆" in room.last
    assert await night.hub.port("buttons").recall("a key") == "a value"


async def test_a_game_goes_on_from_the_middle_of_a_draft(night):
    room = night.group("words", "medved")
    players = room.player("Cyril"), room.player("Dana")
    for command in ("table", "hand"):
        for player in players:
            await player.say(command)
    assert room.awaited[0].view.phase == "pay"
    await room.play_until()
    assert "🏆" in room.last


async def test_a_lobby_keeps_its_code_its_pairs_and_its_language(night):
    room = night.group("words", "lobby")
    await night.group("buttons", "elsewhere").player("Gita").say(f"join {room.table.code}")
    await room.player("Žofie").say("deal")
    table = room.table
    [partners] = [side for side in table.game.sides if room.player("Žofie").seat in side]
    assert len(table.people) == 2 and sum(table.seats[seat].active for seat in partners) == 1
    assert room.board.language == "cs"


async def test_a_finished_game_keeps_its_record_its_ratings_and_its_series(night):
    room = night.group("buttons", "finished")
    alice = room.player("Alice")
    assert "--record-hash" in await alice.say("record")
    assert "Played 1" in await alice.say("stats")
    assert "Best partnerships" in await alice.say("top")
    await alice.say("rematch")
    assert "Game 2 of a best of 3" in room.last and "5 min" in room.last
