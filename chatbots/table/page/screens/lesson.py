"""A lesson, which is shown and played as a table is."""

from dataclasses import replace

from brloh.chatbots.contract.screens import Player, TableScreen
from brloh.chatbots.table.coach import render_lessons
from brloh.chatbots.table.coach.course import Course
from brloh.chatbots.table.coach.render_lessons import LessonDisplay
from brloh.chatbots.table.page.access import Visitor
from brloh.chatbots.table.page.routes import buttons
from brloh.chatbots.table.page.screens.story import Story, move_buttons
from brloh.chatbots.table.play.commands import Hint
from brloh.chatbots.text.markup import bold, rich


def display_of(visitor: Visitor, course: Course) -> LessonDisplay:
    return LessonDisplay(course, visitor.audience, visitor.step.config.presenters, visitor.request().name)


def story(display: LessonDisplay) -> Story:
    course = display.course
    # The decision less the moves is the same only while one attempt at one lesson goes on.
    telling = (course.key, course.decision - len(course.moves), display.audience.chat.language)

    def moves() -> list[tuple[int, str]]:
        """A prepared position has no record to read them from."""
        game, made = display.lesson.start(), []
        for task, own in zip(display.lesson.tasks, course.moves, strict=False):
            for move in (own, *task.replies):
                made.append((game.to_act[0], move))
                game.play(*made[-1])
        return made

    return Story(
        display.presenter, display.wording, display.game, moves, display.seat, telling, has_one_round=True
    )


def screen(display: LessonDisplay) -> TableScreen:
    course, presenter, task, say = display.course, display.presenter, display.task, display.audience.say
    last_move = display.game.events(display.seat, display.game.moves_played - 1) if course.moves else []
    # A lesson that ends a round stays on that round's cards.
    layout = replace(presenter.layouts(display.view, last_move, display.wording)[0], cues=())
    if task:
        moves = [each for row in render_lessons.position(display).choices for each in row]
        coach, question = (
            f"{bold(say(display.lesson.key))}\n{display.text('idea')}",
            bold(display.text(task.ask)),
        )
        main, hint = [], buttons([Hint().button(say("button-hint"), course.key)])[0]
    else:
        ending = [say(f"{course.game}-lessons-end")] if display.is_last else []
        coach, question = "\n".join([say("learn-right", text=display.text("done")), *ending]), ""
        moves, main, hint = [], buttons(*render_lessons.result(display, has_game=False).choices), None
    return TableScreen(
        layout,
        [
            Player(name, to_act=bool(task) and seat == display.seat)
            for seat, name in enumerate(display.wording.names)
        ],
        you=display.seat,
        alone=True,
        question=rich(question),
        moves=move_buttons(presenter, display.view, moves),
        main=main,
        more=[],
        hint=hint,
        subtitle=say("page-lesson", number=course.lesson + 1, count=len(presenter.lessons)),
        coach=rich(coach),
    )
