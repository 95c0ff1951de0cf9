"""Smečka: lay two forest cards a round, and be the first to win three rounds."""

from brloh.engine.info import GameInfo
from brloh.engine.smecka.deck import Deck

INFO = GameInfo(
    name="smecka",
    title="Smečka",
    aliases=("amarok",),
    players=range(3, 7),
    team_sizes=(4, 6),
    rules_version=1,
    deck_type=Deck,
)
