"""The games for OpenSpiel. Importing this registers each one as `brloh_NAME`."""

import json
import os
import re
from collections.abc import Callable
from typing import Any, ClassVar
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from brloh.ai.batch import features_of
from brloh.ai.games import SPECS
from brloh.ai.rl.common import move_for, payoffs
from brloh.engine import GAMES, Game, GameInfo, InvalidInput, View, new_game
from brloh.engine.options import SEED_BITS, Options, checked_options
from brloh.engine.records import MAX_MOVES

SEED_BYTES = SEED_BITS // 8
_BYTE_CHANCES = [(byte, 1 / 256) for byte in range(256)]


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Parameters: `players` (0 for the fewest), `teams`, and the path of a `deck`."""

    kind: ClassVar[Any]

    def __init__(self, params: dict[str, Any] | None = None, options: Options | None = None) -> None:
        given = self.kind.parameter_specification | (params or {})
        name = self.kind.short_name.removeprefix("brloh_")
        deck = given["deck"] if os.path.exists(given["deck"]) else unquote(given["deck"])  # noqa: PTH110
        options = options or checked_options(
            name, given["players"] or None, given["teams"], None, deck or None, 0
        )
        # OpenSpiel copies a game by its name, such as "brloh_smecka(deck=a,players=4)", and escapes nothing.
        escaped = {"deck": re.sub(r"[,()=%\n]", lambda mark: quote(mark[0]), deck)} if deck else {}
        info = pyspiel.GameInfo(
            num_distinct_actions=SPECS[name].actions,
            max_chance_outcomes=len(_BYTE_CHANCES),
            num_players=options.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=MAX_MOVES,
        )
        super().__init__(self.kind, info, params := (params or {}) | escaped)
        self.options, self._params = options, params

    def __reduce__(self) -> tuple[object, ...]:
        """OpenSpiel's own way makes a game without this class's attributes."""
        return type(self), (self._params, self.options)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: object = None) -> "Observer":
        supported = not kind or (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        )
        if params or not supported:
            raise InvalidInput(
                "Only one player's own view can be observed; use the default observation type."
            )
        return Observer(self.options.game.name, as_key=bool(kind and kind.perfect_recall))


class SpielState(pyspiel.State):  # type: ignore[misc]
    """The first chance nodes choose the seed, byte by byte. Every later shuffle follows from it, unseen."""

    def __init__(self, game: SpielGame, dealt: Game | None = None, first: int | None = None) -> None:
        super().__init__(game)
        self.seed = b""
        self.dealt = dealt  # the engine's game, once the seed is whole
        self._first = first  # the seat to move first, when several are awaited

    def current_player(self) -> Any:
        if self.dealt is None:
            return pyspiel.PlayerId.CHANCE
        awaited = self.dealt.to_act
        if not awaited:
            return pyspiel.PlayerId.TERMINAL
        return self._first if self._first in awaited else awaited[0]

    def is_terminal(self) -> bool:
        return self.dealt is not None and self.dealt.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_BYTE_CHANCES)

    def returns(self) -> list[float]:
        return payoffs(self.num_players(), self.dealt.winners if self.dealt else ())

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that the player cannot tell from this one. It has no history."""
        if self.dealt is None:
            return SpielState(self.get_game())
        return SpielState(
            self.get_game(), self.dealt.view(player).sample(int(sampler() * 2**53)), self._first
        )

    def __str__(self) -> str:
        if self.dealt is None:
            return f"seed {self.seed.hex()}"
        return "\n".join(json.dumps(self.dealt.view(seat).to_dict()) for seat in range(self.dealt.players))

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.dealt.view(player).actions) if self.dealt else []

    def _apply_action(self, action: int) -> None:
        if self.dealt:
            seat = self.current_player()
            self.dealt.play(seat, move_for(self.dealt.view(seat), action))
            self._first = None
            return
        self.seed += bytes([action])
        if len(self.seed) == SEED_BYTES:
            given, seed = self.get_game().options, int.from_bytes(self.seed)
            self.dealt = new_game(
                given.game.name, given.players, teams=given.teams, deck=given.deck, seed=seed
            )

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        options = self.get_game().options
        return str(options.game.rules.moves(options.players, player)[action] or f"unused {action}")


def view_of(state: SpielState, player: int | None = None) -> View:
    """What a player knows, by default the one to move. Its `actions` are OpenSpiel's too."""
    if state.dealt is None:
        raise InvalidInput("The cards are not dealt yet; apply the chance nodes first.")
    if player is None and state.is_terminal():
        raise InvalidInput("The game is over, so nobody is to move; name a player.")
    return state.dealt.view(state.current_player() if player is None else player)


class Observer:
    """An observation's string is the view as JSON. An information state's is the same, packed as a key."""

    def __init__(self, game: str, as_key: bool) -> None:
        self._as_key = as_key
        self.tensor = np.zeros(SPECS[game].columns, np.float32)
        self.dict = {"features": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = features_of(state.dealt.view(player)) if state.dealt else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if state.dealt is None:
            return f"seat {player} before the deal"
        view = state.dealt.view(player)
        return view.memory.hex() if self._as_key else json.dumps(view.to_dict())


def _kind(game: GameInfo) -> Any:
    return pyspiel.GameType(
        short_name=f"brloh_{game.name}",
        long_name=game.title,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=game.players[0],
        max_num_players=game.players[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 0, "teams": False, "deck": ""},
    )


def _register(game: GameInfo) -> None:
    subclass: Any = type(
        f"{game.name.title()}Game", (SpielGame,), {"kind": _kind(game), "__module__": __name__}
    )
    globals()[subclass.__name__] = subclass  # Pickle finds a class by its name in this module.
    pyspiel.register_game(subclass.kind, subclass)


for _game in GAMES.values():
    _register(_game)
