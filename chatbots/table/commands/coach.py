"""`review`: the AI's advice, judged only by what the player could know."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from statistics import fmean

from brloh.chatbots.contract.outputs import Answer, Scene
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Record
from brloh.chatbots.table.step import Action, Job, TableConfig
from brloh.engine import Game, Move, View

LEVEL = "normal"
CHART_POINTS = 120
DECISIONS_JUDGED = 120  # the last ones, in a very long game
MISTAKES_SHOWN = 3
REPEATED_SEARCHES = 4
SMALLEST_COST = 0.01


def review(request: Request, number: str) -> None:
    table, blank, say = request.finished_table(number), request.message(""), request.audience.say
    index, display = table.seat_of(request.sender.person), request.display(table)
    if index is None:
        raise Refusal("review-not-yours")
    # Read now, because the job runs on another thread, where the table may be changing.
    presenter, wording, stand_ins = display.presenter, display.wording, set(table.stand_ins)
    analysis = _Analysis(request.step.config, table.setup.game, table.game.record())
    sides = [display.names(side) for side in table.game.sides]
    my_side = next(number for number, side in enumerate(table.game.sides) if index in side)

    def describe(rank: int, mistake: _Mistake) -> str:
        return say(
            "review-slip",
            rank=rank,
            number=mistake.number + 1,
            played=presenter.describe(str(mistake.played), mistake.view, wording),
            better=presenter.describe(str(mistake.better), mistake.view, wording),
            chance=_percent(mistake.chance),
            better_chance=_percent(mistake.better_chance),
        )

    def work() -> Action:
        mistakes = analysis.worst_mistakes(index, stand_ins)
        marks = [{"step": mistake.number // analysis.stride, "side": my_side} for mistake in mistakes]
        data = {"sides": sides, "chances": analysis.chances(), "marks": marks}
        lines = [say("review", name=wording.names[index], slips=len(mistakes))]
        lines += [describe(rank, mistake) for rank, mistake in enumerate(mistakes, 1)]
        message = replace(blank, text="\n\n".join(lines), scene=Scene("chances", wording.say.language, data))
        return lambda step: step.send(message)

    request.step.answer = Answer(say("review-begun"))
    request.step.jobs.append(Job(table.key, f"review {table.key} {index}", work, slow=True))


@dataclass(frozen=True)
class _Mistake:
    number: int  # of the move in the game
    view: View
    played: Move
    better: Move
    chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


class _Analysis:
    """Searches through a finished game, which takes seconds."""

    def __init__(self, config: TableConfig, game: str, record: Record) -> None:
        self._search, self._record = config.search, record
        # Each search gets a new seed, because another process does not send its random state back.
        self._opponents = (config.opponent(game, LEVEL, seed) for seed in count())
        self.stride: int = len(record["moves"]) // CHART_POINTS + 1  # moves between the chart's points

    def chances(self) -> list[list[float]]:
        """Each side's chance to win at each of the chart's points, as a spectator would judge it."""
        views = [game.view(None) for game, _, _ in self._positions() if game.moves_played % self.stride == 0]
        views.append(Game.from_record(self._record).view(None))
        return [[round(c, 3) for c in self._search(next(self._opponents).chances, view)] for view in views]

    def worst_mistakes(self, index: int, skipped: set[int]) -> list[_Mistake]:
        decisions = [
            (game.moves_played, game.view(seat), move)
            for game, seat, move in self._positions()
            if seat == index and game.moves_played not in skipped and len(game.view(seat).moves) > 1
        ]
        suspects = [self._judge(*decision) for decision in decisions[-DECISIONS_JUDGED:]]
        # The largest of many noisy estimates is too large, so the worst few are measured again.
        measured = [self._measure_again(mistake) for mistake in _costliest(suspects, 2 * MISTAKES_SHOWN)]
        return _costliest(measured, MISTAKES_SHOWN)

    def _judge(self, number: int, view: View, notation: str) -> _Mistake:
        chances = self._chances_after(view)
        played = next(move for move in chances if str(move) == notation)
        better = max(chances, key=chances.__getitem__)
        return _Mistake(number, view, played, better, chances[played], chances[better])

    def _measure_again(self, mistake: _Mistake) -> _Mistake:
        searches = [self._chances_after(mistake.view) for _ in range(REPEATED_SEARCHES)]
        played, better = (fmean(each[move] for each in searches) for move in (mistake.played, mistake.better))
        return replace(mistake, chance=played, better_chance=better)

    def _chances_after(self, view: View) -> dict[Move, float]:
        return dict(self._search(next(self._opponents).chances_after, view))

    def _positions(self) -> Iterator[tuple[Game, int, str]]:
        """The game before each move, with that move's seat and notation."""
        game = Game.from_record(self._record | {"moves": []})
        for seat, move in self._record["moves"]:
            yield game, seat, move
            game.play(seat, move)


def _costliest(mistakes: list[_Mistake], most: int) -> list[_Mistake]:
    costly = (mistake for mistake in mistakes if mistake.cost >= SMALLEST_COST)
    return sorted(costly, key=lambda mistake: -mistake.cost)[:most]


def _percent(chance: float) -> int:
    return round(100 * chance)
