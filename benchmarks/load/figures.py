"""Offering a steady load, and summing up what happened."""

import asyncio
import os
import random
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

SETUPS = ("medved 3", "smecka 3", "smecka 4 teams partner same", "smecka 5")  # each seats two people


@dataclass
class Run:
    decisions: int  # by people
    seconds: float
    latencies: list[float]

    @property
    def rate(self):
        return self.decisions / self.seconds

    def percentile(self, which):
        return 1000 * statistics.quantiles(self.latencies, n=100)[which - 1]

    def __str__(self):
        return (
            f"{self.rate:.0f} decisions/s, p50 {self.percentile(50):.1f} ms, p99 {self.percentile(99):.1f} ms"
        )


async def at_rate(rate, seconds, decide):
    """Start `decide(due)` at random moments, whether or not the earlier ones have finished."""
    chance, start = random.Random(0), time.perf_counter()
    due, count = start, 0
    async with asyncio.TaskGroup() as tasks:
        while (due := due + chance.expovariate(rate)) < start + seconds:
            await asyncio.sleep(due - time.perf_counter())
            tasks.create_task(decide(due))
            count += 1
    return count, time.perf_counter() - start


def pop_any(items, chance):
    index = chance.randrange(len(items))
    items[index], items[-1] = items[-1], items[index]
    return items.pop()


def megabytes(pid):
    """A process's resident memory."""
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * 4096 / 1e6


def cpu_seconds(pid):
    """What a process has used so far, in itself and in the kernel."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
