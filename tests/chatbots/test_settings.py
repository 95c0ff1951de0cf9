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


@pytest.mark.parametrize("file", [".env.example", "docs/hosting.md"])
def test_every_setting_is_documented(file):
    text = (Path(__file__).parents[2] / file).read_text(encoding="utf-8")
    assert [name for name in Settings.model_fields if f"BRLOH_{name.upper()}" not in text] == []
