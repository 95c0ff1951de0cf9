"""The search's move for one view, with a reason that the player can check."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from brloh.ai.claims import Claim, claim, distinction, percent
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.network import Network
from brloh.ai.search import Search, outcomes
from brloh.engine import Move, View

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

DEALS = 96  # for the chance, which is measured anew: the best of several noisy estimates is too high


@dataclass(frozen=True)
class Advice:
    game: str
    move: Move
    chance: float  # that the seat's side wins after the move
    reason: str  # which sentence
    facts: dict[str, Any] = field(hash=False)  # the values in that sentence

    def __str__(self) -> str:
        bundle, words = _english(self.game), self.facts | SPECS[self.game].in_english(self.facts)
        if "seat" in words:
            words["seat"] = f"seat {words['seat']}"
        pattern = bundle.get_message(f"{self.game}-reason-{self.reason}").value
        assert pattern is not None
        why, _ = bundle.format_pattern(pattern, words)
        return f"Play '{self.move}' ({percent(self.chance)}% to win): {why}."


def advise(network: Network, view: View, rng: np.random.Generator) -> Advice:
    move = best_move(network, view, rng)
    action = view.actions[view.moves.index(move)]
    chance = float(outcomes(network, view.knowledge, np.array([action]), DEALS, rng).mean())
    why = reason_for(view, move, [other for other in view.moves if other != move])
    return Advice(view.game, move, chance, why.kind, why.facts)


def best_move(network: Network, view: View, rng: np.random.Generator) -> Move:
    shares = Search(rng, network).probabilities(Decisions.of(view))[0]
    return view.moves[int(shares[list(view.actions)].argmax())]


def reason_for(view: View, move: Move, others: Sequence[Move]) -> Claim:
    """Where nothing in sight sets the move apart, it says so."""
    if not others:
        return claim("only-move")
    return distinction(SPECS[view.game].merits, view, move, others) or claim("search")


def reason_against(view: View, move: Move, better: Move) -> Claim | None:
    return distinction(SPECS[view.game].drawbacks, view, move, [better])


@cache
def _english(game: str) -> "FluentBundle":
    """The chats read the same file."""
    from fluent.runtime import FluentBundle, FluentResource  # slow to import, and seldom needed

    bundle = FluentBundle(["en"], use_isolating=False)
    file = Path(__file__).parent / "games" / game / "locales" / "en.ftl"
    bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
