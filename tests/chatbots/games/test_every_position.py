"""What holds in every position of seeded random games, in each mode and language."""

import json
import re

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.table.core.presenter import Presenter
from brloh.chatbots.text.catalogue import LANGUAGES
from brloh.chatbots.text.markup import plain
from brloh.engine import GAMES, IllegalMove, Reason
from tests.support.engine.twins import twin
from tests.support.games.tables import MODES, labels, options, positions, wording

every_mode = pytest.mark.parametrize("mode", MODES)
every_language = pytest.mark.parametrize("language", LANGUAGES)


def set_up(mode, language="en"):
    return PRESENTERS[MODES[mode]["name"]], wording(language, MODES[mode]["players"])


def shown_width(text):
    return len(re.sub("[\ufe0f\u2068\u2069]", "", text))


def all_read_by(seat, game, events, presenter, words):
    view = game.view(seat)
    texts = [presenter.board(view, words), presenter.question(view, words, "Who")]
    texts += presenter.news(events, words, seat)
    if seat is None:
        public = [event.seen_by(None) for event in events]
        texts += [
            words.say(key) for each in range(game.players) for key in presenter.tips(view, public, each)
        ]
    else:
        texts += [presenter.hand(view, words), presenter.peek(view, words)]
        texts += presenter.secrets(events, words, seat)
    menu = presenter.open_menu(view, words) if seat is None else presenter.menu(view, words)
    return texts + [text for option in options(menu) for text in (option.label, option.caption)]


def as_typed(move):
    """Numbers count from 1."""
    return re.sub(r"\d", lambda digit: str(int(digit[0]) + 1), str(move))


@pytest.mark.parametrize("name", GAMES)
def test_each_game_has_a_whole_presenter(name):
    assert {method for method in vars(Presenter) if method[0] != "_"} <= set(dir(PRESENTERS[name]))


@every_mode
@every_language
def test_everything_can_be_said_and_fits(mode, language):
    presenter, words = set_up(mode, language)
    for number, (game, events) in enumerate(positions(mode)):
        seat = number % game.players
        for reader in {seat if number % 3 else None, *game.to_act}:
            text = plain("\n".join(all_read_by(reader, game, events, presenter, words)))
            assert not re.search(r"🏆|None|[{}<>$]|\w  \w| \.", text)
        hand, peek = presenter.hand(game.view(seat), words), presenter.peek(game.view(seat), words)
        assert 0 < len(hand) < 700
        assert peek and peek == plain(peek)
        assert game.name == "medved" or len(peek.encode("utf-16-le")) // 2 <= 200
        assert PRESENTERS[game.name].open_cards(list(map(game.view, range(game.players))), words)


@every_mode
@every_language
def test_each_legal_move_has_one_option_and_can_be_typed(mode, language):
    presenter, words = set_up(mode, language)
    for game, _ in positions(mode):
        for view in map(game.view, game.to_act):
            menu = presenter.menu(view, words)
            assert sorted(option.move for option in options(menu)) == sorted(map(str, view.moves))
            assert all(len(row) <= 2 for row in menu)
            assert game.name == "medved" or len(options(menu)) <= 20
            for option in options(menu):
                assert shown_width(option.label) <= (34 if mode == "odd-deck" else 28)
                assert option.label + option.caption == plain(option.label + option.caption)
                assert presenter.parse(as_typed(option.move), view, words) == option.move
            assert presenter.describe(option.move, view, words) == option.caption


@every_mode
def test_the_open_menu_covers_every_legal_move(mode):
    presenter, words = set_up(mode)
    for game, _ in positions(mode)[:-1]:
        menu = presenter.open_menu(game.view(None), words)
        offered = [option.move for option in options(menu)]
        legal = [str(move) for seat in game.to_act for move in game.view(seat).moves]
        assert len(set(offered)) == len(offered)
        assert all(0 < len(row) <= 8 for row in labels(menu))
        if presenter.has_secret_menu(game.view(None)):
            assert set(legal) <= set(offered)
        else:
            assert offered == [
                option.move for option in options(presenter.menu(game.view(game.to_act[0]), words))
            ]
        if game.view(None).phase == "play":
            assert {"pay corsair", "pay explorer", "pay knight", "pay digger"} <= set(offered)


@every_mode
def test_nothing_depends_on_a_card_hidden_from_its_reader(mode):
    presenter, words = set_up(mode)
    for number, (game, _) in list(enumerate(positions(mode)))[::5]:
        for reader in (None, number % game.players):
            since = max(game.moves_played - 6, 0) or None
            texts = [
                all_read_by(reader, each, each.open_events(since), presenter, words)
                for each in (game, twin(game, reader, number))
            ]
            assert texts[0] == texts[1]


@pytest.mark.parametrize("mode", ["medved-3", "pairs-4"])
def test_a_scene_is_json(mode):
    presenter, words = set_up(mode)
    game, _ = positions(mode)[10]
    scene = presenter.scene(game.view(0), game.events(0, 9), words)
    assert scene and json.loads(json.dumps(scene))


@every_language
def test_every_refusal_that_play_meets_is_one_sentence(language):
    met = set()
    for mode in ("medved-2", "medved-3", "smecka-5"):
        presenter, words = set_up(mode, language)
        for game, _ in [*positions(mode)[::4], positions(mode)[-1]]:
            seat = next(iter(game.to_act), 0)
            view = game.view(seat)
            wrong = {"dance", *GAMES[game.name].rules.notation} - set(map(str, view.moves))
            for mover, move in [*((seat, move) for move in wrong), (game.players, "deck")]:
                with pytest.raises(IllegalMove) as refused:
                    game.play(mover, move)
                assert presenter.refusal(refused.value, view, words).endswith(".")
                met.add(refused.value.reason)
    assert len(met) >= 15


@every_language
@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_a_sentence(reason, language):
    modes = [mode for mode in ("medved-3", "smecka-3") if f"{mode[:-2]}-refusal-{reason}" in wording().say]
    assert modes
    for mode in modes:
        presenter, words = set_up(mode, language)
        details = {"move": "set knight", "card": "knight", "held": 1, "seat": 1, "phase": "play"}
        error = IllegalMove("", reason, details if mode == "medved-3" else {})
        assert presenter.refusal(error, positions(mode)[0][0].view(0), words).endswith(".")
