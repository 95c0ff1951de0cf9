"""Smečka's rules, gathered for the shared code."""

from brloh.engine.ruleset import Ruleset
from brloh.engine.smecka import events, moves, rules, secrets, state
from brloh.engine.smecka.view import SmeckaView

RULES = Ruleset(
    state=state.STATE,
    knowledge=state.KNOWLEDGE,
    actions=state.ACTIONS,
    start=rules.start,
    legal=rules.legal,
    step=rules.step,
    conceal=secrets.conceal,
    sample=secrets.sample,
    view=SmeckaView,
    moves=moves.moves,
    notation=moves.NOTATION,
    event=events.decode,
    refusal=moves.refusal,
)
