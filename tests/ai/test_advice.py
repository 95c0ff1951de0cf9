"""`Opponent.explain`, and the truth of every claim that it or a review can make."""

import re
from collections import Counter
from itertools import chain, islice
from pathlib import Path

import numpy as np
import pytest

from brloh.ai import advice, load_opponent
from brloh.ai.advice import Advice, ranked_moves, reason_against, reason_for
from brloh.ai.games import SPECS
from brloh.ai.search import Ranking, Search
from brloh.ai.weights import shipped_network
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.table.core.presenter import Wording
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.chatbots.text.markup import plain
from brloh.engine import InvalidInput, new_game
from tests.support.ai import medved_claims, smecka_claims
from tests.support.ai.positions import games_in_play
from tests.support.engine.positions import MODES, medved, play, random_play, smecka
from tests.support.engine.twins import twin

CHECKERS = {"medved": medved_claims, "smecka": smecka_claims}
NO_CLAIMS = {
    "only-move",
    "search",
    "proved",  # test_endings.py checks it.
    "use",
    "best",
    "goal",
    "flip",
    "pool",
    "odds",
}  # or parts of other sentences
CHECKS_OF_EACH = 25


def rare_positions(name):
    """Those that random play seldom reaches."""
    if name == "smecka":
        yield smecka("b10", "r9 b2", "r10 b9", "b6 r2", river="r6", teams=True)
        game = smecka("b10", "r9", "b1", "b6", river="b4", teams=True)
        play(game, "river 0")
        yield game
        return
    game = medved("explorer knight digger digger digger", "", books={"digger": "pirate pirate"})
    play(game, "explorer digger", "pass")
    yield game
    play(game, "set digger")
    yield game
    yield medved("corsair corsair corsair edward", "", books={"corsair": "out out"})
    yield medved("knight corsair edward pipp", "", discards="digger")
    game = medved("explorer corsair corsair corsair crabson", "", books={"corsair": "out pirate"})
    play(game, "explorer corsair", "pass")
    yield game
    game = medved("pipp", "corsair corsair corsair", discards="edward", books={"knight": "out"})
    play(game, "pipp")
    yield game


def random_positions(name, games, every):
    modes = [mode for mode in MODES.values() if mode["name"] == name]
    for seed in range(games):
        for game in islice(random_play(modes[seed % len(modes)], seed), 0, 600, every):
            if not game.over:
                yield game


@pytest.mark.parametrize(("name", "games", "every"), [("medved", 9, 2), ("smecka", 16, 3)])
def test_every_claim_about_every_move_is_true(name, games, every):
    spec, checker, checked = SPECS[name], CHECKERS[name], Counter()
    for game in chain(rare_positions(name), random_positions(name, games, every)):
        view = game.view(seat := game.to_act[0])
        for move in view.moves:
            claims = (*spec.merits(view, move), *spec.drawbacks(view, move))
            claims = [claim for claim in claims if checked[claim.kind] < CHECKS_OF_EACH]
            trial = claims and checker.Trial(game, seat, move)
            for claim in claims:
                assert checker.CHECKS[claim.kind](trial, **claim.facts), (claim, move, view.to_dict())
                checked[claim.kind] += 1
                check_words(claim, view)
    assert set(checker.CHECKS) - set(checked) == set()


def check_words(claim, view):
    """The library and the chats say the same, and every language has all that its sentence needs."""
    names = tuple(f"seat {seat}" for seat in range(view.players))
    said = {
        language: plain(
            PRESENTERS[view.game].reason(claim.kind, claim.facts, Wording(catalogue(language), names))
        )
        for language in LANGUAGES
    }
    sentence = str(Advice(view.game, view.moves[0], 0.5, claim.kind, claim.facts))
    assert re.sub(r"\[.*?]", "", sentence).endswith(re.sub(r"\[.*?]", "", f": {said['en']}."))


@pytest.mark.parametrize("name", SPECS)
def test_every_sentence_has_a_check(name):
    sentences = (Path(advice.__file__).parent / "games" / name / "locales/en.ftl").read_text("utf-8")
    kinds = set(re.findall(rf"^{name}-reason-(\S+) =", sentences, re.MULTILINE))
    kinds = {
        kind for kind in kinds if not kind.startswith(("took", "clawed"))
    }  # test_partner.py checks those.
    assert kinds - NO_CLAIMS == set(CHECKERS[name].CHECKS)


def move(view, notation):
    return next(each for each in view.moves if str(each) == notation)


def test_the_reason_depends_on_what_the_move_is_compared_with():
    view = medved("corsair corsair corsair edward", "pipp", books={"corsair": "out out"}).view(0)
    opening = move(view, "set corsair")
    assert reason_for(view, opening, [move(view, "pass")]).kind == "no-pirates"
    assert reason_for(view, opening, [move(view, "edward corsair")]).kind == "saves-edward"
    assert reason_against(view, move(view, "edward knight"), opening).facts == {"percent": 33}
    assert reason_against(view, move(view, "pass"), opening) is None


def test_a_card_that_is_played_is_explained_by_what_it_does():
    view = medved("corsair explorer", "pipp", "warren knight").view(0)
    stealing = move(view, "corsair 1")
    assert reason_for(view, stealing, [other for other in view.moves if other != stealing]).kind == "steals"


def test_passing_up_a_certain_part_is_not_put_down_to_the_cards_kept():
    view = medved("corsair corsair corsair", "pipp", books={"corsair": "out out"}).view(0)
    assert reason_for(view, move(view, "pass"), [move(view, "set corsair")]).kind == "search"


def test_a_flip_that_hands_the_lead_to_the_leaders_partner_is_not_said_to_hurt_them():
    view = smecka("b6", "r1 b2", "r10", "b11 r6", river="b3", teams=True).view(0)
    kinds = {claim.kind for claim in SPECS["smecka"].merits(view, move(view, "river 0"))}
    assert not kinds & {"flips-leader", "flips-rival"}


def test_moves_that_nothing_tells_apart_get_no_invented_reason():
    view = smecka("", "", "", hands={1: "b2 r2"}).view(0)
    first, second = move(view, "take 1 0"), move(view, "take 1 1")
    assert reason_for(view, first, [second]).kind == "search"
    assert reason_for(view, first, []).kind == "only-move"


@pytest.mark.parametrize("level", ["random", "normal"])
def test_any_level_finds_a_win_and_says_why(level):
    game = smecka("b10", "r9 r8", "b1 b2", river="b6 r10", wins=2)
    found = load_opponent(level, 1).explain(game.view(0))
    assert (str(found.move), found.chance, found.reason) == ("river 1", 1, "wins-round")
    assert found.facts == {"total": 20, "objective": "wolf-pack"}
    assert str(found) == (
        "Play 'river 1' (100% to win): it ends the round, and your 20 is the highest total that counts."
    )


@pytest.mark.parametrize("name", SPECS)
def test_twins_get_the_same_advice(name):
    for number, game in enumerate(games_in_play(name, 3, every=11, count=3)):
        seat = game.to_act[0]
        views = game.view(seat), twin(game, seat, number).view(seat)
        first, second = (load_opponent("normal", number).explain(view) for view in views)
        assert first == second and first.move in views[0].moves


def test_a_view_without_a_move_is_refused():
    game = new_game("medved", seed=1, first_seat=0)
    for view in (game.view(1), game.view(None), game):
        with pytest.raises(InvalidInput, match="view"):
            load_opponent("normal").explain(view)


@pytest.mark.parametrize("name", SPECS)
def test_a_hint_is_explained_against_its_runner_up(name):
    for number, game in enumerate(games_in_play(name, 3, every=7, count=8)):
        view = game.view(game.to_act[0])
        found = load_opponent("normal", number).explain(view)
        if found.runner_up and found.reason != "search":
            ours, theirs = (list(SPECS[name].merits(view, each)) for each in (found.move, found.runner_up))
            why = next(each for each in ours if (each.kind, each.facts) == (found.reason, found.facts))
            assert all(each.strength < why.strength for each in theirs if each.topic == why.topic)


@pytest.mark.parametrize("name", SPECS)
def test_no_fact_speaks_both_for_a_move_and_against_it(name):
    two_sided, objections = SPECS[name].two_sided, 0
    for game in random_positions(name, 2, 9):
        view = game.view(game.to_act[0])
        for one in view.moves:
            if any(each.kind in two_sided for each in SPECS[name].merits(view, one)):
                others = [other for other in view.moves if other != one]
                praised = {
                    kind for o in others for kind in two_sided.get(reason_for(view, one, [o]).kind, ())
                }
                against = {why.kind for other in others if (why := reason_against(view, one, other))}
                assert not praised & against
                objections += len(against)
    assert objections


def test_a_card_that_is_both_given_and_kept_is_counted():
    game = medved("suppino", "knight knight pipp", parts={1: "knight"})
    play(game, "suppino")
    view = game.view(1)
    claims = list(SPECS["medved"].merits(view, move(view, "offer knight")))
    assert {"card": "knight", "held": 2} in [each.facts for each in claims if each.kind == "has-another"]
    assert "keeps-knight" not in {each.kind for each in claims}


@pytest.mark.parametrize(
    ("gain", "noise", "is_close"), [(0.005, 0, True), (0.02, 0.3, True), (0.05, 0.1, False)]
)
def test_a_close_call_is_said_to_be_one(monkeypatch, gain, noise, is_close):
    def outcomes(network, knowledge, actions, deals, rng):
        return np.stack([np.full(deals, 0.5), 0.5 - gain + noise * (-1) ** np.arange(deals)], axis=1)

    monkeypatch.setattr(advice, "outcomes", outcomes)
    found = load_opponent("normal", 1).explain(smecka("", "", "", river="b10 r2").view(0))
    assert found.is_close == is_close
    assert (f"to win, a close call with '{found.runner_up}'):" in str(found)) == is_close


def test_of_equal_moves_the_simplest_is_advised(monkeypatch):
    view = smecka("", "", "", river="b10 r2").view(0)
    actions = np.array([view.actions[view.moves.index(move(view, each))] for each in ("deck", "river 0")])
    for gap, advised in ((0.001, "river 0"), (0.02, "deck")):
        ranking = Ranking(actions, np.array([0.5, 0.5 - gap]), [])
        monkeypatch.setattr(Search, "rankings", lambda self, decisions, ranking=ranking: iter([ranking]))
        assert str(ranked_moves(shipped_network("smecka"), view, None)[0]) == advised


def test_no_single_bear_is_promised_while_edward_is_still_owed_more():
    game = medved("edward corsair knight digger digger", "")
    play(game, "edward explorer")
    view = game.view(0)
    kinds = {each.kind for one in view.moves for each in SPECS["medved"].merits(view, one)}
    assert kinds and not kinds & {"keeps-card", "keeps-bear"}


def test_a_certain_part_names_both_knights_that_it_needs():
    view = medved("explorer explorer explorer knight knight", "").view(0)
    why = reason_for(view, move(view, "set explorer"), [move(view, "pass")])
    assert (why.kind, why.facts) == ("knight-covers", {"knights": 2, "percent": 100})


def test_the_chance_of_winning_is_never_below_the_odds_of_the_last_part(monkeypatch):
    view = medved("explorer explorer explorer knight", "", parts={0: "corsair knight digger"}).view(0)
    monkeypatch.setattr(advice, "ranked_moves", lambda *_: [move(view, "set explorer")])
    monkeypatch.setattr(advice, "outcomes", lambda *_: np.full((9, 1), 0.9))
    assert load_opponent("normal").explain(view).chance == pytest.approx(14 / 15)


@pytest.mark.parametrize(("rivals_card", "leads"), [("b5", True), ("b10", False)])
def test_a_total_that_one_card_beats_is_not_called_a_lead(rivals_card, leads):
    view = smecka("b2", "r1 r2", rivals_card, river="b6 r10").view(0)
    assert ("leads" in {each.kind for each in SPECS["smecka"].merits(view, move(view, "river 0"))}) == leads
