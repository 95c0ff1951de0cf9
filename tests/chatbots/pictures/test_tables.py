import io
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from PIL import Image

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.pictures import draw, scene
from brloh.chatbots.text.catalogue import LANGUAGES
from brloh.engine import new_game
from brloh.engine.medved.names import Card
from tests.support.engine.twins import twin
from tests.support.games.positions import MODES, NAMES, SIZE_LIMIT, positions, scene_of, wild_deck


def first(mode, wanted, audience=None, **options):
    """The first scene of the seeded games whose data is as wanted."""
    games = (game for seed in range(20) for game in positions(*mode, seed=seed, **options))
    return next(found for game in games if wanted((found := scene_of(game, audience)).data))


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_every_mode_draws_from_deal_to_result_within_the_size_limit(mode):
    games = [game.copy() for game in positions(*mode)]
    for index, game in enumerate((games[0], games[len(games) // 2], games[-2], games[-1])):
        stored = scene_of(game, (None, 0, 1, None)[index], LANGUAGES[index % len(LANGUAGES)])
        assert json.loads(json.dumps(stored.data)) == stored.data
        png = draw(stored)
        assert len(png) <= SIZE_LIMIT
        assert Image.open(io.BytesIO(png)).format == "PNG"


def test_a_draw_and_the_fullest_hand_are_drawn():
    table = scene_of(new_game("medved", 4, seed=1), 0, "cs")
    full = {"size": 27, "known": [str(card) for card in Card] * 3, "parts": ["corsair", "knight", "digger"]}
    assert len(draw(replace(table, data=table.data | {"to_act": [], "seats": [full] * 4}))) <= SIZE_LIMIT


def test_any_deck_draws():
    crowded = first(("smecka", 6, True), lambda data: len(data["clawed"]) > 2, 0, deck=wild_deck())
    assert crowded.data["deck_top"]["colour"] in ("blue", "red")
    assert len(draw(crowded)) <= SIZE_LIMIT


def test_every_kind_of_last_move_in_medved_is_drawn_in_its_own_way():
    rows = {}
    for seed in range(6):
        for game in positions("medved", 4, seed=seed):
            if last := scene_of(game, None, recent=1).data["last"]:
                kind = last["signs"][0]
                rows.setdefault("set" if kind.startswith("set") else kind, last | {"seat": 0})
    assert len(rows) == 9 + 1 + 3  # the cards, a set; and a pass, a discard and a hand given up
    table = scene_of(new_game("medved", 4, seed=1), None)
    assert len({draw(replace(table, data=table.data | {"last": last})) for last in rows.values()}) == len(
        rows
    )


def test_the_last_move_in_smecka_is_marked_where_it_began_and_ended():
    game = new_game("smecka", 3, seed=1, first_seat=0)
    game.play(0, "take 2 1")
    marked = scene_of(game, None)
    assert marked.data["last"].items() >= {"seat": 0, "from": ["hand", 2, 1], "to": ["laid", 0, 0]}.items()
    for end in ("from", "to"):
        unmarked = replace(marked, data=marked.data | {"last": marked.data["last"] | {end: None}})
        assert draw(unmarked) != draw(marked)


def test_a_new_round_shows_the_last_result_and_marks_no_slot():
    data = first(("smecka", 3), lambda data: data["round"] == 2).data
    scorers = [seat for seat, held in enumerate(data["seats"]) if held["wins"]]
    assert data["last"] == {"round": 1, "winner": scorers[0] if scorers else None}


@pytest.mark.parametrize(
    ("mode", "deck"),
    [(("medved", 4), None), (("smecka", 4, True), None), (("smecka", 5), wild_deck())],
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
        events = game.open_events(max(0, game.moves_played - 4))
        assert scene(game.view(None), events, NAMES[:4]) == scene_of(game, None).data


def test_threads_draw_what_one_thread_draws():
    scenes = [scene_of(new_game(name, 4, seed=9), seat) for name in ("medved", "smecka") for seat in (0, 1)]
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(draw, scenes)) == list(map(draw, scenes))


def test_an_unknown_kind_is_refused_by_name():
    with pytest.raises(ValueError, match="'canvas'; use one of medved, smecka, chances"):
        draw(Scene("canvas", "en", {}))


def test_scenes_need_no_pillow():
    check = "import sys, brloh.chatbots.pictures; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], timeout=60).returncode == 0
