"""Seconds from starting `brloh` to its first prompt: `python -m benchmarks.start [OTHER_CHECKOUT]`."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.serving import environment

WARM_STARTS = 3


def seconds_to_prompt(python, folder, command):
    env = environment(folder) | {"XDG_CACHE_HOME": folder}
    start = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(
        [python.with_name("brloh"), *command.split()], cwd=folder, env=env, **pipes
    ) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        seconds = time.perf_counter() - start
        process.communicate()
    assert process.returncode == 0
    return seconds


pythons = {"this": Path(sys.executable)} | {
    path: Path(path).resolve() / ".venv/bin/python" for path in sys.argv[1:]
}
for command in ("run", "play medved", "play smecka"):
    for name, python in pythons.items():
        with tempfile.TemporaryDirectory() as scratch:
            first = seconds_to_prompt(python, scratch, command)
            later = statistics.median(seconds_to_prompt(python, scratch, command) for _ in range(WARM_STARTS))
            print(
                f"brloh {command}, {name}: first start {first:.1f} s, later starts {later:.1f} s", flush=True
            )
