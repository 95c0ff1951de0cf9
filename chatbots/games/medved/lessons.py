"""Medvěd in eight positions. The learner has seat 0, against one rival."""

from functools import partial

from brloh.chatbots.table.core.lesson import Lesson, Task
from brloh.engine.medved.positions import position

_ANY_BEAR = ("pay corsair", "pay knight", "pay digger")

LESSONS = (
    Lesson(
        "medved-lesson-book",
        partial(position, "corsair corsair corsair", "knight digger"),
        (Task(("set corsair",), {"corsair": "played", "pass": "passed"}),),
    ),
    Lesson(
        "medved-lesson-saving",
        partial(
            position,
            "explorer explorer knight",
            "knight digger pipp",
            deck="corsair explorer",
            discards="corsair corsair corsair",
            parts={0: "corsair"},
            turn=4,
        ),
        (Task(("pass",), {"explorer": "played"}, replies=("pass",)),),
    ),
    Lesson(
        "medved-lesson-digger",
        partial(
            position,
            "knight knight digger",
            "corsair explorer pipp",
            discards="corsair corsair corsair knight explorer",
            parts={0: "corsair"},
            turn=6,
        ),
        (Task(("digger knight",), {"digger": "other-bear", "pass": "passed"}),),
    ),
    Lesson(
        "medved-lesson-pirates",
        partial(
            position,
            "corsair corsair corsair digger digger digger",
            "explorer pipp",
            discards="digger digger digger knight",
            books={"corsair": "pirate", "digger": "out out"},
            turn=8,
        ),
        (Task(("set digger",), {"set": "risky", "": "other"}),),
    ),
    Lesson(
        "medved-lesson-knight",
        partial(
            position,
            "corsair corsair corsair knight digger",
            "explorer pipp",
            books={"corsair": "pirate"},
            turn=6,
        ),
        (Task(("defend",), {"yield": "yielded"}),),
        opening=("set corsair",),
    ),
    Lesson(
        "medved-lesson-explorer",
        partial(
            position,
            "corsair corsair corsair explorer digger digger",
            "knight pipp",
            deck="knight digger",
            books={"corsair": "pirate part part pirate"},
            turn=8,
        ),
        (
            Task(
                ("explorer corsair",),
                {"explorer": "other-book", "set": "blind", "": "other"},
                replies=("pass",),
            ),
            Task(("set digger",), {"set": "pirate", "": "no-book"}, ask="ask-again"),
        ),
    ),
    Lesson(
        "medved-lesson-corsair",
        partial(
            position,
            "corsair corsair knight",
            "knight knight knight",
            books={"knight": "out out"},
            parts={0: "explorer digger", 1: "corsair explorer digger"},
            shown={1: "knight knight knight"},
            turn=36,
        ),
        (Task(("corsair 1",), {"pass": "passed"}),),
    ),
    Lesson(
        "medved-lesson-edward",
        partial(
            position,
            "corsair knight digger edward",
            "explorer pipp",
            books={"digger": "out out"},
            parts={0: "corsair explorer knight", 1: "explorer digger"},
            turn=42,
        ),
        (
            Task(("edward digger",), {"": "other"}),
            *(Task(_ANY_BEAR, {}, ask=ask) for ask in ("ask-first", "ask-second", "ask-third")),
        ),
    ),
)
