"""How the AI plays and learns Smečka."""

from brloh.ai.games.smecka import beginner, decks, partner, reasons, records, scripted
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
    history=records.HISTORY,
    move_history=records.MOVE_HISTORY,
    ranges=records.RANGES,
    features_version=records.VERSION,
    script=scripted.scores,
    temptation=beginner.temptation,
    blind_spots=beginner.BLIND_SPOTS,
    merits=reasons.merits,
    drawbacks=reasons.drawbacks,
    two_sided=reasons.TWO_SIDED,
    effort=reasons.effort,
    in_english=reasons.in_english,
    partners_reasons=partner.reasons,
    clock_field="round",
    horizon=1,
    oversampling=2,
    plain_play_outs=True,  # The history and the proofs would take two thirds of a search's time.
    redeals=True,
    keeps_trail=True,
    recipe={
        "trace": 0.5,  # Low, since a later round is mostly fresh luck.
        # Half the games are two pairs, the mode in which an opponent gains most from a weak spot.
        "mode_shares": (0.16, 0.14, 0.06, 0.06, 0.5, 0.08),
    },
    random_faces=decks.random_faces,
)
