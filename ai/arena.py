"""Matches and tournaments. In a match, one seat or pair of A plays against B in all the other seats."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, permutations

from brloh.ai.matches import Match, Result, play_matches
from brloh.ai.opponents import Entrant, Opponent, as_opponent
from brloh.ai.ratings import Rating, ratings_from
from brloh.ai.workers import MAX_WORKERS, cores
from brloh.engine import InvalidInput
from brloh.engine.errors import quoted
from brloh.engine.files import FilePath
from brloh.engine.info import BaseDeck
from brloh.engine.options import checked_options, is_whole

__all__ = ["Entrant", "Rating", "Result", "Tournament", "run_arena", "run_tournament"]

MAX_GAMES = 10_000_000
MAX_ENTRANTS = 32


@dataclass(frozen=True)
class Tournament:
    ratings: tuple[Rating, ...]  # the strongest first
    matches: dict[tuple[str, str], Result]  # by the names of A and B


def run_arena(
    game: str,
    a: Entrant,
    b: Entrant,
    *,
    players: int | None = None,
    teams: bool = False,
    games: int = 1000,
    seed: int | None = None,
    deck: BaseDeck | FilePath | None = None,
    partner: Entrant | None = None,
    adjust_for_luck: bool = False,
    workers: int | None = 1,
    on_progress: Callable[[int], object] = lambda played: None,
) -> Result:
    """How often `a` beats `b`. Each deal is played once with `a` on each side.

    An entrant is what `load_opponent` takes, or any object with `choose(view)`. `partner` pairs with `a`.
    With `adjust_for_luck` the result has an `adjusted` win rate too.
    `workers` is how many processes play, or None for one on each core. The result does not depend on it.
    """
    options = checked_options(game, players, teams, None, deck, seed)
    _check(games, workers)
    if partner is not None and not teams:
        raise InvalidInput("Only a pair has a partner; add teams, or leave the partner out.")
    if adjust_for_luck and (games % options.sides or games == options.sides):
        raise InvalidInput(
            f"Luck is measured over two or more whole deals; use a multiple of {options.sides} games, "
            f"such as {(games // options.sides + 1 + (games < options.sides)) * options.sides}."
        )
    entrants = (a, b) if partner is None else (a, b, partner)
    opponents = [as_opponent(entrant, 0, options.game.name) for entrant in entrants]
    match: Match = tuple(range(len(opponents)))
    return play_matches(
        options, opponents, [match], int(games), workers or cores(), on_progress, adjust_for_luck
    )[0]


def run_tournament(
    game: str,
    entrants: Sequence[Entrant] | Mapping[str, Entrant],
    *,
    players: int | None = None,
    teams: bool = False,
    games: int = 1000,
    seed: int | None = None,
    deck: BaseDeck | FilePath | None = None,
    workers: int | None = 1,
    on_progress: Callable[[int], object] = lambda played: None,
) -> Tournament:
    """Play each of the `pairings` as a match, all on the same deals, and rate the entrants."""
    options = checked_options(game, players, teams, None, deck, seed)
    _check(games, workers)
    if isinstance(entrants, str) or not isinstance(entrants, Sequence | Mapping):
        raise InvalidInput(f"The entrants are {quoted(entrants)}; give a list, or a dict by name.")
    if not 2 <= len(entrants) <= MAX_ENTRANTS:
        raise InvalidInput(f"A tournament takes 2 to {MAX_ENTRANTS} entrants, not {len(entrants)}.")
    given = entrants.values() if isinstance(entrants, Mapping) else entrants
    opponents = [as_opponent(entrant, 0, options.game.name) for entrant in given]
    names = list(entrants) if isinstance(entrants, Mapping) else _names(opponents)
    matches = pairings(len(names), options.sides)
    results = play_matches(options, opponents, matches, int(games), workers or cores(), on_progress)
    by_names = {(names[a], names[b]): result for (a, b), result in zip(matches, results, strict=True)}
    return Tournament(ratings_from(names, by_names), by_names)


def pairings(entrants: int, sides: int) -> list[Match]:
    """With more than two sides, one A among Bs is another match than one B among As."""
    return list((combinations if sides == 2 else permutations)(range(entrants), 2))


def _names(opponents: Sequence[Opponent]) -> list[str]:
    """An entrant that comes twice is numbered."""
    levels = [opponent.level for opponent in opponents]
    return [f"{level} #{at + 1}" if levels.count(level) > 1 else level for at, level in enumerate(levels)]


def _check(games: int, workers: int | None) -> None:
    if not (is_whole(games) and 1 <= games <= MAX_GAMES):
        raise InvalidInput(f"A match cannot have {quoted(games)} games; use 1 to {MAX_GAMES:,}.")
    if workers is not None and not (is_whole(workers) and 1 <= workers <= MAX_WORKERS):
        raise InvalidInput(f"A match cannot have {quoted(workers)} workers; use 1 to {MAX_WORKERS}.")
