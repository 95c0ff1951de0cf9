"""`brloh play`: a game in the terminal, or in the browser."""

import asyncio
import itertools
import random
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

DATABASE = "terminal.db"
# An unfinished game is kept under its level's name. The default's is the one that the first release used.
DEFAULT_TOPIC = "normal"


def play(
    game: Annotated[str | None, typer.Argument(help="medved or smecka. Without it, you are asked.")] = None,
    players: Annotated[int | None, typer.Option(help="Seats, yours included.")] = None,
    teams: Annotated[bool, typer.Option("--teams", help="Smečka in pairs, with an AI partner.")] = False,
    ai: Annotated[
        str,
        typer.Option(
            help="auto, level1 to level8, easy, normal, hard, random, scripted, a weights file "
            "or FILE.py:CLASS."
        ),
    ] = "auto",
    partner: Annotated[
        str | None, typer.Option(help="Your AI partner's level, or same for --ai. Without it, the best.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same cards every time.")] = None,
    deck: Annotated[Path | None, typer.Option(help="A Smečka deck file, for new games.")] = None,
    lang: Annotated[str | None, typer.Option(help="en or cs.")] = None,
    web: Annotated[bool, typer.Option("--web", help="Play in the browser.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For --web. 0 takes any free one.")] = 0,
) -> None:
    """Play against the AI. Each line of input is a menu number, a move or a command."""
    from brloh.ai import LADDER, LEVELS, load_opponent
    from brloh.ai.own import class_name
    from brloh.chatbots.cli.first_start import compiling
    from brloh.chatbots.cli.terminal_session import run_in_terminal, run_session, usual_language
    from brloh.chatbots.hub.config import build_config
    from brloh.chatbots.hub.named_ais import is_usable_name, name_for_file, named_ais, read_sources
    from brloh.chatbots.settings import load_settings
    from brloh.chatbots.table.play.commands.setup_words import partner_level
    from brloh.chatbots.table.play.model import AUTO
    from brloh.chatbots.text.catalogue import checked_language
    from brloh.engine import GAMES
    from brloh.engine.errors import quoted
    from brloh.engine.options import checked_options, checked_seed
    from brloh.engine.words import fold

    if port and not web:
        raise ValueError("--port is for --web; add that, or leave the port out.")
    if partner is not None and not teams:
        raise ValueError("Only a pair has a partner; add --teams, or leave --partner out.")
    if partner is not None and partner_level(partner) is None:
        raise ValueError(f"There is no partner {quoted(partner)}; choose level1 to level8, or same.")
    settings, language = load_settings(), checked_language(lang) if lang else None
    if game is None and teams:
        game = next(name for name, info in GAMES.items() if info.team_sizes)
    if game is not None:
        game = checked_options(game, players, teams, None, deck, seed).game.name
    settings = settings.model_copy(update={"smecka_deck": deck.expanduser()} if deck else {})
    ai = f"level{ai}" if ai.isdecimal() else ai
    # Only the named AI that is asked for is loaded, since each takes seconds.
    sources = {
        name: source for name, source in read_sources(settings.opponents).items() if fold(name) == fold(ai)
    }
    if name := class_name(ai):
        sources = {name if is_usable_name(name) else "custom": ai}
    level = next(iter(sources), None) or (AUTO if fold(ai) == AUTO else load_opponent(ai, game=game).level)
    if not sources and level not in (AUTO, *LEVELS, *LADDER):
        level = name_for_file(Path(level))
        sources = {level: ai}
    config = replace(build_config(settings), allowed=frozenset())
    if seed is not None:
        deals = itertools.count(checked_seed(seed))  # A rematch gets the next seed. The AI's is unrelated.
        config = replace(config, deal_seed=deals.__next__, rng=random.Random(0))

    wishes = (game, players, "teams" if teams else None, partner and f"partner {partner_level(partner)}")
    setup = [str(wish) for wish in wishes if wish is not None]
    words = " ".join([*setup, level])
    topic = " ".join([*setup, DEFAULT_TOPIC if level == AUTO else level])
    # A script that names its game or seed expects a new deal.
    kept = seed is None and (game is None or web or sys.stdin.isatty())
    database = settings.data_dir / DATABASE if kept else None
    with (
        named_ais(sources) as named,
        compiling([game] if game else GAMES, language or usual_language()) as before_deal,
    ):
        if game and named and game not in named[level].games:
            raise ValueError(f"{ai} does not play {GAMES[game].title}; choose another --ai or game.")
        config = replace(config, named=named, before_deal=before_deal)
        if web:
            from brloh.chatbots.cli import web_session

            asyncio.run(
                web_session.run_session(config, database, words * (words != AUTO), topic, language, port)
            )
            return
        run_in_terminal(run_session(config, database, f"new {words}", topic, language))
