"""The ways of playing that a search expects from other seats: the policy's, `scripted`'s or a beginner's."""

import numpy as np

from brloh.ai.decisions import Decisions, draw, softmax
from brloh.ai.kernels import Floats, Indices
from brloh.ai.players import impulse_shares, scripted_shares

POLICY, SCRIPTED, BEGINNER = range(3)
PRIOR = np.array([0.8, 0.1, 0.1], np.float32)
IMPULSIVENESS = 0.5  # the share of a beginner's moves that are made on impulse


def likelihoods(decisions: Decisions, scores: Floats, action: int) -> Floats:
    """`[decision, style]`: how likely each style is to play the action. `scores` are the policy's."""
    policy, impulse = softmax(scores)[:, action], impulse_shares(decisions)[:, action]
    beginner = IMPULSIVENESS * impulse + (1 - IMPULSIVENESS) * policy
    return np.stack([policy, scripted_shares(decisions)[:, action], beginner], axis=1)


def actions_in(styles: Indices, decisions: Decisions, scores: Floats, rng: np.random.Generator) -> Indices:
    """An action for each decision, in its style. Only impulses are random, since that blurs a comparison."""
    actions: Indices = scores.argmax(axis=1)
    if (rows := styles == SCRIPTED).any():
        actions[rows] = decisions.by_action(decisions.spec.script(decisions.candidates))[rows].argmax(axis=1)
    if (rows := (styles == BEGINNER) & (rng.random(len(styles)) < IMPULSIVENESS)).any():
        actions[rows] = draw(impulse_shares(decisions)[rows], rng)
    return actions
