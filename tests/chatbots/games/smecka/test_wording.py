"""What players read in key positions of Smečka."""

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.text.markup import spans
from brloh.engine import Game
from tests.support.engine.positions import play, smecka
from tests.support.games.tables import ODD_DECK, labels, lines, options, played, wording

presenter = PRESENTERS["smecka"]
EN, CS = wording("en"), wording("cs")


def midgame():
    hands = {0: "b2 r6", 1: "r7 b10", 2: "- b6"}
    return smecka("b5", "", "b3 r10", hands=hands, river="- r9", wins=[1, 2, 0])


def test_the_groups_board_and_menu_show_no_card_in_a_hand():
    view = midgame().view(None)
    assert lines(presenter.board(view, EN)) == [
        "Round 1 · ⬆️ highest total wins",
        "",
        "★☆☆ Alice [5❤️] [ ] · ✋2",
        "★★☆ 🤖 Bruno [ ] [ ] · ✋2",
        "☆☆☆ Karolína [3🔄] [10] = 13 · ✋1",
        "",
        "River [ ] [9🔄] · deck 13",
    ]
    assert labels(presenter.open_menu(view, EN)) == [
        ["Your own ①", "Your own ②"],
        ["From 🤖 Bruno ①", "From 🤖 Bruno ②"],
        ["From Karolína ②"],
        ["River [9🔄]"],
        ["Deck [?]"],
    ]


def test_a_player_sees_what_faces_them():
    view = midgame().view(0)
    assert lines(presenter.hand(view, EN)) == [
        "Cards in hand, round 1",
        "You: ① [?] · ② [6]",
        "🤖 Bruno: ① [7❤️] · ② [10]",
        "The others see your ①, and you do not.",
    ]
    assert presenter.peek(view, CS) == "Ty: ① ? · ② 6\n🤖 Bruno: ① 7❤️ · ② 10"
    assert labels(presenter.menu(view, EN))[1] == ["From 🤖 Bruno ① [7❤️]", "From 🤖 Bruno ② [10]"]


def test_a_caption_says_what_a_known_card_will_do():
    assert [option.caption for option in options(presenter.menu(midgame().view(0), EN))] == [
        "Lay your own card ①",
        "Lay your own card ② [6]",
        "Take card ① [7❤️] from 🤖 Bruno – wins the round",
        "Take card ② [10] from 🤖 Bruno",
        "Take card ② from Karolína",
        "Take [9🔄] from the river – flips ⬆️ and ⬇️",
        "Draw the top card of the deck [?]",
    ]


@pytest.mark.parametrize(("laid", "effect"), [("", " – a second one would win"), ("b10", "")])
def test_a_heart_promises_a_pairing_only_while_there_is_room_for_one(laid, effect):
    view = smecka(laid, "", "", river="b5").view(0)
    assert presenter.describe("river 0", view, EN) == f"Take [5❤️] from the river{effect}"


def test_the_deck_shows_its_top_card_once_only_clawed_ones_are_left():
    state = smecka("", "r10", "", river="b4").state
    state["public"]["stock_size"] = 0
    game = Game.from_state("smecka", state)
    play(game, "river 0", "claw 1 0")
    assert labels(presenter.open_menu(game.view(None), EN)) == [["Deck [10]"]]


def test_the_fullest_peek_fits_an_alert():
    hands = dict(enumerate(["r11 b10", "b1 r10", "b3 r3", "b4 r4", "b5 r5", "b7 r7"]))
    view = smecka(*[""] * 6, hands=hands, wins=[0, 2, 2, 2, 2, 2]).view(0)
    peek = presenter.peek(view, wording(names=["Wolfgang Amadeus M…"] * 6))
    assert len(lines(peek)) == 6
    assert len(peek.encode("utf-16-le")) // 2 <= 200


def test_pairs_share_a_score_and_a_partner_is_marked():
    view = smecka("", "", "", "", hands={2: "b2 b6"}, wins=[1, 0, 1, 0], teams=True).view(0)
    shown = lines(presenter.board(view, EN))
    assert shown[1:3] == ["★☆☆ Ⓐ Alice and Karolína", "☆☆☆ Ⓑ 🤖 Bruno and Jan Novák"]
    assert "Karolína (partner): ① [2] · ② [?]" in shown


def test_a_claw_names_its_targets_and_the_clawed_card_is_remembered():
    game = smecka("", "r10", "", river="b4 r2")
    events = play(game, "river 0")
    assert labels(presenter.open_menu(game.view(None), EN)) == [
        ["🐾 🤖 Bruno [10]"],
        ["🐾 River [2]"],
        ["Claw nothing"],
    ]
    events += play(game, "claw 1 0")
    assert lines(presenter.news(events, EN, 1)) == [
        "Alice takes [4🐾] from the river.",
        "🐾 Alice claws [10] away from you.",
    ]
    assert "Under the deck: [10]" in lines(presenter.hand(game.view(2), EN))


@pytest.mark.parametrize(
    ("laid", "last", "result"),
    [
        (("b2", "b6 r6", "r1 r2"), "b11", "⭐ Alice wins round 1 with the highest total, 13."),
        (("b2", "b6 r6", "r1 r2"), "r9", "⭐ Karolína wins round 1 with the lowest total, 3."),
        (
            ("b2", "b6 r6", "r11 r10"),
            "b11",
            "⭐ Alice wins round 1 with the highest total without a Trap, 13.",
        ),
        (
            ("b2", "b6 r6", "r1 r2"),
            "b10",
            "⭐ Alice wins round 1 with the highest total, 12: a tie goes to the earlier player.",
        ),
        (("b5", "b11 r10", ""), "r7", "⭐ Alice wins round 1 with two Hearts."),
    ],
)
def test_a_result_says_why(laid, last, result):
    assert lines(presenter.news(play(smecka(*laid, deck=last), "deck"), EN, None))[1:3] == ["", result]


def test_a_result_ranks_everybodys_cards_and_the_next_hand_is_pressing():
    events = play(smecka("b2", "r11 r10", "r1 r2", deck="r9"), "deck")
    assert lines(presenter.news(events, CS, 2)) == [
        "Alice bere [9🔄] z balíčku. Teď vyhrává nejnižší součet ⬇️",
        "",
        "⭐ Vyhráváš 1. kolo s nejnižším součtem (3).",
        "Karolína [1] [2] = 3",
        "Alice [2] [9🔄] = 11",
        "🤖 Bruno [11🪤] [10] v pasti",
        "",
        "2. kolo je rozdáno. Začíná 🤖 Bruno.",
    ]
    assert presenter.is_pressing(events, 0)
    assert not presenter.is_pressing(events[:2], 0)


def test_nobody_wins_when_all_are_trapped():
    game = smecka("b-99", "r-54 r-90", "b-9 b-81", deck="r0", cards=ODD_DECK)
    assert "🪤 Nobody wins round 1: everyone is trapped." in lines(
        presenter.news(play(game, "deck"), EN, None)
    )


def test_coloured_backs_are_told_by_an_icon_as_well_as_a_colour():
    board = presenter.board(played("odd-deck", 1).view(None), EN)
    assert lines(board)[2] == "☆☆☆ Alice [ ] [ ] · ✋🍁🌲"
    assert lines(board)[-1] == "River [🍁−54❤️🔄🐾🪤] [🍁−18] · deck 8 🌲"
    assert [span.text for span in spans(board) if "red" in span.tags] == ["[🍁−54❤️🔄🐾🪤]", "[🍁−18]"]
