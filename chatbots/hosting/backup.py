"""`brloh backup`: a consistent copy of the data folder, taken while the bot may be running."""

import os
import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.storage.database import FILE_NAME, check_contents, damaged

SQLITE_HEADER = b"SQLite format 3\0"
CONTENTS = ("*.db", "matrix/*.db", "matrix/*.json")


def write_backup(folder: Path, target: Path) -> None:
    if target.exists():
        raise SetupError(f"{target} already exists: name a new file, so that nothing is overwritten.")
    files = sorted(path for pattern in CONTENTS for path in folder.glob(pattern))
    if not files:
        raise SetupError(f"There is no data in {folder}: set BRLOH_DATA_DIR to the bot's folder.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            archive = Path(scratch, "archive")
            # It holds live seeds and the Matrix keys.
            with os.fdopen(os.open(archive, os.O_CREAT | os.O_WRONLY, 0o600), "wb") as stream:
                _pack(files, folder, Path(scratch, "copy"), stream)
            archive.rename(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise SetupError(
            f"Cannot back {folder} up to {target} ({cause}): check both, and the space."
        ) from None


def _pack(files: list[Path], folder: Path, copy: Path, stream: BinaryIO) -> None:
    with tarfile.open(fileobj=stream, mode="w:gz") as archive:
        for file in files:
            _snapshot(file, copy)
            copy.chmod(0o600)
            archive.add(copy, file.relative_to(folder))
            copy.unlink()


def _snapshot(file: Path, copy: Path) -> None:
    with file.open("rb") as stream:
        is_database = stream.read(len(SQLITE_HEADER)) == SQLITE_HEADER
    if file.name == FILE_NAME and not is_database:
        raise damaged(file)
    if is_database:
        with closing(sqlite3.connect(file)) as live, closing(sqlite3.connect(copy)) as still:
            live.backup(still)
            if file.name == FILE_NAME:  # Damaged, it would push the sound backups out.
                check_contents(still, file)
    else:
        shutil.copyfile(file, copy)
