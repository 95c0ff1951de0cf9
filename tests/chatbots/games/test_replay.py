import json

import pytest
import typer
from typer.testing import CliRunner

from brloh.chatbots.cli.replay import replay
from brloh.engine import record_hash
from tests.support.games.tables import played, positions


@pytest.fixture
def run(tmp_path):
    app = typer.Typer()
    app.command()(replay)

    def run(record, *arguments, typed=""):
        file = tmp_path / "record.json"
        file.write_text(json.dumps(record, indent=1), encoding="utf-8-sig")
        return CliRunner().invoke(app, [str(file), *arguments], input=typed, catch_exceptions=False).output

    return run


def finished(mode="pairs-4"):
    return positions(mode)[-1][0]


@pytest.mark.parametrize("mode", ["medved-3", "pairs-4"])
def test_a_record_is_shown_with_its_hashes_and_every_card_in_hand(run, mode):
    game = finished(mode)
    shown = run(game.record())
    assert f"Move {game.moves_played}\n" in shown
    assert f"The game goes to Player {game.winners[0] + 1}" in shown
    assert f"Deal hash: {game.commitment()}" in shown
    assert f"Record hash: {record_hash(game.record())}" in shown
    assert "the deal was fixed in advance, and no more" in shown
    assert "?" not in shown


def test_hashes_match_as_people_copy_them(run):
    game = finished()
    hashes = f" {game.commitment().upper()}\n", record_hash(game.record())[:16] + "…"
    assert run(game.record(), "--deal-hash", hashes[0], "--record-hash", hashes[1]).count("It matches") == 2


def test_another_deal_is_refused(run):
    with pytest.raises(ValueError, match="not the deal that was announced"):
        run(played("pairs-4", 2).record(), "--deal-hash", played("pairs-4", 1).commitment())


def test_a_shortened_record_has_the_deal_but_not_the_record_hash(run):
    game = finished()
    record = {**game.record(), "moves": game.record()["moves"][:3]}
    assert "stops before the end" in run(record, "--deal-hash", game.commitment())
    with pytest.raises(ValueError, match="not the record that was announced"):
        run(record, "--record-hash", record_hash(game.record()))


@pytest.mark.parametrize("given", ["", "abc", "z" * 64])
def test_what_is_no_hash_matches_nothing(run, given):
    with pytest.raises(ValueError, match="--deal-hash is not a hash"):
        run(finished().record(), "--deal-hash", given)


def test_an_illegal_move_is_refused_where_it_occurs(run):
    record = played("smecka-3", 1).record() | {
        "moves": [[0, "take 0 0"], [0, "claw river 0"], [2, "claw none"]]
    }
    with pytest.raises(ValueError, match=r"Move [23] of the record cannot be played"):
        run(record)


def test_stepping_shows_the_table_and_waits_until_the_input_ends(run):
    shown = run(played("medved-2", 1, "pass", "pass").record(), "--step", "--lang", "CS", typed="\n")
    assert shown.count("Knihy a riziko piráta") == 3
    assert shown.count("klávesou Enter") == 2


def test_an_unknown_language_is_refused(run):
    with pytest.raises(ValueError, match="cs or en"):
        run(finished().record(), "--lang", "de")
