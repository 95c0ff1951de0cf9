"""Medvěd WRR: be the first to collect the four parts of a machine."""

from brloh.engine.info import GameInfo

INFO = GameInfo(
    name="medved",
    title="Medvěd WRR",
    aliases=("medved wrr", "wrr"),
    players=range(2, 5),
    team_sizes=(),
    rules_version=1,
)
