import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pytest
from PIL import Image

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import PRESENTERS, draw
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.chatbots.text.markup import bold
from brloh.engine import new_game
from tests.support.engine.twins import twin
from tests.support.games.scenes import MODES, SIZE_LIMIT, extreme_deck, positions, scene_of


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_every_mode_draws_from_deal_to_result_within_the_size_limit(mode):
    games = [game.copy() for game in positions(*mode)]
    for index, game in enumerate((games[0], games[len(games) // 2], games[-2], games[-1])):
        stored = scene_of(game, (None, 0, 1, None)[index], LANGUAGES[index % len(LANGUAGES)])
        assert json.loads(json.dumps(stored.data)) == stored.data
        png = draw(stored)
        assert len(png) <= SIZE_LIMIT
        assert Image.open(io.BytesIO(png)).format == "PNG"


@pytest.mark.parametrize(
    ("mode", "deck"),
    [(("medved", 4), None), (("smecka", 4, True), None), (("smecka", 5), extreme_deck())],
    ids=["medved", "pairs", "coloured backs"],
)
def test_a_picture_stays_the_same_when_what_its_audience_cannot_know_changes(mode, deck):
    for step, game in enumerate(positions(*mode, deck=deck)):
        audience = (None, *range(game.players))[step % (game.players + 1)]
        ours, theirs = scene_of(game, audience), scene_of(twin(game, audience, step), audience)
        assert ours == theirs
        if step in (0, 11, 23, 37):
            assert draw(ours) == draw(theirs)


@pytest.mark.parametrize("name", ["medved", "smecka"])
def test_the_secrecy_check_would_notice_a_seat_s_view_shown_to_spectators(name):
    game = new_game(name, 3, seed=1)
    assert draw(scene_of(game, 0)) != draw(scene_of(twin(game, None), 0))


@pytest.mark.parametrize("mode", [("medved", 4), ("smecka", 4)], ids=str)
def test_open_events_would_leak_nothing_either(mode):
    for game in positions(*mode):
        assert scene_of(game, None, open_events=True) == scene_of(game, None)


def test_threads_draw_what_one_thread_draws():
    scenes = [scene_of(new_game(name, 4, seed=9), seat) for name in ("medved", "smecka") for seat in (0, 1)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(draw, scenes)) == list(map(draw, scenes))


def test_an_unknown_kind_is_refused_by_name():
    with pytest.raises(ValueError, match="'canvas'; use one of medved, smecka, chances"):
        draw(Scene("canvas", "en", {}))


def test_scenes_need_no_pillow():
    check = "import sys, brloh.chatbots.games; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0


def test_a_scene_holds_names_without_markup():
    assert scene_of(new_game("medved", seed=1), None, names=[bold("A"), "B"]).data["names"] == ["A", "B"]


@pytest.mark.parametrize("name", PRESENTERS)
def test_a_long_name_covers_no_card(name):
    picture = import_module(f"brloh.chatbots.games.{name}.picture")
    game = new_game(name, 4, seed=1)
    cards = []
    for names in (["A", "B", "C", "D"], ["W" * 99, "🤖 " + "Ž" * 99, "m" * 99, "— " * 40 + "x"]):
        image = picture.draw(scene_of(game, None, names=names).data, catalogue("en")).image
        cards.append(image.crop((290, 92, image.width, image.height)).tobytes())
    assert cards[0] == cards[1]
