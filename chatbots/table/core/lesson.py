"""What a lesson is. Each game has its own, in its folder."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from brloh.engine import Event, Game


@dataclass(frozen=True)
class Task:
    """One move that the learner is asked for. Texts are named by their attribute of the lesson's message."""

    right: tuple[str, ...]  # moves
    wrong: Mapping[str, str]  # The answer to the moves that begin with these words. The first that fits wins.
    ask: str = "ask"
    replies: tuple[str, ...] = ()  # the rivals' moves after a right one

    def answer(self, move: str) -> str:
        return next(text for words, text in self.wrong.items() if move.startswith(words))


@dataclass(frozen=True)
class Lesson:
    """Its message is its title, with the attributes `.idea`, `.done` and those of its tasks."""

    key: str
    deal: Callable[[], Game]
    tasks: tuple[Task, ...]
    opening: tuple[str, ...] = ()  # the moves that lead to the first task
    ends_at: type[Event] | None = None  # What follows, such as the next deal, is not shown.

    def start(self) -> Game:
        """The position of the first task. The seat that it awaits is the learner's."""
        game = self.deal()
        for move in self.opening:
            game.play(game.to_act[0], move)
        return game

    def after(self, moves: Sequence[str]) -> Game:
        """The game once the learner has made these right moves, and the rivals have replied."""
        game = self.start()
        for task, own in zip(self.tasks, moves, strict=False):
            for move in (own, *task.replies):
                game.play(game.to_act[0], move)
        return game
