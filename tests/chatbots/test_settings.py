import os
from pathlib import Path

import pytest

from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.settings import Settings, load_settings

CLEAN = "BRLOH_TELEGRAM_TOKEN=7:abc\nBRLOH_USER_RATE=5\n"


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("BRLOH_")]:
        monkeypatch.delenv(name)

    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return load_settings(tmp_path / ".env")

    return load


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace("\n", "\r\n"), "utf-16"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        (CLEAN.lower(), "utf-8"),
        ("# žeton\n" + CLEAN, "cp1250"),
        (
            'export BRLOH_TELEGRAM_TOKEN = " 7:abc "  # mine\n\n  BRLOH_USER_RATE=5 \nBRLOH_MATRIX_USER=',
            "utf-8",
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, text, encoding):
    assert load(text, encoding) == load(CLEAN)
    assert (load(CLEAN).telegram_token.get_secret_value(), load(CLEAN).user_rate) == ("7:abc", 5)


def test_the_environment_wins_over_the_file(load, monkeypatch):
    monkeypatch.setenv("BRLOH_USER_RATE", "9")
    assert load(CLEAN).user_rate == 9


def test_a_password_is_taken_as_written(load):
    settings = load(
        "BRLOH_MATRIX_HOMESERVER=example.org/\nBRLOH_MATRIX_USER=b\nBRLOH_MATRIX_PASSWORD='${a} #b'"
    )
    assert settings.matrix_password.get_secret_value() == "${a} #b"
    assert (settings.matrix_homeserver, settings.platforms) == ("https://example.org", ["matrix"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BRLOH_USER_RATE=fast", "BRLOH_USER_RATE cannot be used: it should be a whole number"),
        ("BRLOH_WEB_URL=http://cards.example", "BRLOH_WEB_URL cannot be used: .* HTTPS"),
        ("BRLOH_TELEGRAM_API_URL=ftp://example.org", "BRLOH_TELEGRAM_API_URL cannot be used"),
        ("BRLOH_MATRIX_HOMESERVER=http://[", "BRLOH_MATRIX_HOMESERVER cannot be used"),
        ("BRLOH_WEB_URL=https://cards.example/?a", "BRLOH_WEB_URL cannot be used"),
        (
            "BRLOH_WEB_URL=cards.example\nBRLOH_METRICS_LISTEN=8080",
            "BRLOH_METRICS_LISTEN .* BRLOH_WEB_LISTEN",
        ),
        ("BRLOH_ALLOW=@alice", "BRLOH_ALLOW cannot be used: it should be ids"),
        ("BRLOH_ALLOW=-1,#cards:example.org", "BRLOH_ALLOW cannot be used"),
        ("BRLOH_DATA_DIR=~nobody-at-all/x", "BRLOH_DATA_DIR cannot be used"),
        ("BRLOH_MATRIX_RATE=-1", "BRLOH_MATRIX_RATE cannot be used"),
        ("BRLOH_MATRIX_USER=b", "also set BRLOH_MATRIX_HOMESERVER and BRLOH_MATRIX_PASSWORD or"),
        (
            "BRLOH_TELEGRAM_TOKN=7:abc",
            "BRLOH_TELEGRAM_TOKN, which is no setting: did you mean BRLOH_TELEGRAM_TOKEN",
        ),
        ("\nBRLOH_TELEGRAM_TOKEN: 7:abc", "Line 2 of"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not(load, text, cause):
    with pytest.raises(SetupError, match=cause) as refusal:
        load(text)
    assert "7:abc" not in str(refusal.value)


@pytest.mark.parametrize(
    "value",
    ['"-1001,42"', "'-1001 42'", '"-1001", "42"\r', "„−1001“; 42", '["-1001", "42"]', "-1001,42 # the club"],
)
def test_the_allowed_are_read_as_a_container_passes_them(load, monkeypatch, value):
    monkeypatch.setenv("BRLOH_ALLOW", value)
    assert load("").allowed == {"-1001", "42"}


def test_quotes_that_a_container_keeps_are_dropped_once(load, monkeypatch):
    given = {"TELEGRAM_TOKEN": "\"'7:abc'\"", "USER_RATE": " '5' ", "WEB_LISTEN": '"80"', "MATRIX_USER": '""'}
    for name, value in (given | {"TELEGRAM_RATE": " ", "SMECKA_DECK": "''"}).items():
        monkeypatch.setenv(f"BRLOH_{name}", value)
    assert load("") == Settings(telegram_token="'7:abc'", user_rate=5, web_listen="80")


def test_a_value_in_a_legacy_code_page_is_refused_by_name(load, monkeypatch):
    with pytest.raises(SetupError, match=r"BRLOH_MATRIX_PASSWORD .* UTF-8"):
        load("BRLOH_MATRIX_PASSWORD=žluťoučký", "cp1250")
    monkeypatch.setenv("BRLOH_MATRIX_PASSWORD", os.fsdecode("žluťoučký".encode("cp1250")))
    with pytest.raises(SetupError, match=r"BRLOH_MATRIX_PASSWORD .* UTF-8"):
        load("")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"])
def test_a_password_survives_every_unicode_encoding(load, encoding):
    text = "BRLOH_MATRIX_HOMESERVER=a.example\nBRLOH_MATRIX_USER=b\nBRLOH_MATRIX_PASSWORD=<J€QžM}§🙂"
    assert load(text, encoding).matrix_password.get_secret_value() == "<J€QžM}§🙂"


def test_what_a_platform_adds_to_the_environment_stops_nothing(load, monkeypatch, caplog, tmp_path):
    for name in ("PORT", "WEB_PORT", "METRICS_PORT", "WEB_SERVICE_HOST", "MATRIX_PORT", "TELEGRAM_TOKN"):
        monkeypatch.setenv(f"BRLOH_{name}", "tcp://10.0.0.1:80")  # as Kubernetes does for each service
    (tmp_path / "mounted").mkdir()  # what Docker makes of a file that is missing
    assert load_settings(tmp_path / "mounted") == Settings()
    assert "BRLOH_TELEGRAM_TOKN, which is no setting: did you mean BRLOH_TELEGRAM_TOKEN" in caplog.text


@pytest.mark.parametrize("file", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented(file):
    text = (Path(__file__).parents[2] / file).read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"BRLOH_{name.upper()}" not in text] == []


@pytest.mark.parametrize("line", ['BRLOH_ALLOW="-1001", "-1002"', "brloh_matrix_password='secret's#1'"])
def test_a_value_with_stray_quotes_is_refused_by_its_name(load, line):
    with pytest.raises(
        SetupError, match=f"quotes around the whole value of {line.partition('=')[0].upper()}"
    ) as refusal:
        load(line)
    assert "secret" not in str(refusal.value)
