"""What the lessons say is true in the engine."""

import re
from collections import Counter

import pytest

from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.engine.medved.events import FoundPart, FoundPirate, LostHand
from brloh.engine.smecka.events import RoundEnded
from tests.support.engine.positions import legal, play

LESSONS = {lesson.key: lesson for game in PRESENTERS.values() for lesson in game.lessons}
YOU = 2  # in Smečka


def at_task(key, number=0):
    lesson = LESSONS[key]
    moves = []
    for task in lesson.tasks[:number]:
        moves.append(next(move for move in legal(lesson.after(moves)) if move in task.right))
    return lesson.after(moves)


def after(key, *moves):
    game = at_task(key)
    return game, play(game, *moves)


def hand(game, seat=0):
    return Counter(map(str, game.view(seat).hand))


def risk(game, bear):
    return next(book.pirate_odds for book in game.view(0).books if book.bear == bear)


def kinds(events):
    return set(map(type, events))


def round_end(name, *moves):
    (end,) = [event for event in after(f"smecka-lesson-{name}", *moves)[1] if isinstance(event, RoundEnded)]
    return end


@pytest.mark.parametrize("key", LESSONS)
def test_every_legal_move_is_right_or_has_an_answer_and_every_answer_is_used(key):
    lesson, (seat,) = LESSONS[key], LESSONS[key].start().to_act
    for number, task in enumerate(lesson.tasks):
        game = at_task(key, number)
        assert game.to_act == (seat,) and set(legal(game)) & set(task.right)
        answers = {task.answer(move) for move in legal(game) if move not in task.right}
        assert answers == set(task.wrong.values())
        for text in ("idea", "done", task.ask, *answers):
            numbers = [sorted(re.findall(r"\d+", catalogue(each)(f"{key}.{text}"))) for each in LANGUAGES]
            assert numbers[0] == numbers[1], text
    assert at_task(key, len(lesson.tasks)).moves_played > game.moves_played


def test_three_bears_find_a_part_and_one_alone_breaks_the_set():
    assert FoundPart in kinds(after("medved-lesson-book", "set corsair")[1])
    assert hand(after("medved-lesson-book", "corsair 1")[0])["corsair"] == 2


def test_passing_keeps_the_pair_and_the_third_is_drawn():
    assert "set explorer" in legal(at_task("medved-lesson-saving", 1))
    assert hand(after("medved-lesson-saving", "explorer knight")[0])["explorer"] == 1


def test_only_a_dug_up_knight_makes_a_set():
    assert "set knight" in legal(after("medved-lesson-digger", "digger knight", "pass")[0])
    for other in ("corsair", "explorer"):
        assert hand(after("medved-lesson-digger", f"digger {other}")[0]) == {"knight": 2, other: 1}


def test_the_book_without_pirates_is_certain_and_the_other_can_cost_both_sets():
    game = at_task("medved-lesson-pirates")
    assert (risk(game, "digger"), risk(game, "corsair")) == (0, pytest.approx(2 / 6))
    game, events = after("medved-lesson-pirates", "set digger")
    assert FoundPart in kinds(events) and hand(game) == {"corsair": 3}
    assert not hand(after("medved-lesson-pirates", "set corsair")[0])


def test_a_knight_saves_the_hand_and_yielding_loses_it():
    game, events = after("medved-lesson-knight", "defend")
    assert FoundPart in kinds(events) and hand(game) == {"digger": 1}
    game, events = after("medved-lesson-knight", "yield")
    assert FoundPart not in kinds(events) and not hand(game)


def test_the_explorer_sees_a_pirate_and_the_other_set_is_the_smaller_risk():
    game = at_task("medved-lesson-explorer")
    assert risk(game, "corsair") == pytest.approx(2 / 6) and "knight" not in hand(game)
    assert [move for move in legal(game) if move.startswith("set")] == ["set corsair"]
    game = at_task("medved-lesson-explorer", 1)
    assert (risk(game, "corsair"), risk(game, "digger")) == (1, pytest.approx(2 / 6))
    assert {FoundPirate, LostHand} <= kinds(play(game.copy(), "set corsair"))
    assert FoundPart in kinds(play(game, "set digger"))


def test_the_leader_wins_after_a_pass_and_cannot_after_a_corsair():
    game = at_task("medved-lesson-corsair")
    assert game.view(0).seats[1].known == ("knight",) * 3 and risk(game, "knight") == 0
    assert after("medved-lesson-corsair", "pass", "set knight")[0].winners == (1,)
    game, _ = after("medved-lesson-corsair", "corsair 1")
    assert hand(game, 1)["knight"] == 2 and "set knight" not in legal(game)


def test_edward_wins_for_certain_with_bears_that_do_not_match():
    game = at_task("medved-lesson-edward")
    assert risk(game, "digger") == 0 and set(hand(game).values()) == {1}
    assert at_task("medved-lesson-edward", 4).winners == (0,)


@pytest.mark.parametrize(
    ("name", "moves", "answer", "total", "best_total"),
    [
        ("total", ["river 1"], "done", 16, 16),
        ("total", ["take 2 1"], "own", 8, 12),
        ("lowest", ["take 2 1"], "done", 4, 4),
        ("lowest", ["river 0"], "river", 13, 11),
        ("lowest", ["river 1"], "river", 12, 11),
        ("season", ["river 1"], "done", 4, 4),
        ("season", ["river 0"], "eleven", 12, 16),
        ("season", ["take 2 1"], "nine", 10, 8),
        ("trap", ["take 2 1"], "done", 16, 16),
        ("trap", ["river 0"], "trap", 17, 12),
        ("trap", ["river 1"], "one", 7, 12),
        ("hearts", ["river 0"], "done", 12, 12),
        ("hearts", ["river 1"], "total", 7, 21),
        ("hearts", ["take 2 1"], "total", 11, 21),
        ("claw", ["river 1"], "low", 7, 17),
        ("claw", ["river 0", "claw 0 0", "deck"], "done", 14, 14),
        ("claw", ["river 0", "claw 0 1", "deck"], "six", 14, 16),
        ("claw", ["river 0", "claw 1 1", "deck"], "behind", 14, 17),
        ("claw", ["river 0", "claw 2 0", "deck"], "own", 13, 17),
        ("claw", ["river 0", "claw none"], "unused", 14, 17),
        ("outward", ["take 0 0"], "done", 21, 21),
        ("outward", ["take 1 0"], "one", 11, 16),
    ],
)
def test_a_smecka_move_ends_the_round_as_its_answer_says(name, moves, answer, total, best_total):
    lesson, end = LESSONS[f"smecka-lesson-{name}"], round_end(name, *moves)
    task, move = list(zip(lesson.tasks, moves, strict=False))[-1]
    assert ("done" if move in task.right else task.answer(move)) == answer
    assert (end.seats[YOU].total, end.seats[end.winner].total) == (total, best_total)
    assert (end.winner == YOU) == (answer == "done")
    for first, second, written in re.findall(
        r"(\d+) \+ (\d+) = (\d+)", catalogue("en")(f"{lesson.key}.{answer}")
    ):
        assert [card.value for card in end.seats[YOU].laid] == [int(first), int(second)] and int(
            written
        ) == total


@pytest.mark.parametrize("key", [key for key in LESSONS if key.startswith("smecka")])
def test_a_card_is_called_a_gamble_exactly_if_the_learner_cannot_see_it(key):
    task, view = LESSONS[key].tasks[0], at_task(key).view(YOU)
    for move in view.moves:
        is_hidden = move.verb == "deck" or (
            move.verb == "take" and not view.seats[move.seat].hand[move.slot].card
        )
        said = "" if str(move) in task.right else catalogue("en")(f"{key}.{task.answer(str(move))}")
        assert ("gamble" in said) == is_hidden


def test_the_last_smecka_lesson_wins_the_game():
    assert at_task("smecka-lesson-outward", 1).winners == (YOU,)
