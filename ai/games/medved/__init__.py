"""How the AI plays and learns Medvěd."""

from brloh.ai.games.medved import beginner, habits, hands, reasons, records, scripted
from brloh.ai.spec import Spec
from brloh.engine.medved import state

SPEC = Spec(
    name="medved",
    actions=state.ACTIONS,
    state=state.STATE,
    knowledge=state.KNOWLEDGE,
    sides_field="players",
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
    clock_field="turns",
    horizon=4,
    oversampling=8,
    hand_likelihoods=hands.likelihoods,
    recipe={
        "per_move": 48,
        "entropy": 0.025,
        "final_entropy": 0.003,
        "trace": 0.7,  # A good move pays off many turns later.
        "against_random": 0.01,  # Random players are too weak here to teach anything.
        "against_scripted": 0.1,
        "among_strangers": 0.04,
        "among_habits": 0.4,
        "mode_shares": (0.4, 0.3, 0.3),
    },
    habits=habits.HABITS,
)
