"""`brloh train` and `brloh arena`. The program prints any ValueError as one sentence."""

import json
import sys

import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from brloh.ai import load_opponent
from brloh.ai.games import SPECS
from brloh.ai.training.checkpoints import resume
from brloh.ai.weights import load_network, shipped
from brloh.chatbots.cli.arena import arena
from brloh.chatbots.cli.train import train
from brloh.engine import load_deck

app = typer.Typer()
app.command()(train)
app.command()(arena)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(SPECS["smecka"].recipe, "evaluation_games", 8)
    monkeypatch.setitem(SPECS["smecka"].recipe, "wave_size", 500)


def brloh(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


def test_training_gives_weights_that_play_and_a_curve_and_can_go_on(tmp_path):
    output = brloh("train Smečka --minutes 0.0001 --threads 1").output
    out = tmp_path / "runs" / "smecka.safetensors"
    assert "0:00 left" in output
    assert all(words in output for words in ("against scripted", "against normal", "Smečka, 4 players"))
    assert Image.open(out.with_suffix(".png")).size == (1200, 700)
    assert (
        json.loads(brloh("arena smecka runs/smecka.safetensors random --games 9 --json").stdout)["games"] == 9
    )

    before = out.read_bytes()
    for line, words in [
        ("train smecka", "exists already; add --resume"),
        ("train smecka --resume", "add --minutes"),
        ("train smecka --resume --minutes 1 --seed 4", "another seed"),
        ("train medved --resume --minutes 1 --out runs/smecka.safetensors", "another game"),
    ]:
        with pytest.raises(ValueError, match=words):
            brloh(line)
    assert out.read_bytes() == before

    brloh("train smecka --resume --minutes 0.0001 --threads 2")
    assert resume(out).progress.waves == 2


def test_training_takes_a_deck_and_an_opponent_to_beat(tmp_path):
    cards = ", ".join(f'{{ colour = "red", value = {value} }}' for value in range(22))
    (tmp_path / "box.toml").write_text(f"cards = [{cards}]")
    output = brloh(
        "train smecka --minutes 0.0001 --out x --deck box.toml --against normal --teams --threads 1"
    ).output
    assert "against normal" in output
    recipe = resume(tmp_path / "x").recipe
    assert (recipe.deck, recipe.mode) == (load_deck("box.toml").to_dict(), (4, True))
    assert load_opponent("x", game="smecka")


def test_the_shipped_policy_is_tuned_to_another_mode_with_other_settings(tmp_path):
    brloh(
        "train smecka --from Normal --teams --decisions 300 --out x --set Learning-Rate=1e-5 --set passes=2"
    )
    run = resume(tmp_path / "x")
    assert (run.recipe.start, run.recipe.mode, run.recipe.passes) == ("normal", (4, True), 2)
    tuned, given = (
        load_network(path).weights["trunk.weight"] for path in (tmp_path / "x", shipped("smecka"))
    )
    assert 0 < abs(tuned - given).max() < 1e-3
    brloh("train smecka --out x --resume --decisions 1 --set clip=0.1")
    assert resume(tmp_path / "x").recipe.clip == 0.1


def test_a_class_is_trained_against_but_a_file_alone_never_runs_it(tmp_path):
    (tmp_path / "bot.py").write_text("class Bot:\n def choose(self, view): return view.moves[0]")
    assert "against bot.py:Bot" in brloh("train smecka --against bot.py:Bot --decisions 1 --out x").output
    with pytest.raises(ValueError, match=r"add --against bot\.py:Bot"):
        brloh("train smecka --resume --decisions 1 --out x")
    brloh("train smecka --resume --decisions 1 --out x --against bot.py:Bot")


def test_several_entrants_get_a_table():
    line = "arena smecka random normal scripted --teams --games 60 --seed 1"
    report = json.loads(brloh(f"{line} --json").stdout)
    assert [each["name"] for each in report["ratings"]] == ["normal", "scripted", "random"]
    best, (_, _, match) = report["ratings"][0], report["matches"]
    row = brloh(line).output.splitlines()[3].split()
    assert row[:3] == ["1", "normal", f"{best['rating']:.0f}"] and row[6] == f"{match['win_rate']:.1%}"


def test_ctrl_c_says_how_to_go_on(monkeypatch):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr("brloh.ai.training.loop.learn", press_ctrl_c)
    result = brloh("train smecka --out x --threads 1")
    assert result.exit_code == 130
    assert "brloh train smecka --out x --resume" in result.output


def test_training_without_torch_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(ValueError, match=r"\[train\]"):
        brloh("train smecka")


def test_the_arena_reports_in_words_and_in_json():
    match = "arena AMAROK Scripted random --players 4 --teams --games 50 --seed 1"
    report = json.loads(brloh(f"{match} --json").stdout)
    assert report["games"] == 50
    assert 0.5 < report["ci95"][0] < report["win_rate"] <= report["ci95"][1] <= 1
    assert f"won {report['win_rate']:.1%} of 50 games" in brloh(match).output


@pytest.mark.parametrize("entrant", ["first_move.py:First", "first_move:First"])
def test_a_users_own_class_enters_the_arena(tmp_path, entrant):
    (tmp_path / "first_move.py").write_text("class First:\n def choose(self, view): return view.moves[0]")
    assert json.loads(brloh(f"arena smecka {entrant} {entrant} --games 3 --json").stdout)["wins"] == 1


@pytest.mark.parametrize(("fault", "kind"), [("int('x')", ValueError), ("raise SystemExit", SystemExit)])
def test_a_fault_in_a_users_class_keeps_its_traceback(tmp_path, fault, kind):
    (tmp_path / "bot.py").write_text(f"class Bot:\n def choose(self, view): {fault}")
    with pytest.raises(RuntimeError) as caught:
        brloh("arena smecka bot.py:Bot random")
    assert type(caught.value.__cause__) is kind


def test_the_arena_tells_of_draws(tmp_path):
    (tmp_path / "bot.py").write_text("class Bot:\n def choose(self, view): return view.moves[0]")
    assert "Draws: 2." in brloh("arena medved bot.py:Bot bot.py:Bot --games 2 --seed 1").output


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("arena smecka mybot.py random", "FILE.py:CLASS"),
        ("train chess", "no game called"),
        ("train smecka --minutes 0", "above 0"),
        ("train smecka --minutes nan", "above 0"),
        ("train smecka --threads 0", "use 1 to"),
        ("train smecka --device abacus", "--device cpu"),
        ("train smecka --device meta", "--device cpu"),
        ("train smecka --resume", "no checkpoint"),
        ("train smecka --out .", "is a folder"),
        ("train smecka --out . --resume", "is a folder"),
        (f"train smecka --out {'x' * 300}", "cannot be written"),
        ("train smecka --deck none.toml", "cannot be read"),
        ("train smecka --against nobody", "no AI level"),
        ("train smecka --rival easy", "a weights file, not a level"),
        ("train smecka --rival .", "is not a file"),
        (f"train smecka --rival {'x' * 300}", "is not a file"),
        ("train smecka --rival=", "--rival is empty"),
        ("train smecka --rival x --out ./x", "its own rival"),
        ("train smecka --rival x --against normal", "leave one out"),
        ("train smecka --decisions 0", "use 1 to"),
        ("train smecka --decisions 9 --minutes 1", "leave one out"),
        ("train smecka --from normal --resume", "leave one out"),
        ("train smecka --from scripted", "has no weights"),
        ("train smecka --from bot.py:Bot", "has no weights"),
        (f"train smecka --from {shipped('medved')}", "holds weights for Medvěd"),
        ("train smecka --from normal --set hidden=8", "have hidden=192"),
        ("train smecka --set speed=1", "no setting 'speed'.*learning_rate"),
        ("train smecka --set seed=1", "no setting"),
        ("train smecka --set clip", "valid number"),
        ("train smecka --set clip=nan", "clip cannot be"),
        ("train smecka --set minibatch=0", "greater than or equal to 1"),
        ("train smecka --set against_random=0.9", "more than 1"),
        ("train smecka --set mode_shares=0.5,0.5", "each of 3, 4, 5, 6, 4 in pairs"),
        ("arena smecka easy hard normal --teams --partner easy", "two entrants"),
        ("arena smecka easy hard --workers 0", "use 1 to"),
        ("train medved --teams", "not played in pairs"),
        ("arena medved normal random --players 5", "2 to 4 players"),
        ("arena medved normal random --games 0", "use 1 to"),
        ("arena medved normal wizard", "no AI level"),
        ("arena medved none.safetensors random", "check its path"),
        ("arena medved none.py:Bot random", "cannot be loaded"),
        ("arena medved json:Bot random", "nothing called Bot"),
        ("arena medved json:JSONDecoder random", "cannot play"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_gets_one_sentence_and_writes_nothing(tmp_path, line, words):
    with pytest.raises(ValueError, match=words) as error:
        brloh(line)
    assert "\n" not in str(error.value)
    assert not list(tmp_path.iterdir())


def test_the_arena_refuses_weights_for_the_other_game(tmp_path):
    (tmp_path / "wolves").write_bytes(shipped("smecka").read_bytes())
    with pytest.raises(ValueError, match="wolves holds weights for Smečka"):
        brloh("arena medved wolves random")
