"""The examples in docs/library.md run, in order, as one program."""

import re
from pathlib import Path

import pytest

from brloh.ai.batch import Batch

PAGE = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_examples_run():
    text, names = PAGE.read_text(encoding="utf-8"), {}
    examples = list(re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    assert len(examples) >= 10
    for example in examples:
        padding = "\n" * text.count("\n", 0, example.start(1))  # so that a failure names the page's line
        exec(compile(padding + example[1], str(PAGE), "exec"), names)


@pytest.mark.parametrize("array", ["features", "masks"])
def test_the_stated_widths_are_true(array):
    medved, smecka = (getattr(Batch(game, 1), array).shape[1] for game in ("medved", "smecka"))
    assert f"| `{array}` | games × {medved} in Medvěd, × {smecka} in Smečka |" in PAGE.read_text("utf-8")
