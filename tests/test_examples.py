"""Each program in examples/ runs, briefly."""

import json
import re
import subprocess
import sys
from pathlib import Path

from tests.support.serving import BRLOH

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(folder, *command):
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def against_random(folder, entrant):
    match = ["arena", "smecka", f"{EXAMPLES}/{entrant}", "random", "--games", "300", "--seed", "1", "--json"]
    return json.loads(run(folder, *BRLOH, *match))


def test_the_own_opponent_beats_random_play(tmp_path):
    assert against_random(tmp_path, "own_opponent.py:Greedy")["ci95"][0] > 1 / 3


def test_maskable_ppo_learns_and_enters_the_arena(tmp_path):
    assert "against scripted" in run(tmp_path, sys.executable, EXAMPLES / "maskable_ppo.py", "30000")
    assert against_random(tmp_path, "maskable_ppo.py:Trained")["ci95"][0] > 1 / 3


def test_openspiels_ismcts_plays(tmp_path):
    said = run(tmp_path, sys.executable, EXAMPLES / "openspiel_ismcts.py", "1")
    assert re.match(r"ISMCTS wins [01] of 1 ", said)
