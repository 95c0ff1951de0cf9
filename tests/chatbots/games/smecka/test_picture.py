from dataclasses import replace

from brloh.chatbots.games import draw
from brloh.engine import new_game
from tests.support.games.scenes import SIZE_LIMIT, extreme_deck, first_scene, scene_of


def test_any_deck_draws():
    crowded = first_scene(("smecka", 6, True), lambda data: len(data["clawed"]) > 2, 0, deck=extreme_deck())
    assert crowded.data["deck_top"]["colour"] in ("blue", "red")
    assert len(draw(crowded)) <= SIZE_LIMIT


def test_the_last_move_is_marked_where_it_began_and_ended():
    game = new_game("smecka", 3, seed=1, first_seat=0)
    game.play(0, "take 2 1")
    marked = scene_of(game, None)
    assert marked.data["last"].items() >= {"seat": 0, "from": ["hand", 2, 1], "to": ["laid", 0, 0]}.items()
    for end in ("from", "to"):
        unmarked = replace(marked, data=marked.data | {"last": marked.data["last"] | {end: None}})
        assert draw(unmarked) != draw(marked)


def test_a_new_round_shows_the_last_result_and_marks_no_slot():
    data = first_scene(("smecka", 3), lambda data: data["round"] == 2).data
    scorers = [seat for seat, held in enumerate(data["seats"]) if held["wins"]]
    assert data["last"] == {"round": 1, "winner": scorers[0] if scorers else None}
