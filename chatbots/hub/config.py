"""Builds the tables' configuration from the host's settings."""

from collections.abc import Iterable
from pathlib import Path

from brloh.ai import Opponent
from brloh.ai.ladder import POLICY_LEVEL, ladder_level
from brloh.ai.weights import load_network
from brloh.chatbots.contract.port import SetupError
from brloh.chatbots.games import PRESENTERS
from brloh.chatbots.settings import Settings
from brloh.chatbots.table.core.step import TableConfig
from brloh.engine import load_deck


def build_config(settings: Settings, weights: Iterable[Path] = ()) -> TableConfig:
    """Each file in `weights` plays as the level `normal` in its game. It is read now, and never again."""
    networks = [load_network(path) for path in weights]
    own = {network.spec.name: network for network in networks}
    if len(own) < len(networks):
        raise SetupError("Two of the weights files are for the same game: give one for each.")

    def opponent(game: str, level: str, seed: int) -> Opponent:
        return Opponent(level, own.get(game) if ladder_level(level) == POLICY_LEVEL else None, seed)

    options = {"smecka": {"deck": load_deck(settings.smecka_deck)}} if settings.smecka_deck else {}
    return TableConfig(PRESENTERS, opponent, options, settings.allowed, web_url=settings.web_url)
