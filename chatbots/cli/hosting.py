"""The commands for whoever hosts the bot: `serve`, `run`, `doctor` and `backup`."""

import asyncio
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
    from brloh.chatbots.hosting.service import serve_platforms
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
    from brloh.chatbots.hosting.doctor import examine

    healthy = True
    for finding in examine():
        print(f"{'ok ' if finding.healthy else 'BAD'}  {finding.subject}: {finding.text}", flush=True)
        healthy &= finding.healthy
    raise typer.Exit(0 if healthy else 1)


def backup(file: Annotated[Path, typer.Argument(help="The .tar.gz file to make.")]) -> None:
    """Copy the games, scores and Matrix keys to one file. It is safe while serving."""
    from brloh.chatbots.hosting.backup import write_backup
    from brloh.chatbots.settings import load_settings

    folder = load_settings().data_dir
    write_backup(folder, file)
    print(f"Saved {file}. To restore it, stop Brloh and unpack it into an empty {folder}.")
