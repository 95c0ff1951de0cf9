"""Opponents for every game, the arena and the batch API. Only `brloh.ai.training` needs torch."""

from brloh.ai.advice import Advice
from brloh.ai.ladder import LADDER
from brloh.ai.opponents import LEVELS, Assessment, Opponent, load_opponent, must_compile, warm_up
from brloh.ai.weights import OpponentError

__all__ = [
    "LADDER",
    "LEVELS",
    "Advice",
    "Assessment",
    "Opponent",
    "OpponentError",
    "load_opponent",
    "must_compile",
    "warm_up",
]
