"""`brloh arena`: a match between two opponents, or a tournament of more."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from brloh.chatbots.cli.entrants import OPPONENT, tracebacks_for_own_code

if TYPE_CHECKING:
    from brloh.ai.arena import Result, Tournament


def arena(
    game: Annotated[str, typer.Argument(help="The game, such as medved or smecka.")],
    a: Annotated[str, typer.Argument(help=f"Plays one seat or pair. {OPPONENT}")],
    b: Annotated[str, typer.Argument(help="Plays all the other seats.")],
    more: Annotated[list[str] | None, typer.Argument(help="With more entrants, all play all.")] = None,
    players: Annotated[int | None, typer.Option(help="By default the fewest.")] = None,
    teams: Annotated[bool, typer.Option("--teams", help="Play in pairs.")] = False,
    games: Annotated[int, typer.Option(help="How many games a match has.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Repeats a match exactly.")] = None,
    deck: Annotated[Path | None, typer.Option(help="A deck file, for a game that takes one.")] = None,
    partner: Annotated[str | None, typer.Option(help="A's partner, if not another A.")] = None,
    adjust_for_luck: Annotated[
        bool,
        typer.Option("--adjust-for-luck", help="Also give the win rate less the luck. For slow entrants."),
    ] = False,
    workers: Annotated[int | None, typer.Option(help="Processes: by default one for each core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Measure how often A beats B, with the seats rotated over the same deals, or rate several entrants."""
    from brloh.engine.options import checked_options

    options = checked_options(game, players, teams, None, deck, seed)
    if more and (partner is not None or adjust_for_luck):
        option = "--adjust-for-luck" if partner is None else "--partner"
        raise ValueError(f"{option} is for a match of two entrants; leave it out, or the others.")
    from brloh.ai.arena import pairings, run_arena, run_tournament

    mode = {"players": options.players, "teams": teams}
    given: dict[str, Any] = mode | {
        "games": games,
        "seed": options.seed,
        "deck": options.deck,
        "workers": workers,
    }
    if more:
        with _progress(games * len(pairings(2 + len(more), options.sides))) as on_progress:
            tournament = run_tournament(game, [a, b, *more], on_progress=on_progress, **given)
        if as_json:
            matches = [{"a": a, "b": b} | _figures(result) for (a, b), result in tournament.matches.items()]
            ratings = [asdict(rating) for rating in tournament.ratings]
            typer.echo(
                json.dumps({"game": options.game.name, **mode, "ratings": ratings, "matches": matches})
            )
        else:
            _print_tournament(options.title, tournament)
        return
    with _progress(games) as on_progress:
        result = run_arena(
            game, a, b, partner=partner, adjust_for_luck=adjust_for_luck, on_progress=on_progress, **given
        )
    if as_json:
        typer.echo(json.dumps({"game": options.game.name, "a": a, "b": b} | mode | _figures(result)))
    else:
        low, high = result.ci95
        draws = f" Draws: {result.draws:,}." if result.draws else ""
        typer.echo(
            f"{options.title}: {a} won "
            f"{result.win_rate:.1%} of {result.games:,} games against {b} "
            f"(95% interval {low:.1%} to {high:.1%}; fair share {result.fair_share:.1%}).{draws}"
        )
        if result.adjusted:
            rate, (low, high) = result.adjusted
            typer.echo(f"Adjusted for luck: {rate:.1%} (95% interval {low:.1%} to {high:.1%}).")


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    with (
        tracebacks_for_own_code(),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Playing", total=games)
        yield lambda played: bar.update(task, completed=played)


def _figures(result: "Result") -> dict[str, Any]:
    names = ("games", "wins", "draws", "win_rate", "ci95", "fair_share")
    adjusted = {"adjusted": result.adjusted._asdict()} if result.adjusted else {}
    return {name: getattr(result, name) for name in names} | adjusted


def _print_tournament(title: str, tournament: "Tournament") -> None:
    rates = {
        (b, a): 1 - (result.wins + result.draws) / result.games
        for (a, b), result in tournament.matches.items()
    }
    rates |= {
        match: result.win_rate for match, result in tournament.matches.items()
    }  # where both were played
    names = [rating.name for rating in tournament.ratings]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in ("", "Entrant", "Rating", "95% interval", *(f"v {n + 1}" for n in range(len(names)))):
        table.add_column(heading, justify="left" if heading == "Entrant" else "right")
    for place, each in enumerate(tournament.ratings, 1):
        wins = ("" if other == each.name else f"{rates[each.name, other]:.1%}" for other in names)
        interval = " to ".join(str(round(end)) for end in each.ci95)
        table.add_row(str(place), each.name, str(round(each.rating)), interval, *wins)
    match = next(iter(tournament.matches.values()))
    console = Console(markup=False, highlight=False, emoji=False, width=10_000)  # so that nothing is cut
    console.print(f"{title}: {match.games:,} games a match, fair share {match.fair_share:.1%}.")
    console.print(table)
