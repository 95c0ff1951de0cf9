"""Change what a seat cannot know, and nothing that the engine gives that seat changes."""

import dataclasses
import random
from collections import Counter

import pytest

from brloh.engine import GAMES, Event, IllegalMove, new_game
from brloh.engine.medved import events as medved_events
from brloh.engine.medved.names import Card
from brloh.engine.smecka import events as smecka_events
from tests.support.engine.positions import (
    MODES,
    ODD_DECK,
    every_mode,
    medved,
    name,
    play,
    random_play,
    smecka,
)
from tests.support.engine.twins import twin


def all_it_gets(game, seat, probe):
    view = game.view(seat)
    return (
        view.knowledge.tobytes(),
        view.to_dict(),
        view.public_moves,
        view.sample(seed=1).state.tobytes(),
        game.events(seat, max(0, game.moves_played - 6) or None),
        None if seat is None or probe in view.moves else refused(game, seat, probe).args,
    )


def refused(game, seat, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(seat, move)
    return caught.value


def leaks(mode, seed):
    """The moves of a random game at which some audience can tell the game from its twin."""
    rng, moves = random.Random(seed), list(GAMES[mode["name"]].rules.notation.values())
    for game in random_play(mode, seed):
        if game.moves_played > 250:
            return
        audiences = [None, *range(game.players)]
        rare = game.view(None).phase not in ("play", "discard", "take")
        for seat in audiences if rare else rng.sample(audiences, 1 if game.name == "medved" else 3):
            probe, other = rng.choice(moves), twin(game, seat, rng.getrandbits(32))
            if all_it_gets(game, seat, probe) != all_it_gets(other, seat, probe):
                yield game.moves_played


@every_mode
def test_a_seat_cannot_tell_a_game_from_its_twin(mode):
    assert list(leaks(mode, seed=5)) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_twin_really_differs_for_the_others(game):
    original = new_game(game, 4, seed=1)
    other = twin(original, 0, seed=1)
    for seat in (1, 2, 3):
        assert len({twin(original, 0, seed).view(seat) for seed in range(10)}) > 5
    assert other.open_events() != original.open_events() and other.commitment() != original.commitment()


PLANTED = {
    "medved-hand": ("medved-3", "hands", lambda state: state["hands"][1, 1, 2]),
    "medved-others-memory": (
        "medved-3",
        "hands",
        lambda state: state["hands"][1, 2].sum() - state["public"]["shown"][2].sum(),
    ),
    "medved-deck": ("medved-3", "books", lambda state: state["deck"][state["public"]["deck_size"] - 1] % 2),
    "medved-book": ("medved-3", "books", lambda state: state["books"][3, 0]),
    "medved-offer": ("medved-3", "offers", lambda state: state["offers"].max()),
    "smecka-hand": ("smecka-4-pairs", "backs", lambda state: state["hands"][2, 0] % 2),
    "smecka-stock": ("smecka-3", "top_back", lambda state: state["stock"][0] % 2),
    "smecka-generator": ("smecka-3", "top_back", lambda state: state["rng"][0] % 2),
}


@pytest.mark.parametrize(("mode", "field", "secret"), PLANTED.values(), ids=PLANTED)
def test_a_leak_planted_in_a_view_is_caught(mode, field, secret, monkeypatch):
    info = GAMES[MODES[mode]["name"]]
    honest = info.rules

    def leaky(state, seat, known):
        honest.conceal(state, seat, known)
        if field == "top_back":
            known[field] = secret(state)
        elif field == "books":
            known[field][0, 5] = secret(state) % 2
        else:  # into the row of a seat that nobody has
            known[field][-1] = secret(state)

    # `sample` would fail on the knowledge that the leak has corrupted.
    monkeypatch.setitem(vars(info), "rules", dataclasses.replace(honest, conceal=leaky))
    monkeypatch.setattr("brloh.engine.View.sample", lambda view, seed: new_game(view.game, seed=seed))
    assert next(leaks(MODES[mode], seed=5), None) is not None


@pytest.mark.parametrize(
    ("mode", "event"),
    [
        *(
            ("medved-3", getattr(medved_events, name))
            for name in ("Dealt", "Drew", "PlayedCorsair", "PlayedExplorer", "Offered", "Kept")
        ),
        ("smecka-3", smecka_events.Dealt),
    ],
)
def test_a_leak_planted_in_an_event_is_caught(mode, event, monkeypatch):
    monkeypatch.setattr(event, "seen_by", Event.seen_by)
    assert next(leaks(MODES[mode], seed=5), None) is not None


def test_a_reason_that_is_not_private_is_the_same_whatever_the_hand():
    moves = GAMES["medved"].rules.notation.values()
    public = 0
    for game in random_play(MODES["medved-3"], seed=6):
        if game.moves_played > 60:
            break
        seat, other = game.to_act[0], twin(game, None, game.moves_played)
        for move in set(moves) - set(game.view(seat).moves):
            if not (error := refused(game, seat, move)).private:
                public += 1
                again = refused(other, seat, move)
                assert (again.reason, again.details) == (error.reason, error.details)
    assert public > 1000


class TestSample:
    @every_mode
    def test_it_gives_the_same_view(self, mode):
        for game in random_play(mode, seed=7):
            for seat in (None, *range(game.players)):
                view = game.view(seat)
                assert (
                    view.sample(seed=game.moves_played).view(seat).knowledge.tobytes()
                    == view.knowledge.tobytes()
                )

    def test_a_seed_fixes_it_and_it_has_no_record(self):
        view = new_game("smecka", seed=1).view(0)
        assert view.sample(seed=3).state == view.sample(seed=3).state != view.sample(seed=4).state
        with pytest.raises(ValueError, match="no record"):
            view.sample().record()

    def test_in_medved_it_keeps_known_cards_and_books_and_varies_the_rest(self):
        game = medved("explorer", "pipp knight", books={"knight": "part pirate pirate"}, deck="digger")
        play(game, "explorer knight", "pipp")  # Seat 1 takes the Explorer in the open.
        samples = [game.view(0).sample(seed) for seed in range(600)]
        hands = [sampled.view(1).hand for sampled in samples]
        assert all("explorer" in hand for hand in hands)
        assert {card for hand in hands for card in hand} == set(Card)
        assert {tuple(sampled.state["books"][2]) for sampled in samples} == {(0, 1, 1, 0, 0, 0)}
        assert 160 < sum(int(sampled.state["books"][0, 0]) for sampled in samples) < 240
        assert len({sampled.state["deck"].tobytes() for sampled in samples}) == 600

    def test_a_pending_defend_implies_a_knight(self):
        game = medved("digger digger digger knight", "", books={"digger": "pirate"})
        play(game, "set digger")
        assert {game.view(1).sample(seed).view(0).hand for seed in range(30)} == {("knight",)}

    def test_a_pending_pay_implies_bears(self):
        game = medved("edward digger knight corsair", "")
        play(game, "edward explorer", "pay digger")
        hands = {game.view(1).sample(seed).view(0).hand for seed in range(200)}
        assert {card for hand in hands for card in hand} == {"corsair", "explorer", "knight", "digger"}

    def test_secret_offers_vary(self):
        game = medved("suppino", "pipp", "knight")
        play(game, "suppino", "offer pipp", "offer knight")
        offers = [game.view(1).sample(seed).view(0).offers for seed in range(50)]
        assert {mine.card for mine, _ in offers} == {"pipp"} and len(
            {theirs.card for _, theirs in offers}
        ) > 4

    def test_in_smecka_every_unseen_card_is_equally_likely_in_an_unseen_slot(self):
        game = smecka("b2", "", "", hands={0: "b6 r6", 1: "b10 r10"}, river="r2", wins=[0, 1, 0])
        hands = [game.view(0).sample(seed).state["hands"][1].tolist() for seed in range(8500)]
        cards = game.view(0).deck.cards
        assert {name(cards[seen]) for seen, _ in hands} == {"b10"}
        counts = Counter(cards[hidden] for _, hidden in hands)
        assert set(counts) == set(game.view(0).unseen) and len(counts) == 17
        assert min(counts.values()) > 410 and max(counts.values()) < 590

    def test_coloured_backs_narrow_it(self):
        view = new_game("smecka", 3, seed=1, deck=ODD_DECK).view(0)
        cards = {view.sample(seed).view(1).seats[1].hand[0].card for seed in range(200)}
        assert cards == {card for card in view.unseen if card.colour == view.seats[1].hand[0].back}
