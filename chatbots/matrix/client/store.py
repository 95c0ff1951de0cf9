"""The folder that holds the device's login and keys, which only its owner may read."""

import json
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from brloh.chatbots.matrix.client.http import Json, LoginError

VERSION = 1
LOGIN, IDENTITY, KEYS = "login.json", "identity.json", "keys.db"


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.chmod(0o700)
        except OSError as error:
            raise LoginError("unusable folder", folder, error.strerror) from None

    def read(self, name: str) -> Json:
        """What was written, or nothing if it is missing or damaged: all of it can be made again."""
        try:
            stored: Json = json.loads((self.folder / name).read_bytes())
            version = int(stored["version"])
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return {}
        if version > VERSION:
            raise LoginError("newer file", self.folder / name)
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
        """Create nio's database file, which nio would let everyone read. A damaged one is discarded."""
        path = self.folder / KEYS
        try:
            with closing(sqlite3.connect(path)) as database:
                sound = database.execute("PRAGMA quick_check").fetchone() == ("ok",)
        except sqlite3.OperationalError as error:
            raise LoginError("unusable file", path, error) from None
        except sqlite3.DatabaseError:
            sound = False
        if not sound:
            self.discard_keys()
        path.touch()
        path.chmod(0o600)

    def device_id(self) -> str | None:
        """The device whose keys are here, if any."""
        self.prepare_keys()
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(self.folder / KEYS)) as database:
            for (device_id,) in database.execute("SELECT device_id FROM accounts ORDER BY id DESC"):
                return str(device_id)
        return None

    def discard_keys(self) -> None:
        (self.folder / KEYS).unlink(missing_ok=True)
