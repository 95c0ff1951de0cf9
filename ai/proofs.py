"""What can be proved about a move from its player's knowledge. Each game's endings.py does the proving."""

from enum import IntEnum


class Proof(IntEnum):
    """From worst to best. A win is sure whatever the hidden cards are, and whatever the others play.

    A win that comes `LATER` needs more moves of the player's own, which are then proved in their turn.
    """

    LOSES_GAME = -1  # at once
    NOTHING = 0
    WINS_ROUND_LATER = 1
    WINS_ROUND = 2
    WINS_GAME_LATER = 3
    WINS_GAME = 4
