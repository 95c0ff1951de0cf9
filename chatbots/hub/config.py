"""Puts together what a host's tables share: the games' words, the AI, the deck, and who is let in."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from brloh.ai import Opponent, must_compile, warm_up
from brloh.ai.weights import load_network
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.settings import Settings
from brloh.chatbots.table.step import TableConfig
from brloh.engine import load_deck

COMPILING = "Compiling the rules and the AI takes about half a minute for each game, the first time only."


def build_config(settings: Settings, weights: Iterable[Path] = ()) -> TableConfig:
    """Each file in `weights` takes the place of the level `normal` in its own game.

    It is read once, so that no table depends on what becomes of the file.
    """
    networks = [load_network(path) for path in weights]
    own = {network.spec.name: network for network in networks}
    if len(own) < len(networks):
        raise SetupError("Two of the weights files are for the same game: give one for each.")

    def opponent(game: str, level: str, seed: int) -> Opponent:
        return Opponent(level, own.get(game) if level == "normal" else None, seed)

    options: dict[str, dict[str, Any]] = {}
    if settings.smecka_deck:
        options["smecka"] = {"deck": load_deck(settings.smecka_deck)}
    return TableConfig(PRESENTERS, opponent, options, settings.allowed)


def will_compile(games: Iterable[str]) -> bool:
    return any(map(must_compile, games))


def prepare(games: list[str], announce: Callable[[str], None]) -> None:
    """Load the games' kernels, or compile them, so that no move has to wait."""
    if will_compile(games):
        announce(COMPILING)
    for game in games:
        warm_up(game)
