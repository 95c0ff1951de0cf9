"""Moves as people really type them, and chat that only looks like one."""

import random

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.table.core.presenter import Unclear
from brloh.engine import GAMES
from tests.support.games.tables import NAMES, first, played, wording


def parse(text, view, language="en", names=NAMES):
    return PRESENTERS[view.game].parse(text, view, wording(language, view.players, names))


def medved(players=4):
    return played(f"medved-{players}", 1).view(0)


def smecka(*moves):
    return played("smecka-6", 1, *moves).view(0)


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("  PASS! ", "pass"),
        ("I pass", "pass"),
        ("gold digger knight", "digger knight"),
        ("Gold Digger gold-digger", "digger digger"),
        ("dig up a Knight", "digger knight"),
        ("play Warren", "warren"),
        ("corsair bruno", "corsair 1"),
        ("corsair 🤖 Bruno", "corsair 1"),
        ("rob @KAROLINA", "corsair 2"),
        ("steal from novak", "corsair 3"),
        ("corsair 3", "corsair 2"),
        ("corsair alice", "corsair 0"),
        ("open the Knight book", "set knight"),
        ("open triangle", "set explorer"),
        ("3 corsairs", "set corsair"),
        ("hand in 3 gold diggers", "set digger"),
        ("edward cogwheel", "edward digger"),
        ("explorer explorer", "explorer explorer"),
        ("defend with a knight", "defend"),
        ("give up", "yield"),
        ("knight", "knight"),
    ],
)
def test_medved_in_english_works_in_every_language(text, move):
    assert parse(text, medved()) == parse(text, medved(), "cs") == move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("Vynechávám.", "pass"),
        ("zlatokop rytíře", "digger knight"),
        ("PRUZKUMNIK KORZAR", "explorer corsair"),
        ("otevři knihu Rytíře", "set knight"),
        ("otevřít ozubené kolo", "set digger"),
        ("hraju Krabsona", "crabson"),
        ("korzár Karolínu", "corsair 2"),
        ("okraď Bruna", "corsair 1"),
        ("nechávám si Pippa", "keep pipp"),
        ("vzdávám se", "yield"),
    ],
)
def test_medved_in_czech(text, move):
    assert parse(text, medved(), "cs") == move


@pytest.mark.parametrize(
    ("phase", "text", "move"),
    [
        ("discard", "Pipp", "discard pipp"),
        ("offer", "gold digger", "offer digger"),
        ("keep", "a corsair", "keep corsair"),
        ("pay", "explorer", "pay explorer"),
        ("defend", "knight", "defend"),
    ],
)
def test_a_card_alone_answers_the_question(phase, text, move):
    assert parse(text, first("medved-3", phase)) == move


def test_a_corsair_needs_no_name_against_one_opponent():
    assert parse("corsair", medved(2)) == "corsair 1"


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("take bruno 2", "take 1 1"),
        ("take 3 1", "take 2 0"),
        ("Take Karolína's card ②", "take 2 1"),
        ("take card 2 from Jan Novak", "take 3 1"),
        ("take bart 1", "take 4 0"),
        ("take שרה 1", "take 5 0"),
        ("take my 2", "take 0 1"),
        ("river 1", "river 0"),
        ("take river 2", "river 1"),
        ("Deck.", "deck"),
        ("draw from the deck", "deck"),
        ("take the deck", "deck"),
        ("claw none", "claw none"),
        ("claw river 2", "claw river 1"),
        ("claw bruno 1", "claw 1 0"),
    ],
)
def test_smecka_in_english_works_in_every_language(text, move):
    assert parse(text, smecka()) == parse(text, smecka(), "cs") == move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("vezmi Brunovi 2", "take 1 1"),
        ("beru svou 1", "take 0 0"),
        ("beru z řeky 2", "river 1"),
        ("REKA 1", "river 0"),
        ("balíček", "deck"),
        ("dráp nic", "claw none"),
    ],
)
def test_smecka_in_czech(text, move):
    assert parse(text, smecka(), "cs") == move


def test_a_place_with_one_card_needs_no_number():
    assert parse("take bruno", smecka("take 1 0")) == "take 1 1"
    assert parse("river", smecka("river 1")) == "river 0"


def test_none_is_a_move_only_while_a_claw_acts():
    assert parse("none", first("smecka-3", "claw")) == "claw none"
    assert parse("none", smecka()) is None


def test_namesakes_are_told_apart():
    names = ("Ann", "Bob", "Bob (2)", "Bobby", "The Card", "Eva")
    typed = ("take bob 2", "take bob 2 1", "take Bob (2) 2", "take bobby 1", "take the card 1")
    moves = ["take 1 1", "take 2 0", "take 2 1", "take 3 0", "take 4 0"]
    assert [parse(text, smecka(), names=names) for text in typed] == moves


@pytest.mark.parametrize(
    "text",
    [
        *("I'll pass on the pizza", "pass the salt", "pass?", "deck is nice", "take care", "take 5 minutes"),
        *(
            "keep going",
            "set up",
            "Edward is cute",
            "open the window",
            "river rafting",
            "3 cheers",
            "my turn",
        ),
        *("a", "2", "3", "", "👍", "vezmi deštník", "nech to být", "řeka je studená", "nic se neděje"),
    ],
)
def test_chat_is_no_move(text):
    assert {parse(text, view, language) for view in (medved(), smecka()) for language in ("en", "cs")} == {
        None
    }


@pytest.mark.parametrize(
    ("view", "text", "advice"),
    [
        (
            medved,
            "explorer",
            "Name a book: Corsair, Explorer, Knight or Gold Digger, as in “explorer knight”.",
        ),
        (medved, "set warren", "Name a book"),
        (medved, "gold digger knigt", "Name a bear"),
        (medved, "discard 2", "Name one card, as in “discard knight”."),
        (medved, "corsair zed", "2 = 🤖 Bruno, 3 = Karolína, 4 = Jan Novák), as in “corsair bruno”."),
        (medved, "corsair 0", "Say whom to rob"),
        (smecka, "take bruno", "Say whose card and which, 1 or 2, as in “take bruno 2”"),
        (smecka, "take zed 1", "Say whose card"),
        (smecka, "take 7 1", "Say whose card"),
        (smecka, "take bruno 0", "Say whose card"),
        (smecka, "river -1", "Say which river card"),
        (smecka, "claw", "Say what to claw"),
    ],
)
def test_a_mistyped_move_is_told_what_would_work(view, text, advice):
    with pytest.raises(Unclear) as unclear:
        parse(text, view())
    assert advice in str(unclear.value)


PIECES = (
    "take claw river deck none my corsair set pay gold digger knight the bruno karolínu dráp řeka "
    "0 1 2 9 -1 ② ² ٣ 99999999999999999999 ( * \\ _ \u2068 \x00 🤖"
)


def test_any_text_is_notation_or_unclear_or_chat():
    rng, views, kinds = random.Random(1), (medved(), smecka()), set()
    for _ in range(3000):
        view, text = rng.choice(views), " ".join(rng.choices(PIECES.split(), k=rng.randint(1, 4)))
        try:
            move = parse(text, view, "cs")
            assert move is None or move in GAMES[view.game].rules.notation
            kinds.add("move" if move else "chat")
        except Unclear:
            kinds.add("unclear")
    assert kinds == {"move", "chat", "unclear"}
