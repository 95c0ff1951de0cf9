"""Backups, and putting them back."""

import gzip
import io
import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.storage import health
from brloh.chatbots.storage.backup import restore_backup, write_backup
from tests.support.serving import running_hub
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
