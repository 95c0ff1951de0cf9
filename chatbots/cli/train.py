"""`brloh train`: self-play training."""

import shlex
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from brloh.chatbots.cli.entrants import OPPONENT, tracebacks_for_own_code

if TYPE_CHECKING:
    from brloh.ai.training.run import Run

MAX_MINUTES = 100_000
MAX_DECISIONS = 10**12
MAX_THREADS = 256
USEFUL_THREADS = 4  # the network is too small for more


def train(
    game: Annotated[str, typer.Argument(help="The game, such as medved or smecka.")],
    minutes: Annotated[
        float | None, typer.Option(help="How long to train: by default 10, or what a resumed run has left.")
    ] = None,
    decisions: Annotated[
        int | None, typer.Option(help="Train on this many instead, so that a seed repeats the run exactly.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The weights file: by default runs/GAME.safetensors.")
    ] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on from --out and its checkpoint.")] = False,
    start: Annotated[
        str | None, typer.Option("--from", help="Begin with the weights of this file or level.")
    ] = None,
    assignments: Annotated[
        list[str] | None,
        typer.Option("--set", help="Change a setting, as in clip=0.1; repeat it for several."),
    ] = None,
    deck: Annotated[Path | None, typer.Option(help="A deck file to train on most.")] = None,
    device: Annotated[str, typer.Option(help="Where PyTorch learns: cpu, cuda, mps.")] = "cpu",
    threads: Annotated[int | None, typer.Option(help="By default one for each core, up to 4.")] = None,
    seed: Annotated[int | None, typer.Option(help="By default 0.")] = None,
    players: Annotated[int | None, typer.Option(help="Train for this seat count only.")] = None,
    teams: Annotated[bool, typer.Option("--teams", help="Train for pairs only.")] = False,
    against: Annotated[
        str | None, typer.Option(help=f"Learn only to beat this opponent, not by self-play. {OPPONENT}")
    ] = None,
    rival: Annotated[
        list[str] | None, typer.Option(help="A weights file to meet beside self-play; repeat it for several.")
    ] = None,
) -> None:
    """Train a policy by self-play. Ctrl-C saves it, and --resume goes on."""
    from brloh.ai.workers import cores
    from brloh.engine.options import checked_options

    options = checked_options(game, players, teams, None, deck, seed or 0)
    if minutes is not None and not 0 < minutes <= MAX_MINUTES:
        raise ValueError(f"--minutes is {minutes:g}; use a number above 0, up to {MAX_MINUTES}.")
    if decisions is not None and not 0 < decisions <= MAX_DECISIONS:
        raise ValueError(f"--decisions is {decisions}; use 1 to {MAX_DECISIONS:,}.")
    if minutes and decisions:
        raise ValueError("--minutes and --decisions both say how long to train; leave one out.")
    if resume and start is not None:
        raise ValueError("--from begins a new run, and --resume goes on with an old one; leave one out.")
    if threads is not None and not 1 <= threads <= MAX_THREADS:
        raise ValueError(f"--threads is {threads}; use 1 to {MAX_THREADS}.")
    rivals = tuple(name.strip() for name in rival or ())
    if not all(rivals):
        raise ValueError("--rival is empty; give it a weights file.")
    if not (find_spec("torch") and find_spec("matplotlib")):
        raise ValueError(
            "Training needs PyTorch and Matplotlib; run `make install-train`, or pip install brloh[train]."
        )
    out = (out or Path("runs", f"{options.game.name}.safetensors")).expanduser()
    _check_out(out, resume)
    from brloh.ai.training.recipe import read_settings

    settings = read_settings(assignments or ()) | ({"rivals": rivals} if rivals else {})
    fixed = {
        "seed": seed,
        "deck": options.deck.to_dict() if deck and options.deck else None,
        "mode": (options.players, teams) if players or teams else None,
        "against": against,
    }
    fixed = {name: value for name, value in fixed.items() if value is not None}  # for the whole of a run
    if resume:
        settings |= {"more_minutes": minutes, "more_decisions": decisions, "against": against}
        run = _resumed(out, device, settings, {"game": options.game.name} | fixed)
    else:
        settings |= fixed | ({"minutes": minutes} if minutes else {"decisions": decisions})
        run = _fresh(out, device, options.game.name, start, settings)
    with tracebacks_for_own_code():
        _train_with_progress(run, threads or min(cores(), USEFUL_THREADS))


def _check_out(out: Path, resume: bool) -> None:
    try:
        is_folder, is_taken = out.is_dir(), out.exists() and out.stat().st_size > 0
    except OSError as error:
        raise ValueError(f"{out} cannot be written ({error.strerror}); choose another --out.") from None
    if is_folder:
        raise ValueError(f"{out} is a folder; give --out the name of a file.")
    if is_taken and not resume:
        raise ValueError(f"{out} exists already; add --resume to train it further, or choose another --out.")


def _fresh(out: Path, device: str, game: str, start: str | None, settings: dict[str, Any]) -> "Run":
    from brloh.ai.training.checkpoints import start_from
    from brloh.ai.training.recipe import Recipe
    from brloh.ai.training.run import Run

    if start is not None:
        return start_from(start, out, device, game, settings)
    return Run(Recipe.for_game(game, **settings), out, device)


def _resumed(out: Path, device: str, settings: dict[str, Any], fixed: dict[str, Any]) -> "Run":
    from brloh.ai.training.checkpoints import resume

    run = resume(out, device, **settings)
    for name, value in fixed.items():
        if getattr(run.recipe, name) != value:
            what = {"mode": "seat count", "against": "opponent"}.get(name, name)
            advice = "leave that option out to resume it, or begin a new run --from it"
            advice = f"name {run.recipe.game} to resume it" if name == "game" else advice
            raise ValueError(f"{out} was started with another {what}; {advice}.")
    if run.done == 1:
        raise ValueError(
            f"{out} has finished its training; add --minutes or --decisions to train it further."
        )
    return run


def _train_with_progress(run: "Run", threads: int) -> None:
    from brloh.ai.training import loop
    from brloh.ai.training.chart import chart_of
    from brloh.ai.training.log import log_of
    from brloh.ai.training.reports import evaluation_options, with_interval

    options = evaluation_options(run.recipe)
    console = Console(markup=False, highlight=False, soft_wrap=True)
    console.print(f"Training {options.game.title} into {run.out}. A first run compiles for a while.")
    if run.recipe.rivals:
        console.print(f"Its rivals are {', '.join(run.recipe.rivals)}.")
    console.print(f"Win rates are for {options.title}. The log is {log_of(run)}, drawn in {chart_of(run)}.")
    shown, done_before, before = len(run.progress.curve), run.done, replace(run.progress)
    with Progress(BarColumn(), TextColumn("{task.description}"), console=console, transient=True) as bar:
        task = bar.add_task("starting", total=1)

        def on_wave(run: "Run") -> None:
            nonlocal shown
            progress = run.progress
            seconds = progress.seconds - before.seconds
            left = round(seconds / (run.done - done_before) * (1 - run.done))
            speed = (progress.decisions - before.decisions) / seconds
            status = f"{run.done:.0%}, {left // 60}:{left % 60:02} left, {speed:,.0f} decisions a second"
            bar.update(task, completed=run.done, description=status)
            for at in range(shown, len(progress.curve)):
                rates = ", ".join(
                    f"{with_interval(rate, run.recipe.evaluation_games)} against {name}"
                    for name, rate in progress.curve[at][1].items()
                )
                console.print(f"{status if at else 'At the start'}; wins {rates}")
            shown = len(progress.curve)

        try:
            loop.train(run, threads, on_wave)
        except KeyboardInterrupt:
            against = ["--against", run.recipe.against] if run.recipe.against else []
            command = shlex.join(
                ["brloh", "train", run.recipe.game, "--out", str(run.out), "--resume", *against]
            )
            console.print(f"Stopped and saved. Go on with: {command}")
            raise typer.Exit(130) from None
    console.print(f"Wrote {run.out} after {run.progress.decisions:,} decisions.")
