"""Deals and styles, weighed by what the others chose or kept."""

import numpy as np
import pytest

from brloh.ai import load_opponent, styles
from brloh.ai.beliefs import likely_deals
from brloh.ai.players import Random
from brloh.ai.tables import Tables
from brloh.ai.weights import shipped_network
from brloh.engine import Deck, Game, load_deck, new_game
from brloh.engine.medved.state import Card
from brloh.engine.options import checked_options
from brloh.engine.smecka.deck import Colour, ForestCard, Symbol
from brloh.engine.smecka.state import CARDS, ROUND_MOVES
from tests.support.ai.positions import awaited_view, games_in_play
from tests.support.engine.positions import ODD_DECK, medved, play, smecka

ALL_CLAWS = Deck(tuple(ForestCard(Colour.RED, n, (Symbol.SEASON, Symbol.CLAW)) for n in range(CARDS)))
DECKS = {"house": load_deck(), "odd": load_deck(ODD_DECK), "all claws": ALL_CLAWS}


def dealt(players, deck, games, rng):
    return Tables.dealt(checked_options("smecka", players, False, None, deck, 0), games, rng)


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
@pytest.mark.parametrize("players", [3, 6])
def test_rewinding_gives_back_the_deal(players, deck):
    rng = np.random.default_rng(0)
    tables = dealt(players, deck, 200, rng)
    deals = tables.copies(np.arange(200))
    while len(rows := np.flatnonzero(tables.public["round"] == 0)):
        rewound = tables.copies(rows)
        for state in rewound.states:  # A sampled game has no trace of the cards that were drawn.
            state["stock"][state["public"]["stock_size"] : deals.public["stock_size"][0]] = 0
        rewound.spec.kernels.rewind(rewound.states)
        for part in ("public", "hands", "stock"):
            assert (rewound.states[part] == deals.states[part][rows]).all()
        decisions = tables.decisions(rows)
        tables.step(decisions, Random(rng).act(decisions))


def test_the_longest_round_fits_in_the_trail_and_can_be_weighed():
    def prolonging(view):
        """Each Claw takes a laid card, and the deck is drawn last."""
        moves = [move for move in view.moves if move.seat is not None or move.verb == "river"]
        return moves[0] if moves else view.moves[-1]

    game, longest = new_game("smecka", 6, deck=ALL_CLAWS, seed=0), None
    while (view := awaited_view(game)).round == 0:
        longest = view
        game.play(view.seat, prolonging(view))
    assert ROUND_MOVES - 4 < len(longest.trail) < ROUND_MOVES
    assert load_opponent("hard", seed=0).choose(longest) in longest.moves


@pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)
def test_every_likely_deal_gives_the_same_view(deck):
    rng = np.random.default_rng(0)
    for game in games_in_play("smecka", 5, deck=deck, every=3):
        for seat in (None, game.to_act[0]):
            deals = likely_deals(shipped_network("smecka"), game.view(seat).knowledge, 4, rng).tables
            assert [Game.from_state("smecka", state).view(seat) for state in deals.states] == [
                game.view(seat)
            ] * 4


def test_whoever_could_have_paired_and_drew_blind_is_believed_to_hold_no_heart():
    game = smecka("", "", "", hands={0: "b2 r2", 1: "b6 r6", 2: "b10 r10"}, river="b5 b1", deck="r1 b11 r11")
    play(game, "river 0", "deck", "deck", "deck")
    view, hearts = game.view(1), load_deck().faces["heart"]
    deals = likely_deals(shipped_network("smecka"), view.knowledge, 300, np.random.default_rng(0))
    likely = hearts[deals.tables.states["hands"][:, 0]].any(axis=1).mean()
    even = np.mean([hearts[view.sample(seed).state["hands"][0]].any() for seed in range(300)])
    assert likely < 0.15 < 0.3 < even


def test_every_likely_deal_of_medved_gives_the_same_view():
    rng = np.random.default_rng(0)
    for game in games_in_play("medved", 3, count=30):
        for seat in (None, game.to_act[0]):
            view = game.view(seat)
            deals = likely_deals(shipped_network("medved"), view.knowledge, 4, rng).tables
            assert all(Game.from_state("medved", state).view(seat) == view for state in deals.states)


def test_a_medved_rival_is_believed_to_have_kept_edward_and_played_suppino():
    view = medved("corsair", "knight digger crabson explorer").view(0)
    deals = likely_deals(shipped_network("medved"), view.knowledge, 600, np.random.default_rng(0))
    likely = deals.tables.states["hands"][:, 1, 1].mean(axis=0)
    even = np.mean([view.sample(seed).state["hands"][1, 1] for seed in range(600)], axis=0)
    assert likely[Card.EDWARD] > 1.3 * even[Card.EDWARD]
    assert likely[Card.SUPPINO] < 0.6 * even[Card.SUPPINO]


def share_believed_scripted(rivals):
    """By seat 0 of six, at its last decision of the first round."""
    rng, shares = np.random.default_rng(0), []
    for seed in range(20):
        game, player, last = new_game("smecka", 6, seed=seed, first_seat=1), load_opponent(rivals, seed), None
        while (view := awaited_view(game)).round == 0:
            last = view if view.seat == 0 else last
            game.play(view.seat, player.choose(view))
        if last:
            drawn = likely_deals(shipped_network("smecka"), last.knowledge, 50, rng).styles
            assert (drawn[:, 0] == styles.POLICY).all()
            shares.append((drawn[:, 1] == styles.SCRIPTED).mean())
    return np.mean(shares)


def test_the_rivals_moves_show_their_style():
    assert share_believed_scripted("normal") < 0.15 < 0.4 < share_believed_scripted("scripted")
