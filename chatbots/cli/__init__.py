"""The `brloh` command. Each subcommand imports what is heavy only when it runs."""

import gc
import os
import sys
from typing import Annotated

import typer

from brloh.chatbots.cli.arena import arena
from brloh.chatbots.cli.hosting import backup, doctor, health, restore, run, serve
from brloh.chatbots.cli.learn import learn
from brloh.chatbots.cli.play import play
from brloh.chatbots.cli.replay import replay
from brloh.chatbots.cli.train import train

app = typer.Typer(
    help="Medvěd WRR and Smečka, in Telegram, Matrix and the terminal.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # They print local variables, such as a token.
)
for command in (play, learn, serve, run, replay, arena, train, doctor, health, backup, restore):
    app.command()(command)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"Brloh {version('brloh')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", help="Show the version.", callback=_show_version)] = False,
) -> None:
    pass


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The networks are small, and idle BLAS threads spin.
    gc.set_threshold(50_000, 20, 20)  # By default the collector takes a quarter of the time to start.
    for stream in (sys.stdin, sys.stdout):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    try:
        app()
    except ValueError as error:  # Every refusal of bad input is one, worded as a sentence.
        sys.exit(str(error))
