"""`learn`, and what moves and commands do while a lesson is shown.

Lessons are always private, so that they take neither a group's board nor its numbered menu.
"""

from dataclasses import replace

from brloh.chatbots.contract.outputs import Answer, Choice, Message, Role
from brloh.chatbots.table.coach import render_lessons
from brloh.chatbots.table.coach.commands import Learn, NextLesson
from brloh.chatbots.table.coach.course import Course, course_of
from brloh.chatbots.table.coach.render_lessons import LessonDisplay, Screen
from brloh.chatbots.table.core.commands import Command, Play, Refusal
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import Hand, Hint, Rules, ShowTable, Stop, Undo
from brloh.chatbots.table.play.handlers import info
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.engine import IllegalMove
from brloh.engine.words import fold


def learn(request: Request, command: Learn, _: Chat) -> None:
    step, sender, presenters = request.step, request.sender, request.step.config.presenters
    course = course_of(step, sender.person) or Course(key=step.new_key(), person=sender.person)
    game, number = command.game or course.game, command.number
    if game not in presenters and (game or number is not None):
        raise Learn.no_game(request.audience.catalogue)
    if number is not None and not 1 <= number <= len(presenters[game].lessons):
        raise Refusal("learn-no-lesson", count=len(presenters[game].lessons))
    step.store.add(course)
    if not sender.private and (
        link := request.audience.chat_button("button-learn", f"learn{game and '-'}{game}")
    ):
        request.post(request.say("learn-link", name=request.name), (tuple(link),))
        return
    if not game:
        _send(request, course, render_lessons.picker(presenters, request.audience))
    else:
        step.config.before_deal(game)
        if number or game != course.game:
            course.begin(game, (number or 1) - 1)
        elif _display(request, course).task is None:
            course.begin(game, (course.lesson + 1) % len(presenters[game].lessons))
        _show(request, course)
    if not sender.private:
        request.reply(request.say("learn-in-private", name=request.name))


def read_move(request: Request, text: str, course: Course) -> tuple[Command, bool] | None:
    """Typed words as a move or as `next`, and whether that is possible now. May raise `Unclear`."""
    if fold(text) in spellings("next"):
        return NextLesson(), True
    display = _display(request, course)
    move = display.presenter.parse(text, display.view, display.wording)
    return None if move is None else (Play(move), move in map(str, display.view.moves))


def play(request: Request, command: Play, course: Course) -> None:
    """A wrong move is answered and not played, so the learner can try again at once."""
    is_own = course.person == request.person and request.sender.private
    if not (is_own and course.game and command.decision in (None, course.decision)):
        raise Refusal("learn-stale")
    display, move = _display(request, course), command.move
    if (task := display.task) is None:
        raise Refusal("learn-done")
    try:
        display.game.copy().play(display.seat, move)
    except IllegalMove as error:
        request.reply(display.presenter.refusal(error, display.view, display.wording))
        return
    if move in task.right:
        course.play(move)
        _show(request, course)
    else:
        _show(request, course, request.say("learn-wrong", text=display.text(task.answer(move))))


def next_lesson(request: Request, _: NextLesson, course: Course) -> None:
    if _display(request, course).is_last:
        raise Refusal("learn-last")
    learn(request, Learn(number=course.lesson + 2), request.chat)


def stop(request: Request, _: Stop, course: Course) -> None:
    course.put_aside()
    text = request.say("learn-stopped", waiting=int(bool(finding.live_tables(request))))
    request.step.send(replace(request.message(text), role=Role.FINAL, table=course.key))


def rules(request: Request, command: Rules, course: Course) -> None:
    info.post_rules(request, command.topic, course.game)


def hint(request: Request, _: Hint, course: Course) -> None:
    display = _display(request, course)
    right = [move for move in map(str, display.view.moves) if display.task and move in display.task.right]
    remark = request.say("learn-hint", move=display.describe(right[0])) if right else ""
    if right and request.sender.page:
        request.post(
            remark, ((Choice(display.describe(right[0]), Play(right[0], course.decision).data(course.key)),),)
        )
    else:
        _show(request, course, remark)


def start_again(request: Request, _: Undo, course: Course) -> None:
    course.begin(course.game, course.lesson)
    _show(request, course)


def show(request: Request, command: Hand | ShowTable, course: Course) -> None:
    """`table` goes back to the person's game, if they have one here."""
    if isinstance(command, ShowTable) and (tables := finding.live_tables(request)):
        course.put_aside()
        for table in tables:
            info.show_table(request, command, table)
    else:
        _show(request, course)


def _show(request: Request, course: Course, remark: str = "") -> None:
    if request.sender.page:  # It shows the course by itself, and what is typed in a chat is then not for it.
        course.put_aside()
        request.save()
        request.step.answer = Answer(plain(remark))
        return
    display = _display(request, course)
    if display.task:
        _send(request, course, render_lessons.position(display, remark))
        return
    has_game = any(table.spot_at(request.sender.place) for table in finding.own_tables(request))
    role = Role.FINAL if display.is_last else Role.BOARD
    _send(request, course, render_lessons.result(display, has_game=has_game), role)
    if display.is_last:
        request.step.store.remove(course)


def _send(request: Request, course: Course, screen: Screen, role: Role = Role.BOARD) -> None:
    sender, language = request.sender, request.chat.language
    course.mark_shown(request.step)
    course.language = language
    request.save()
    request.step.send(
        Message(
            sender.place if sender.private else sender.person,
            screen.text,
            question=screen.question,
            choices=screen.choices,
            role=role,
            table=course.key,
            amends=request.tapped,
            caption=screen.caption,
            scene=screen.scene,
            language=language,
        )
    )


def _display(request: Request, course: Course) -> LessonDisplay:
    audience = Audience(request.chat, private=True)
    return LessonDisplay(course, audience, request.step.config.presenters, request.name)
