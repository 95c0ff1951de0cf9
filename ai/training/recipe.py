"""Every setting of a training run.

Checkpoints store these names. So none may go, and a new one's default must mean what older runs did.
"""

from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Recipe:
    game: str
    minutes: float = 10.0
    waves: int | None = None  # stop after this many instead, so that a seed repeats the run exactly
    seed: int = 0
    deck: dict[str, Any] | None = None  # Smečka: the deck to play most, in place of the house deck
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
    trace: float = 0.5  # λ, along each seat's own decisions. Low, since a later round is mostly fresh luck.

    # Shares of the games. The rest is pure self-play.
    against_random: float = 0.06
    against_scripted: float = 0.05
    among_strangers: float = 0.1  # each other seat, a partner's too, is the learner, scripted or random
    other_decks: float = 0.2
    against_rivals: float = 0.3  # if there are any; the other shares are then of the games that are left
    # For each of the game's modes. Two pairs is the one where a rival gains most from a weak spot.
    mode_shares: tuple[float, ...] = (0.16, 0.14, 0.06, 0.06, 0.5, 0.08)

    @classmethod
    def for_game(cls, game: str, **settings: Any) -> "Recipe":
        return replace(cls(game, **_DIFFERENCES.get(game, {})), **settings)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Recipe":
        settings: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
        }
        return cls.for_game(**settings)


# A gain in Medvěd is cashed in many turns later, and random players there teach nothing.
_DIFFERENCES: dict[str, dict[str, Any]] = {
    "medved": {
        "per_move": 48,
        "entropy": 0.025,
        "final_entropy": 0.003,
        "trace": 0.7,
        "against_random": 0.01,
        "against_scripted": 0.1,
        "among_strangers": 0.04,
        "mode_shares": (0.4, 0.3, 0.3),
    },
}
