"""Whether the database's disk takes writes."""

import math
import shutil
from collections.abc import Callable
from pathlib import Path

LEAST_FREE = 2**20  # bytes
DOUBT_SECONDS = 30  # after a write has failed


class Disk:
    def __init__(self, database: Path | None, clock: Callable[[], float]) -> None:
        self._database, self._clock, self._failed_at = database, clock, -math.inf

    def failed(self) -> None:
        self._failed_at = self._clock()

    def is_usable(self) -> bool:
        """The free space tells while nobody plays, and a failed write tells of a quota or a broken disk."""
        is_full = self._database and shutil.disk_usage(self._database.parent).free < LEAST_FREE
        return not is_full and self._clock() >= self._failed_at + DOUBT_SECONDS
