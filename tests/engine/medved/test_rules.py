"""The rules of Medvěd WRR, one position each."""

from collections import Counter

import pytest

from brloh.engine import GameOver, new_game
from brloh.engine.medved import events
from tests.support.engine.positions import legal, medved, play, refusal, words

KNIGHTS = "knight knight knight"
DIGGERS = "digger digger digger"


def hand(game, seat):
    return words(game.view(seat).hand)


def discards(game):
    return words(game.view(None).discards)


def known(game, observer, holder):
    return words(game.view(observer).seats[holder].known)


def book(game, seat, bear):
    return next(book for book in game.view(seat).books if book.bear == bear)


class TestSetUp:
    def test_the_deck_has_eight_of_each_bear_and_two_of_each_character(self):
        game = new_game("medved", 2, seed=1)
        cards = Counter(game.state["deck"].tolist())
        assert [cards[kind] for kind in range(9)] == [8, 8, 8, 8, 2, 2, 2, 2, 2]

    def test_each_book_is_shuffled_from_four_parts_and_two_pirates(self):
        books = [tuple(pages) for seed in range(40) for pages in new_game("medved", seed=seed).state["books"]]
        assert {tuple(sorted(pages)) for pages in books} == {(0, 0, 0, 0, 1, 1)}
        assert len(set(books)) == 15

    def test_everyone_is_dealt_two_cards_and_the_named_starter_draws(self):
        view = new_game("medved", 4, seed=1, first_seat=2).view(None)
        assert [player.hand_size for player in view.seats] == [2, 2, 3, 2]
        assert (view.to_act, view.deck_size) == ((2,), 33)

    def test_the_starter_is_random_unless_named(self):
        assert {new_game("medved", 3, seed=seed).to_act for seed in range(30)} == {(0,), (1,), (2,)}


class TestTurn:
    def test_play_goes_up_the_seats_and_each_turn_begins_with_a_draw(self):
        game = medved("", "", "", deck="pipp warren knight")
        assert play(game, "pass") == [events.Passed(0), events.TurnBegan(1, 1), events.Drew(1, "pipp")]
        play(game, "pass", "pass")
        assert [hand(game, seat) for seat in range(3)] == ["knight", "pipp", "warren"]

    def test_passing_is_legal_with_no_cards(self):
        assert legal(medved("", "")) == ["pass"]

    def test_the_discards_are_shuffled_only_at_the_draw_that_finds_the_deck_empty(self):
        game = medved("", "", deck="pipp", discards="knight digger corsair", only=True)
        play(game, "pass")
        assert (game.view(None).deck_size, discards(game)) == (0, "knight digger corsair")
        assert events.Reshuffled(3) in play(game, "pass")
        assert (game.view(None).deck_size, discards(game)) == (2, "")

    def test_a_reshuffle_is_random(self):
        games = [medved("", "", discards="knight digger pipp", only=True, seed=seed) for seed in range(20)]
        assert {play(game, "pass")[-1].card for game in games} == {"knight", "digger", "pipp"}

    def test_with_deck_and_discards_empty_nothing_is_drawn(self):
        game = medved("knight", "pipp", only=True)
        play(game, "pass")
        assert (game.to_act, hand(game, 1)) == ((1,), "pipp")

    def test_a_hand_is_discarded_down_to_five_one_card_at_a_time_by_choice(self):
        game = medved(f"{KNIGHTS} {DIGGERS} pipp", "")
        play(game, "pass")
        assert legal(game) == ["discard knight", "discard digger", "discard pipp"]
        play(game, "discard pipp")
        assert game.to_act == (0,)
        play(game, "discard knight")
        assert (game.to_act, discards(game)) == ((1,), "pipp knight")

    def test_five_cards_may_be_kept(self):
        game = medved(f"{KNIGHTS} pipp warren", "")
        play(game, "pass")
        assert game.to_act == (1,)

    def test_after_a_thousand_turns_the_game_is_a_draw(self):
        game = medved("", "", turn=998)
        play(game, "pass")
        assert not game.over
        assert play(game, "pass")[-1] == GameOver(())
        assert (game.over, game.winners, game.to_act) == (True, (), ())


class TestOpeningABook:
    def test_a_set_of_three_bears_opens_their_book_and_a_part_is_kept(self):
        game = medved(f"{DIGGERS} pipp", "", books={"digger": "part"})
        assert events.FoundPart(0, "digger", 1) in play(game, "set digger")
        assert game.view(None).seats[0].parts == ("digger",)
        assert (hand(game, 0), discards(game), book(game, None, "digger").size) == ("pipp", DIGGERS, 5)
        assert game.to_act == (1,)

    def test_two_bears_are_no_set(self):
        assert refusal(medved("digger digger knight", ""), "set digger") == "set-too-small"

    def test_only_a_book_whose_part_is_lacking_may_be_opened(self):
        game = medved(f"{DIGGERS} edward", "", parts={0: "digger"})
        assert refusal(game, "set digger") == refusal(game, "edward digger") == "part-already-held"

    def test_a_big_hand_is_still_discarded_down_after_a_part(self):
        game = medved(f"{DIGGERS} {KNIGHTS} {KNIGHTS}", "")
        play(game, "set digger")
        assert legal(game) == ["discard knight"]

    def test_the_fourth_part_wins_at_once_however_big_the_hand(self):
        game = medved(f"{DIGGERS} {KNIGHTS} {KNIGHTS}", "", parts={0: "corsair explorer knight"})
        assert play(game, "set digger")[-1] == GameOver((0,))
        assert (game.over, game.winners) == (True, (0,))

    def test_without_a_knight_a_pirate_costs_the_hand_in_reverse_order_of_the_card_words(self):
        game = medved(f"{DIGGERS} corsair warren pipp", "", books={"digger": "pirate"})
        assert events.LostHand(0, ("warren", "pipp", "corsair"), yielded=False) in play(game, "set digger")
        assert (hand(game, 0), discards(game)) == ("", f"{DIGGERS} warren pipp corsair")
        assert (book(game, None, "digger").pirates_out, game.to_act) == (1, (1,))

    def test_a_knight_may_defend_and_the_next_card_is_revealed(self):
        game = medved(f"{DIGGERS} knight pipp", "", books={"digger": "pirate part"})
        play(game, "set digger")
        assert legal(game) == ["defend", "yield"]
        play(game, "defend")
        assert game.view(0).seats[0].parts == ("digger",)
        assert (hand(game, 0), discards(game)) == ("pipp", f"{DIGGERS} knight")

    def test_a_second_pirate_needs_a_second_knight(self):
        one = medved(f"{DIGGERS} knight pipp", "", books={"digger": "pirate pirate"})
        play(one, "set digger", "defend")
        assert (hand(one, 0), one.view(0).seats[0].parts) == ("", ())
        two = medved(f"{DIGGERS} knight knight pipp", "", books={"digger": "pirate pirate"})
        play(two, "set digger", "defend", "defend")
        assert (hand(two, 0), two.view(0).seats[0].parts) == ("pipp", ("digger",))

    def test_yielding_costs_the_hand_with_its_knight(self):
        game = medved(f"{DIGGERS} knight pipp", "", books={"digger": "pirate"})
        assert events.LostHand(0, ("pipp", "knight"), yielded=True) in play(game, "set digger", "yield")
        assert (hand(game, 0), game.to_act) == ("", (1,))

    def test_knights_that_paid_cannot_defend(self):
        game = medved(f"{KNIGHTS} pipp", "", books={"knight": "pirate"})
        play(game, "set knight")
        assert (hand(game, 0), game.to_act) == ("", (1,))

    def test_a_knight_is_not_played_alone(self):
        game = medved("knight", "")
        assert (refusal(game, "knight"), refusal(game, "defend")) == ("knight-alone", "wrong-phase")


class TestEdward:
    def test_any_three_bears_open_any_book_with_no_effect_of_their_own_and_edward_lands_on_top(self):
        game = medved("edward corsair digger explorer pipp", "warren", deck="knight")
        play(game, "edward knight")
        assert legal(game) == ["pay corsair", "pay explorer", "pay digger"]
        play(game, "pay digger", "pay corsair")
        assert (game.view(None).owed, game.view(None).opening) == (1, "knight")
        play(game, "pay explorer")
        assert (game.view(0).seats[0].parts, discards(game)) == (
            ("knight",),
            "digger corsair explorer edward",
        )
        assert (hand(game, 0), hand(game, 1)) == ("pipp", "knight warren")

    def test_he_needs_three_bears(self):
        assert refusal(medved("edward corsair digger pipp", ""), "edward knight") == "too-few-bears"

    def test_a_knight_held_back_can_defend_and_one_paid_cannot(self):
        game = medved(f"edward {DIGGERS} knight", "", books={"corsair": "pirate"})
        play(game, "edward corsair", "pay digger", "pay digger")
        paid = game.copy()
        play(game, "pay digger")
        play(paid, "pay knight")
        assert (legal(game), hand(paid, 0)) == (["defend", "yield"], "")


class TestCorsair:
    def test_he_takes_a_random_card_from_the_chosen_opponent(self):
        games = [medved("corsair", "warren", "knight knight pipp", seed=seed) for seed in range(300)]
        taken = Counter(play(game, "corsair 2")[0].card for game in games)
        assert set(taken) == {"knight", "pipp"} and 170 < taken["knight"] < 230

    def test_only_those_two_learn_which_card(self):
        game = medved("corsair", "", "pipp")
        play(game, "corsair 2")
        assert (hand(game, 0), hand(game, 2), discards(game)) == ("pipp", "", "corsair")
        assert [game.events(seat)[0].card for seat in (0, 1, 2, None)] == ["pipp", None, "pipp", None]
        assert [known(game, seat, 0) for seat in (1, 2, None)] == ["", "pipp", ""]

    def test_he_needs_an_opponent_with_cards(self):
        game = medved("corsair pipp", "", "knight")
        reasons = [refusal(game, f"corsair {seat}") for seat in (0, 1, 3)]
        assert reasons == ["own-seat", "empty-hand", "no-such-seat"]


class TestExplorer:
    def test_he_shows_the_order_to_his_player_and_others_learn_only_which_book(self):
        game = medved("explorer", "", books={"knight": "part pirate"})
        before = game.state["books"].tolist()
        play(game, "explorer knight")
        assert words(book(game, 0, "knight").pages) == "part pirate part part part pirate"
        assert game.state["books"].tolist() == before
        assert (book(game, 0, "knight").pirate_odds, book(game, 1, "knight").pirate_odds) == (0, 2 / 6)
        assert book(game, 1, "knight").pages is None
        assert game.events(1)[0] == events.PlayedExplorer(0, "knight", None)

    def test_what_he_showed_stays_true_less_the_cards_revealed_until_the_book_is_shuffled(self):
        game = medved("explorer crabson", KNIGHTS, deck="pipp", books={"knight": "pirate pirate"})
        play(game, "explorer knight", "set knight")
        assert words(book(game, 0, "knight").pages) == "pirate part part part part"
        play(game, "crabson")
        assert book(game, 0, "knight").pages is None

    def test_he_may_look_at_a_book_whose_part_is_held_but_not_at_an_empty_one(self):
        parts = {0: "knight digger", 1: "knight", 2: "knight", 3: "knight"}
        game = medved("explorer", "", "", "", parts=parts, books={"knight": "out out"})
        assert "explorer digger" in legal(game)
        assert refusal(game, "explorer knight") == "empty-book"


class TestGoldDiggerAndPipp:
    def test_the_digger_takes_the_copy_nearest_the_top_in_sight_of_all(self):
        game = medved("digger", "", discards="knight pipp knight corsair")
        play(game, "digger knight")
        assert (known(game, None, 0), discards(game)) == ("knight", "knight pipp corsair digger")

    def test_the_digger_takes_only_bears(self):
        assert refusal(medved("digger", "", discards="pipp"), "digger pipp") == "invalid-notation"

    def test_pipp_takes_the_newest_discard_in_sight_of_all(self):
        game = medved("pipp", "", discards="knight warren")
        play(game, "pipp")
        assert (known(game, None, 0), discards(game)) == ("warren", "knight pipp")

    def test_neither_takes_himself(self):
        game = medved("pipp digger", "")
        assert (refusal(game, "pipp"), refusal(game, "digger digger")) == ("no-discards", "not-in-discards")

    @pytest.mark.parametrize(("card", "move"), [("pipp", "pipp"), ("digger", "digger digger")])
    def test_another_copy_is_fine(self, card, move):
        game = medved(card, "", discards=card)
        play(game, move)
        assert (hand(game, 0), discards(game)) == (card, card)


class TestCrabson:
    def test_every_pirate_goes_back_and_only_those_books_are_shuffled(self):
        orders = set()
        for seed in range(10):
            game = medved("crabson", "", books={"corsair": "out out", "digger": "out"}, seed=seed)
            untouched = game.state["books"][1:3].tolist()
            assert play(game, "crabson")[0] == events.PlayedCrabson(0, ("corsair", "digger"))
            assert [(book.size, book.pirates_out) for book in game.view(None).books] == [(6, 0)] * 4
            assert game.state["books"][1:3].tolist() == untouched
            orders.add(tuple(game.state["books"][0]))
        assert len(orders) > 3

    def test_a_book_that_is_not_shuffled_stays_known(self):
        game = medved("explorer", "crabson", books={"corsair": "out"})
        play(game, "explorer knight", "crabson")
        assert book(game, 0, "knight").pages

    def test_he_needs_a_pirate_out(self):
        assert refusal(medved("crabson", ""), "crabson") == "no-pirates"


class TestSuppino:
    def test_every_opponent_with_cards_offers_one_in_any_order(self):
        game = medved("suppino", "pipp knight", "", "warren")
        play(game, "suppino")
        assert (game.to_act, legal(game, 1), legal(game, 2)) == ((1, 3), ["offer knight", "offer pipp"], [])
        game.play(3, "offer warren")
        assert (game.to_act, refusal(game, "offer warren", seat=3)) == ((1,), "not-your-turn")
        game.play(1, "offer pipp")
        assert (game.to_act, legal(game)) == ((0,), ["keep pipp", "keep warren"])

    def test_one_is_kept_and_the_rest_land_in_the_order_of_the_card_words_under_suppino(self):
        game = medved("suppino", "warren", "pipp", "corsair")
        play(game, "suppino", "offer warren", "offer pipp", "offer corsair")
        assert refusal(game, "keep knight") == "not-offered"
        play(game, "keep pipp")
        assert (hand(game, 0), discards(game), game.to_act) == ("pipp", "corsair warren suppino", (1,))

    def test_his_player_sees_who_gave_what_and_the_rest_only_the_discards(self):
        game = medved("suppino", "warren", "pipp")
        play(game, "suppino", "offer warren", "offer pipp")
        seen = [[offer.card for offer in game.view(seat).offers] for seat in (0, 1, None)]
        assert seen == [["warren", "pipp"], ["warren", None], [None, None]]
        play(game, "keep pipp")
        assert events.Kept(0, None, ("warren",)) in game.events(1)
        assert [known(game, seat, 0) for seat in (1, 2, None)] == ["", "pipp", ""]

    def test_givers_of_the_same_kind_cannot_tell_that_one_was_kept(self):
        game = medved("suppino", "knight", "knight", "pipp")
        play(game, "suppino", "offer knight", "offer knight", "offer pipp", "keep knight")
        assert [known(game, seat, 0) for seat in (1, 2, 3)] == ["", "", ""]

    def test_he_needs_an_opponent_with_cards(self):
        assert refusal(medved("suppino knight", "", ""), "suppino") == "all-hands-empty"


class TestWarren:
    def test_he_draws_two_and_lifts_the_hand_limit_for_this_turn_only(self):
        game = medved(f"warren {KNIGHTS} digger digger", "", deck="pipp corsair")
        play(game, "warren")
        assert (hand(game, 0), game.to_act) == (f"corsair {KNIGHTS} digger digger pipp", (1,))
        play(game, "pass", "pass")
        assert (game.to_act, game.view(0).phase) == ((0,), "discard")

    def test_he_never_redraws_himself(self):
        game = medved("warren", "", discards="knight", only=True)
        play(game, "warren")
        assert (hand(game, 0), hand(game, 1)) == ("knight", "warren")


class TestMemory:
    def test_a_known_card_is_forgotten_when_one_like_it_is_played(self):
        game = medved("pipp", "", discards="warren")
        play(game, "pipp", "pass", "warren")
        assert known(game, 1, 0) == ""

    def test_known_cards_are_lowered_for_those_who_do_not_see_a_card_leave(self):
        game = medved("pipp knight", "corsair", "", discards="warren", seed=1)
        stolen = play(game, "pipp", "corsair 0")[3].card
        assert stolen == "knight"
        assert (known(game, 1, 0), known(game, 2, 0)) == ("warren", "")

    def test_being_asked_to_defend_shows_one_knight(self):
        game = medved(f"{DIGGERS} knight knight", "", books={"digger": "pirate"})
        play(game, "set digger")
        assert known(game, 1, 0) == known(game, None, 0) == "knight"
