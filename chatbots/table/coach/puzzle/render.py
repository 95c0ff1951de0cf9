"""A puzzle as a message, and its solution as the lines that begin the next."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from brloh.ai.claims import percent
from brloh.chatbots.contract.addresses import Address
from brloh.chatbots.contract.outputs import Choice, Message, Scene
from brloh.chatbots.table.coach.puzzle.commands import Solve
from brloh.chatbots.table.coach.puzzle.model import Puzzle, Solver
from brloh.chatbots.table.core.presenter import Option, Presenter, Wording
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience, Secrets
from brloh.chatbots.table.people.naming import distinct_names
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import bold
from brloh.chatbots.text.names import ai_names
from brloh.engine import Game, View

MARK = "?"  # By this a picture knows that it is of a puzzle.
NAMES_LISTED = 20


def awaited_view(record: dict[str, Any]) -> View:
    game = Game.from_record(record)
    return game.view(game.to_act[0])


def wording_for(view: View, say: Catalogue) -> Wording:
    names = ai_names([])[: view.players - 1]
    names.insert(view.to_act[0], say("puzzle-you"))
    return Wording(say, tuple(names))


@dataclass(frozen=True)
class PuzzleDisplay:
    step: Step
    puzzle: Puzzle
    audience: Audience

    @property
    def presenter(self) -> Presenter[Any]:
        return self.step.config.presenters[self.puzzle.game]

    @cached_property
    def view(self) -> View:
        self.step.config.before_deal(self.puzzle.game)
        return awaited_view(self.puzzle.record)

    @cached_property
    def wording(self) -> Wording:
        return wording_for(self.view, self.audience.catalogue)

    @cached_property
    def options(self) -> list[Option]:
        menu = {option.move: option for row in self.presenter.menu(self.view, self.wording) for option in row}
        return [menu[move] for move in self.puzzle.options]


def position(display: PuzzleDisplay, to: Address, news: tuple[str, ...] = ()) -> Message:
    """Where a vote would not be secret, it has no choices."""
    audience, presenter, view, wording = display.audience, display.presenter, display.view, display.wording
    title = audience.say("puzzle-title", game=bold(presenter.title(audience.catalogue)))
    choices = tuple(
        (Choice(option.label, Solve(number, display.puzzle.day).data(), option.caption),)
        for number, option in enumerate(display.options, 1)
    )
    is_public = audience.secrets is Secrets.BY_MESSAGE
    scene = Scene(
        display.puzzle.game, audience.chat.language, presenter.scene(view, [], wording) | {"mark": MARK}
    )
    ask = audience.say("puzzle-ask-in-private" if is_public else "puzzle-ask")
    return Message(
        to,
        f"{title}\n\n{presenter.board(view, wording)}",
        news=news,
        question=f"{presenter.question(view, wording, wording.names[view.to_act[0]])}\n{ask}",
        choices=() if is_public else choices,
        scene=scene if audience.chat.shows_pictures else None,
        caption=f"{title}\n\n{presenter.caption(view, wording)}".strip(),
        language=audience.chat.language,
    )


def solution(display: PuzzleDisplay, solvers: list[Solver]) -> tuple[str, ...]:
    """Of those who answered, once their streaks are counted. Only those who were right are named."""
    puzzle, audience, say = display.puzzle, display.audience, display.audience.say
    chances = {"chance": percent(puzzle.chance), "next": percent(puzzle.next_chance)}
    reason = puzzle.reasons.get(audience.chat.language)
    lines = [
        say("puzzle-solution", move=display.options[puzzle.best].caption, **chances),
        *([say("advice-why", reason=reason)] if reason else []),
    ]
    right = sorted((solver for solver in solvers if solver.streak), key=lambda solver: -solver.streak)
    if audience.private:
        lines += [say("puzzle-own", streak=solver.streak) for solver in solvers]
    elif solvers:
        names = distinct_names(display.step, audience, [solver.person for solver in right])
        listed = [say("puzzle-solver", name=names[each.person.key], streak=each.streak) for each in right]
        more = [say("and-more", count=len(listed) - NAMES_LISTED)] if len(listed) > NAMES_LISTED else []
        found = " ".join([", ".join(listed[:NAMES_LISTED]), *more])
        lines.append(say("puzzle-found", right=len(right), answers=len(solvers), names=found))
    return tuple(lines)
