"""`review`: a finished game's chart, and the decisions that cost a player most by what they knew then.

It takes seconds, so it is written as generators that yield after each search, and other AI work goes between.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import count
from statistics import fmean

from brloh.ai import Opponent
from brloh.chatbots.contract.outputs import Answer, Message, Scene
from brloh.chatbots.table.coach import COACH, percent
from brloh.chatbots.table.menus import wording_of
from brloh.chatbots.table.model import Record
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.table.results import side_name
from brloh.chatbots.table.showing import finished_table
from brloh.chatbots.table.step import Job, Outcome, TableConfig
from brloh.engine import Game, Move, View

CHART_POINTS = 120
DECISIONS_JUDGED = 120  # the last ones, in a very long game
SLIPS_SHOWN = 3
SECOND_LOOKS = 4
SMALLEST_SLIP = 0.01


@dataclass(frozen=True)
class Slip:
    number: int  # of the move in the game
    view: View
    played: Move
    better: Move
    chance: float
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


class _Coach:
    """A new opponent for each search, since another process does not send its generator back."""

    def __init__(self, config: TableConfig, game: str) -> None:
        self._offload = config.offload
        self._opponents = (config.opponent(game, COACH, seed) for seed in count())

    def chances(self, view: View) -> tuple[float, ...]:
        return tuple(self._offload(Opponent.chances, next(self._opponents), view))

    def chances_after(self, view: View) -> dict[Move, float]:
        return dict(self._offload(Opponent.chances_after, next(self._opponents), view))


def review(request: Request, _: str) -> None:
    step, say, table = request.step, request.say, finished_table(request)
    index = table.seat_of(request.sender.person)
    if index is None:
        raise Refusal("review-not-yours")
    presenter, wording, place = step.presenter(table), wording_of(table, say), request.sender.place
    coach = _Coach(step.config, table.setup.game)
    record, stand_ins = table.game.record(), set(table.stand_ins)
    sides = [side_name(table, side, say) for side in table.game.sides]
    my_side = next(number for number, side in enumerate(table.game.sides) if index in side)

    def told(rank: int, slip: Slip) -> str:
        return say(
            "review-slip",
            rank=rank,
            number=slip.number + 1,
            played=presenter.describe(str(slip.played), slip.view, wording),
            better=presenter.describe(str(slip.better), slip.view, wording),
            chance=percent(slip.chance),
            better_chance=percent(slip.better_chance),
        )

    def study() -> Iterator[Outcome | None]:
        stride = len(record["moves"]) // CHART_POINTS + 1
        slips = yield from _worst_slips(coach, record, index, stand_ins)
        chances = yield from _chances(coach, record, stride)
        marks = [{"step": slip.number // stride, "side": my_side} for slip in slips]
        chart = Scene("chances", say.catalogue.language, {"sides": sides, "chances": chances, "marks": marks})
        lines = [say("review", name=wording.names[index], slips=len(slips))]
        lines += [told(rank, slip) for rank, slip in enumerate(slips, 1)]
        yield lambda later: later.send(Message(place, "\n\n".join(lines), scene=chart))

    step.answer = Answer(say("review-begun"))
    step.jobs.append(Job(table.key, f"review {table.key} {index}", study().__next__, slow=True))


def _positions(record: Record) -> Iterator[tuple[Game, int, str]]:
    """The game before each move, with that move."""
    game = Game.from_record(record | {"moves": []})
    for seat, move in record["moves"]:
        yield game, seat, move
        game.play(seat, move)


def _chances(coach: _Coach, record: Record, stride: int) -> Generator[None, None, list[list[float]]]:
    views = [game.view(None) for game, _, _ in _positions(record) if game.moves_played % stride == 0]
    chances = []
    for view in (*views, Game.from_record(record).view(None)):
        chances.append([round(chance, 3) for chance in coach.chances(view)])
        yield
    return chances


def _worst_slips(
    coach: _Coach, record: Record, index: int, stand_ins: set[int]
) -> Generator[None, None, list[Slip]]:
    decisions = [
        (game.moves_played, game.view(seat), move)
        for game, seat, move in _positions(record)
        if seat == index and game.moves_played not in stand_ins and len(game.view(seat).moves) > 1
    ]
    suspects, slips = [], []
    for number, view, notation in decisions[-DECISIONS_JUDGED:]:
        chances = coach.chances_after(view)
        played = next(move for move in chances if str(move) == notation)
        better = max(chances, key=chances.__getitem__)
        suspects.append(Slip(number, view, played, better, chances[played], chances[better]))
        yield
    # The best of many noisy estimates flatters itself, so the worst few are measured afresh.
    for slip in _costliest(suspects, 2 * SLIPS_SHOWN):
        looks = [coach.chances_after(slip.view) for _ in range(SECOND_LOOKS)]
        chance, better_chance = (fmean(look[move] for look in looks) for move in (slip.played, slip.better))
        slips.append(replace(slip, chance=chance, better_chance=better_chance))
        yield
    return _costliest(slips, SLIPS_SHOWN)


def _costliest(slips: list[Slip], most: int) -> list[Slip]:
    return sorted((slip for slip in slips if slip.cost >= SMALLEST_SLIP), key=lambda slip: -slip.cost)[:most]
