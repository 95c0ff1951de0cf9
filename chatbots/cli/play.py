"""`brloh play`: a game in the terminal."""

import asyncio
import itertools
import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

DATABASE = "terminal.db"


def play(
    game: Annotated[str | None, typer.Argument(help="medved or smecka. Without it, you are asked.")] = None,
    players: Annotated[int | None, typer.Option(help="Seats, yours included.")] = None,
    teams: Annotated[bool, typer.Option("--teams", help="Smečka in pairs, with an AI partner.")] = False,
    ai: Annotated[
        str, typer.Option(help="easy, normal, hard, random, scripted or a weights file.")
    ] = "normal",
    seed: Annotated[int | None, typer.Option(help="Deal the same cards every time.")] = None,
    deck: Annotated[Path | None, typer.Option(help="A Smečka deck file, for new games.")] = None,
    lang: Annotated[str | None, typer.Option(help="en or cs.")] = None,
) -> None:
    """Play against the AI. Each line of input is a menu number, a move or a command."""
    from brloh.ai import LEVELS, load_opponent
    from brloh.chatbots.cli.terminal_session import run_session
    from brloh.chatbots.hub.config import build_config
    from brloh.chatbots.settings import load_settings
    from brloh.chatbots.text.catalogue import checked_language
    from brloh.engine import GAMES
    from brloh.engine.options import checked_options, checked_seed

    settings, language = load_settings(), checked_language(lang) if lang else None
    if game is None and teams:
        game = next(name for name, info in GAMES.items() if info.team_sizes)
    if game is not None:
        game = checked_options(game, players, teams, None, deck, seed).game.name
    settings = settings.model_copy(update={"smecka_deck": deck.expanduser()} if deck else {})
    level = load_opponent(ai, game=game).level
    config = build_config(settings, [] if level in LEVELS else [Path(level).expanduser()])
    config = replace(config, allowed=frozenset(), before_deal=_compile_if_needed)
    if seed is not None:
        deals = itertools.count(checked_seed(seed))  # A rematch gets the next seed. The AI's is unrelated.
        config = replace(config, deal_seed=deals.__next__, rng=random.Random(0))

    wishes = (game, players, "teams" if teams else None, level if level in LEVELS else None)
    words = " ".join(str(wish) for wish in wishes if wish is not None)
    # A script that names its game or seed expects a new deal.
    kept = seed is None and (game is None or sys.stdin.isatty())
    session = run_session(config, settings.data_dir / DATABASE if kept else None, words, language)
    # Under asyncio.run, Ctrl-C could not interrupt input().
    asyncio.new_event_loop().run_until_complete(session)


def _compile_if_needed(game: str) -> None:
    """Only the game that is dealt, so that nobody waits for another."""
    from brloh.ai import must_compile, warm_up

    if must_compile(game):
        print(
            "Compiling this game takes up to half a minute, the first time only.", file=sys.stderr, flush=True
        )
        warm_up(game)
