"""Backups, and putting them back."""

import errno
import gzip
import io
import itertools
import os
import shutil
import sqlite3
import sys
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.hub.hub import open_hub
from brloh.chatbots.storage import health
from brloh.chatbots.storage.backup import restore_backup, write_backup
from tests.support.serving import running_hub, seeded_config
from tests.support.table.chats import FakeChats

RELEASED = Path(__file__).parents[2] / "stress/fixtures/release-1/backup.tar.gz"


def rows(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


def contents(folder):
    return {
        path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock"
    }


def tar(**files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return gzip.compress(packed.getvalue())


def test_a_released_backup_restores_into_a_new_folder(tmp_path):
    folder = tmp_path / "new" / "data"
    assert restore_backup(RELEASED, folder) is None
    with tarfile.open(RELEASED) as archive:
        for member in archive:
            assert (folder / member.name).read_bytes() == archive.extractfile(member).read()
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.rglob("*"))} == {0}
    assert health.check(folder / "brloh.db") is None


async def test_a_log_file_from_a_crash_is_kept_with_its_database_and_not_applied(database, tmp_path):
    write_backup(database.parent, tmp_path / "copy.tar.gz")
    backed_up = rows(database)
    async with running_hub(database, seed=1) as hub:
        await FakeChats(hub).alone().say("new medved")
        crashed = shutil.copytree(database.parent, tmp_path / "crashed")
    kept = restore_backup(tmp_path / "copy.tar.gz", crashed)
    assert rows(crashed / "brloh.db") == backed_up
    assert rows(kept / "brloh.db") == rows(database) != backed_up


def test_only_what_the_backup_holds_is_replaced(database, tmp_path):
    write_backup(database.parent, tmp_path / "copy.tar.gz")
    (database.parent / "matrix").mkdir()
    (database.parent / "matrix" / "login.json").write_text("{}")
    restore_backup(tmp_path / "copy.tar.gz", database.parent)
    assert (database.parent / "matrix" / "login.json").read_text() == "{}"


def test_damaged_terminal_games_do_not_stop_a_backup(database, tmp_path):
    database.with_name("terminal.db").write_text("scribble" * 100)
    write_backup(database.parent, tmp_path / "copy.tar.gz")
    with tarfile.open(tmp_path / "copy.tar.gz") as archive:
        assert archive.getnames() == ["brloh.db", "terminal.db"]


@pytest.mark.parametrize(
    ("backup", "cause"),
    [
        (lambda: b"", "is no backup"),
        (lambda: b"some notes", "is no backup"),
        (lambda: RELEASED.read_bytes()[:20_000], "is damaged"),
        (lambda: RELEASED.read_bytes()[:-8] + bytes(8), "is damaged"),
        (lambda: tar(**{"photo.png": b"x", "../brloh.db": b"x", "a/brloh.db": b"x"}), "holds no Brloh data"),
        (lambda: tar(**{"brloh.db": b""}), "use another backup"),
        (lambda: tar(**{"./brloh.db": b"x" * 5000}), "use another backup"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(database, tmp_path, backup, cause):
    (tmp_path / "bad.tar.gz").write_bytes(backup())
    before = contents(tmp_path)
    with pytest.raises(SetupError, match=cause):
        restore_backup(tmp_path / "bad.tar.gz", database.parent)
    assert contents(tmp_path) == before


def restore_killed_at(point, backup, folder):
    """In a child that dies before its nth change to a file's name. False if it got to the end."""
    if child := os.fork():
        return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 9
    changes, events = itertools.count(), ("os.rename", "os.mkdir", "os.rmdir", "os.remove")
    sys.addaudithook(lambda event, _: event in events and next(changes) == point and os._exit(9))
    try:
        restore_backup(backup, folder)
    finally:
        os._exit(0)


async def test_a_kill_during_a_restore_leaves_all_the_old_data_or_all_the_new(database, tmp_path):
    def state(folder):
        return rows(folder / "brloh.db"), (folder / "matrix" / "login.json").read_text()

    (login := database.parent / "matrix" / "login.json").parent.mkdir()
    login.write_text("backed up")
    write_backup(database.parent, tmp_path / "copy.tar.gz")
    new = state(database.parent)
    login.write_text("since changed")
    async with running_hub(database, seed=1) as hub:
        await FakeChats(hub).alone().say("new medved")
        crashed = shutil.copytree(database.parent, tmp_path / "crashed")
    old, outcomes = state(database.parent), []
    for point in range(100):
        folder = shutil.copytree(crashed, tmp_path / str(point))
        if not restore_killed_at(point, tmp_path / "copy.tar.gz", folder):
            break
        async with open_hub(folder / "brloh.db", seeded_config()):
            outcomes.append([old, new].index(state(folder)))
        copies = [rows(copy) for copy in folder.glob("*/brloh.db")]
        assert copies == ([old[0]] if outcomes[-1] else [])
    assert set(outcomes) == {0, 1} and state(folder) == new


def test_on_a_full_disk_restore_asks_for_space_and_changes_nothing(database, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = contents(database.parent)
    monkeypatch.setattr(shutil, "copyfileobj", full)
    with pytest.raises(SetupError, match="is full: free some space"):
        restore_backup(RELEASED, database.parent)
    assert contents(database.parent) == before
