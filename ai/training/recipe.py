"""Every setting of a training run.

A game's `Spec.recipe` overrides these defaults. Checkpoints store the names, so none may be removed or
renamed, and a new one's default must mean what older runs did.
"""

from dataclasses import dataclass, replace
from typing import Any

from brloh.ai.games import SPECS
from brloh.engine import GAMES
from brloh.engine.info import BaseDeck


@dataclass(frozen=True)
class Recipe:
    game: str
    minutes: float = 10.0
    waves: int | None = None  # stop after this many instead, so that a seed repeats the run exactly
    seed: int = 0
    deck: dict[str, Any] | None = None  # the deck to play most, in place of the game's usual one
    against: str | None = None  # learn only to beat this level or weights file, in place of self-play
    rivals: tuple[str, ...] = ()  # weights files to meet beside self-play
    mode: tuple[int, bool] | None = None  # only this seat count, and pairs or not
    evaluation_games: int = 600  # for each point of the learning curve

    hidden: int = 192  # the width of the layers that see the position
    per_move: int = 64  # and of those that run once for each legal move

    wave_size: int = 32768  # decisions gathered, in whole games, before each pass of learning
    minibatch: int = 4096
    learning_rate: float = 7e-3  # falls to 0 over the run
    entropy: float = 0.04  # the reward for keeping options open; falls to `final_entropy`
    final_entropy: float = 0.008
    clip: float = 0.2
    value_weight: float = 4.0
    trace: float = 0.5  # λ, along each seat's own decisions

    # Shares of the games. The rest is pure self-play.
    against_random: float = 0.06
    against_scripted: float = 0.05
    among_strangers: float = 0.1  # each other seat, a partner's too, is the learner, scripted or random
    other_decks: float = 0.2  # played with a random deck, if the game can make one
    against_rivals: float = 0.3  # if there are any; the other shares are then of the games that are left
    mode_shares: tuple[float, ...] | None = None  # for each of `Spec.modes`; by default equal

    def main_deck(self) -> BaseDeck | None:
        """The deck to play most, or None for a game that takes no deck."""
        deck_type = GAMES[self.game].deck_type
        if deck_type is None:
            return None
        return deck_type.from_dict(self.deck) if self.deck else deck_type.load(None)

    @classmethod
    def for_game(cls, game: str, **settings: Any) -> "Recipe":
        return replace(cls(game, **SPECS[game].recipe), **settings)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Recipe":
        settings: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
        }
        return cls.for_game(**settings)
