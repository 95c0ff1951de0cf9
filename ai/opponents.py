"""Opponents: the players of players.py and search.py, given one view at a time."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from brloh.ai import kernels
from brloh.ai.advice import Advice, advise
from brloh.ai.copying import CopiesDeeply
from brloh.ai.decisions import Decisions
from brloh.ai.games import SPECS
from brloh.ai.ladder import BEGINNERS, LADDER, Beginner, ladder_level, shipped_judgement
from brloh.ai.network import Network
from brloh.ai.own import Chooser, OneByOne, Own, class_name
from brloh.ai.players import Policy, Random, Scripted, StochasticPlayer
from brloh.ai.search import Search, by_side, look_ahead, unproved
from brloh.ai.weights import OpponentError, load_network, shipped_network
from brloh.engine import GAMES, InvalidInput, Move, View, find_game, new_game
from brloh.engine.errors import quoted
from brloh.engine.jit import is_compiled
from brloh.engine.options import checked_seed
from brloh.engine.words import fold

LEVELS = ("random", "scripted", "easy", "normal", "hard")
DEALS_WHEN_WAITING = 48  # for the chances of a seat that has no move, or of a spectator
REVIEW_PLAY_OUTS = 360  # shared among the legal moves


@dataclass(frozen=True)
class Assessment:
    moves: dict[Move, float]  # how likely the opponent is to play each; empty for a seat that is not awaited
    chance: float  # that the seat's side wins the game

    @property
    def best(self) -> Move | None:
        return max(self.moves, key=self.moves.__getitem__, default=None)


class Opponent(CopiesDeeply):
    """Plays and judges any seat of any game from its view alone. Threads may share one.

    Chances assume that everyone goes on to play much like `normal`, or like the opponent's own weights file.
    """

    def __init__(self, level: str, network: Network | None, seed: int | None, own: Own | None = None) -> None:
        """Not for direct use: see `load_opponent`."""
        self.level = level
        self._own_network = network
        self._own = own
        self._rng = np.random.default_rng(checked_seed(seed))

    @property
    def games(self) -> tuple[str, ...]:
        """The names of the games that it can play."""
        if self._own_network:
            return (self._own_network.spec.name,)
        return self._own.games if self._own else tuple(GAMES)

    def reseeded(self, seed: int) -> "Opponent":
        """The same opponent with a generator of its own. A user's object is shared, not copied."""
        return Opponent(self.level, self._own_network, seed, self._own)

    def choose(self, view: View) -> Move:
        _check_awaited(view)
        player = self.player(view.game)
        if len(view.moves) == 1:
            return view.moves[0]
        action = player.act(Decisions.of(view))[0]
        return view.moves[view.actions.index(action)]

    def assess(self, view: View) -> Assessment:
        _check_view(view)
        if view.seat is None:
            raise InvalidInput("A spectator has no side to assess; use `chances`, or pass a seat's view.")
        moves = {}
        if view.moves:
            probabilities = self.player(view.game).probabilities(Decisions.of(view))[0]
            moves = dict(zip(view.moves, probabilities[list(view.actions)].tolist(), strict=True))
        return Assessment(moves, self.chances(view)[view.seat % len(view.sides)])

    def explain(self, view: View) -> Advice:
        """The move that `hard`'s search finds, whatever this opponent's level, and a reason for it."""
        _check_awaited(view)
        return advise(self.network(view.game), view, self._rng)

    def chances(self, view: View) -> tuple[float, ...]:
        """The chance of each of `view.sides`, as far as this view can tell. Any view will do."""
        _check_view(view)
        network = self.network(view.game)
        if view.moves:
            decisions = Decisions.of(view)
            chances = unproved(by_side(network.evaluate(decisions)[1], decisions), len(view.sides))
        else:
            chances = look_ahead(network, view.knowledge, None, DEALS_WHEN_WAITING, self._rng)
        return tuple(chances[0, : len(view.sides)].tolist())

    def chances_after(self, view: View) -> dict[Move, float]:
        """The seat's chance of winning after each legal move, estimated by search."""
        _check_view(view)
        if view.seat is None or not view.moves:
            return {}
        deals = REVIEW_PLAY_OUTS // len(view.moves)
        chances = look_ahead(
            self.network(view.game), view.knowledge, np.array(view.actions), deals, self._rng
        )
        return dict(zip(view.moves, chances[:, view.seat % len(view.sides)].tolist(), strict=True))

    def player(self, game: str) -> StochasticPlayer:
        """The same opponent, for many decisions at once."""
        if self._own:
            if game not in self._own.games:
                raise OpponentError(f"{self.level} does not play {GAMES[game].title}; see its brloh_games.")
            return OneByOne(self._rng, self._own)
        match ladder_level(self.level) or self.level:
            case "random":
                return Random(self._rng)
            case "scripted":
                return Scripted(self._rng)
            case "level8":
                return Search(self._rng, self.network(game))
            case level if level in BEGINNERS:
                return Beginner(self._rng, self.network(game), level, shipped_judgement(game)[level])
        return Policy(self._rng, self.network(game))

    def __repr__(self) -> str:
        return f"<Opponent {self.level}>"

    def network(self, game: str) -> Network:
        network = self._own_network or shipped_network(game)
        if network.spec.name != game:
            theirs, wanted = GAMES[network.spec.name].title, GAMES[game].title
            raise OpponentError(f"{self.level} holds weights for {theirs}; use a file trained for {wanted}.")
        return network


Entrant = str | os.PathLike[str] | Chooser


def load_opponent(
    level: str | os.PathLike[str], seed: int | None = None, *, game: str | None = None
) -> Opponent:
    """A level, a weights file or FILE.py:CLASS. With `game`, refuse now what could not play it."""
    if isinstance(level, str) and fold(level[:100]) in LEVELS:
        opponent = Opponent(fold(level[:100]), None, seed)
    elif isinstance(level, str) and (numbered := ladder_level(level)):
        opponent = Opponent(numbered, None, seed)
    elif isinstance(level, str) and class_name(level) and not os.path.exists(level):  # noqa: PTH110
        opponent = Opponent(level.strip(), None, seed, Own.load(level))
    elif isinstance(level, str) and level.rstrip().endswith(".py"):
        raise OpponentError(f"{quoted(level)} is Python; name its class too, as FILE.py:CLASS.")
    elif isinstance(level, str | os.PathLike) and _names_a_file(text := os.fspath(level).strip()):
        opponent = Opponent(text, load_network(Path(os.path.expanduser(text))), seed)  # noqa: PTH111
    else:
        raise OpponentError(
            f"There is no AI level {quoted(level)}; choose {LADDER[0]} to {LADDER[-1]}, {', '.join(LEVELS)}, "
            "a weights file or FILE.py:CLASS."
        )
    if game is not None:
        opponent.player(find_game(game).name)
    return opponent


def as_opponent(entrant: Entrant, seed: int | None, game: str) -> Opponent:
    """From what `load_opponent` takes or gives, or any object with `choose(view)`. An `Opponent` is kept."""
    if isinstance(entrant, str | os.PathLike):
        return load_opponent(entrant, seed, game=game)
    if type(entrant) is not Opponent:
        own = Own(entrant)
        entrant = Opponent(own.name, None, seed, own)
    entrant.player(game)
    return entrant


def warm_up(game: str) -> None:
    """Compile or load all that an opponent needs for a game, so that no move has to wait for it."""
    dealt, opponent = new_game(game, seed=0), load_opponent("normal", seed=0)
    first = dealt.view(dealt.to_act[0])
    dealt.play(dealt.to_act[0], first.moves[0])  # Deals are weighed only once someone has moved.
    opponent.chances_after(dealt.view(dealt.to_act[0]))
    warm_up_policy(dealt.name)


def must_compile(game: str) -> bool:
    """Whether `warm_up(game)` will have to compile, and not only load what an earlier run compiled."""
    info = find_game(game)
    spec = SPECS[info.name]
    loops = spec.kernels
    searching = [loops.sample, loops.step, loops.conceal, *[loops.rewind] * spec.keeps_trail]
    return info.must_compile() or policy_must_compile(info.name) or not all(map(is_compiled, searching))


def warm_up_policy(game: str) -> None:
    """The part of `warm_up` that a move without search needs, beyond the rules. It deals no game."""
    network = shipped_network(game)
    nothing = Decisions(network.spec, np.zeros(0, network.spec.knowledge))
    Policy(np.random.default_rng(), network).act(nothing)
    _ = nothing.histories  # Some weights do not read them.


def policy_must_compile(game: str) -> bool:
    loops = SPECS[game].kernels
    shared = kernels.mean_of_runs, kernels.add_to_runs_and_clip, kernels.softmax_rows, kernels.pick_by_share
    own = loops.legal, loops.describe, *loops.history.KERNELS, *loops.endings.KERNELS
    return not all(map(is_compiled, (*own, *shared)))


def _check_view(view: View) -> None:
    if not isinstance(view, View):
        raise InvalidInput(f"An opponent needs a view, not {quoted(view)}; pass `game.view(seat)`.")


def _check_awaited(view: View) -> None:
    _check_view(view)
    if not view.moves:
        raise InvalidInput("This view has no move to make; pass the view of a seat in `game.to_act`.")


def _names_a_file(text: str) -> bool:
    return any(mark in text for mark in "./\\") or os.path.exists(text)  # noqa: PTH110 (Path's can raise)
