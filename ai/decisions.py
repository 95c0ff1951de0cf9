"""Many decisions at once, as the deciding seats know them. This is all that any player is handed."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Self

import numpy as np

from brloh.ai.blind_spots import BlindSpot
from brloh.ai.games import SPECS
from brloh.ai.kernels import Floats, Indices, Records, pick_by_share, softmax_rows
from brloh.ai.spec import Spec
from brloh.engine import GAMES, View
from brloh.engine.layout import Mask


class Decisions:
    """Each feature is computed when first asked for. Candidates are the legal moves, decision by decision."""

    def __init__(self, spec: Spec, knowledge: Records, tables: Indices | None = None) -> None:
        self.spec = spec
        self.knowledge = knowledge
        self.tables = np.arange(len(knowledge)) if tables is None else tables

    @classmethod
    def of(cls, view: View) -> Self:
        return cls(SPECS[view.game], np.frombuffer(bytearray(view.memory), SPECS[view.game].knowledge))

    def __len__(self) -> int:
        return len(self.knowledge)

    @cached_property
    def seats(self) -> Indices:
        return self.knowledge["seat"].astype(np.int64)

    @cached_property
    def sides(self) -> Indices:
        return self.knowledge["public"][self.spec.sides_field].astype(np.int64)

    @cached_property
    def masks(self) -> Mask:
        masks = np.empty((len(self), self.spec.actions), np.bool_)
        self.spec.kernels.legal(self.knowledge, masks)
        return masks

    @cached_property
    def _cells(self) -> Indices:
        return np.flatnonzero(self.masks)

    @cached_property
    def starts(self) -> Indices:
        """Decision `i` has the candidates from `starts[i]` up to `starts[i + 1]`."""
        return np.searchsorted(self._cells, np.arange(len(self) + 1) * self.spec.actions)

    @property
    def positions(self) -> Records:
        return self._described[0]

    @property
    def candidates(self) -> Records:
        return self._described[1]

    @property
    def histories(self) -> Records:
        return self._recalled[0]

    @property
    def move_histories(self) -> Records:
        return self._recalled[1]

    @cached_property
    def _described(self) -> tuple[Records, Records]:
        return self._features(self.spec.kernels.describe, self.spec.position, self.spec.candidate)

    @cached_property
    def _recalled(self) -> tuple[Records, Records]:
        return self._features(self.spec.kernels.history.describe, self.spec.history, self.spec.move_history)

    def _features(
        self, describe: Callable[..., None], of_decision: np.dtype[np.void], of_move: np.dtype[np.void]
    ) -> tuple[Records, Records]:
        actions = self._cells % self.spec.actions
        features = np.zeros(len(self), of_decision), np.zeros(len(actions), of_move)
        describe(self.knowledge, self.starts, actions, *features)
        return features

    @cached_property
    def inputs(self) -> tuple[Floats, Floats]:
        """What a network reads: each position and each candidate as a row, followed by its history."""
        return (
            np.concatenate([vectors(self.positions), vectors(self.histories)], axis=1),
            np.concatenate([vectors(self.candidates), vectors(self.move_histories)], axis=1),
        )

    @cached_property
    def proofs(self) -> Floats:
        """A `Proof` for each action, with -inf for an illegal one."""
        actions = self._cells % self.spec.actions
        return self.by_action(
            self.spec.kernels.endings.prove(self.knowledge, self.starts, actions, self.candidates)
        )

    def surest(self, scores: Floats) -> Floats:
        """The scores by action, with -inf for each move that is proved worse than another."""
        return np.where(self.proofs < self.proofs.max(axis=1, keepdims=True), np.float32(-np.inf), scores)

    def without(self, blind_spots: Iterable[BlindSpot]) -> "Decisions":
        """As players with those blind spots see them. They may overlook a move, but never invent one."""
        seen = Decisions(self.spec, np.frombuffer(bytearray(self.knowledge.tobytes()), self.spec.knowledge))
        for blind_spot in blind_spots:
            blind_spot.hide(seen.knowledge)
        seen.masks &= self.masks
        return seen

    def view(self, row: int) -> View:
        """A view of a copy of the row, so that it holds no reference to what other seats know."""
        view: View = GAMES[self.spec.name].rules.view(self.knowledge[row].tobytes())
        return view

    def by_action(self, scores: Floats) -> Floats:
        """Lay the candidates' scores out like `masks`, with -inf for an illegal action."""
        table = np.full(self.masks.shape, -np.inf, np.float32)
        table.reshape(-1)[self._cells] = scores
        return table


def vectors(features: Records) -> Floats:
    """The same memory as a matrix, with a row for each record."""
    return features.view(np.float32).reshape(len(features), width(features.dtype))


def width(features: np.dtype[np.void]) -> int:
    return features.itemsize // 4


def softmax(scores: Floats) -> Floats:
    shares = np.zeros(scores.shape, np.float32)
    softmax_rows(scores, shares)
    return shares


def draw(probabilities: Floats, rng: np.random.Generator) -> Indices:
    """Draw a column for each row. One whose probability is 0 is never drawn."""
    drawn = np.empty(len(probabilities), np.int64)
    pick_by_share(probabilities, rng.random(len(drawn)), drawn)
    return drawn
