"""Each Python example in docs/ai.md runs."""

import re
from pathlib import Path

import pytest

from brloh.ai.batch import Batch

PAGE = (Path(__file__).parents[2] / "docs" / "ai.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=["levels", "arena", "batch"])
def test_an_example_runs(example):
    exec(example, {})


@pytest.mark.parametrize("array", ["features", "masks"])
def test_the_stated_widths_are_true(array):
    medved, smecka = (getattr(Batch(game, 1), array).shape[1] for game in ("medved", "smecka"))
    assert f"| `{array}` | games × {medved} in Medvěd, × {smecka} in Smečka |" in PAGE
