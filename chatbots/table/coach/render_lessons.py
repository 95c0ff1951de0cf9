"""A lesson's messages. A position is shown as in a game, from the learner's own view."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from brloh.chatbots.contract.outputs import Choice, Rows, Scene
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.course import Course
from brloh.chatbots.table.core.commands import Play
from brloh.chatbots.table.core.lesson import Lesson, Task
from brloh.chatbots.table.core.presenter import Presenter, Wording
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.play.commands import New, ShowTable
from brloh.chatbots.text.names import ai_names
from brloh.engine import Event, Game, View


@dataclass(frozen=True)
class Screen:
    """What a message of a course shows."""

    text: str
    question: str
    choices: Rows = ()
    scene: Scene | None = None
    caption: str | None = None


@dataclass(frozen=True)
class LessonDisplay:
    """A course as it stands. After a move, a new one is needed."""

    course: Course
    audience: Audience
    presenters: Mapping[str, Presenter[Any]]
    name: str  # the learner's

    @property
    def presenter(self) -> Presenter[Any]:
        return self.presenters[self.course.game]

    @property
    def lesson(self) -> Lesson:
        return self.presenter.lessons[self.course.lesson]

    @property
    def task(self) -> Task | None:
        """None once the lesson is done."""
        return next(iter(self.lesson.tasks[len(self.course.moves) :]), None)

    @property
    def is_last(self) -> bool:
        return self.lesson is self.presenter.lessons[-1]

    @cached_property
    def game(self) -> Game:
        return self.lesson.after(self.course.moves)

    @cached_property
    def seat(self) -> int:
        return self.lesson.start().to_act[0]

    @property
    def view(self) -> View:
        return self.game.view(self.seat)

    @cached_property
    def wording(self) -> Wording:
        names = ai_names([self.name])[: self.game.players - 1]
        names.insert(self.seat, self.name)
        return Wording(self.audience.catalogue, tuple(names))

    def text(self, attribute: str) -> str:
        """One of the lesson's."""
        return self.audience.say(f"{self.lesson.key}.{attribute}")

    def describe(self, move: str) -> str:
        return self.presenter.describe(move, self.view, self.wording)


def picker(presenters: Mapping[str, Presenter[Any]], audience: Audience) -> Screen:
    titles = {name: game.title(audience.catalogue) for name, game in presenters.items()}
    choices = tuple(Learn(name).button(title) for name, title in titles.items())
    return Screen(audience.say("learn-intro"), audience.say("learn-which"), (choices,))


def position(display: LessonDisplay, remark: str = "") -> Screen:
    """The words come last, beside the moves. A `remark` takes the place of the idea or the news."""
    course, presenter, task = display.course, display.presenter, display.task
    assert task is not None
    lead = remark or (_news(display) if course.moves else display.text("idea"))
    is_first = not (course.lesson or course.moves or remark)
    how = display.audience.typing_help("learn-how") if is_first else []
    ask = display.audience.say("learn-ask", task=display.text(task.ask))
    choices = tuple(
        tuple(
            Choice(option.label, Play(option.move, course.decision).data(course.key), option.caption)
            for option in row
        )
        for row in presenter.menu(display.view, display.wording)
    )
    text = f"{_title(display)}\n\n{presenter.board(display.view, display.wording)}"
    caption = f"{_title(display)}\n\n{presenter.caption(display.view, display.wording)}".strip()
    return Screen(text, "\n".join([lead, "", ask, *how]), choices, _scene(display), caption)


def result(display: LessonDisplay, *, has_game: bool) -> Screen:
    """What the last right move did. After the last lesson it offers a game, or the one that is waiting."""
    course, say = display.course, display.audience.say
    text, done = f"{_title(display)}\n\n{_news(display)}", say("learn-right", text=display.text("done"))
    if not display.is_last:
        onward = Learn(course.game, course.lesson + 2).button(say("button-next-lesson"))
        return Screen(text, done, ((onward,),), _scene(display))
    play = New(game=course.game).button(say("button-first-game"))
    others = [
        Learn(name).button(say("button-learn-game", game=game.title(display.audience.catalogue)))
        for name, game in display.presenters.items()
        if name != course.game
    ]
    choices = [ShowTable().button(say("button-own-game")) if has_game else play, *others]
    lines = [done, say(f"{course.game}-lessons-end"), *([] if has_game else [say("learn-offer")])]
    return Screen(text, "\n\n".join(lines), tuple((choice,) for choice in choices), _scene(display))


def _title(display: LessonDisplay) -> str:
    number, count = display.course.lesson + 1, len(display.presenter.lessons)
    title = display.audience.say(display.lesson.key)
    return display.audience.say("learn-title", number=number, count=count, title=title)


def _events(display: LessonDisplay) -> Sequence[Event]:
    """Since the learner's last move began, or before any those of the opening."""
    moves = display.course.moves
    return display.game.events(display.seat, display.lesson.after(moves[:-1]).moves_played if moves else 0)


def _news(display: LessonDisplay) -> str:
    events = takewhile(lambda event: type(event) is not display.lesson.ends_at, _events(display))
    return "\n".join(display.presenter.news(list(events), display.wording, display.seat))


def _scene(display: LessonDisplay) -> Scene | None:
    chat, events = display.audience.chat, _events(display)
    if not chat.shows_pictures or any(type(event) is display.lesson.ends_at for event in events):
        return None
    data = display.presenter.scene(display.view, events, display.wording)
    return Scene(display.course.game, chat.language, data)
