"""`brloh play`, `serve`, `doctor`, `backup` and `restore`, as processes."""

import re
import shutil
import signal
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.support.matrix.synapse import free_port
from tests.support.serving import BRLOH, START_SECONDS, environment, running_hub
from tests.support.table.chats import FakeChats

FIRST_OPTION = "1\n" * 3000


@pytest.fixture
def brloh(tmp_path):
    def run(line, typed="", **settings):
        env = environment(tmp_path / "data", **settings)
        done = subprocess.run(
            [*BRLOH, *line.split()],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            env=env,
            cwd=tmp_path,
            timeout=START_SECONDS,
        )
        assert "Traceback" not in done.stderr
        return done

    return run


def test_health_fails_when_no_bot_answers(brloh):
    assert "set BRLOH_METRICS_LISTEN" in brloh("health").stderr
    done = brloh("health", metrics_listen=free_port())
    assert done.returncode == 1 and "No Brloh answers" in done.stderr


def test_piped_numbers_play_to_the_result_and_a_seed_repeats_the_game(brloh):
    first, second = (
        brloh("play Smečka --players 4 --teams --partner same --seed 7", FIRST_OPTION) for _ in range(2)
    )
    assert (first.returncode, first.stdout.count("🏆")) == (0, 1)
    assert first.stdout == second.stdout


def test_a_level_can_be_a_number_and_a_game_can_be_picked_by_its_name(brloh):
    played = brloh("play --ai 3 --seed 1", "Medved\n").stdout
    assert "Medvěd WRR:" in played and "level 3 of 8" in played


def test_a_weights_file_plays_under_its_own_name(brloh, tmp_path):
    shutil.copy(
        Path(__file__).parents[2] / "ai/fixtures/smecka-1.safetensors", tmp_path / "my-box.safetensors"
    )
    played = brloh("play smecka --ai my-box.safetensors --seed 1", FIRST_OPTION).stdout
    assert "MyBox" in played and "🏆" in played and "level 7" not in played


def test_a_game_whose_output_is_closed_ends_quietly(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*BRLOH, "play", "smecka"], env=environment(tmp_path), **pipes) as process:
        process.stdout.close()
        assert process.communicate(FIRST_OPTION.encode(), START_SECONDS)[1] == b""


def test_ctrl_c_at_the_prompt_ends_a_game_quietly(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A background job's children ignore it.
    with subprocess.Popen([*BRLOH, "play"], env=environment(tmp_path), preexec_fn=heed, **pipes) as process:
        assert b">" in iter(partial(process.stdout.read, 1), b"")
        process.send_signal(signal.SIGINT)
        errors = process.communicate(timeout=START_SECONDS)[1]  # An early signal waits for the read to end.
        assert (process.returncode, errors) == (130, b"")


def test_a_deck_can_be_named(brloh, tmp_path):
    cards = ", ".join(f'{{ colour = "red", value = {value} }}' for value in range(70, 92))
    (tmp_path / "box.toml").write_text(f"cards = [{cards}]")
    assert re.search(r"\[[789]\d\]", brloh("play smecka --deck box.toml --seed 1").stdout)


def test_moves_commands_and_mistakes_are_read_in_czech(brloh):
    said = brloh(
        "play WRR --lang cs --seed 1 --ai easy",
        "\ufeff99\r\nhop\r\nRada ano\r\n\r\n  PASS \r\n/stop\r\nzáznam\r\n",
    ).stdout
    for expected in ("Možnost 99 tu není", "Nerozumím „hop“", "AI radí", "hru ukončuje", "Uloženo jako"):
        assert expected in said


def test_the_question_which_game_takes_its_name(brloh):
    assert "Lesson 1 of 7" in brloh("learn --lang en", " SMEČKA\n").stdout


def test_a_games_name_may_have_a_hyphen(brloh):
    assert "Lesson 1 of" in brloh("learn --lang en", "medved-wrr\n").stdout


def test_lessons_go_on_at_the_next_start_and_lead_to_a_game(brloh):
    assert "Lekce 7/7" in brloh("learn Smečka --lang cs", "lekce smecka 7\nkonec\n").stdout
    said = brloh("learn --lang en", "take bruno 1\n1\n").stdout
    assert "you win the game" in said and "The AI plays at level" in said


def test_an_unfinished_game_goes_on_at_the_next_start(brloh):
    first, second = brloh("run", "1\n1\nquit\n").stdout, brloh("run").stdout
    assert "left unfinished" in second
    menus = [re.findall(r"(?m)^ +\d+\. .*", said.rsplit("\n\n", 1)[1]) for said in (first, second)]
    assert menus[0] == menus[1] != []  # A tip above them is shown only once.


@pytest.mark.parametrize(
    ("line", "settings", "cause"),
    [
        ("play poker", {}, "choose medved or smecka"),
        ("play medved --players 5", {}, "2 to 4"),
        ("play medved --ai genius", {}, "no AI level"),
        ("play medved --partner level3", {}, "add --teams"),
        ("play --teams --partner auto", {}, "level1 to level8, or same"),
        ("play medved --lang de", {}, "choose cs or en"),
        ("play smecka", {"smecka_deck": "missing.toml"}, "missing.toml"),
        ("play smecka --deck missing.toml", {}, "missing.toml"),
        ("play smecka --ai mybot.py:MyBot", {}, "mybot.py:MyBot cannot be loaded"),
        ("play smecka --ai mybot.py", {}, "FILE.py:CLASS"),
        ("serve", {}, "No platform is set up"),
        ("serve", {"allow_list": "-100"}, "did you mean BRLOH_ALLOW?"),
        ("serve", {"allow": "-100", "allow_file": "list", "port": "80"}, "No platform is set up"),
        ("backup copy.tar.gz", {}, "There is no data"),
        ("restore copy.tar.gz", {}, "There is no file copy.tar.gz"),
    ],
)
def test_bad_input_gets_one_sentence_and_changes_nothing(brloh, tmp_path, line, settings, cause):
    done = brloh(line, **settings)
    assert (done.returncode, done.stderr.count("\n"), list(tmp_path.iterdir())) == (1, 1, [])
    assert cause in done.stderr


def test_the_version_is_the_packages(brloh):
    assert brloh("--version").stdout == f"Brloh {version('brloh')}\n"


def test_doctor_says_how_to_mend_each_thing(brloh, tmp_path):
    healthy = brloh("doctor")
    assert (healthy.returncode, healthy.stdout.count("ok ")) == (0, 8)
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "brloh.db").touch(0o600)
    (tmp_path / "data" / "brloh.db").write_text("scribble" * 100)
    sick = brloh("doctor", smecka_deck="missing.toml")
    assert (sick.returncode, sick.stdout.count("BAD")) == (1, 2)
    assert "brloh restore FILE" in sick.stdout


async def test_a_backup_of_a_live_game_restores_and_plays_on(brloh, tmp_path):
    database = tmp_path / "data" / "brloh.db"
    async with running_hub(database) as hub:
        room = FakeChats(hub).group()
        await room.start("smecka")
        await room.awaited[0].move()
        record = room.table.game.record()
        assert brloh("backup copy.tar.gz").returncode == 0
        assert "Another Brloh is using" in brloh("restore copy.tar.gz").stderr
        await room.play_until()
    assert "already exists" in brloh("backup copy.tar.gz").stderr
    assert (tmp_path / "copy.tar.gz").stat().st_mode & 0o077 == 0
    assert "What it replaced is in" in brloh("restore copy.tar.gz").stdout
    async with running_hub(database) as hub:
        room = FakeChats(hub).group()
        alice, _ = room.player("Alice"), room.player("Bob")
        assert room.table.game.record() == record
        await alice.say("table")
        await room.play_until()
        assert "🏆" in room.last


@pytest.mark.parametrize(
    "damage",
    [lambda sound: b"", lambda sound: sound[:-8192] + b"x" * 8192, lambda sound: b"x" * len(sound)],
    ids=["cut to nothing", "8 kB overwritten", "all overwritten"],
)
async def test_serve_doctor_and_backup_give_one_verdict_on_damage(brloh, tmp_path, damage):
    database = tmp_path / "data" / "brloh.db"
    async with running_hub(database) as hub:
        await FakeChats(hub).group().start("smecka")
    database.write_bytes(damaged := damage(database.read_bytes()))
    serve = brloh("serve", telegram_token="1:unused", telegram_api_url="http://127.0.0.1:0")
    doctor, backup = brloh("doctor"), brloh("backup copy.tar.gz")
    assert serve.returncode == doctor.returncode == backup.returncode == 1
    assert serve.stderr == backup.stderr
    assert "brloh.db is damaged" in serve.stderr and f"BAD  Data folder: {serve.stderr}" in doctor.stdout
    assert database.read_bytes() == damaged and not (tmp_path / "copy.tar.gz").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_CACHE_HOME moves the cache")
def test_only_the_first_start_compiles_and_it_shows_the_rules_meanwhile(tmp_path):
    env = environment(tmp_path) | {"XDG_CACHE_HOME": str(tmp_path)}
    command = [*BRLOH, "play", "--seed", "1"]
    first, second = (
        subprocess.run(command, input="2\n1\n", capture_output=True, encoding="utf-8", env=env, cwd=tmp_path)
        for _ in range(2)
    )
    assert first.stderr.count("Compiling") == 1 and "Smečka" in first.stderr and "Claw" in first.stderr
    assert (first.returncode, second.stdout, second.stderr) == (0, first.stdout, "")


def test_a_class_plays_in_the_terminal_and_its_faults_cost_only_moves(brloh, tmp_path):
    (tmp_path / "bot.py").write_text(
        "class Rex:\n def choose(self, view): return view.moves[1 // view.round]"
    )
    done = brloh("play smecka --ai bot.py:Rex --seed 1", FIRST_OPTION)
    assert (done.returncode, done.stdout.count("🏆")) == (0, 1)
    assert "Rex lost a move, which `normal` made. It raised ZeroDivisionError in line 2" in done.stderr
    assert "Rex plays Medvěd WRR and Smečka" in brloh("doctor", opponents="Rex=bot.py:Rex").stdout


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_the_unit_file_verifies():
    unit = Path(__file__).parents[3] / "brloh.service"
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, "brloh" in done.stderr) == (0, False)
