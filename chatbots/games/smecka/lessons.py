"""Smečka in seven positions, with the house deck. The learner has the last of three seats."""

from collections.abc import Callable
from functools import partial
from typing import Any

from brloh.chatbots.table.core.lesson import Lesson, Task
from brloh.engine import Game
from brloh.engine.smecka.events import RoundBegan
from brloh.engine.smecka.positions import position

# Everyone lays their own cards, until only the learner's second is left.
_OWN_CARDS = ("take 0 0", "take 1 0", "take 2 0", "take 0 1", "take 1 1")
_lesson = partial(Lesson, opening=_OWN_CARDS, ends_at=RoundBegan)


def _deal(*hands: str, **table: Any) -> Callable[[], Game]:
    return partial(position, "", "", "", hands=dict(enumerate(hands)), **table)


LESSONS = (
    _lesson(
        "smecka-lesson-total",
        _deal("b6 b11", "r10 b2", "r6 r2", river="r1 b10"),
        (Task(("river 1",), {"take 2": "own", "": "hidden"}),),
        opening=("take 0 0", "take 1 0", "take 2 0", "river 0", "take 1 1"),
    ),
    _lesson(
        "smecka-lesson-lowest",
        _deal("b6 r6", "r10 r1", "b2 r2", river="b11 b10", objective="lone-wolf"),
        (Task(("take 2 1",), {"river": "river", "": "hidden"}),),
    ),
    _lesson(
        "smecka-lesson-season",
        _deal("b6 r10", "r6 b2", "r1 r9", river="b11 b3"),
        (Task(("river 1",), {"river": "eleven", "take": "nine", "": "hidden"}),),
    ),
    _lesson(
        "smecka-lesson-trap",
        _deal("r10 b2", "r6 r2", "b6 b10", river="r11 r1"),
        (Task(("take 2 1",), {"river 0": "trap", "river": "one", "": "hidden"}),),
    ),
    _lesson(
        "smecka-lesson-hearts",
        _deal("b10 b11", "r10 b6", "b5 r6", river="r7 r2"),
        (Task(("river 0",), {"deck": "hidden", "": "total"}),),
    ),
    _lesson(
        "smecka-lesson-claw",
        _deal("b11 r6", "r2 b10", "b6 b2", river="b8 r1", deck="r5"),
        (
            Task(("river 0",), {"deck": "hidden", "": "low"}),
            Task(
                ("claw 0 0",),
                {"claw 0": "six", "claw 1": "behind", "claw 2": "own", "": "unused"},
                ask="ask-claw",
                replies=("deck",),
            ),
        ),
    ),
    _lesson(
        "smecka-lesson-outward",
        _deal("b11 r6", "r1 b6", "r2 b5", river="r10 b10", deck="b2", wins=(1, 1, 2), round=4),
        (Task(("take 0 0",), {"take 1": "one", "take 2": "own", "": "hidden"}),),
        opening=("take 0 1", "take 1 1", "river 1", "river 0", "deck"),
    ),
)
