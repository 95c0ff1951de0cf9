import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from tests.support.games.tables import lines

every_game = pytest.mark.parametrize("game", PRESENTERS)
every_language = pytest.mark.parametrize("say", list(map(catalogue, LANGUAGES)), ids=LANGUAGES)
PHONE_WIDTH, PHONE_HEIGHT = 38, 36


@every_game
@every_language
def test_the_summary_fits_a_phone_and_flags_house_rules(game, say):
    summary = lines(PRESENTERS[game].rules(say))
    assert summary[0] == PRESENTERS[game].title(say)
    assert summary[-1].startswith("🏠")
    assert sum(len(line) // PHONE_WIDTH + 1 for line in summary) <= PHONE_HEIGHT


@every_game
@every_language
def test_each_card_is_found_by_its_name_here_or_in_english(game, say):
    for key in PRESENTERS[game].topics:
        for name in (say(key), say(key).upper(), catalogue("en")(key)):
            assert lines(PRESENTERS[game].rules(say, name))[0].endswith(say(key))


def test_one_card():
    assert lines(PRESENTERS["medved"].rules(catalogue("en"), "pipp")) == [
        "🐦 Pipp",
        "The pigeon brings you the top card of the discards, whatever it is.",
    ]
    assert lines(PRESENTERS["smecka"].rules(catalogue("cs"), "drap"))[-1] == "🏠 značí domácí pravidlo."


@pytest.mark.parametrize(("game", "topic"), [("smecka", "pipp"), ("medved", "claw"), ("medved", "???")])
def test_a_topic_of_no_or_another_game_has_no_rules(game, topic):
    assert PRESENTERS[game].rules(catalogue("en"), topic) is None
