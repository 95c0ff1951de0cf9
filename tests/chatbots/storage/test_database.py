"""What reaches the disk and when, and what happens when the file is damaged."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.storage import health
from brloh.chatbots.storage.database import open_database
from tests.support.serving import running_hub
from tests.support.table.chats import FakeChats


def log_of(database):
    return database.with_name("brloh.db-wal")


def change(database, statement):
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(statement)


def overwrite_all_but_the_first_page(database):
    with database.open("r+b") as file:
        file.seek(4096)
        file.write(b"x" * (database.stat().st_size - 4096))


def test_a_commit_waits_for_the_disk(database):
    with open_database(database) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL


def test_a_second_process_on_the_same_data_is_refused(database):
    with open_database(database), pytest.raises(SetupError, match="Another Brloh"), open_database(database):
        pass


async def test_data_is_readable_by_its_owner_only(database):
    async with running_hub(database, seed=1) as hub:
        await FakeChats(hub).alone().say("new smecka")
        assert {path.stat().st_mode & 0o077 for path in (database.parent, *database.parent.iterdir())} == {0}


async def test_the_tick_after_forget_leaves_nothing_in_the_files_while_others_play(database):
    def files():
        return (database.read_bytes() + log_of(database).read_bytes()).lower()

    async with running_hub(database, seed=1) as hub:
        chats = FakeChats(hub)
        zdenka = chats.alone("Zdenka")
        await zdenka.say("new smecka")
        await zdenka.say("forget yes")
        await chats.alone("Other").say("new smecka")
        assert b"zdenka" in files()
        await hub.tick()
        assert b"zdenka" not in files()


async def test_a_backup_that_is_reading_only_puts_off_emptying_the_log(database):
    async with running_hub(database, seed=1) as hub:
        with closing(health.read_only(database)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM documents").fetchall()
            await FakeChats(hub).alone().say("new smecka")
            await hub.tick()
            assert log_of(database).stat().st_size > 0
        await hub.tick()
        assert log_of(database).stat().st_size == 0


async def test_old_input_ids_are_dropped(database):
    async with running_hub(database) as hub:
        count = "SELECT count(*) FROM inputs"
        await hub.advance(6 * 24 * 3600)
        assert hub.store._db.execute(count).fetchone() == (3,)
        await hub.advance(2 * 24 * 3600)
        assert hub.store._db.execute(count).fetchone() == (0,)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: change(path, "PRAGMA user_version = 99"), "newer Brloh"),
        (lambda path: change(path, "PRAGMA application_id = 7"), "not a Brloh database"),
        (lambda path: path.write_bytes(b"not a database" * 100), "is damaged"),
        (lambda path: os.truncate(path, 0), "is damaged"),
        (lambda path: os.truncate(path, 8192), "is damaged"),
        (overwrite_all_but_the_first_page, "is damaged"),
    ],
)
def test_a_database_that_must_not_be_used_is_refused_untouched(database, damage, cause):
    damage(database)
    before = database.read_bytes()
    with pytest.raises(SetupError, match=cause), open_database(database):
        pass
    assert database.read_bytes() == before


@pytest.mark.parametrize("damage", [lambda path: os.truncate(path, 0), os.remove])
async def test_a_log_file_that_has_lost_its_database_is_kept(database, tmp_path, damage):
    async with running_hub(database, seed=1) as hub:
        await FakeChats(hub).alone().say("new smecka")
        crashed = shutil.copytree(database.parent, tmp_path / "crashed") / database.name
    damage(crashed)
    games = log_of(crashed).read_bytes()
    with pytest.raises(SetupError, match="is damaged"), open_database(crashed):
        pass
    assert log_of(crashed).read_bytes() == games != b""


async def test_damage_that_a_running_bot_meets_stops_it_without_confirming_the_input(database, caplog):
    answers = []

    async def play(chats):
        answers.append(await chats.group().player("Alice").say("table"))

    with pytest.raises(SetupError, match="is damaged"):
        async with running_hub(database) as hub:
            overwrite_all_but_the_first_page(database)
            hub.store._db.execute("PRAGMA shrink_memory")
            await hub.run(play(FakeChats(hub)), asyncio.Event().wait())
    assert answers == [] == caplog.records


def test_damage_that_a_running_bot_did_not_meet_is_reported_when_it_stops(database):
    with pytest.raises(SetupError, match="is damaged"), open_database(database):
        overwrite_all_but_the_first_page(database)


def test_a_damaged_row_gets_a_warning_and_the_rest_opens(database, caplog):
    assert health.check(database) is None
    change(database, "UPDATE documents SET body = substr(body, 1, 99) || x'ff' WHERE kind = 'table'")
    with open_database(database):
        assert caplog.messages == [health.check(database)]
    assert "damaged rows (1)" in caplog.text


@pytest.mark.parametrize("code", [sqlite3.SQLITE_READONLY_DIRECTORY, sqlite3.SQLITE_CANTOPEN])
def test_a_folder_that_cannot_be_written_is_not_called_damaged(database, monkeypatch, code):
    def refuse(path):  # Root may write anywhere, so the error is made here.
        error = sqlite3.OperationalError("attempt to write a readonly database")
        error.sqlite_errorcode = code
        raise error

    monkeypatch.setattr(health, "read_only", refuse)
    with pytest.raises(SetupError, match="Cannot write to") as refusal:
        health.check(database)
    assert "backup" not in str(refusal.value).replace(str(database.parent), "")
