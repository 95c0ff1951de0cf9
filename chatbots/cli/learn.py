"""`brloh learn`: a game's lessons in the terminal."""

from dataclasses import replace
from typing import Annotated

import typer

from brloh.chatbots.cli.play import DATABASE, DEFAULT_TOPIC


def learn(
    game: Annotated[str | None, typer.Argument(help="medved or smecka. Without it, you are asked.")] = None,
    lang: Annotated[str | None, typer.Option(help="en or cs.")] = None,
) -> None:
    """Learn a game in about five minutes, by making the moves yourself."""
    from brloh.chatbots.cli.first_start import compiling
    from brloh.chatbots.cli.terminal_session import run_in_terminal, run_session, usual_language
    from brloh.chatbots.hub.config import build_config
    from brloh.chatbots.settings import load_settings
    from brloh.chatbots.text.catalogue import checked_language
    from brloh.engine import GAMES, find_game

    settings, language = load_settings(), checked_language(lang) if lang else None
    name = find_game(game).name if game else ""
    with compiling([name] if name else GAMES, language or usual_language()) as before_deal:
        config = replace(build_config(settings), allowed=frozenset(), before_deal=before_deal)
        database = settings.data_dir / DATABASE
        run_in_terminal(run_session(config, database, f"learn {name}", DEFAULT_TOPIC, language))
