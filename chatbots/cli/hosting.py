"""The commands for whoever hosts the bot: `serve`, `run`, `doctor`, `health`, `backup` and `restore`."""

import asyncio
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from brloh.chatbots.cli.play import play


def serve(
    weights: Annotated[
        list[Path] | None, typer.Option(help="A file from `brloh train`, to play as `normal` in its game.")
    ] = None,
) -> None:
    """Host the bot on Telegram, Matrix or both."""
    from brloh.chatbots.cli.serving import serve_platforms
    from brloh.chatbots.settings import load_settings

    asyncio.run(serve_platforms(load_settings(), weights or []))


def run() -> None:
    """Serve the platforms that are set up. With none, play in the terminal."""
    from brloh.chatbots.settings import load_settings

    if load_settings().platforms:
        serve()
    else:
        play()


def doctor() -> None:
    """Check the set-up, and say how to mend what is wrong."""
    from brloh.chatbots.cli.checks import examine

    healthy = True
    for finding in examine():
        print(f"{'ok ' if finding.healthy else 'BAD'}  {finding.subject}: {finding.text}", flush=True)
        healthy &= finding.healthy
    raise typer.Exit(0 if healthy else 1)


def health() -> None:
    """Ask the bot that is serving whether it can read its platforms and save moves."""
    from http.client import HTTPConnection, HTTPException

    from brloh.chatbots.settings import load_settings

    settings = load_settings()
    if not (listen := settings.metrics_listen or (settings.web_url and settings.web_listen)):
        sys.exit("The bot has no port to ask on: set BRLOH_METRICS_LISTEN.")
    try:
        (connection := HTTPConnection(*listen, timeout=10)).request("GET", "/healthz")
        answer = connection.getresponse()
        print(answer.read().decode(errors="replace"))
    except (OSError, HTTPException) as error:
        sys.exit(f"No Brloh answers on {listen} ({error}).")
    raise typer.Exit(0 if answer.status == 200 else 1)


def backup(file: Annotated[Path, typer.Argument(help="The .tar.gz file to make.")]) -> None:
    """Copy the games, scores and Matrix keys to one file. It is safe while serving."""
    from brloh.chatbots.settings import load_settings
    from brloh.chatbots.storage.backup import write_backup

    if warning := write_backup(load_settings().data_dir, file):
        print(warning, file=sys.stderr)
    print(f"Saved {file}. To put it back, stop Brloh and run: brloh restore {shlex.quote(str(file))}")


def restore(file: Annotated[Path, typer.Argument(help="A file that `brloh backup` made.")]) -> None:
    """Check a backup and put it back, keeping what it replaces. Stop the bot first."""
    from brloh.chatbots.settings import load_settings
    from brloh.chatbots.storage.backup import restore_backup

    folder = load_settings().data_dir
    kept = restore_backup(file, folder)
    print(f"Restored {file} into {folder}.")
    if kept:
        print(f"What it replaced is in {kept}. Delete that folder when you no longer need it.")
