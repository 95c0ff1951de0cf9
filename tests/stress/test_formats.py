"""A database of each released format still opens, and everything in it goes on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from brloh.chatbots.storage.database import open_database
from brloh.chatbots.storage.health import FORMAT
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.play.model import Outcome, Status
from tests.support.serving import Time, running_hub
from tests.support.table.chats import FakeChats

FIXTURES = Path(__file__).parents[1] / "chatbots/storage/fixtures"
since_format_2 = pytest.mark.parametrize("chats", [2], indirect=True)


@pytest.fixture(params=[1, 2])
async def chats(request, tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "brloh.db")) as connection:
        connection.executescript((FIXTURES / f"database-{request.param}.sql").read_text(encoding="utf-8"))
        connection.executescript("INSERT INTO tags VALUES ('table', 'last seated buttons alice', 'gone')")
    time = Time()
    time.now += (request.param - 1) * 15 * DAY  # when that fixture was finished
    async with running_hub(tmp_path / "brloh.db", time=time) as hub:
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
    assert database.execute("PRAGMA user_version").fetchone() == (FORMAT,)
    await chats.group("buttons", "finished").player("Alice").say("forget yes")
    assert "buttons alice" not in "\n".join(database.iterdump())


async def test_a_game_from_before_the_history_is_in_it(chats):
    alice = chats.group("buttons", "finished").player("Alice")
    assert "1. 🐺 Smečka" in await alice.say("history")
    assert "Alice against Bob" in await alice.say("stats bob")
    assert "1. " in await alice.say("top month")


@pytest.mark.parametrize("chats", [1], indirect=True)
async def test_levels_that_had_names_have_their_numbers(chats):
    room = chats.group("buttons", "finished")
    assert "AI (level 7)" in await room.player("Alice").say("top")
    assert room.table.level == "level7"


@since_format_2
async def test_each_way_of_leaving_or_taking_a_seat_keeps_its_meaning(chats):
    room = chats.group("words", "left")
    players = [room.player(name) for name in ("Ann", "Ben", "Cid", "Dan", "Eve")]
    statuses = [Status.HERE, Status.AWAY, Status.CONCEDED, Status.CONCEDED, Status.HERE]
    assert [seat.status for seat in room.table.seats[:5]] == statuses
    assert room.table.seats[4].is_guest
    await players[1].say("join")
    for player in players[::4]:
        await player.say("hand")
        await player.say("table")
    await room.play_until()
    assert room.table.verdict.outcomes[2:5] == [Outcome.LOST, Outcome.LOST, Outcome.VOID]


@since_format_2
async def test_a_match_goes_on_from_its_lobby_and_an_old_result_stands(chats):
    match, expired = chats.group("buttons", "match"), chats.group("buttons", "expired")
    await match.player("Iva").choose(f"c:{match.table.key}:join")
    assert (match.table.running, match.table.series) == (True, [1, 0])
    histories = [await expired.player(name).say("history") for name in ("Xena", "Yann")]
    assert sorted(": lost" in each for each in histories) == [False, True]


@since_format_2
async def test_old_buttons_with_words_of_their_own_work(chats):
    uma, hana = chats.alone("Uma"), chats.alone("Hana")
    await uma.choose(f"c:{uma.table.key}:undo {uma.table.decision.number}")
    assert (uma.table.undos, hana.table.hints) == (2, 1)
    assert "would play" in (await hana.choose(f"c:{hana.table.key}:hint win")).text
    room = chats.group("buttons", "aside")
    await room.player("Max").choose(f"c:{room.player('Max').table.key}:more")
    assert "What else" in room.last


def test_a_damaged_row_is_set_aside_and_does_not_stop_the_migration(tmp_path, caplog):
    with closing(sqlite3.connect(tmp_path / "brloh.db")) as connection:
        connection.executescript((FIXTURES / "database-2.sql").read_text(encoding="utf-8"))
        first = "rowid = (SELECT min(rowid) FROM documents WHERE kind = '{}')"
        for kind, body in (("table", "'{}'"), ("ladder", "x'ff'")):
            connection.executescript(f"UPDATE documents SET body = {body} WHERE {first.format(kind)}")
    with open_database(tmp_path / "brloh.db") as connection:
        assert connection.execute("SELECT count(*) FROM documents WHERE kind = 'damaged'").fetchone() == (2,)
