"""Deeply nested decks and records are refused before they are parsed."""

import pytest

from brloh.engine import InvalidInput, load_deck, read_record
from brloh.engine.nesting import MAX_DEPTH
from brloh.engine.smecka.deck import parse_deck
from tests.support.engine.positions import ODD_DECK

# Each takes a number of levels.
TOML = {
    "dotted key": lambda n: ".".join(["a"] * n) + "=1",
    "spaced key": lambda n: " . ".join(["a"] * n) + "=1",
    "quoted key": lambda n: ".".join(['"#"'] * n) + "=1",
    "literal key": lambda n: ".".join(["'='"] * n) + "=1",
    "empty key parts": lambda n: ".".join(['""'] * n) + "=1",
    "escaped quotes": lambda n: ".".join([r'"\""'] * n) + "=1",
    "full-width dots": lambda n: "．".join(["a"] * n) + "=1",
    "table header": lambda n: "[" + ".".join(["a"] * n) + "]",
    "array header": lambda n: "[[" + ".".join(["a"] * n) + "]]",
    "key in an inline table": lambda n: "a={" + ".".join(["a"] * n) + "=1}",
    "key after a long string": lambda n: 'a={b="""\n#"""",' + ".".join(["a"] * n) + "=1}",
    "arrays": lambda n: "a=" + "[\n" * n + "]" * n,
    "inline tables": lambda n: "a=" + "{a=" * n + "1" + "}" * n,
}
JSON = {
    "arrays": lambda n: '{"a":' + "[" * (n - 1) + "]" * (n - 1) + "}",
    "objects": lambda n: '{"]":' * n + "1" + "}" * n,
}


@pytest.mark.parametrize("text", TOML.values(), ids=TOML)
def test_a_deck_is_parsed_up_to_the_limit_and_refused_past_it(text):
    with pytest.raises(InvalidInput, match="unknown key"):
        parse_deck(text(MAX_DEPTH))
    for levels in (MAX_DEPTH + 1, 30_000):
        with pytest.raises(InvalidInput, match=r"nested too deep at line \d+; the limit is 32 levels"):
            parse_deck(text(levels))


@pytest.mark.parametrize("text", JSON.values(), ids=JSON)
def test_a_record_is_read_up_to_the_limit_and_refused_past_it(text, tmp_path):
    (path := tmp_path / "game.json").write_text(text(MAX_DEPTH))
    assert len(read_record(path)) == 1
    for levels in (MAX_DEPTH + 1, 100_000):
        path.write_text(text(levels))
        with pytest.raises(InvalidInput, match=r"game\.json is nested too deep at line 1"):
            read_record(path)


def test_marks_in_comments_and_strings_do_not_count():
    marks = "." * 80 + "[{" * 80
    assert parse_deck(f"# Tom's box {marks}\n{ODD_DECK.read_text()}") == load_deck(ODD_DECK)
    for quote in ('"', "'", '"' * 3, "'" * 3):
        with pytest.raises(InvalidInput, match="unknown key 'note'"):
            parse_deck(f"note = {quote}{marks}{quote}")


@pytest.mark.timeout(60)
@pytest.mark.parametrize("piece", ['"', "'", '\\"', '\\"""', "\\"])
def test_a_file_of_unclosed_strings_is_refused_in_linear_time(piece, tmp_path):
    (path := tmp_path / "game.json").write_text('"""' + piece * 400_000)
    with pytest.raises(InvalidInput, match="not valid JSON"):
        read_record(path)
