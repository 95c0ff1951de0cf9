"""What the AI needs to know about each game. Everything outside this file and its imports is generic."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from numba import typeof
from numba.core import cgutils, types
from numba.extending import intrinsic
from numpy.typing import NDArray

from brloh.ai import scripted
from brloh.ai.features import medved as medved_features
from brloh.ai.features import smecka as smecka_features
from brloh.ai.features import smecka_records
from brloh.engine.medved import rules as medved_rules
from brloh.engine.medved import secrets as medved_secrets
from brloh.engine.medved import state as medved_state
from brloh.engine.smecka import rules as smecka_rules
from brloh.engine.smecka import secrets as smecka_secrets
from brloh.engine.smecka import state as smecka_state

Records = NDArray[np.void]


@dataclass(frozen=True)
class Spec:
    name: str
    modes: tuple[tuple[int, bool], ...]  # players, and whether they play in pairs
    actions: int
    state: np.dtype[np.void]
    knowledge: np.dtype[np.void]
    position: np.dtype[np.void]
    candidate: np.dtype[np.void]
    features_version: int
    script: Callable[[Records], NDArray[np.float32]]
    sides_field: str  # of the public record: a seat's side is its number modulo this
    clock_field: str  # of the public record: the unit in which search looks ahead
    horizon: int  # how many of its ticks `hard` looks ahead, at least
    redeals: bool  # whether each tick of that clock makes every earlier secret worthless
    keeps_trail: bool  # whether the public record has the moves since that tick, for `kernels.rewind`

    @property
    def seats(self) -> int:
        return max(players for players, _ in self.modes)


MEDVED = Spec(
    name="medved",
    modes=((2, False), (3, False), (4, False)),
    actions=medved_state.ACTIONS,
    state=medved_state.STATE,
    knowledge=medved_state.KNOWLEDGE,
    position=medved_features.POSITION,
    candidate=medved_features.CANDIDATE,
    features_version=medved_features.VERSION,
    script=scripted.medved,
    sides_field="players",
    clock_field="turns",
    horizon=4,
    redeals=False,
    keeps_trail=False,
)
SMECKA = Spec(
    name="smecka",
    modes=((3, False), (4, False), (5, False), (6, False), (4, True), (6, True)),
    actions=smecka_state.ACTIONS,
    state=smecka_state.STATE,
    knowledge=smecka_state.KNOWLEDGE,
    position=smecka_records.POSITION,
    candidate=smecka_records.CANDIDATE,
    features_version=smecka_records.VERSION,
    script=scripted.smecka,
    sides_field="sides",
    clock_field="round",
    horizon=1,
    redeals=True,
    keeps_trail=True,
)
SPECS = {spec.name: spec for spec in (MEDVED, SMECKA)}


def _by_game(*functions: Callable[..., None]) -> Callable[..., None]:
    """For kernels: one name for a function of each of `SPECS`, chosen by the first record's type.

    Numba could not cache a kernel that is passed as an argument, and an `overload` compiles far slower.
    """
    publics = (frozenset(spec.state["public"].names or ()) for spec in SPECS.values())
    by_fields = dict(zip(publics, functions, strict=True))

    def either(typing_context: Any, record: Any, *rest: Any) -> tuple[Any, Any]:
        chosen = typeof(by_fields[frozenset(record.typeof("public").fields)])
        signature = chosen.get_call_type(typing_context, (record, *rest), {})

        def call(context: Any, builder: Any, _: Any, values: Any) -> Any:
            arguments = [values[0], *cgutils.unpack_tuple(builder, values[1])]
            return context.get_function(chosen, signature)(builder, arguments)

        return signature.return_type(record, types.StarArgTuple.from_types(signature.args[1:])), call

    return cast(Callable[..., None], intrinsic(either))


start = _by_game(medved_rules.start, smecka_rules.start)
legal = _by_game(medved_rules.legal, smecka_rules.legal)
step = _by_game(medved_rules.step, smecka_rules.step)
conceal = _by_game(medved_secrets.conceal, smecka_secrets.conceal)
sample = _by_game(medved_secrets.sample, smecka_secrets.sample)
describe_position = _by_game(medved_features.describe_position, smecka_features.describe_position)
describe_moves = _by_game(medved_features.describe_moves, smecka_features.describe_moves)
rewind = smecka_rules.rewind  # Only Smečka keeps a trail.
