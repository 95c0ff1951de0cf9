from dataclasses import replace

from brloh.chatbots.games import draw
from brloh.engine import new_game
from brloh.engine.medved.names import Card
from tests.support.games.scenes import SIZE_LIMIT, positions, scene_of


def test_a_draw_and_the_fullest_hand_are_drawn():
    table = scene_of(new_game("medved", 4, seed=1), 0, "cs")
    full = {"size": 27, "known": [str(card) for card in Card] * 3, "parts": ["corsair", "knight", "digger"]}
    assert len(draw(replace(table, data=table.data | {"to_act": [], "seats": [full] * 4}))) <= SIZE_LIMIT


def test_every_kind_of_last_move_is_drawn_in_its_own_way():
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
