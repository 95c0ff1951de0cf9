"""Medvěd's rules, gathered for the shared code."""

from brloh.engine.medved import events, moves, rules, secrets, state
from brloh.engine.medved.view import MedvedView
from brloh.engine.ruleset import Ruleset

RULES = Ruleset(
    state=state.STATE,
    knowledge=state.KNOWLEDGE,
    actions=state.ACTIONS,
    start=rules.start,
    legal=rules.legal,
    step=rules.step,
    conceal=secrets.conceal,
    sample=secrets.sample,
    view=MedvedView,
    moves=moves.moves,
    notation=moves.NOTATION,
    event=events.decode,
    refusal=moves.refusal,
)
