"""What players read in key positions of Medvěd."""

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.engine import IllegalMove
from tests.support.engine.positions import medved, play
from tests.support.games.tables import labels, lines, options, wording

presenter = PRESENTERS["medved"]
EN, CS = wording("en"), wording("cs")


def explored():
    """Alice has looked into a book and seen Bruno dig up a Knight, and is to play again."""
    game = medved(
        "explorer corsair corsair",
        "digger",
        deck="warren pipp",
        discards="knight",
        books={"corsair": "pirate part part pirate", "explorer": "out"},
        parts={0: "digger", 1: "knight digger"},
    )
    play(game, "explorer corsair", "digger knight")
    return game


def test_the_groups_board():
    assert lines(presenter.board(explored().view(None), EN)) == [
        "Parts: collect all four",
        "▫️▫️▫️⚙️ Alice · 3 cards",
        "▫️▫️🔵⚙️ 🤖 Bruno · 2 cards",
        "",
        "Books, and the risk of a pirate",
        "❤️ for 3 Corsairs · 💀 2 in 6",
        "🔺 for 3 Explorers · 💀 1 in 5",
        "🔵 for 3 Knights · 💀 2 in 5",
        "⚙️ for 3 Gold Diggers · 💀 2 in 4",
        "Top discard: Gold Digger",
    ]


def test_a_hand_shows_what_its_player_could_have_remembered():
    view = explored().view(0)
    assert lines(presenter.hand(view, EN)) == [
        "Your hand",
        "⚓ Corsair ×2 · 1 more opens ❤️",
        "🐦 Pipp · takes the top discard",
        "",
        "🤖 Bruno surely has a Knight",
        "",
        "Books, and the risk of a pirate",
        "❤️ seen, top first: 💀❤️❤️💀❤️❤️",
        "🔺 for 3 Explorers · 💀 1 in 5",
        "🔵 for 3 Knights · 💀 2 in 5",
    ]
    assert set(lines(presenter.hand(view, EN))) <= set(lines(presenter.board(view, EN)))
    assert lines(presenter.peek(view, EN))[-1] == "Pirate risk: ❤️100% 🔺20% 🔵40%"


def test_the_biggest_hand_still_fits():
    game = medved("corsair explorer knight digger crabson edward pipp suppino warren", "", "", "")
    assert all(len(presenter.hand(game.view(0), speech)) < 700 for speech in (EN, CS))


def test_only_the_two_concerned_hear_what_a_corsair_took():
    events = play(medved("corsair", "warren", "knight", deck="pipp"), "corsair 2")
    assert [presenter.news(events, EN, seat) for seat in (None, 0, 1, 2)] == [
        ["⚓ Alice plays a Corsair and steals a card from Karolína."],
        ["⚓ Your Corsair steals a Knight from Karolína."],
        ["⚓ Alice plays a Corsair and steals a card from Karolína.", "You draw Pipp."],
        ["⚓ Alice plays a Corsair and steals a Knight from you."],
    ]
    assert presenter.secrets(events, EN, 1) == ["You draw Pipp."]
    assert presenter.secrets(events, CS, 2) == ["⚓ Alice hraje Korzára a krade ti Rytíře."]


def test_edward_his_price_and_the_part_are_one_line():
    game = medved("edward knight knight corsair", "")
    events = play(game, "edward digger")
    assert presenter.can_back_out(game.view(0))
    events += play(game, "pay knight", "pay knight", "pay corsair")
    assert not presenter.can_back_out(game.view(0))
    assert lines(presenter.news(events, EN, None)) == [
        "🐢 Alice plays Edward to open the Gold Digger book. Pays with a Knight ×2 and a Corsair. "
        "Finds the cogwheel ⚙️, part 1 of 4!"
    ]


def test_a_knight_stops_one_pirate_and_the_next_takes_the_hand():
    game = medved("digger digger digger knight pipp", "", books={"digger": "pirate pirate"})
    events = play(game, "set digger")
    assert not presenter.has_secret_menu(game.view(None))
    assert presenter.tips(game.view(None), events, 0)[1:] == ["medved-tip-defend", "medved-tip-pirate"]
    assert labels(presenter.open_menu(game.view(None), EN)) == [["🛡️ Stop the pirate", "💀 Lose the hand"]]
    assert lines(presenter.news(events + play(game, "defend"), CS, None)) == [
        "📖 Alice odevzdává 3 Zlatokopy a otevírá jejich knihu. 💀 Pirát!",
        "🛡️ Alice zahání piráta Rytířem a otáčí další kartu. 💀 Pirát! "
        "Rytíř chybí, a tak pirát bere z ruky všechno: Pippa.",
    ]


def test_only_yield_asks_twice():
    assert presenter.warning("yield", EN).label == "Yes, lose my hand"
    assert presenter.warning("defend", EN) is None


def test_suppino_sees_the_offers_and_the_rest_see_the_discards():
    game = medved("suppino", "knight", "pipp")
    events = play(game, "suppino", "offer knight", "offer pipp", "keep pipp")
    assert presenter.news(events, EN, 0)[1:] == [
        "🤖 Bruno offers you a Knight. Karolína offers you Pipp.",
        "You keep Pipp and discard the rest: a Knight.",
    ]
    assert presenter.news(events, EN, None)[1:] == [
        "🤖 Bruno offers a card. Karolína offers a card.",
        "Alice keeps one offer and discards the rest: a Knight.",
    ]


def test_the_question_speaks_to_an_awaited_reader():
    game = medved("suppino", "knight", "pipp")

    def question(seat, speech, who):
        return lines(presenter.question(game.view(seat), speech, who))[0]

    assert question(None, EN, "Alice") == "Alice’s turn: open a book, use a card or pass."
    assert question(0, CS, "Alice") == "Jsi na tahu. Otevři knihu, zahraj kartu, nebo vynechej."
    play(game, "suppino")
    assert question(0, EN, "B and K") == "B and K: offer Alice a card, in secret."
    assert question(2, EN, "B and K") == "Your turn: offer Alice a card, in secret."
    assert question(None, CS, "B a K").startswith("Na tahu jsou B a K.")


def test_only_ones_own_explorer_is_pressing():
    events = play(medved("explorer", "knight"), "explorer knight")
    assert [presenter.is_pressing(events, seat) for seat in (0, 1)] == [True, False]


def test_the_menu_puts_books_first_and_passing_last():
    menu = presenter.menu(medved("knight knight knight corsair warren", "pipp").view(0), EN)
    assert labels(menu) == [["Open 🔵 with 3 Knights"], ["⚓ Rob 🤖 Bruno"], ["🦇 Warren: draw 2"], ["Pass"]]
    assert options(menu)[1].caption == "Corsair: steal a random card from 🤖 Bruno"


@pytest.mark.parametrize(
    ("size", "words"), [(0, "bez karet"), (1, "1 karta"), (4, "4 karty"), (5, "5 karet")]
)
def test_czech_counts_cards(size, words):
    assert f"Bruno · {words}" in lines(presenter.board(medved("", "knight " * size).view(None), CS))[2]


@pytest.mark.parametrize(
    ("move", "sentence"),
    [
        ("set knight", "That book takes 3 Knights and you hold 2; collect more, or make another move."),
        ("set digger", "You already have the cogwheel; open a book whose part you lack."),
        ("warren", "You do not hold Warren; pick a card from your hand."),
        ("corsair 1", "🤖 Bruno has no cards; pick someone who has, or make another move."),
        ("pay knight", "Those bears are for Edward; first pick the book that he opens."),
    ],
)
def test_a_refusal_says_why_and_what_would_work(move, sentence):
    game = medved("knight knight", "", parts={0: "digger"})
    with pytest.raises(IllegalMove) as refused:
        game.play(0, move)
    assert presenter.refusal(refused.value, game.view(0), EN) == sentence
