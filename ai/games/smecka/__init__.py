"""How the AI plays and learns Smečka."""

from brloh.ai.games.smecka import beginner, decks, reasons, records, scripted
from brloh.ai.spec import Spec
from brloh.engine.smecka import state

SPEC = Spec(
    name="smecka",
    actions=state.ACTIONS,
    state=state.STATE,
    knowledge=state.KNOWLEDGE,
    sides_field="sides",
    position=records.POSITION,
    candidate=records.CANDIDATE,
    ranges=records.RANGES,
    features_version=records.VERSION,
    script=scripted.scores,
    temptation=beginner.temptation,
    sure_wins=beginner.sure_wins,
    merits=reasons.merits,
    drawbacks=reasons.drawbacks,
    in_english=reasons.in_english,
    clock_field="round",
    horizon=1,
    oversampling=2,
    redeals=True,
    keeps_trail=True,
    recipe={
        "trace": 0.5,  # Low, since a later round is mostly fresh luck.
        # Half the games are two pairs, the mode in which an opponent gains most from a weak spot.
        "mode_shares": (0.16, 0.14, 0.06, 0.06, 0.5, 0.08),
    },
    random_faces=decks.random_faces,
)
