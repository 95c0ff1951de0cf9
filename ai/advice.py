"""The search's move for one view, with a reason that the player can check."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from brloh.ai.claims import Claim, claim, distinction, margin, percent
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.network import Network
from brloh.ai.proofs import Proof
from brloh.ai.search import UNPROVED, Search, outcomes
from brloh.engine import Event, Game, Move, View

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

DEALS = 144  # for the chances, which are measured anew: the best of several noisy estimates is too high
EQUAL = 0.003  # Moves whose values differ by less are as good as each other.
CLOSE = 0.01  # A call is close unless the move is this much better, with a standard error to spare.


@dataclass(frozen=True)
class Advice:
    game: str
    move: Move
    chance: float  # that the seat's side wins after the move; 1 or 0 only where that is proved
    reason: str  # which sentence
    facts: dict[str, Any] = field(hash=False)  # the values in that sentence
    runner_up: Move | None = None  # None if no other move differs, and for one that is proved to win
    is_close: bool = False  # whether the runner-up is about as good

    def __str__(self) -> str:
        bundle, words = _english(self.game), self.facts | SPECS[self.game].in_english(self.facts)
        if "seat" in words:
            words["seat"] = f"seat {words['seat']}"
        pattern = bundle.get_message(f"{self.game}-reason-{self.reason}").value
        assert pattern is not None
        why, _ = bundle.format_pattern(pattern, words)
        doubt = f", a close call with '{self.runner_up}'" if self.is_close else ""
        return f"Play '{self.move}' ({percent(self.chance)}% to win{doubt}): {why}."


def advise(network: Network, view: View, rng: np.random.Generator) -> Advice:
    move, *others = ranked_moves(network, view, rng)
    compared = [move, *others[:1]]
    actions = np.array([view.actions[view.moves.index(each)] for each in compared])
    chances = outcomes(network, view.knowledge, actions, DEALS, rng)
    gains = chances[:, 0] - chances[:, -1]
    is_close = bool(others) and bool(gains.mean() - gains.std() / DEALS**0.5 < CLOSE)
    why = reason_for(view, move, others[:1] or [other for other in view.moves if other != move])
    runner_up = others[0] if others else None
    exact = max((each.least_chance for each in SPECS[view.game].merits(view, move)), default=0)
    chance = max(float(chances[:, 0].mean()), min(exact, 1 - UNPROVED))  # The play-outs are only a sample.
    return Advice(view.game, move, chance, why.kind, why.facts, runner_up, is_close)


def ranked_moves(network: Network, view: View, rng: np.random.Generator) -> list[Move]:
    """The search's move, or the simplest that is as good, and then the others that it weighed."""
    ranking = next(Search(rng, network).rankings(Decisions.of(view)))
    moves = [view.moves[view.actions.index(action)] for action in (*ranking.actions, *ranking.dropped)]
    equals = moves[: (ranking.values >= ranking.values[0] - EQUAL).sum()]
    simplest = min(equals, key=partial(SPECS[view.game].effort, view))
    return [simplest, *(move for move in moves if move != simplest)]


def reason_for(view: View, move: Move, others: Sequence[Move]) -> Claim:
    """What sets the move apart from those others. Where nothing in sight does, it says so."""
    if not others:
        return claim("only-move")
    merits = SPECS[view.game].merits
    if Decisions.of(view).proofs[0, view.actions[view.moves.index(move)]] > Proof.NOTHING:
        return next((each for each in merits(view, move) if each.wins), claim("proved"))
    return distinction(_arguments(view, move), [list(merits(view, other)) for other in others]) or claim(
        "search"
    )


def reason_against(view: View, move: Move, better: Move) -> Claim | None:
    spec = SPECS[view.game]
    praised = {kind for each in _arguments(view, move) for kind in spec.two_sided.get(each.kind, ())}
    objections = [each for each in spec.drawbacks(view, move) if each.kind not in praised]
    return distinction(objections, [list(spec.drawbacks(view, better))])


def _arguments(view: View, move: Move) -> list[Claim]:
    """The move's merits, with those that no other move beats first.

    A fact that could be held against the move too counts for it only if no move does better.
    """
    spec = SPECS[view.game]
    theirs = [each for other in view.moves if other != move for each in spec.merits(view, other)]
    merits = [(each, margin(each, theirs) < 0) for each in spec.merits(view, move)]
    merits.sort(key=lambda pair: pair[1])
    return [each for each, is_beaten in merits if not (is_beaten and each.kind in spec.two_sided)]


def partners_reasons(
    game: Game, seat: int, since: int | None, own_since: int | None = None
) -> dict[Event, Claim]:
    """Why the seat's partner took or clawed its card, by the end of each such round since that move.

    They hold only what a spectator knows. If someone else made the partner's moves up to the move
    `own_since`, the rounds that began before it get none.
    """
    return dict(SPECS[game.name].partners_reasons(game, seat, since, own_since)) if game.teams else {}


@cache
def _english(game: str) -> "FluentBundle":
    """The chats read the same file."""
    from fluent.runtime import FluentBundle, FluentResource  # slow to import, and seldom needed

    bundle = FluentBundle(["en"], use_isolating=False)
    file = Path(__file__).parent / "games" / game / "locales" / "en.ftl"
    bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle
