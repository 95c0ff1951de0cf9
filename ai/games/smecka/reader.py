"""Guesses Smečka's hidden cards from the round's clues, with a small network that knows how players choose.

The guesses are features, so the shipped reader never changes. `python -m benchmarks.reader` made it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np
from safetensors.numpy import load

from brloh.ai.games.smecka.clues import CHOICE, OPTION, SOURCE, Source, list_clues
from brloh.ai.games.smecka.features import could_be
from brloh.ai.kernels import Floats, Records, add_to_runs_and_clip
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import UNKNOWN
from brloh.engine.smecka.state import CARDS, MAX_PLAYERS, SLOTS, Knowledge

FILE = files("brloh.models") / "smecka-reader.safetensors"


class Clues(NamedTuple):
    sources: Records
    choices: Floats  # [clue, field]
    options: Floats  # [clue and card, field]


def clues_in(knowledge: Records) -> Clues:
    room = int(knowledge["public"]["trail"]["size"].sum(dtype=np.int64))
    arrays: Any = np.zeros(room, SOURCE), np.zeros(room, CHOICE), np.zeros(room * CARDS, OPTION)
    count = list_clues(knowledge, *arrays)  # type: ignore[arg-type]
    choices, options = (each.view(np.float32).reshape(-1, each.itemsize // 4) for each in arrays[1:])
    return Clues(arrays[0][:count], choices[:count], options[: count * CARDS])


@cache
def shipped_reader() -> Mapping[str, Floats]:
    return load(FILE.read_bytes())


def guess(knowledge: Records) -> Floats:
    """`[decision, seat, slot, card]`: the chance that a hidden card is that one. Zero for other slots."""
    reader, clues = shipped_reader(), clues_in(knowledge)
    context = np.maximum(clues.choices @ reader["choice"] + reader["choice.bias"], 0)
    context = context @ reader["context"] + reader["context.bias"]
    joined = clues.options @ reader["option"]
    add_to_runs_and_clip(joined, np.arange(len(context) + 1) * CARDS, context)
    guesses = np.zeros((len(knowledge), MAX_PLAYERS, SLOTS, CARDS), np.float32)
    weigh_clues(knowledge, clues.sources, joined @ reader["role"], guesses)  # type: ignore[arg-type]
    return guesses


@kernel
def weigh_clues(
    knowledge: Sequence[Knowledge], sources: Sequence[Source], log_odds: Floats, guesses: Floats
) -> None:
    """`log_odds[clue and card, role - 1]` is how well that card, held in that role, fits that clue."""
    for clue in range(len(sources)):
        source = sources[clue]
        for holder in range(MAX_PLAYERS):
            for slot in range(SLOTS):
                role, shares = source.roles[holder, slot], guesses[source.decision, holder, slot]
                for card in range(CARDS if role else 0):
                    shares[card] += log_odds[clue * CARDS + card, role - 1]
    for decision in range(len(knowledge)):
        known = knowledge[decision]
        for holder in range(MAX_PLAYERS):
            for slot in range(SLOTS):
                if known.hands[holder, slot] == UNKNOWN:
                    _to_shares(known, known.backs[holder, slot], guesses[decision, holder, slot])


@inner
def _to_shares(known: Knowledge, back: int, cells: Floats) -> None:
    """From log-odds."""
    best, whole = -np.inf, 0.0
    for card in range(CARDS):
        if could_be(known, card, back):
            best = max(best, cells[card])
    for card in range(CARDS):
        cells[card] = np.exp(np.float32(cells[card] - best)) if could_be(known, card, back) else 0
        whole += cells[card]
    for card in range(CARDS):
        cells[card] /= whole
