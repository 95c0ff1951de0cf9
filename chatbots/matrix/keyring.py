"""The folder that holds the bot's login and keys, for its owner's eyes only."""

import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.matrix.client import Json

VERSION = 1
LOGIN, IDENTITY, KEYS = "login.json", "identity.json", "keys.db"


class Keyring:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.chmod(0o700)
        except OSError as error:
            raise SetupError(
                f"Cannot keep the Matrix keys in {folder} ({error.strerror}): "
                "set BRLOH_DATA_DIR to a folder you may write to."
            ) from None

    def read(self, name: str) -> Json:
        """What was written, or nothing if it is missing or damaged: all of it can be made again."""
        try:
            stored: Json = json.loads((self.folder / name).read_bytes())
            version = int(stored["version"])
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return {}
        if version > VERSION:
            raise SetupError(f"{self.folder / name} was written by a newer Brloh: upgrade this one.")
        return stored

    def write(self, name: str, values: Json) -> None:
        draft = self.folder / f"{name}.new"
        draft.touch(mode=0o600)
        with draft.open("w") as file:
            json.dump({**values, "version": VERSION}, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.folder / name)

    def prepare_keys(self) -> None:
        """Make nio's database before nio does, which would let everyone read it. Drop a damaged one."""
        path = self.folder / KEYS
        try:
            with closing(sqlite3.connect(path)) as database:
                sound = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
        except sqlite3.OperationalError as error:
            raise SetupError(f"Cannot open {path} ({error}): make it a file you may write to.") from None
        except sqlite3.DatabaseError:
            sound = False
        if not sound:
            self.discard_keys()
        path.touch()
        path.chmod(0o600)

    def discard_keys(self) -> None:
        (self.folder / KEYS).unlink(missing_ok=True)
