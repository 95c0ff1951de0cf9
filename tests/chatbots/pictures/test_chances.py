import random

import pytest

from brloh.chatbots.contract.outputs import Scene
from brloh.chatbots.games import draw
from tests.support.games.scenes import NAMES, SIZE_LIMIT


def chart(chances, marks=(), sides=2, language="en"):
    marks = [{"step": step, "side": side} for step, side in marks]
    return draw(Scene("chances", language, {"sides": NAMES[:sides], "chances": chances, "marks": marks}))


@pytest.mark.parametrize(("sides", "steps"), [(2, 0), (2, 1), (3, 2), (4, 4000), (6, 600)])
def test_any_length_of_game_fits_the_size_limit(sides, steps):
    rng = random.Random(1)
    chances = [[rng.random() for _ in range(sides)] for _ in range(steps)]
    assert len(chart(chances, [(0, 0), (steps, 1), (steps, 1)], sides, "cs")) <= SIZE_LIMIT


def test_the_chart_follows_the_chances_and_the_marks():
    level, won = [[0.5, 0.5]] * 9, [[0.5, 0.5]] * 8 + [[1, 0]]
    marks = ([(2, 0)], [(2, 1)], [(5, 0)], [(2, 0), (5, 0)], [(5, 0), (2, 0)])
    charts = [chart(level), chart(won), *(chart(level, marked) for marked in marks)]
    assert len(set(charts)) == len(charts)
