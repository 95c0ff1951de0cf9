"""Every setting of a training run.

A game's `Spec.recipe` overrides these defaults. Checkpoints store the names, so none may be removed or
renamed, and an older run must be read with the value of a new one that means what it did.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any, get_origin, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError

from brloh.ai.games import SPECS
from brloh.engine import GAMES, InvalidInput
from brloh.engine.errors import quoted
from brloh.engine.info import BaseDeck
from brloh.engine.words import fold

Share = Annotated[float, Field(ge=0, le=1)]
Weight = Annotated[float, Field(ge=0, le=100)]
Width = Annotated[int, Field(ge=1, le=1024)]
Few = Annotated[int, Field(ge=1, le=64)]
Many = Annotated[int, Field(ge=1, le=1_000_000)]

FINE_TUNING_RATE = 1.5e-3  # The usual rate would first undo much of what given weights have learned.


@dataclass(frozen=True)
class Recipe:
    """A field whose type has a range is one that `--set` can change. The others have options of their own."""

    game: str
    minutes: float = 10.0
    decisions: int | None = None  # stop after this many instead, so that a seed repeats the run exactly
    waves: int | None = None  # or after this many
    seed: int = 0
    start: str | None = None  # where the first weights came from, if they were not random
    deck: dict[str, Any] | None = None  # the deck to play most, in place of the game's usual one
    against: str | None = None  # learn only to beat this opponent, in place of self-play
    rivals: tuple[str, ...] = ()  # weights files to meet beside self-play
    mode: tuple[int, bool] | None = None  # only this seat count, and pairs or not
    evaluation_games: Many = 600  # for each point of the learning curve

    hidden: Width = 192  # the width of the layers that see the position
    per_move: Width = 64  # and of those that run once for each legal move

    wave_size: Many = 32768  # decisions gathered, in whole games, before they are learned from
    wave_parts: Few = 2  # played side by side in a run that repeats exactly; otherwise one for each thread
    passes: Few = 1  # of learning, over each wave
    minibatch: Many = 4096
    kept_share: Annotated[float, Field(ge=0.01, le=1)] = 0.35  # of a minibatch, which stands for all of it
    learning_rate: Share = 7e-3  # falls to 0 over the run
    momentum: Share = 0.9
    square_decay: Share = 0.99  # Adam's second β
    weight_decay: Share = 0.05
    entropy: Weight = 0.04  # the reward for keeping options open; falls to `final_entropy`
    final_entropy: Weight = 0.008
    clip: Share = 0.2
    value_weight: Weight = 4.0
    trace: Share = 0.5  # λ, along each seat's own decisions

    # Shares of the games. The rest is pure self-play.
    against_random: Share = 0.06
    against_scripted: Share = 0.05
    among_strangers: Share = 0.1  # each other seat, a partner's too, is the learner, scripted or random
    among_habits: Share = 0.0  # of those with three sides or more, in place of the three above
    other_decks: Share = 0.2  # played with a random deck, if the game can make one
    against_rivals: Share = 0.3  # if there are any; the other shares are then of the games that are left
    mixed_rivals: Share = 0.5  # of those games: each other seat is then the learner or any rival
    # For each of `Spec.modes`; by default equal.
    mode_shares: Annotated[tuple[Share, ...] | None, Field()] = None

    @property
    def repeats(self) -> bool:
        """Whether nothing in the run depends on the clock or on the number of threads."""
        return bool(self.decisions or self.waves)

    def main_deck(self) -> BaseDeck | None:
        """The deck to play most, or None for a game that takes no deck."""
        deck_type = GAMES[self.game].deck_type
        if deck_type is None:
            return None
        return deck_type.from_dict(self.deck) if self.deck else deck_type.load(None)

    def changed(self, **settings: Any) -> "Recipe":
        """Refuses settings that do not fit together."""
        recipe, modes = replace(self, **settings), SPECS[self.game].modes
        if recipe.against_random + recipe.against_scripted + recipe.among_strangers > 1 + 1e-9:
            raise InvalidInput(
                "against_random, against_scripted and among_strangers add up to more than 1; lower one."
            )
        shares = recipe.mode_shares
        if shares is not None and not (len(shares) == len(modes) and math.isclose(sum(shares), 1)):
            names = ", ".join(f"{players}{' in pairs' * teams}" for players, teams in modes)
            raise InvalidInput(f"mode_shares needs a share for each of {names}, and they must add up to 1.")
        return recipe

    @classmethod
    def for_game(cls, game: str, **settings: Any) -> "Recipe":
        return cls(game, **SPECS[game].recipe).changed(**settings)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Recipe":
        settings: dict[str, Any] = {
            name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
        }
        first_release: dict[str, Any] = {"kept_share": 1.0, "mixed_rivals": 0.0, "among_habits": 0.0}
        return cls.for_game(**first_release | settings)


SETTABLE = {
    name: hint
    for name, hint in get_type_hints(Recipe, include_extras=True).items()
    if get_origin(hint) is Annotated
}


def read_settings(assignments: Iterable[str]) -> dict[str, Any]:
    """From texts such as `clip=0.1` and `mode_shares=0.5,0.5,0`."""
    settings = {}
    for assignment in assignments:
        typed, _, text = assignment.partition("=")
        name = fold(typed).replace("-", "_")
        if name not in SETTABLE:
            raise InvalidInput(
                f"There is no setting {quoted(typed)}; write NAME=VALUE with one of {', '.join(SETTABLE)}."
            )
        value = text.strip("[]() ").replace(",", " ").split() if name == "mode_shares" else text.strip()
        try:
            settings[name] = TypeAdapter(SETTABLE[name]).validate_python(value)
        except ValidationError as error:
            need = error.errors()[0]["msg"].replace("Input", "it").partition(",")[0]
            raise InvalidInput(f"{name} cannot be {quoted(text)}; {need}.") from None
    return settings
