"""The rules of Smečka, one position each.

In the house deck 3 and 9 change the season, 4 and 8 are Claws, 5 and 7 Hearts, and b1 and r11 Traps.
"""

import pytest

from brloh.engine import Game, GameOver, load_deck, new_game
from brloh.engine.smecka import events
from tests.support.engine.positions import ODD_DECK, legal, name, play, refusal, smecka, spelled

ODD = load_deck(ODD_DECK)


def laid(game, seat):
    return spelled(game.view(None).seats[seat].laid)


def seen(game, observer, holder):
    return spelled(held and held.card for held in game.view(observer).seats[holder].hand)


def wins(game):
    return [player.wins for player in game.view(None).seats]


def result(happened):
    (ended,) = (event for event in happened if isinstance(event, events.RoundEnded))
    return ended.winner, ended.verdict


def with_stock(game, size):
    state = game.state
    state["public"]["stock_size"] = size
    return Game.from_state("smecka", state)


class TestSetUp:
    def test_the_house_deck(self):
        deck = load_deck()
        assert sorted((card.colour, card.value) for card in deck.cards) == [
            (colour, value) for colour in ("blue", "red") for value in range(1, 12)
        ]
        marked = {
            symbol: [c for c in deck.cards if symbol in c.symbols]
            for symbol in ("trap", "season", "claw", "heart")
        }
        assert list(map(spelled, marked.values())) == ["b1 r11", "b3 b9 r3 r9", "b4 b8 r4 r8", "b5 b7 r5 r7"]
        assert not deck.backs_show_colour

    def test_each_player_gets_two_cards_two_lie_in_the_river_and_the_objective_is_wolf_pack(self):
        view = new_game("smecka", 5, seed=1, first_seat=3).view(None)
        assert all(all(player.hand) and not any(player.laid) for player in view.seats) and all(view.river)
        assert (view.deck_size, view.objective, view.to_act) == (10, "wolf-pack", (3,))

    def test_the_first_starter_is_random_unless_named(self):
        assert {new_game("smecka", 3, seed=seed).to_act for seed in range(30)} == {(0,), (1,), (2,)}


class TestHolding:
    @pytest.mark.parametrize(
        ("won", "holder", "others"), [(0, "b2 r6", "- -"), (1, "- r6", "b2 -"), (2, "- -", "b2 r6")]
    )
    def test_wins_decide_who_sees_a_hand_and_a_spectator_never_does(self, won, holder, others):
        game = smecka("", "", "", hands={1: "b2 r6"}, wins=[0, won, 0])
        assert [seen(game, observer, 1) for observer in (1, 0, 2, None)] == [holder, others, others, "- -"]

    def test_a_win_turns_a_card_outward_in_the_next_deal(self):
        game = smecka("b10", "b2 r2", "b6 r1", river="r10")
        play(game, "river 0")
        assert [[held.outward for held in player.hand] for player in game.view(None).seats] == [
            [True, False],
            [False, False],
            [False, False],
        ]
        dealt = [next(e for e in game.events(seat) if isinstance(e, events.Dealt)) for seat in (0, 1, None)]
        assert [[card is not None for card in e.cards] for e in dealt] == [[0, 1], [1, 0], [0, 0]]

    @pytest.mark.parametrize(
        ("cards", "backs", "top"), [(ODD, ["blue", "red"], "red"), (None, [None, None], None)]
    )
    def test_coloured_backs_show_everyone_the_hands_and_the_top_of_the_deck(self, cards, backs, top):
        view = smecka("", "", "", hands={1: "b2 r6"}, deck="r8", cards=cards).view(None)
        assert ([held.back for held in view.seats[1].hand], view.top_back) == (backs, top)


class TestTaking:
    def test_one_card_must_be_taken_from_any_hand_the_river_or_the_deck(self):
        game = smecka("", "", "", hands={0: "b2", 2: "- r2"}, river="- b6")
        assert legal(game) == ["take 0 0", "take 2 1", "river 1", "deck"]
        assert refusal(game, "pass") == "invalid-notation"

    def test_the_card_is_laid_face_up_in_the_first_free_slot_and_nothing_is_refilled(self):
        game = smecka("", "b10", "- r10", hands={2: "b2 r2"}, river="b6 r6", deck="r1")
        play(game, "take 2 1", "river 0", "deck")
        assert [laid(game, seat) for seat in range(3)] == ["r2 -", "b10 b6", "r1 r10"]
        assert (seen(game, 2, 2), spelled(game.view(None).river)) == ("b2 -", "- r6")
        assert refusal(game, "take 2 1") == refusal(game, "river 0") == "empty-slot"

    def test_an_empty_deck_cannot_be_drawn_from(self):
        assert refusal(with_stock(smecka("", "", "", river="b2"), 0), "deck") == "empty-deck"

    def test_a_player_with_two_laid_cards_is_skipped(self):
        game = smecka("", "b2 r2", "", river="b6")
        play(game, "river 0")
        assert game.to_act == (2,)

    def test_everyone_knows_the_legal_moves(self):
        game = new_game("smecka", 4, seed=1, first_seat=2)
        assert game.view(None).moves == game.view(0).moves == ()
        assert game.view(None).public_moves == game.view(0).public_moves == game.view(2).moves


class TestSymbols:
    def test_two_hearts_win_the_round_at_once(self):
        game = smecka("b5", "b10 r10", "", river="r5")
        assert result(play(game, "river 0")) == (0, "pairing")
        assert (wins(game), game.view(None).round) == ([1, 0, 0], 1)

    def test_a_pairing_wins_even_with_a_trap(self):
        assert result(play(smecka("b5", "", "", river="r6", cards=ODD), "river 0")) == (0, "pairing")

    def test_a_pairing_ends_the_round_before_the_other_symbols_on_its_card_act(self):
        game = smecka("r6", "", "", river="b-3", cards=ODD)
        play(game, "river 0")
        assert (game.view(None).objective, game.view(None).phase, wins(game)) == (
            "wolf-pack",
            "take",
            [1, 0, 0],
        )

    def test_a_season_change_flips_the_objective_when_laid_and_not_in_the_river(self):
        game = smecka("", "", "", river="b3 r9")
        assert game.view(None).objective == "wolf-pack"
        assert events.SeasonChanged(0, "lone-wolf") in play(game, "river 0")
        assert events.SeasonChanged(1, "wolf-pack") in play(game, "river 1")

    def test_the_objective_does_not_flip_back_when_the_card_is_clawed(self):
        game = smecka("", "", "", river="b3 b4")
        play(game, "river 0", "river 1", "claw 0 0")
        assert game.view(None).objective == "lone-wolf"

    def test_the_season_changes_before_a_claw_on_the_same_card_acts(self):
        game = smecka("", "", "", river="b2", cards=ODD)
        play(game, "river 0")
        assert (game.view(None).objective, game.view(None).phase) == ("lone-wolf", "claw")


class TestClaw:
    def test_it_reaches_any_other_laid_card_or_the_river_or_nothing_but_no_hand(self):
        game = smecka("b2", "", "- r2", hands={1: "b6 r6"}, river="b4 b10")
        play(game, "river 0")
        assert legal(game) == ["claw 0 0", "claw 2 1", "claw river 1", "claw none"]
        reasons = [refusal(game, move) for move in ("claw 0 1", "claw 1 0", "deck")]
        assert reasons == ["claw-itself", "empty-slot", "wrong-phase"]

    def test_clawed_cards_go_under_the_deck_where_everyone_knows_their_place(self):
        game = with_stock(smecka("", "", "b2", "", river="b4 r10", hands={1: "r4"}), 1)
        play(game, "river 0", "claw 2 0", "take 1 0", "claw river 1")
        assert (spelled(game.view(None).clawed), game.view(None).deck_size) == ("b2 r10", 3)
        drawn = [event.card for event in play(game, "deck", "deck", "deck") if isinstance(event, events.Took)]
        assert spelled(drawn[1:]) == "b2 r10"

    def test_a_last_claw_acts_before_the_round_ends_and_its_victim_plays_again(self):
        game = smecka("b2", "r2 b6", "b10 r10", river="b4 r1")
        play(game, "river 0", "claw 2 0")
        assert (game.to_act, laid(game, 2)) == ((2,), "- r10")
        assert result(play(game, "river 1")) == (2, "best-total")

    def test_a_player_who_claws_their_own_card_may_be_the_next_to_play(self):
        game = smecka("b2", "r2 b6", "b10 r10", river="b4")
        play(game, "river 0", "claw 0 0")
        assert game.to_act == (0,)

    def test_it_is_spent_once_laid_even_on_claw_none(self):
        game = with_stock(smecka("", "", "", river="b4 r4"), 0)
        play(game, "river 0", "claw none", "river 1", "claw 0 0")
        assert game.view(None).clawed_spent == (True,)
        assert isinstance(play(game, "deck")[-1], events.ClawWasSpent)
        assert (laid(game, 2), game.to_act) == ("b4 -", (0,))

    def test_one_clawed_from_the_river_is_not_spent(self):
        game = with_stock(smecka("", "", "", river="b4 r4"), 0)
        play(game, "river 0", "claw river 1", "deck")
        assert (game.to_act, game.view(None).phase) == ((1,), "claw")

    def test_a_new_round_renews_it(self):
        game = smecka("b2", "r2 b6", "b10 r10", river="b4")
        play(game, "river 0", "claw none")
        assert game.view(None).round == 1 and not game.state["public"]["spent"].any()


class TestScoring:
    @pytest.mark.parametrize(("objective", "winner"), [("wolf-pack", 2), ("lone-wolf", 1)])
    def test_the_best_total_wins(self, objective, winner):
        game = smecka("b6", "b2 r2", "b10 r10", river="r6", objective=objective)
        happened = play(game, "river 0")
        assert result(happened) == (winner, "best-total")
        assert [(seat.total, seat.wins) for seat in happened[1].seats] == [
            (12, 0),
            (4, winner == 1),
            (20, winner == 2),
        ]

    def test_totals_reach_past_a_byte(self):
        game = smecka("b0", "b99 r99", "r-99 b1", river="b0", cards=ODD)
        assert result(play(game, "river 0")) == (1, "best-total")

    @pytest.mark.parametrize("objective", ["wolf-pack", "lone-wolf"])
    def test_a_trapped_player_cannot_win_under_either_objective(self, objective):
        game = smecka("b6", "b1 r1", "r11 b11", river="r6", objective=objective)
        assert result(play(game, "river 0")) == (0, "best-total")

    def test_if_all_are_trapped_nobody_scores(self):
        game = smecka("b-9", "b12 b0", "r8 b0", river="b1", cards=ODD)
        assert result(play(game, "river 0")) == (None, "all-trapped")
        assert (wins(game), game.view(None).round) == ([0, 0, 0], 1)

    @pytest.mark.parametrize(("starter", "winner"), [(0, 0), (1, 2), (2, 2)])
    def test_a_tie_goes_to_the_earliest_in_the_rounds_order(self, starter, winner):
        game = smecka("b10", "b2 r2", "r10 r6", river="b6", starter=starter)
        assert result(play(game, "river 0")) == (winner, "tie-by-order")

    def test_a_tie_below_the_best_total_is_no_tie(self):
        assert result(play(smecka("b2", "r2 r6", "r10 b10", river="b6"), "river 0")) == (2, "best-total")

    def test_the_start_moves_on_all_cards_are_dealt_anew_and_the_objective_stays(self):
        game = smecka("b6", "b2 r2", "b10 r10", river="r3", starter=2)
        play(game, "river 0")
        view = game.view(None)
        assert (view.starter, view.to_act, view.objective, view.deck_size) == (0, (0,), "lone-wolf", 14)

    def test_three_rounds_win_the_game(self):
        game = smecka("b5", "", "", river="r5", wins=[2, 2, 0])
        assert play(game, "river 0")[-1] == GameOver((0,))
        assert (game.over, game.winners, wins(game), laid(game, 0)) == (True, (0,), [3, 2, 0], "b5 r5")


class TestPairs:
    @pytest.mark.parametrize(("players", "sides"), [(4, ((0, 2), (1, 3))), (6, ((0, 3), (1, 4), (2, 5)))])
    def test_partners_sit_opposite(self, players, sides):
        assert new_game("smecka", players, teams=True).sides == sides

    def test_a_round_is_judged_player_by_player_and_its_winner_scores_for_the_pair(self):
        game = smecka("b10", "b7 r8", "b1 r2", "r7 b8", river="r10", teams=True)
        assert result(play(game, "river 0")) == (0, "best-total")
        assert wins(game) == [1, 0, 1, 0]
        assert [player.hand[0].outward for player in game.view(None).seats] == [True, False, True, False]

    def test_partners_hearts_are_no_pairing(self):
        game = smecka("", "", "b5", "", river="r5", teams=True)
        play(game, "river 0")
        assert wins(game) == [0, 0, 0, 0]

    def test_a_partner_sees_no_more_than_an_opponent(self):
        game = smecka("", "", "", "", hands={2: "b2 r6"}, wins=[1, 0, 1, 0], teams=True)
        assert seen(game, 0, 2) == seen(game, 1, 2) == "b2 -"
        assert "r6" in map(name, game.view(0).unseen)

    def test_three_wins_take_the_game_for_both(self):
        game = smecka("b5", "", "", "", river="r5", wins=[2, 0, 2, 0], teams=True)
        play(game, "river 0")
        assert game.winners == (0, 2)


def test_the_trail_holds_the_moves_of_this_round_alone():
    game = smecka("b2", "b6 r6", "b10", hands={1: "r1 b11"}, river="b4 r2", deck="r10")
    play(game, "river 0", "claw 1 0", "take 1 1")
    assert [(each.seat, str(each.move), name(each.card)) for each in game.view(None).trail] == [
        (0, "river 0", "b4"),
        (0, "claw 1 0", "b6"),
        (1, "take 1 1", "b11"),
    ]
    play(game, "deck")
    assert (game.view(None).round, game.view(None).trail) == (1, ())
