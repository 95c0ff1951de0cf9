"""Fits the reader of Smečka's hidden cards, or measures how much the shipped one reads.

python -m benchmarks.reader measure
python -m benchmarks.reader fit runs/smecka-third.safetensors    # overwrites the shipped reader
python -m benchmarks.reader begin runs/smecka-third.safetensors runs/smecka-reading.safetensors
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
from pathlib import Path

import numpy as np
import torch
from safetensors.numpy import save_file

from brloh.ai import load_opponent, weights
from brloh.ai.decisions import width
from brloh.ai.features import column_names
from brloh.ai.games import SPECS
from brloh.ai.games.smecka import reader
from brloh.ai.games.smecka.clues import CHOICE, OPTION, ROLES
from brloh.ai.games.smecka.decks import random_faces
from brloh.ai.kernels import Indices, Records
from brloh.ai.players import Policy, Scripted
from brloh.ai.tables import Player, Tables
from brloh.engine import load_deck
from brloh.engine.layout import UNKNOWN
from brloh.engine.smecka.state import CARDS, MAX_PLAYERS, SLOTS

SPEC = SPECS["smecka"]
CONTEXT, JOINED = 96, 48  # the layers' widths
GAMES, KEPT_SHARE, STEPS, BATCH = 24_000, 0.5, 9000, 512


def positions(
    players: list[Player], shares: list[float], games: int, other_decks: float
) -> tuple[Records, Indices]:
    """What the seats knew at some of their decisions, and the true hands."""
    rng = np.random.default_rng(games)
    tables = Tables(SPEC, games, rng)
    tables.public["faces"] = load_deck().faces
    for row in range(int(games * other_decks)):
        tables.public["faces"][row] = random_faces(rng)
    tables.deal(np.arange(games), *rng.choice(SPEC.modes, games, p=SPEC.recipe["mode_shares"]).T)
    seating, known, hands = rng.choice(len(players), (games, MAX_PLAYERS), p=shares), [], []
    while len(live := tables.live):
        seated = seating[live, tables.public["to_act"][live]]
        for number, player in enumerate(players):
            for rows in np.array_split(live[seated == number], 1 + games // 1000):
                decisions, kept = tables.decisions(rows), rng.random(len(rows)) < KEPT_SHARE
                known.append(decisions.knowledge[kept].tobytes())
                hands.append(tables.states["hands"][rows[kept]])
                tables.step(decisions, player.act(decisions))
    return np.frombuffer(bytearray().join(known), SPEC.knowledge), np.concatenate(hands).astype(np.int64)


def possible(knowledge: Records) -> np.ndarray:
    """`[decision, seat, slot, card]`"""
    backs, colours = knowledge["backs"][..., None], knowledge["public"]["faces"]["colour"][:, None, None]
    return (knowledge["unseen"][:, None, None] > 0) & ((backs < 0) | (backs == colours))


def fit(source: str) -> None:
    """Most players are the policy at its best. The others teach the reader some doubt."""
    rng, network = np.random.default_rng(0), load_opponent(source).network("smecka")
    players: list[Player] = [Policy(rng, network), Policy(rng, network, 2.0), Scripted(rng)]
    knowledge, hands = positions(players, [0.88, 0.08, 0.04], GAMES, other_decks=0.3)
    torch.set_num_threads(1)
    torch.manual_seed(0)
    sizes = {"choice": (width(CHOICE), CONTEXT), "context": (CONTEXT, JOINED)}
    sizes |= {"option": (width(OPTION), JOINED), "role": (JOINED, len(ROLES))}
    layers = {name: torch.randn(size) / size[0] ** 0.5 for name, size in sizes.items()}
    layers |= {f"{name}.bias": torch.zeros(sizes[name][1]) for name in ("choice", "context")}
    optimiser = torch.optim.Adam([layer.requires_grad_() for layer in layers.values()])
    raw = knowledge.view(f"V{knowledge.itemsize}")
    for step in range(STEPS):
        optimiser.param_groups[0]["lr"] = 0.015 * (1 - step / STEPS)
        rows = rng.integers(len(raw), size=BATCH)
        known = raw[rows].view(SPEC.knowledge)
        sources, choices, options = reader.clues_in(known)
        context = (torch.tensor(choices) @ layers["choice"] + layers["choice.bias"]).relu()
        context = context @ layers["context"] + layers["context.bias"]
        joined = (
            (torch.tensor(options) @ layers["option"]).view(-1, CARDS, JOINED).add_(context[:, None]).relu_()
        )
        by_role = (joined @ layers["role"]).transpose(1, 2).reshape(-1, CARDS)
        clue, seat, slot = sources["roles"].nonzero()
        cells = np.ravel_multi_index((sources["decision"][clue], seat, slot), (BATCH, MAX_PLAYERS, SLOTS))
        cells, owners = np.unique(cells, return_inverse=True)
        evidence = by_role.index_select(
            0, torch.tensor(clue * len(ROLES) + sources["roles"][clue, seat, slot] - 1)
        )
        log_odds = torch.zeros(len(cells), CARDS).index_add(0, torch.tensor(owners), evidence)
        log_odds = log_odds.masked_fill(torch.tensor(~possible(known).reshape(-1, CARDS)[cells]), -1e9)
        loss = torch.nn.functional.cross_entropy(log_odds, torch.tensor(hands[rows].reshape(-1)[cells]))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    save_file({name: layer.detach().numpy() for name, layer in layers.items()}, str(reader.FILE))


def measure() -> None:
    print(
        "| Players | Bits in a seat's own hidden card | Read | In another's | Read |\n|---|--:|--:|--:|--:|"
    )
    for level in ("normal", "level4", "scripted"):
        knowledge, hands = positions([load_opponent(level, 0).player("smecka")], [1], 1000, other_decks=0)
        guessed = np.take_along_axis(reader.guess(knowledge), hands[..., None], axis=3)[..., 0]
        counts, hidden = possible(knowledge).sum(axis=3), knowledge["hands"] == UNKNOWN
        is_own = (knowledge["seat"][:, None] == np.arange(MAX_PLAYERS))[..., None]
        cells = [
            f"{np.log2(counts[of]).mean():.2f} | {np.log2(counts[of] * guessed[of]).mean():.2f}"
            for of in (hidden & is_own, hidden & ~is_own)
        ]
        print(f"| `{level}` | {' | '.join(cells)} |")


def begin(source: str, out: str) -> None:
    """Make weights that read no history treat a guess as they treat a card's average."""
    tensors = {name: tensor.copy() for name, tensor in weights.load_network(Path(source)).weights.items()}
    records = {"position": (SPEC.position, SPEC.history), "move": (SPEC.candidate, SPEC.move_history)}
    for layer, (present, history) in records.items():
        old, new = (np.array([*column_names(record)]) for record in (present, history))
        matrix = tensors[f"{layer}.weight"]
        for name in set(new):
            shifted = np.char.startswith(old, "outlook.") if name == "outlook" else old == name
            if shifted.any():
                matrix[:, len(old) + np.flatnonzero(new == name)] = matrix[:, np.flatnonzero(shifted)]
    weights.write(Path(out), "weights", SPEC, tensors, {})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["measure", "fit", "begin"])
    parser.add_argument("files", nargs="*")
    arguments = parser.parse_args()
    globals()[arguments.task](*arguments.files)
