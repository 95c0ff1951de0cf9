"""What holds in every game and mode, over seeded random play."""

import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from brloh.engine import GAMES, Game, GameOver, IllegalMove, new_game
from brloh.engine.layout import NONE
from brloh.engine.medved import state as medved
from tests.support.engine.positions import every_mode, random_move, random_play


def check_medved(state):
    table, hands = state["public"], state["hands"]
    own = np.array([hands[seat, seat] for seat in range(4)])
    pile = table["discards"][: table["discard_size"]].tolist()
    on_table = {medved.Phase.PAY: "EDWARD", medved.Phase.OFFER: "SUPPINO", medved.Phase.KEEP: "SUPPINO"}
    cards = Counter([*state["deck"][: table["deck_size"]].tolist(), *pile, *state["offers"].tolist()])
    if table["phase"] in on_table:
        cards[medved.Card[on_table[table["phase"]]]] += 1
    assert [cards[kind] + own[:, kind].sum() for kind in range(9)] == list(medved.COPIES)
    assert table["discarded"].tolist() == [pile.count(kind) for kind in range(9)]
    assert (own.sum(axis=1) == table["hand_size"]).all()
    assert ((state["books"] == medved.Page.PART).sum(axis=1) + table["parts"].sum(axis=0) == 4).all()
    assert ((state["books"] == medved.Page.PIRATE).sum(axis=1) + table["pirates_out"] == 2).all()
    assert ((state["books"] != NONE).sum(axis=1) == table["book_size"]).all()
    memories = hands[: table["players"]]
    assert (table["shown"] >= 0).all() and (table["shown"] <= memories).all() and (memories <= own).all()


def check_smecka(state):
    table = state["public"]
    piles = (
        state["hands"],
        table["laid"],
        table["river"],
        table["clawed"],
        state["stock"][: table["stock_size"]],
    )
    assert sorted(card for pile in piles for card in pile.flat if card != NONE) == list(range(22))


CHECKS = {"medved": check_medved, "smecka": check_smecka}


def seeds(mode, medved, smecka):
    """A random game of Medvěd is ten times as long."""
    return range(medved if mode["name"] == "medved" else smecka)


@every_mode
def test_cards_are_conserved_memory_is_true_and_the_game_ends(mode):
    for seed in seeds(mode, 5, 25):
        for game in random_play(mode, seed):
            CHECKS[game.name](game.state)
            assert game.moves_played < 5000
        assert game.winners in (*game.sides, ())
        assert game.events(None)[-1] == GameOver(game.winners)


@every_mode
def test_a_sampled_game_is_whole_and_plays_on(mode):
    rng = random.Random(0)
    for game in random_play(mode, 0):
        sampled = game.view(rng.choice([None, *range(game.players)])).sample(seed=game.moves_played)
        for _ in range(3):
            CHECKS[game.name](sampled.state)
            if not sampled.over:
                sampled.play(*random_move(sampled, rng))


@every_mode
def test_exactly_the_listed_moves_are_legal_and_an_illegal_one_changes_nothing(mode):
    notation = GAMES[mode["name"]].rules.notation
    for game in random_play(mode, 1):
        if game.name == "medved" and game.moves_played % 8 and game.view(None).phase in ("play", "discard"):
            continue
        before = game.state.tobytes(), game.moves_played
        assert [seat for seat in range(game.players) if game.view(seat).moves] == sorted(game.to_act)
        for seat in {*game.to_act, game.moves_played % game.players}:
            allowed = [str(move) for move in game.view(seat).moves]
            assert len(set(allowed)) == len(allowed)
            for text in allowed:
                assert game.copy().play(seat, text)
            for text in notation.keys() - allowed:
                with pytest.raises(IllegalMove):
                    game.play(seat, text)
        assert (game.state.tobytes(), game.moves_played) == before


@every_mode
def test_a_record_replays_exactly(mode):
    for seed in seeds(mode, 2, 5):
        *_, game = random_play(mode, seed)
        replayed = Game.from_record(json.loads(json.dumps(game.record())))
        assert replayed.state.tobytes() == game.state.tobytes()
        assert (replayed.record(), replayed.open_events()) == (game.record(), game.open_events())
        assert replayed.commitment() == game.commitment()


@every_mode
def test_the_history_gives_back_the_events_of_each_move(mode):
    game, rng = new_game(**mode, seed=2), random.Random(2)
    deal, moves = game.open_events(), []
    while not game.over:
        moves.append(game.play(*random_move(game, rng)))
    for seat in (None, 0):
        assert game.events(seat) == [event.seen_by(seat) for move in [deal, *moves] for event in move]
        for since in (0, 7, len(moves), len(moves) + 1):
            assert game.events(seat, since) == [
                event.seen_by(seat) for move in moves[since:] for event in move
            ]
    assert json.dumps([event.to_dict() for event in game.open_events()])


@every_mode
@pytest.mark.parametrize(
    "clone", [Game.copy, lambda game: pickle.loads(pickle.dumps(game))], ids=["copy", "pickle"]
)
def test_a_copy_is_independent_and_has_the_same_future(mode, clone):
    game, rng = new_game(**mode, seed=3), random.Random(3)
    view, before, other = game.view(0), game.view(0).to_dict(), clone(game)
    played = [(move := random_move(game, rng), game.play(*move)) for _ in range(15)]
    assert other.moves_played == 0 and other.view(0).to_dict() == before == view.to_dict()
    assert [(move, other.play(*move)) for move, _ in played] == played


@every_mode
def test_dealing_into_a_used_state_leaves_nothing_of_the_last_game(mode):
    fresh, rules = new_game(**mode, seed=9), GAMES[mode["name"]].rules
    for game in random_play(mode, 4):
        state = game.state
        state["rng"] = rules.blank_state(9)["rng"][0]
        rules.start(state, game.players, game.teams, NONE)
        assert Game.from_state(game.name, state).view(0).knowledge == fresh.view(0).knowledge
