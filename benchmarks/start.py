"""Seconds from starting `brloh` to its first prompt: `python -m benchmarks.start [OTHER_CHECKOUT]`."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.serving import environment

WARM_STARTS = 3


def cpu_seconds(pid):
    """Of the busiest of a process and its children, which is the least wait on idle cores. Linux only."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    children = " ".join(file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children")).split()
    return max([(int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK"), *map(cpu_seconds, children)])


def seconds_to_prompt(python, folder, command):
    """By the wall clock, and in CPU time."""
    env = environment(folder) | {"XDG_CACHE_HOME": folder}
    start = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        [python.with_name("brloh"), *command.split()], cwd=folder, env=env, **pipes
    ) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        seconds = time.perf_counter() - start, cpu_seconds(process.pid)
        process.communicate()
    assert process.returncode == 0
    return seconds


pythons = {"this": Path(sys.executable)} | {
    path: Path(path).resolve() / ".venv/bin/python" for path in sys.argv[1:]
}
for command in ("run", "play medved", "play smecka"):
    for name, python in pythons.items():
        with tempfile.TemporaryDirectory() as scratch:
            first, *later = (seconds_to_prompt(python, scratch, command) for _ in range(1 + WARM_STARTS))
        wall, cpu = map(statistics.median, zip(*later, strict=True))
        print(
            f"brloh {command}, {name}: first start {first[0]:.1f} s ({first[1]:.1f} s of CPU), "
            f"later starts {wall:.1f} s ({cpu:.1f})",
            flush=True,
        )
