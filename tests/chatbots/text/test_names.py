import pytest

from brloh.chatbots.text.names import distinct_name, safe_text

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
ASTRONAUT = "👩\u200d🚀"


@pytest.mark.parametrize(
    "name",
    [
        f"Eva {ASTRONAUT}",
        "🏳\ufe0f\u200d🌈",
        f"Ian {SCOTLAND}",
        "Pink \U0001fa77",
        "علی\u200cرضا",
        "क्\u200dष",
        "1\ufe0f\u20e3",
    ],
)
def test_a_name_keeps_each_character_that_carries_meaning(name):
    assert safe_text(name).strip("\u2068\u2069") == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("E\u200dv\u200ca\u200b\u202e", "Eva"),
        ("\u200d \u200d\U000e0067\u2065", ""),
        ("Eva\U000e0068\U000e0069\U000e007f", "Eva"),
        ("🤖\u200d Eva", "Eva"),
    ],
)
def test_what_only_hides_is_dropped(name, shown):
    assert safe_text(name) == shown


@pytest.mark.parametrize("sign", [ASTRONAUT, SCOTLAND, "🇨🇿", "👍🏽"])
def test_a_long_name_is_not_cut_inside_a_sign(sign):
    assert safe_text("a" * 18 + sign + "bc") == "a" * 18 + "…"


def test_a_joiner_does_not_make_a_second_name_look_free():
    assert distinct_name(safe_text("Ž\u200dofie"), ["Žofie"]).endswith("(2)")
