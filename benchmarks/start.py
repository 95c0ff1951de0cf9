"""Seconds from starting `brloh run` to its first prompt: `python -m benchmarks.start`."""

import statistics
import subprocess
import tempfile
import time

from tests.serving import BRLOH, environment

WARM_STARTS = 5


def seconds_to_prompt(folder):
    env = environment(folder) | {"XDG_CACHE_HOME": folder}
    start = time.perf_counter()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*BRLOH, "run"], cwd=folder, env=env, **pipes) as process:
        while process.stdout.read(1) not in (b">", b""):
            pass
        seconds = time.perf_counter() - start
        process.communicate()
    assert process.returncode == 0
    return seconds


with tempfile.TemporaryDirectory() as scratch:
    print(f"First start, compiling both games: {seconds_to_prompt(scratch):.1f} s")
    later = statistics.median(seconds_to_prompt(scratch) for _ in range(WARM_STARTS))
    print(f"Later starts: {later:.1f} s")
