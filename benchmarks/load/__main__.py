"""How much one server takes: `python -m benchmarks.load [PART…]`. docs/load.md explains the parts."""

import argparse
import asyncio
import gc
import os
import tempfile
from importlib import import_module
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the brloh command does
gc.set_threshold(50_000, 20, 20)  # that too

# By module. The platforms' rigs are imported only when needed, so that their memory is not counted.
PARTS = {
    "tables": "tables",
    "large": "tables",
    "telegram": "platforms",
    "pictures": "platforms",
    "matrix": "platforms",
    "pages": "pages",
    "reviews": "reviews",
    "soak": "platforms",
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all")
parser.add_argument("--seconds", type=float, default=30, help="the length of each measurement but the soak")
arguments = parser.parse_args()
if unknown := set(arguments.parts) - set(PARTS):
    parser.error(f"no part {unknown.pop()!r}; use {', '.join(PARTS)}")
for part in arguments.parts or PARTS:
    measure = getattr(import_module(f"benchmarks.load.{PARTS[part]}"), part)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch), arguments.seconds))
