import pytest

from brloh.chatbots.pictures.lettering import Name, legible_names, text_mask
from brloh.chatbots.text.catalogue import catalogue

say = catalogue("en")
CZECH = "Příliš žluťoučký kůň úpěl ďábelské ódy"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (CZECH, CZECH),
        (CZECH.upper(), CZECH.upper()),
        ("Дмитро Σοφία Nguyễn", "Дмитро Σοφία Nguyễn"),
        ("Z\u030cofie", "Žofie"),
        ("\u2068Anna\u2069", "Anna"),
        ("\u202eAnna\x00", "Anna"),
        ("Anna 👩‍👩‍👧\ufe0f\nK.", "Anna K."),
        ("𝓐𝓷𝓷𝓪", "Anna"),
        ("Z" + "\u0336" * 5000, "Z"),
        ("Anna\ud800", "Anna"),
        ("محمد", "Player 1"),
        ("山田 (太郎)", "Player 1"),
        ("🐻", "Player 1"),
        ("\u3164", "Player 1"),
        ("", "Player 1"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_name_keeps_only_what_the_font_can_show(written, shown):
    assert legible_names([written], say) == [Name(shown, robot=False)]


def test_only_the_prefix_of_an_ai_seat_draws_a_robot():
    names = legible_names(["🤖 Bruno", "\u2068🤖 Míša\u2069", "Bruno 🤖"], say)
    assert names == [Name("Bruno", True), Name("Míša", True), Name("Bruno", False)]


def test_names_that_come_out_alike_get_their_seat_numbers():
    names = legible_names(["Anna 🐶", "Petr", "Anna 🐱"], say)
    assert [name.text for name in names] == ["Anna (1)", "Petr", "Anna (3)"]


def test_long_names_fit_and_can_still_be_told_apart():
    one, other = (text_mask(name.text, 36, 200) for name in legible_names(["W" * 500] * 2, say))
    assert max(one.width, other.width) <= 200
    assert one.tobytes() != other.tobytes()
