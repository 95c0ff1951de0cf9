"""Compiled loops over arrays of records, for either game. Each compiles on first use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from brloh.ai import games
from brloh.engine.jit import kernel
from brloh.engine.layout import NONE, Mask

Indices = NDArray[np.int64]
Floats = NDArray[np.float32]

RUNNING = -2  # in place of a winner


@kernel
def start(states: Any, rows: Indices, players: Indices, teams: Mask) -> None:
    for at in range(len(rows)):
        games.start(states[rows[at]], players[at], teams[at], NONE)


@kernel
def conceal(states: Any, rows: Indices, knowledge: Any) -> None:
    """What the awaited seat knows in each of the rows."""
    for at in range(len(rows)):
        state = states[rows[at]]
        games.conceal(state, state.public.to_act, knowledge[at])


@kernel
def step(states: Any, rows: Indices, seats: Indices, actions: Indices) -> None:
    for at in range(len(rows)):
        games.step(states[rows[at]], seats[at], actions[at])


@kernel
def sample(knowledge: Any, states: Any) -> None:
    for at in range(len(states)):
        games.sample(knowledge, states[at])


@kernel
def rewind(states: Any) -> None:
    for at in range(len(states)):
        games.rewind(states[at])


@kernel
def legal(knowledge: Any, masks: Mask) -> None:
    for at in range(len(knowledge)):
        games.legal(knowledge[at], masks[at])


@kernel
def describe_positions(knowledge: Any, positions: Any) -> None:
    for at in range(len(knowledge)):
        games.describe_position(knowledge[at], positions[at])


@kernel
def describe_position(known: Any, position: Any) -> None:
    games.describe_position(known, position)


@kernel
def describe_moves(
    knowledge: Any, positions: Any, starts: Indices, actions: Indices, candidates: Any
) -> None:
    for at in range(len(knowledge)):
        first, last = starts[at], starts[at + 1]
        games.describe_moves(knowledge[at], positions[at], actions[first:last], candidates[first:last])


@kernel
def advance(
    states: Any,
    actions: Indices,
    teams: bool,
    winners: Indices,
    known: Any,
    positions: Any,
    features: Floats,
    masks: Mask,
) -> None:
    """Step, re-deal, conceal, mask and describe in one pass, while each game is in the processor's cache.

    The action NONE only describes. `winners` gets a side, NONE for a draw, or RUNNING. `known` is scratch.
    `features` is the memory of `positions`.
    """
    for at in range(len(states)):
        state = states[at]
        if actions[at] != NONE:
            games.step(state, state.public.to_act, actions[at])
        winners[at] = RUNNING
        if state.public.to_act == NONE:
            winners[at] = state.public.winner
            games.start(state, state.public.players, teams, NONE)
        games.conceal(state, state.public.to_act, known)
        games.legal(known, masks[at])
        for column in range(features.shape[1]):
            features[at, column] = 0
        games.describe_position(known, positions[at])


@kernel
def first_illegal(masks: Mask, actions: Indices) -> int:
    for at in range(len(masks)):
        if not (0 <= actions[at] < masks.shape[1] and masks[at, actions[at]]):
            return at
    return NONE


@kernel
def pick_evenly(masks: Mask, uniform: NDArray[np.float64], actions: Indices) -> None:
    allowed = np.empty(masks.shape[1] + 1, np.int64)
    for at in range(len(masks)):
        count = np.uint64(0)
        for action in range(masks.shape[1]):
            allowed[count] = action
            count += np.uint64(masks[at, action])
        actions[at] = allowed[int(uniform[at] * count)]


@kernel
def mean_of_runs(rows: Floats, starts: Indices, means: Floats) -> None:
    """`means` comes zeroed. NumPy's `reduceat` would take as long as the rest of the network."""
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
