"""This checkout's trainer beside another's. `benchmarks.speed --release` runs it."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from brloh.ai import weights
from brloh.ai.arena import run_arena
from brloh.ai.games import SPECS

MATCH_GAMES = 4000


def train(python: Path, game: str, out: Path, *options: object) -> subprocess.Popen:
    """On one core, the same for every run, so that runs side by side meet the same machine."""
    command = [python, "-c", "from brloh.chatbots.cli import main; main()", "train", game, "--threads", 1]
    core = {max(os.sched_getaffinity(0))}
    return subprocess.Popen(
        [*map(str, (*command, "--out", out, *options))],
        cwd=out.parent,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, core),
    )


def progress_of(run: subprocess.Popen, out: Path) -> dict:
    if run.wait():
        sys.exit(f"{run.args[0]} could not train.")
    return weights.read(out.with_name(f"{out.name}.checkpoint"), "checkpoint")[2]["progress"]


def compare(release: Path, game: str, minutes: float, seed: int) -> str:
    """Both train for the same minutes. Then this one trains on the other's decisions, and the two play."""
    ours, theirs = Path(sys.executable), release.resolve() / ".venv/bin/python"
    with TemporaryDirectory() as folder:
        old, timed, counted = (Path(folder, name) for name in ("old", "timed", "counted"))
        runs = {
            out: train(python, game, out, "--minutes", minutes, "--seed", seed)
            for python, out in ((theirs, old), (ours, timed))
        }
        before, after = (progress_of(run, out) for out, run in runs.items())
        progress_of(train(ours, game, counted, "--decisions", before["decisions"], "--seed", seed), counted)
        # With two sides, so that even play is 50%.
        players, teams = next(mode for mode in SPECS[game].modes if mode in ((2, False), (4, True)))
        match = run_arena(game, counted, old, players=players, teams=teams, games=MATCH_GAMES, seed=seed)
    slow, fast = (run["decisions"] / run["cpu_seconds"] for run in (before, after))
    low, high = match.ci95
    return (
        f"| {game} | {slow:,.0f} | {fast:,.0f} | {fast / slow:.2f} "
        f"| {match.win_rate:.1%} ({low:.1%} to {high:.1%}) after {before['decisions']:,} |"
    )
