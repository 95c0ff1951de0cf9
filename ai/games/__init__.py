"""The list of games that the AI plays. Each folder has a game's features, scripted player and settings."""

from brloh.ai.games import medved, smecka
from brloh.ai.spec import Spec

SPECS: dict[str, Spec] = {game.SPEC.name: game.SPEC for game in (medved, smecka)}
