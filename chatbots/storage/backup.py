"""A backup is a .tar.gz of the data folder's databases and Matrix login."""

import gzip
import os
import secrets
import shutil
import sqlite3
import tarfile
import tempfile
import time
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePosixPath

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.storage import health
from brloh.chatbots.storage.database import FILE_NAME, locked

CONTENTS = ("*.db", "matrix/*.db", "matrix/*.json")
UNPACKING, READY = (
    "restore-unpacking",
    "restore-ready-",
)  # Renaming one folder to the other decides a restore.


def write_backup(folder: Path, target: Path) -> str | None:
    """Safe while the bot runs. Returns the database's warning, if it has one."""
    if target.exists():
        raise SetupError(f"{target} already exists: name a new file, so that nothing is overwritten.")
    finish_restore(folder)
    warning = health.check(folder / FILE_NAME)  # A damaged backup would push the sound ones out.
    files = sorted(path for pattern in CONTENTS for path in folder.glob(pattern))
    if not files:
        raise SetupError(f"There is no data in {folder}: set BRLOH_DATA_DIR to the bot's folder.")
    try:
        with tempfile.TemporaryDirectory(".unfinished", f"{target.name}-", target.parent) as scratch:
            packed = Path(scratch, "packed")
            packed.touch(0o600)  # It holds live seeds and the Matrix keys.
            with tarfile.open(packed, "w:gz") as archive:
                for number, file in enumerate(files):
                    archive.add(_snapshot(file, Path(scratch, str(number))), file.relative_to(folder))
            with packed.open("ab") as written:
                os.fsync(written.fileno())
            packed.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise SetupError(
            f"Cannot back {folder} up to {target} ({cause}): check both, and the space."
        ) from None
    return warning


def restore_backup(backup: Path, folder: Path) -> Path | None:
    """Check a backup, and put it in place. Returns the folder that keeps what it replaced, if anything."""
    if not backup.is_file():
        raise SetupError(f"There is no file {backup}: name one that `brloh backup` made.")
    if not os.access(backup, os.R_OK):
        raise SetupError(f"This user may not read {backup}: change its owner, or run as that owner.")
    finish_restore(folder)
    with ExitStack() as stack, _writing_to(folder):
        stack.enter_context(locked(folder / FILE_NAME))
        (scratch := folder / UNPACKING).mkdir(0o700)
        stack.callback(shutil.rmtree, scratch, ignore_errors=True)
        _unpack(backup, scratch)
        _check_unpacked(backup, scratch / FILE_NAME)
        for log in scratch.glob("*.db-*"):  # from the check
            log.unlink()
        _lock_other_databases(scratch, stack)
        _give_to_owner(folder)
        stamp = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(4)}"
        return _put_in_place(scratch.rename(folder / f"{READY}{stamp}"))


def finish_restore(folder: Path) -> None:
    """Complete a restore that was killed, or drop it if it had changed nothing yet."""
    with ExitStack() as stack, _writing_to(folder):
        if not ((folder / UNPACKING).exists() or any(folder.glob(f"{READY}*"))):
            return
        stack.enter_context(locked(folder / FILE_NAME))
        if (folder / UNPACKING).exists():
            shutil.rmtree(folder / UNPACKING)
            health.log.warning("A restore was stopped before it changed anything in %s.", folder)
        for ready in folder.glob(f"{READY}*"):
            _lock_other_databases(ready, stack)
            _put_in_place(ready)
            health.log.warning("A restore into %s was stopped halfway, and is now complete.", folder)


def _put_in_place(ready: Path) -> Path | None:
    """After a kill it goes on where it stopped: what is still in `ready` has not been put in place."""
    folder = ready.parent
    kept = ready.with_name(ready.name.replace(READY, "replaced-"))
    for new in sorted(ready.iterdir()):
        # A database's old log file goes too: SQLite would apply it to the restored one.
        for old in sorted(folder.glob(f"{new.name}*")):
            kept.mkdir(0o700, exist_ok=True)
            old.rename(kept / old.name)
        new.rename(folder / new.name)
    _give_to_owner(folder)
    ready.rmdir()
    return kept if kept.exists() else None


def _lock_other_databases(unpacked: Path, stack: ExitStack) -> None:
    for database in unpacked.glob("*.db"):
        if database.name != FILE_NAME:
            stack.enter_context(locked(unpacked.parent / database.name))


def _give_to_owner(folder: Path) -> None:
    """The files must be the bot's user's, not root's."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = folder.stat()
        for path in folder.rglob("*"):
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise health.not_writable(folder, error.strerror) from None


def _snapshot(file: Path, copy: Path) -> Path:
    copy.touch(0o600)
    if file.suffix != ".db":
        return shutil.copyfile(file, copy)
    try:
        with closing(health.read_only(file)) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
    except sqlite3.Error as error:
        if file.name == FILE_NAME or not health.is_damage(error):
            raise
        shutil.copyfile(file, copy)  # Damaged keys or terminal games must not stop the games' backup.
    return copy


def _unpack(backup: Path, folder: Path) -> None:
    """Only the files that a backup holds, so no name in it can point outside `folder`."""
    try:
        with gzip.open(backup) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                name = PurePosixPath("/", member.name)
                is_known = ".." not in name.parts and any(name.match(f"/{each}") for each in CONTENTS)
                if is_known and member.isfile() and (source := archive.extractfile(member)):
                    file = folder / name.relative_to("/")
                    file.parent.mkdir(0o700, exist_ok=True)
                    file.touch(0o600)
                    with file.open("wb") as copy:
                        shutil.copyfileobj(source, copy)
                        copy.flush()
                        os.fsync(copy.fileno())
            stream.read()  # The checksum is at the very end.
    except (gzip.BadGzipFile, tarfile.TarError, zlib.error, EOFError):
        raise SetupError(
            f"{backup} is damaged, or is no backup: name one that `brloh backup` made."
        ) from None
    if not any(folder.iterdir()):
        raise SetupError(f"{backup} holds no Brloh data: name a file that `brloh backup` made.")


def _check_unpacked(backup: Path, database: Path) -> None:
    try:
        health.check(database)
    except health.Damaged:
        raise SetupError(f"The database in {backup} is damaged: use another backup.") from None
    except SetupError as error:
        raise SetupError(str(error).replace(str(database), f"The database in {backup}")) from None
