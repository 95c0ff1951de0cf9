"""A game's moves as one viewer is told them: the log, and the frames that a page plays."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from brloh.chatbots.contract.layout import Rich
from brloh.chatbots.contract.outputs import Choice
from brloh.chatbots.contract.screens import Cover, MoveButton
from brloh.chatbots.contract.wire import Frame, Guide
from brloh.chatbots.table.core.commands import Play, read_data
from brloh.chatbots.table.core.presenter import Presenter, Remarks, Wording, news_with_remarks
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import plain, rich
from brloh.chatbots.text.names import AI_MARK
from brloh.engine import Event, Game, View

LOG_MOVES = 200


@dataclass(frozen=True)
class Story:
    presenter: Presenter[Any]
    wording: Wording
    game: Game
    moves: Callable[[], Sequence[tuple[int, str]]]  # the latest at least, each with its seat
    seat: int | None  # the viewer's
    telling: tuple[object, ...]  # While this stays the same, the game only goes on.
    stand_ins: Collection[int] = ()  # the numbers of the moves that the AI made for people
    opening: Sequence[str] = ()
    # What is said after some of the events since that move.
    remarks: Callable[[Game, int], Remarks] = lambda game, since: ()
    has_one_round: bool = False  # Then its screen shows the round's end, and the next deal is not told.

    def frames(self, game: Game) -> Iterator[Frame]:
        """Of the last move of `game`, which is this story's as far as it has been told."""
        number = game.moves_played - 1
        events = game.events(self.seat, number)
        news = self._news(events, self.remarks(game, number), by_stand_in=number in self.stand_ins)
        for layout in self.presenter.layouts(game.view(self.seat), events, self.wording):
            if self.has_one_round and layout.round_end:
                yield Frame(replace(layout, round_end=None), news, _mover(events))
                return
            yield Frame(layout, news, _mover(events))
            news = []

    def log(self) -> list[Rich]:
        game, first = self.game, max(self.game.moves_played - LOG_MOVES, 0)
        lines, events = [*map(rich, self.opening)], game.events(self.seat, first or None)
        remarks = self.remarks(game, first)
        # A stand-in's move is a run of its own.
        for by_stand_in, numbers in groupby(
            range(first, game.moves_played), lambda n: n in self.stand_ins and n + 1
        ):
            run = list(numbers)
            for start, end in ((None, run[0]), (run[0], run[-1] + 1)):
                left = len(game.events(self.seat, end))
                told, events = events[: len(events) - left], events[len(events) - left :]
                lines += self._news(told, remarks, by_stand_in=bool(by_stand_in) and start is not None)
        return lines + self._news(events, remarks, by_stand_in=False)

    def _news(self, events: Sequence[Event], remarks: Remarks, *, by_stand_in: bool) -> list[Rich]:
        """What the AI did in someone's place is never told as if they had done it."""
        wording, reader = self.wording, self.seat
        if by_stand_in and (mover := _mover(events)) is not None:
            marked = f"{AI_MARK} {wording.names[mover].removeprefix(f'{AI_MARK} ')}"
            wording = replace(wording, names=(*wording.names[:mover], marked, *wording.names[mover + 1 :]))
            reader = None if reader == mover else reader
        return [
            rich(line.strip()) for line in news_with_remarks(self.presenter, events, wording, reader, remarks)
        ]


def _mover(events: Sequence[Event]) -> int | None:
    return next((getattr(event, "seat", None) for event in events), None)


def guide(game: str, presenter: Presenter[Any], say: Catalogue) -> Guide:
    glossary = {topic: rich(text) for topic, text in presenter.glossary(say).items()}
    return Guide(game, plain(presenter.title(say)), rich(presenter.rules(say) or ""), glossary)


def cover(game: str, presenter: Presenter[Any], say: Catalogue) -> Cover:
    return Cover(game, plain(presenter.title(say)), plain(presenter.pitch(say)), list(presenter.cover))


def move_buttons(presenter: Presenter[Any], view: View, choices: Sequence[Choice]) -> list[MoveButton]:
    legal = {str(move): move for move in view.moves}

    def taps(choice: Choice) -> list[str]:
        _, command = read_data(choice.data) or ("", None)
        move = legal.get(command.move) if isinstance(command, Play) else None
        return presenter.taps(move, view) if move else []

    return [MoveButton(each.caption or each.label, each.label, each.data, taps(each)) for each in choices]
