"""`brloh arena`: a match between two opponents."""

import json
import re
import runpy
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.progress import Progress

if TYPE_CHECKING:
    from brloh.ai.arena import Entrant

_ENTRANT = "A level, a weights file, or a class with choose(view) as FILE.py:CLASS or MODULE:CLASS."
_OWN_CLASS = re.compile(r"(.+\.py|[^\W\d]\w*(?:\.\w+)*):(\w+)")


def arena(
    game: Annotated[str, typer.Argument(help="The game, such as medved or smecka.")],
    a: Annotated[str, typer.Argument(help=f"Plays one seat or pair. {_ENTRANT}")],
    b: Annotated[str, typer.Argument(help="Plays all the other seats.")],
    players: Annotated[int | None, typer.Option(help="By default the fewest.")] = None,
    teams: Annotated[bool, typer.Option("--teams", help="Play in pairs.")] = False,
    games: Annotated[int, typer.Option(help="How many games.")] = 1000,
    seed: Annotated[int | None, typer.Option(help="Repeats a match exactly.")] = None,
    deck: Annotated[Path | None, typer.Option(help="A deck file, for a game that takes one.")] = None,
    partner: Annotated[str | None, typer.Option(help="A's partner, if not another A.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Measure how often A beats B, with the seats rotated over the same deals."""
    from brloh.engine.options import checked_options

    options = checked_options(game, players, teams, None, deck, seed)
    from brloh.ai.arena import run_arena

    first, second, third = _entrant(a), _entrant(b), None if partner is None else _entrant(partner)
    console = Console(stderr=True)
    with (
        _traceback_for_entrant_errors(),
        Progress(console=console, transient=True, disable=not console.is_terminal) as bar,
    ):
        task = bar.add_task("Playing", total=games)
        result = run_arena(
            game,
            first,
            second,
            players=players,
            teams=teams,
            games=games,
            seed=options.seed,
            deck=options.deck,
            partner=third,
            on_progress=lambda played: bar.update(task, completed=played),
        )
    if as_json:
        match = {"game": options.game.name, "a": a, "b": b, "players": options.players, "teams": teams}
        figures = ("games", "wins", "draws", "win_rate", "ci95", "fair_share")
        typer.echo(json.dumps(match | {name: getattr(result, name) for name in figures}))
    else:
        low, high = result.ci95
        draws = f" Draws: {result.draws:,}." if result.draws else ""
        typer.echo(
            f"{options.title}: {a} won "
            f"{result.win_rate:.1%} of {result.games:,} games against {b} "
            f"(95% interval {low:.1%} to {high:.1%}; fair share {result.fair_share:.1%}).{draws}"
        )


@contextmanager
def _traceback_for_entrant_errors() -> Iterator[None]:
    """`brloh` prints a ValueError as one line. One from a user's class needs its traceback."""
    from brloh.ai import OpponentError
    from brloh.engine import InvalidInput

    try:
        yield
    except (InvalidInput, OpponentError):
        raise
    except (ValueError, SystemExit) as error:
        raise RuntimeError("An entrant failed, as shown above.") from error


def _entrant(text: str) -> "Entrant":
    """An instance of the user's class if the text names one, and otherwise the text."""
    found = _OWN_CLASS.fullmatch(text.strip())
    if not found:
        return text
    source, name = found.groups()
    try:
        is_file = source.endswith(".py")
        sys.path.append(str(Path(source).expanduser().parent if is_file else Path.cwd()))
        names = runpy.run_path(str(Path(source).expanduser())) if is_file else vars(import_module(source))
        entrant: Entrant | None = names[name]() if name in names else None
    except Exception as error:
        cause = " ".join(f"{type(error).__name__}: {error}".split())
        advice = (
            "it must be a class that needs no arguments"
            if isinstance(error, TypeError)
            else "mend that first"
        )
        raise ValueError(f"{text} cannot be loaded ({cause}); {advice}.") from None
    if entrant is None:
        raise ValueError(f"{source} has nothing called {name}; name a class with choose(view).")
    return entrant
