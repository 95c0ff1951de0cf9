"""How much one server takes: `python -m benchmarks.load [PART…]`. docs/load.md explains the parts."""

import argparse
import asyncio
import gc
import os
import tempfile
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the brloh command does

from benchmarks.load import platforms, tables

SOAK_MINUTES = 20
gc.set_threshold(50_000, 20, 20)  # that too


async def large(folder, seconds):
    await platforms.restart(await tables.large(folder, seconds))


PARTS = {
    "tables": tables.steady,
    "large": large,
    "telegram": platforms.telegram_text,
    "pictures": platforms.telegram_pictures,
    "matrix": platforms.matrix,
    "soak": lambda folder, _: platforms.soak(folder, SOAK_MINUTES),
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all")
parser.add_argument("--seconds", type=float, default=30, help="the length of each measurement")
arguments = parser.parse_args()
for part in arguments.parts or PARTS:
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(PARTS[part](Path(scratch), arguments.seconds))
