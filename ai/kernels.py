"""Compiled loops over arrays of games. Each is compiled on first use, and cached for each game apart."""

import math
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from brloh.ai.scratch import stack_zeros
from brloh.engine.jit import kernel
from brloh.engine.layout import NONE, Mask

Indices = NDArray[np.int64]
Floats = NDArray[np.float32]
Records = NDArray[np.void]

_blank_actions = stack_zeros(np.int64, 257)  # A game stores an action in one byte.


class GameKernels:
    """The loops that call one game's rules.py, secrets.py and features.py.

    They enclose those modules, since Numba cannot cache a kernel that encloses or is passed another kernel.
    """

    def __init__(self, game: str) -> None:
        rules = import_module(f"brloh.engine.{game}.rules")
        secrets = import_module(f"brloh.engine.{game}.secrets")
        layouts = import_module(f"brloh.engine.{game}.state")
        records = import_module(f"brloh.ai.games.{game}.records")
        features = import_module(f"brloh.ai.games.{game}.features")
        self.history = import_module(f"brloh.ai.games.{game}.history")
        self.endings = import_module(f"brloh.ai.games.{game}.endings")
        self.luck = import_module(f"brloh.ai.games.{game}.luck")

        def start(states: Any, rows: Indices, players: Indices, teams: Mask) -> None:
            for at in range(len(rows)):
                rules.start(states[rows[at]], players[at], teams[at], NONE)

        def conceal(states: Any, rows: Indices, knowledge: Any) -> None:
            """Fill in what the awaited seat knows in each of the rows."""
            for at in range(len(rows)):
                state = states[rows[at]]
                secrets.conceal(state, state.public.to_act, knowledge[at])

        def step(states: Any, rows: Indices, seats: Indices, actions: Indices) -> None:
            for at in range(len(rows)):
                rules.step(states[rows[at]], seats[at], actions[at])

        def sample(known: Any, states: Any) -> None:
            for at in range(len(states)):
                secrets.sample(known, states[at])

        def rewind(states: Any) -> None:
            for at in range(len(states)):
                rules.rewind(states[at])

        def legal(knowledge: Any, masks: Mask) -> None:
            for at in range(len(knowledge)):
                rules.legal(knowledge[at], masks[at])

        def describe_view(memory: bytes, vector: Floats) -> None:
            """Takes plain memory, which is quicker to pass than records."""
            known, position = (
                np.frombuffer(memory, layouts.KNOWLEDGE),
                np.frombuffer(vector, records.POSITION),
            )
            features.describe_position(known[0], position[0])

        def describe(knowledge: Any, starts: Indices, actions: Indices, positions: Any, moves: Any) -> None:
            """Fill in the features of each decision's position, and of its legal moves."""
            for at in range(len(knowledge)):
                first, last = starts[at], starts[at + 1]
                features.describe_position(knowledge[at], positions[at])
                features.describe_moves(knowledge[at], positions[at], actions[first:last], moves[first:last])

        def advance(
            states: Any,
            rows: Indices,
            actions: Indices,
            sides: int,
            redeal: bool,
            done: Mask,
            rewards: Floats,
            known: Any,
            positions: Any,
            vectors: Floats,
            masks: Mask,
        ) -> None:
            """Step, re-deal, conceal, mask and describe in one pass, while a game is in the CPU's cache.

            The action NONE only describes. `done` and `rewards` come zeroed, and `known` is scratch space.
            `vectors` is the memory of `positions`. A game that stays finished is described for seat 0.
            """
            for at in rows:
                state = states[at]
                public = state.public
                if actions[at] != NONE:
                    rules.step(state, public.to_act, actions[at])
                if public.to_act == NONE:
                    done[at] = True
                    for seat in range(public.players):
                        rewards[at, seat] = seat % sides == public.winner
                    if redeal:
                        rules.start(state, public.players, sides < public.players, NONE)
                secrets.conceal(state, max(public.to_act, 0), known)
                rules.legal(known, masks[at])
                for column in range(vectors.shape[1]):
                    vectors[at, column] = 0
                features.describe_position(known, positions[at])

        self.start = kernel(start)
        self.conceal = kernel(conceal)
        self.step = kernel(step)
        self.sample = kernel(sample)
        self.rewind = kernel(rewind)
        self.legal = kernel(legal)
        self.describe_view = kernel(describe_view, makes_arrays=True)
        self.describe = kernel(describe)
        self.advance = kernel(advance)


kernels_of = cache(GameKernels)


@kernel
def first_illegal(masks: Mask, rows: Indices, actions: Indices) -> int:
    for at in rows:
        if not (0 <= actions[at] < masks.shape[1] and masks[at, actions[at]]):
            return int(at)
    return NONE


@kernel
def pick_uniformly(masks: Mask, rows: Indices, uniform: NDArray[np.float64], actions: Indices) -> None:
    allowed = _blank_actions()
    for at in rows:
        mask, count = masks[at], np.uint64(0)
        for action in range(len(mask)):
            allowed[count] = action
            count += np.uint64(mask[action])
        actions[at] = allowed[int(uniform[at] * count)] if count else NONE


@kernel
def softmax_rows(scores: Floats, shares: Floats) -> None:
    """`shares` comes zeroed. NumPy is slow along short rows, and most scores are an illegal action's -inf."""
    for at in range(len(scores)):
        row, out, best, whole = scores[at], shares[at], -math.inf, 0.0
        for score in row:
            best = score if score > best else best
        for column in range(len(row)):
            if row[column] > -math.inf:
                out[column] = np.exp(np.float32(row[column] - best))
                whole += out[column]
        for column in range(len(row)):
            out[column] /= np.float32(whole)


@kernel
def pick_by_share(shares: Floats, uniform: NDArray[np.float64], columns: Indices) -> None:
    for at in range(len(shares)):
        whole, end, column = 0.0, 0.0, 0
        for share in shares[at]:
            whole += share
        for share in shares[at]:
            end += share
            column += end <= uniform[at] * whole
        columns[at] = column


@kernel
def mean_of_runs(rows: Floats, starts: Indices, means: Floats) -> None:
    """Average each run of rows into a row of `means`, which comes zeroed.

    NumPy's `reduceat` would take as long as the rest of the network.
    """
    for run in range(len(means)):
        share = np.float32(1 / (starts[run + 1] - starts[run]))
        for row in range(starts[run], starts[run + 1]):
            cells, mean = rows[row], means[run]
            for column in range(len(cells)):
                mean[column] += share * cells[column]


@kernel
def add_to_runs_and_clip(rows: Floats, starts: Indices, addends: Floats) -> None:
    """Add one row of `addends` to each run of `rows`, and raise what is negative to 0."""
    for run in range(len(addends)):
        for row in range(starts[run], starts[run + 1]):
            cells, addend = rows[row], addends[run]
            for column in range(len(cells)):
                cells[column] = max(cells[column] + addend[column], np.float32(0))
