"""`learn`: a game's lessons, and the moves and commands that mean a lesson while one is shown.

Lessons are always private, so that they take neither a group's board nor its numbered menu.
"""

from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table.audience import Audience
from brloh.chatbots.table.choices import MoveData
from brloh.chatbots.table.commands import info
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.course import Course
from brloh.chatbots.table.course_lookup import course_of, is_newest, mark_shown
from brloh.chatbots.table.presenter import Unclear
from brloh.chatbots.table.render import lessons
from brloh.chatbots.table.render.lessons import LessonDisplay, Screen
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine import IllegalMove, InvalidInput, find_game
from brloh.engine.words import fold

_DURING_A_LESSON = ("stop", "rules", "hint", "undo", "hand", "table")


def learn(request: Request, text: str) -> None:
    """Goes on where the person left off, unless they name another game or a lesson's number."""
    step, sender = request.step, request.sender
    course = course_of(step, sender.person) or Course(key=step.new_key(), person=sender.person)
    game, number = _read_words(request, text, course.game)
    step.store.add(course)
    if not sender.private and (link := sender.style.start_link):
        request.post(request.say("learn-link", name=request.name, link=f"{link}learn{game and '-'}{game}"))
        return
    if not game:
        _send(request, course, lessons.picker(step.config.presenters, request.audience))
    else:
        step.config.before_deal(game)
        if number or game != course.game:
            course.begin(game, (number or 1) - 1)
        elif _display(request, course).task is None:
            course.begin(game, course.lesson + 1)
        _show(request, course)
    if not sender.private:
        request.reply(request.say("learn-in-private", name=request.name))


def read_link(text: str) -> str | None:
    """The game, perhaps none, that the word after `start` names. None if the link is not to the lessons."""
    word, _, game = fold(text).partition("-")
    return game if word == "learn" else None


def goes_on(request: Request, name: str, rest: str) -> bool:
    """Whether a command only continues a course, which may have begun in a chat that the host allows."""
    is_link = name == "start" and read_link(rest) is not None
    is_for_lesson = name == "learn" or is_link or (name in _DURING_A_LESSON and _shown_course(request))
    return bool(is_for_lesson and request.sender.private and course_of(request.step, request.sender.person))


def chosen(request: Request, data: MoveData) -> bool:
    """A move from a menu. False if the menu was no lesson's."""
    course = request.step.store.get(Course, data.table)
    if course is None:
        return False
    is_own = course.person == request.sender.person and request.sender.private
    if not (is_own and course.game and data.decision == course.decision and _display(request, course).task):
        raise Refusal("learn-stale")
    _attempt(request, course, data.move)
    return True


def typed(request: Request, text: str, table_key: str) -> bool:
    """Try some words as a move of the lesson, or as `next`. False if they were not meant for one."""
    if (course := _shown_course(request, table_key)) is None:
        return False
    display = _display(request, course)
    if fold(text) in spellings("next"):
        if display.is_last:
            raise Refusal("learn-last")
        learn(request, str(course.lesson + 2))
        return True
    try:
        move = display.presenter.parse(text, display.view, display.wording)
    except Unclear as unclear:
        request.reply(str(unclear))
        return True
    if move and display.task is None:
        raise Refusal("learn-done")
    if move:
        _attempt(request, course, move)
    return move is not None


def command(request: Request, name: str, rest: str) -> bool:
    """Answer a typed command that would otherwise be taken for a game's. False if it is left to that."""
    if request.chosen or name not in _DURING_A_LESSON or (course := _shown_course(request)) is None:
        return False
    display = _display(request, course)
    if name == "table" and request.has_live_table():
        course.put_aside()
        return False
    if name == "stop":
        course.put_aside()
        text = request.say("learn-stopped", waiting=int(request.has_live_table()))
        request.step.send(Message(request.sender.place, text, role=Role.FINAL, table=course.key))
    elif name == "rules":
        info.rules(request, rest or course.game)
    elif name == "hint" and display.task:
        right = next(move for move in map(str, display.view.moves) if move in display.task.right)
        _show(request, course, request.say("learn-hint", move=display.describe(right)))
    else:
        if name == "undo":
            course.begin(course.game, course.lesson)
        _show(request, course)
    return True


def refuse_unknown(request: Request, text: str, table_key: str) -> None:
    if _shown_course(request, table_key):
        raise Refusal("learn-unknown", text=safe_text(text))


def _read_words(request: Request, text: str, current: str) -> tuple[str, int]:
    """The game, which may be none, and the number of the lesson, which may be 0."""
    presenters, words = request.step.config.presenters, fold(text).split()
    number = words.pop() if words and words[-1].rstrip(".").isdecimal() else ""
    try:
        game = find_game(" ".join(words)).name if words else current
    except InvalidInput:
        game = ""
    if not game and text:
        commands = [f"/learn {name}" for name in presenters]
        raise Refusal("learn-no-game", commands=request.audience.catalogue.listed(commands, "or"))
    if number and not 1 <= int(number.rstrip(".")) <= len(presenters[game].lessons):
        raise Refusal("learn-no-lesson", count=len(presenters[game].lessons))
    return game, int(number.rstrip(".") or 0)


def _shown_course(request: Request, table_key: str = "") -> Course | None:
    """The sender's course if it is what they are answering. Some platforms say which message that is."""
    course = course_of(request.step, request.sender.person) if request.sender.private else None
    if course is None or not course.game or course.tables is None:
        return None
    is_meant = table_key == course.key if table_key else is_newest(request.step, course, request.reaches)
    return course if is_meant else None


def _attempt(request: Request, course: Course, move: str) -> None:
    """A wrong move is answered and not played, so the learner can try again at once."""
    display = _display(request, course)
    task = display.task
    assert task is not None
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


def _show(request: Request, course: Course, remark: str = "") -> None:
    display = _display(request, course)
    if display.task:
        _send(request, course, lessons.position(display, remark))
        return
    has_game = any(table.spot_at(request.sender.place) for table in request.own_tables())
    role = Role.FINAL if display.is_last else Role.BOARD
    _send(request, course, lessons.result(display, has_game=has_game), role)
    if display.is_last:
        request.step.store.remove(course)


def _send(request: Request, course: Course, screen: Screen, role: Role = Role.BOARD) -> None:
    sender, language = request.sender, request.chat.language
    mark_shown(request.step, course)
    course.language = language
    request.save_chat()
    request.step.send(
        Message(
            sender.place if sender.private else sender.person,
            screen.text,
            question=screen.question,
            choices=screen.choices,
            role=role,
            table=course.key,
            amends=request.tapped,
            scene=screen.scene,
            language=language,
        )
    )


def _display(request: Request, course: Course) -> LessonDisplay:
    audience = Audience(request.chat, private=True)
    return LessonDisplay(course, audience, request.step.config.presenters, request.name)
