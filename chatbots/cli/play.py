"""`brloh play`: a game in the terminal."""

import asyncio
import getpass
import itertools
import os
import random
import sys
from contextlib import AsyncExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from brloh.chatbots.table.step import TableConfig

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
    # Where SciPy is installed, Numba loads it, slowly and for nothing.
    sys.modules.setdefault("scipy", None)  # type: ignore[arg-type]
    from brloh.ai import LEVELS, load_opponent
    from brloh.chatbots.hub.config import COMPILING, build_config, prepare, will_compile
    from brloh.chatbots.settings import load_settings
    from brloh.chatbots.text.catalogue import checked_language
    from brloh.engine import GAMES, find_game
    from brloh.engine.options import checked_options, checked_seed

    settings, language = load_settings(), checked_language(lang) if lang else None
    if game is None and teams:
        game = next(name for name, info in GAMES.items() if info.team_sizes)
    if game is not None:
        game = find_game(game).name
        checked_options(game, players, teams, None, deck, seed)
    settings = settings.model_copy(update={"smecka_deck": deck.expanduser()} if deck else {})
    level = load_opponent(ai, game=game).level
    config = build_config(settings, [] if level in LEVELS else [Path(level).expanduser()])
    config = replace(config, allowed=frozenset())
    if seed is not None:
        deals = itertools.count(checked_seed(seed))  # A rematch gets the next seed. The AI's is unrelated.
        config = replace(config, deal_seed=deals.__next__, chance=random.Random(0))
    announce = partial(print, file=sys.stderr, flush=True)
    if game is None and will_compile(GAMES):
        announce(COMPILING)
    # Only the game that is picked, so that nobody waits for the other.
    config = replace(
        config, before_deal=lambda name: prepare([name], announce) if will_compile([name]) else None
    )

    wishes = (game, players, "teams" if teams else None, level if level in LEVELS else None)
    words = " ".join(str(wish) for wish in wishes if wish is not None)
    # A script that names its game or seed expects a fresh deal.
    kept = seed is None and (game is None or sys.stdin.isatty())
    runner = asyncio.new_event_loop()  # not asyncio.run, whose Ctrl-C handler cannot interrupt input()
    runner.run_until_complete(
        _session(config, settings.data_dir / DATABASE if kept else None, words, language)
    )


async def _session(config: "TableConfig", database: Path | None, words: str, language: str | None) -> None:
    from brloh.chatbots.hub.hub import open_hub
    from brloh.chatbots.storage.database import InUse
    from brloh.chatbots.table.model import Stage
    from brloh.chatbots.table.preferences import choose_language
    from brloh.chatbots.table.step import Step
    from brloh.chatbots.terminal import Terminal
    from brloh.chatbots.terminal.adapter import PLATFORM
    from brloh.chatbots.text.catalogue import nearest_language

    notices = ["terminal-how"]
    async with AsyncExitStack() as stack:
        try:
            hub = await stack.enter_async_context(open_hub(database, config))
        except InUse:
            hub = await stack.enter_async_context(open_hub(None, config))
            notices.append("terminal-not-kept")
        # Each way of starting keeps its own unfinished game.
        terminal = Terminal(hub.port(PLATFORM), hub.settled, name=_login_name(), topic=words)

        def arrive(step: Step) -> None:
            usual = nearest_language(os.environ.get("LC_ALL") or os.environ.get("LANG", ""))
            terminal.language = choose_language(step, terminal.sender, language, usual)
            if (table := step.table_at(terminal.sender.place)) and table.stage is Stage.PLAYING:
                notices.append("terminal-resumed")

        await hub.tick()
        await hub.settled()
        await hub.apply(arrive)
        await terminal.greet(notices)
        await terminal.enter("table" if "terminal-resumed" in notices else f"new {words}")
        await terminal.converse(until_result=not sys.stdin.isatty())


def _login_name() -> str:
    try:
        return getpass.getuser().capitalize()
    except (KeyError, OSError):
        return ""
