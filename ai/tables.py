"""Many whole games in one array: dealing them, and playing them out in lockstep."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.kernels import Floats, Indices, Records
from brloh.ai.spec import Spec
from brloh.engine.layout import NONE
from brloh.engine.options import Options


class Player(Protocol):
    def act(self, decisions: Decisions) -> Indices:
        """One legal action for each decision."""


class Tables:
    """Holds the games with all their secrets. A player is given only what `decisions` returns."""

    def __init__(self, spec: Spec, size: int, rng: np.random.Generator) -> None:
        self.spec = spec
        self.states: Records = np.zeros(size, spec.state)
        self.seed(np.arange(size), rng)

    @property
    def public(self) -> Records:
        return self.states["public"]

    def __setstate__(self, fields: dict[str, Any]) -> None:
        vars(self).update(fields)
        self.states = self.states.view(
            self.spec.state
        )  # Numba would keep each new copy of the dtype for ever.

    @classmethod
    def dealt(cls, options: Options, size: int, rng: np.random.Generator) -> Self:
        tables = cls(SPECS[options.game.name], size, rng)
        if options.deck:
            tables.public["faces"] = options.deck.faces
        tables.deal(np.arange(size), options.players, options.teams)
        return tables

    def __len__(self) -> int:
        return len(self.states)

    def seed(self, rows: Indices, rng: np.random.Generator) -> None:
        self.states["rng"][rows] = rng.integers(1, 2**64, (len(rows), 4), np.uint64)

    def deal(self, rows: Indices, players: ArrayLike, teams: ArrayLike) -> None:
        players, teams = np.full(len(rows), players, np.int64), np.full(len(rows), teams, np.bool_)
        self.spec.kernels.start(self.states, rows, players, teams)

    def copies(self, rows: Indices) -> Self:
        """Exact copies of those games, their coming shuffles included."""
        raw = self.states.view(f"V{self.states.itemsize}")  # Raw bytes copy faster than records.
        tables = copy(self)
        tables.states = raw[rows].view(self.spec.state)
        return tables

    @property
    def live(self) -> Indices:
        return np.flatnonzero(self.public["to_act"] != NONE)

    @property
    def sides(self) -> Indices:
        return self.public[self.spec.sides_field].astype(np.int64)

    def decisions(self, rows: Indices) -> Decisions:
        knowledge = np.zeros(len(rows), self.spec.knowledge)
        self.spec.kernels.conceal(self.states, rows, knowledge)
        return Decisions(self.spec, knowledge, rows)

    def step(self, decisions: Decisions, actions: Indices) -> None:
        self.spec.kernels.step(self.states, decisions.tables, decisions.seats, actions)

    def play_out(
        self,
        players: Sequence[Player],
        seating: Indices,
        before_step: Callable[[Decisions, Indices], None] = lambda decisions, actions: None,
    ) -> None:
        """Finish every game. `seating[game, seat]` is an index into `players`."""
        while len(live := self.live):
            seated = seating[live, self.public["to_act"][live]]
            for index, player in enumerate(players):
                if len(rows := live[seated == index]):
                    decisions = self.decisions(rows)
                    before_step(decisions, actions := player.act(decisions))
                    self.step(decisions, actions)

    def results(self) -> Floats:
        """For finished games, `[game, side]`: 1 for the winner, and equal shares in a draw."""
        side, sides, winner = np.arange(self.spec.seats), self.sides[:, None], self.public["winner"][:, None]
        return np.where(winner == NONE, (side < sides) / sides, side == winner).astype(np.float32)
