"""Seconds from starting `brloh` to its first prompt: `python -m benchmarks.start`."""

import statistics
import subprocess
import tempfile
import time

from tests.support.serving import BRLOH, environment

WARM_STARTS = 3


def seconds_to_prompt(folder, command):
    env = environment(folder) | {"XDG_CACHE_HOME": folder}
    start = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*BRLOH, *command.split()], cwd=folder, env=env, **pipes) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        seconds = time.perf_counter() - start
        process.communicate()
    assert process.returncode == 0
    return seconds


for command in ("run", "play medved", "play smecka"):
    with tempfile.TemporaryDirectory() as scratch:
        first = seconds_to_prompt(scratch, command)
        later = statistics.median(seconds_to_prompt(scratch, command) for _ in range(WARM_STARTS))
        print(f"brloh {command}: first start {first:.1f} s, later starts {later:.1f} s")
