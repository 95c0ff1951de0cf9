"""The rules of the games. Importing this does not load Numba; a game's first use does."""

from brloh.engine.catalogue import GAMES, find_game
from brloh.engine.errors import IllegalMove, InvalidInput, InvalidMove, Reason
from brloh.engine.events import Event, GameOver
from brloh.engine.game import Game, View, new_game
from brloh.engine.info import GameInfo
from brloh.engine.moves import Move
from brloh.engine.records import read_record, record_hash
from brloh.engine.smecka.deck import Deck, load_deck

__all__ = [
    "GAMES",
    "Deck",
    "Event",
    "Game",
    "GameInfo",
    "GameOver",
    "IllegalMove",
    "InvalidInput",
    "InvalidMove",
    "Move",
    "Reason",
    "View",
    "find_game",
    "load_deck",
    "new_game",
    "read_record",
    "record_hash",
]
