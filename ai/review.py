"""Judges one seat's decisions in a finished game, each from the view that the seat had.

A quick look at every decision finds candidates. The largest of many noisy estimates is too large, so each
candidate is measured again on fresh deals, and only that measurement is reported.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from math import sqrt
from typing import Any

import numpy as np

from brloh.ai.advice import ranked_moves, reason_for
from brloh.ai.decisions import Decisions
from brloh.ai.kernels import Floats
from brloh.ai.opponents import Opponent
from brloh.ai.players import Scripted
from brloh.ai.search import outcomes
from brloh.engine import Game, Move, View

CHART_POINTS = 120
DECISIONS_JUDGED = 120  # the last ones, in a very long game
QUICK_DEALS = 32
BATCHES, BATCH_DEALS = 6, 48  # of the second measurement
ERRORS = 3  # a difference counts when it is this many standard errors
SMALLEST_DIFFERENCE = 0.02
MISTAKES_SHOWN, MISTAKES_TRIED, PRAISES_TRIED = 3, 6, 3
LUCKY_SWING = 0.4
FAULTLESS_COST = 0.1  # the most that all decisions together may have cost, two standard errors included


@dataclass(frozen=True)
class Decision:
    number: int  # of the move in the game
    view: View
    played: Move


@dataclass(frozen=True)
class Comparison:
    """The move that was played, and another on the same deals."""

    decision: Decision
    other: Move
    chance: float
    other_chance: float
    error: float  # the standard error of their difference

    @property
    def cost(self) -> float:
        return self.other_chance - self.chance

    @property
    def is_clear(self) -> bool:
        return abs(self.cost) >= max(SMALLEST_DIFFERENCE, ERRORS * self.error)


@dataclass(frozen=True)
class Swing:
    """How the seat's chance changed between a move of its own and its next decision, or the end."""

    decision: Decision
    before: float
    after: float


@dataclass(frozen=True)
class Review:
    mistakes: list[Comparison]  # the costliest first
    praised: Comparison | None  # against the move that the scripted player takes
    luck: Swing | None  # what decided the game
    lost_faultlessly: bool


@dataclass(frozen=True)
class _QuickLook:
    usual: Comparison  # with the policy's move, which is picked without the deals and so without their noise
    best: Comparison  # with the best of the moves tried
    obvious: Comparison | None  # with the scripted player's move, if that is another


class Analysis:
    """Takes seconds. `run` calls each search, perhaps in another process."""

    def __init__(self, record: Mapping[str, Any], coach: Opponent, run: Callable[..., Any]) -> None:
        self._record, self._coach, self._run = record, coach, run
        self._seeds = count()  # one for each search, since another process does not send its generator back
        self._end = Game.from_record(record)
        self.stride: int = len(record["moves"]) // CHART_POINTS + 1  # moves between the chart's points

    def chances(self) -> list[list[float]]:
        """Each side's chance to win at each of the chart's points, as a spectator would judge it."""
        views = [game.view(None) for game, _, _ in self._positions() if game.moves_played % self.stride == 0]
        return [
            [round(chance, 3) for chance in self._run(self._coach.reseeded(next(self._seeds)).chances, view)]
            for view in (*views, self._end.view(None))
        ]

    def review(self, seat: int, skipped: Collection[int] = ()) -> Review:
        """`skipped` has the numbers of moves that somebody else made for the seat."""
        decisions = list(self._decisions(seat))
        own = [decision for decision in decisions if decision.number not in skipped]
        looks = [self._search(_look_quickly, decision) for decision in own[-DECISIONS_JUDGED:]]
        mistakes = self._mistakes([look.best for look in looks])
        praised = self._praised([look.obvious for look in looks if look.obvious], mistakes)
        if not (self._end.winners and looks) or own != decisions:
            return Review(mistakes, praised, None, False)
        has_won, usual = seat in self._end.winners, [look.usual for look in looks]
        cost = max(sum(each.cost for each in usual), sum(each.cost for each in mistakes))
        luck = self._swing(usual, has_won)
        if luck and not has_won and cost >= luck.before - luck.after:
            luck = None
        doubt = 2 * sqrt(sum(each.error**2 for each in usual))
        is_faultless = not mistakes and cost + doubt < FAULTLESS_COST and len(looks) == len(own)
        return Review(mistakes, praised, luck, is_faultless and not has_won)

    def _mistakes(self, quick: list[Comparison]) -> list[Comparison]:
        mistakes = []
        for suspect in _likeliest(quick, 1, MISTAKES_TRIED):
            decision = suspect.decision
            if (better := self._search(_best_move, decision)) != decision.played:
                mistakes.append(self._search(_measure, decision, better))
        clear = [mistake for mistake in mistakes if mistake.is_clear and mistake.cost > 0]
        return sorted(clear, key=lambda mistake: -mistake.cost)[:MISTAKES_SHOWN]

    def _praised(self, quick: list[Comparison], mistakes: list[Comparison]) -> Comparison | None:
        """The search's own move, clearly better than the obvious one, for a reason that can be given."""
        explicable = [
            each
            for each in quick
            if all(each.decision != mistake.decision for mistake in mistakes)
            and reason_for(each.decision.view, each.decision.played, [each.other]).kind != "search"
        ]
        for candidate in _likeliest(explicable, -1, PRAISES_TRIED):
            if self._search(_best_move, candidate.decision) == candidate.decision.played:
                measured: Comparison = self._search(_measure, candidate.decision, candidate.other)
                if measured.is_clear and measured.cost < 0:
                    return measured
        return None

    def _swing(self, usual: list[Comparison], has_won: bool) -> Swing | None:
        """From the last decision at which the result was still unlikely, if the chance then jumped to it."""
        unlikely = [at for at, each in enumerate(usual) if abs(has_won - each.chance) > 0.5]
        if not unlikely:
            return None
        last, *later = usual[unlikely[-1] :]
        before = self._search(_measure, last.decision, last.decision.played).chance
        after = self._search(_measure, later[0].decision, later[0].other).other_chance if later else has_won
        towards = after - before if has_won else before - after
        return Swing(last.decision, before, float(after)) if towards >= LUCKY_SWING else None

    def _search(self, search: Callable[..., Any], *arguments: object) -> Any:
        return self._run(search, self._coach, np.random.default_rng(next(self._seeds)), *arguments)

    def _decisions(self, seat: int) -> Iterator[Decision]:
        for game, mover, notation in self._positions():
            if mover == seat and len((view := game.view(seat)).moves) > 1:
                yield Decision(game.moves_played, view, next(m for m in view.moves if str(m) == notation))

    def _positions(self) -> Iterator[tuple[Game, int, str]]:
        """The game before each move, with that move's seat and notation."""
        game = Game.from_record({**self._record, "moves": []})
        for seat, move in self._record["moves"]:
            yield game, seat, move
            game.play(seat, move)


def _likeliest(comparisons: list[Comparison], sign: int, most: int) -> list[Comparison]:
    """Those whose cost is likeliest to be large, or with `sign` -1, whose gain is."""
    large = [each for each in comparisons if sign * each.cost >= SMALLEST_DIFFERENCE]
    return sorted(large, key=lambda each: each.error - sign * each.cost)[:most]


def _look_quickly(coach: Opponent, rng: np.random.Generator, decision: Decision) -> _QuickLook:
    view, decisions = decision.view, Decisions.of(decision.view)
    scores = decisions.surest(coach.network(view.game).scores(decisions))[0, list(view.actions)]
    favourites = [view.moves[at] for at in np.argsort(-scores, kind="stable")[:2]]
    scripted = Scripted(rng).probabilities(decisions)[0, list(view.actions)]
    is_obvious = scripted[view.moves.index(decision.played)] > 0
    obvious = decision.played if is_obvious else view.moves[scripted.argmax()]
    compared = compare(coach, rng, decision, [*favourites, obvious], 1, QUICK_DEALS)
    best = max(compared, key=lambda each: each.cost)
    return _QuickLook(compared[0], best, None if is_obvious else compared[-1])


def _best_move(coach: Opponent, rng: np.random.Generator, decision: Decision) -> Move:
    return ranked_moves(coach.network(decision.view.game), decision.view, rng)[0]


def _measure(coach: Opponent, rng: np.random.Generator, decision: Decision, other: Move) -> Comparison:
    return compare(coach, rng, decision, [other], BATCHES, BATCH_DEALS)[0]


def compare(
    coach: Opponent,
    rng: np.random.Generator,
    decision: Decision,
    others: Sequence[Move],
    batches: int,
    deals: int,
) -> list[Comparison]:
    view, moves = decision.view, list(dict.fromkeys([decision.played, *others]))
    actions = np.array([view.actions[view.moves.index(move)] for move in moves])
    network = coach.network(view.game)
    samples = np.stack([outcomes(network, view.knowledge, actions, deals, rng) for _ in range(batches)])
    played, theirs = samples[..., 0], [samples[..., moves.index(other)] for other in others]
    return [
        Comparison(decision, other, float(played.mean()), float(chances.mean()), _error(chances - played))
        for other, chances in zip(others, theirs, strict=True)
    ]


def _error(differences: Floats) -> float:
    """From `[batch, deal]`. A batch can repeat its likeliest deals, so the batches' own spread counts too."""
    spreads = (differences.ravel(), differences.mean(axis=1))
    return max(float(each.std(ddof=1)) / sqrt(len(each)) for each in spreads if len(each) > 1)
