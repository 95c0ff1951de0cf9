"""Shortens and fills the terminal's wait for the compiler."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager

from rich.console import Console

from brloh.ai import must_compile, warm_up
from brloh.ai.opponents import policy_must_compile, warm_up_policy
from brloh.ai.workers import kill_pool, new_pool
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.terminal.screen import styled
from brloh.chatbots.text.catalogue import catalogue
from brloh.engine import GAMES, new_game


@contextmanager
def compiling(games: Iterable[str], language: str) -> Iterator[Callable[[str], None]]:
    """Begins on these games' policies in a second process, and gives the function to call before a deal.

    That one compiles the rules while the person reads them. What only a search needs is left for the second
    process to do during the game. It all reaches this one through the cache, so a failure costs only time.
    """
    pool = None
    if cold := [game for game in games if must_compile(game)]:
        pool = new_pool(1)
    policies = {game: pool.submit(warm_up_policy, game) for game in cold} if pool else {}

    def before_deal(game: str) -> None:
        policy = policies.pop(game, None)
        if GAMES[game].must_compile() or policy_must_compile(game):
            say, console = catalogue(language), Console(stderr=True, highlight=False)
            console.print(
                styled(f"\n{say('terminal-compiling')}\n\n{PRESENTERS[game].rules(say)}"), soft_wrap=True
            )
            dealt = new_game(game)
            dealt.play(dealt.to_act[0], dealt.view(dealt.to_act[0]).moves[0])
            wait([policy] if policy else [])
            warm_up_policy(game)
        if pool and policy and policy.done() and not policy.exception():
            pool.submit(warm_up, game)

    try:
        yield before_deal
    finally:
        if pool:
            kill_pool(pool)
