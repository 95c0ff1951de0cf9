"""Solves the end of a round of Smečka from one seat's knowledge.

The seat needs one move that wins. It must win against every move of the others, its partner's too, and with
every card that a hidden one could be. A position is a knowledge record, so no plan can use a hidden card.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Protocol

import numpy as np

from brloh.ai.games.smecka.features import could_be
from brloh.ai.kernels import Floats, Indices, Records
from brloh.ai.proofs import Proof
from brloh.engine.chance import generator
from brloh.engine.jit import inner, kernel
from brloh.engine.layout import NONE, UNKNOWN, Bytes, blank, dtype_of
from brloh.engine.smecka.rules import legal, step
from brloh.engine.smecka.state import (
    ACTIONS,
    CARDS,
    MAX_PLAYERS,
    ROUND_MOVES,
    SLOTS,
    STATE,
    VERB_OF,
    WINS_NEEDED,
    Action,
    Knowledge,
    Public,
    State,
)

# While the others have more cards than this to lay, one of them can nearly always get a Claw, a Season
# Change or a better total. Only a win at once is looked for then.
OTHERS_TAKES = 2
MOST_STEPS = 200_000  # for one move. Only a deck that is full of Claws comes near it.

LOST, WON, OPEN = range(3)
_ANY_GENERATOR = generator(0)


class Branch(Protocol):
    """A position, and the move and the hidden card that are being tried in it."""

    known: Knowledge  # its `seat` is whoever is to move
    mask: Annotated[Bytes, np.int8, ACTIONS]
    action: int
    card: int


BRANCH = dtype_of(Branch)


@inner
def _others_takes(public: Public, seat: int) -> int:
    takes = 0
    for other in range(public.players):
        takes += (other != seat) * (int(public.laid[other, 0] == NONE) + int(public.laid[other, 1] == NONE))
    return takes


@inner
def _next_card(branch: Branch) -> bool:
    """Go on to the next card that the move could get. A move that takes no hidden card has one turn."""
    known, action = branch.known, branch.action
    is_hidden, back = action == Action.DECK and known.public.stock_size > 0, known.top_back
    if VERB_OF[action] == Action.TAKE:
        holder, slot = (known.seat + action // SLOTS) % known.public.players, action % SLOTS
        is_hidden, back = known.hands[holder, slot] == UNKNOWN, known.backs[holder, slot]
    if not is_hidden:
        is_first = branch.card == NONE
        branch.card = CARDS
        return is_first
    for card in range(branch.card + 1, CARDS):
        if could_be(known, card, back):
            branch.card = card
            return True
    return False


@inner
def _next_action(branch: Branch) -> bool:
    for action in range(branch.action + 1, ACTIONS):
        branch.action, branch.card = action, NONE
        if branch.mask[action] and _next_card(branch):
            return True
    return False


@inner
def _play(branch: Branch, seat: int, state: State, after: Branch) -> int:
    """Try the branch's move, and say what became of the round for `seat`. If it is OPEN, fill in `after`."""
    known, action, card = branch.known, branch.action, branch.card
    state.public = known.public
    public = state.public
    for holder in range(MAX_PLAYERS):
        for slot in range(SLOTS):
            held = known.hands[holder, slot]
            state.hands[holder, slot] = card if held == UNKNOWN else held
    state.stock[max(public.stock_size - 1, 0)] = card
    step(state, known.seat, action)
    if public.to_act == NONE or public.round != known.public.round:
        return WON if public.wins[seat] > known.public.wins[seat] else LOST
    after.known = known
    later = after.known
    later.public, later.seat = public, public.to_act
    for holder in range(MAX_PLAYERS):
        for slot in range(SLOTS):
            if state.hands[holder, slot] == NONE:
                later.hands[holder, slot] = NONE
    if card < CARDS:
        later.unseen[card] = 0
    if action == Action.DECK:
        later.top_back = NONE
    legal(later, after.mask.view(np.bool_))
    after.action = NONE
    return OPEN


@inner
def _wins_later(branches: Sequence[Branch], state: State) -> bool:
    """For the first branch's move. The search is a loop, since Numba cannot cache recursion."""
    seat, depth = branches[0].known.seat, 0
    for _ in range(MOST_STEPS):
        result = _play(branches[depth], seat, state, branches[depth + 1])
        if result == OPEN and _others_takes(state.public, seat) <= OTHERS_TAKES:
            depth += 1
            if _next_action(branches[depth]):
                continue
            depth -= 1
        has_won = result == WON
        while True:
            branch = branches[depth]
            if has_won and _next_card(branch):
                break
            if depth == 0:
                return has_won
            # The seat tries another move after a failure, and the others after its success.
            if has_won != (branch.known.seat == seat) and _next_action(branch):
                break
            depth -= 1
    return False


@inner
def _prove_move(branches: Sequence[Branch], state: State) -> int:
    root = branches[0]
    seat, wins, losses, cards = root.known.seat, 0, 0, 0
    is_last = root.known.public.wins[seat] == WINS_NEEDED - 1
    while wins + losses == cards and _next_card(root):
        result = _play(root, seat, state, branches[1])
        wins += result == WON
        losses += result == LOST and state.public.to_act == NONE
        cards += 1
    if losses == cards:
        return int(Proof.LOSES_GAME.value)
    if wins == cards:
        return int(Proof.WINS_GAME.value if is_last else Proof.WINS_ROUND.value)
    root.card = NONE
    if _next_card(root) and _wins_later(branches, state):
        return int(Proof.WINS_GAME_LATER.value if is_last else Proof.WINS_ROUND_LATER.value)
    return int(Proof.NOTHING.value)


@kernel
def _prove(
    knowledge: Sequence[Knowledge],
    starts: Indices,
    actions: Indices,
    branches: Sequence[Branch],
    state: State,
    proofs: Floats,
) -> None:
    root = branches[0]
    for at in range(len(knowledge)):
        root.known = knowledge[at]
        for index in range(starts[at], starts[at + 1]):
            root.action, root.card = actions[index], NONE
            proofs[index] = _prove_move(branches, state)


def prove(knowledge: Any, starts: Indices, actions: Indices, candidates: Records) -> Floats:
    """A `Proof` for each candidate."""
    branches: Any = np.zeros(ROUND_MOVES + 2, BRANCH)
    state, proofs = blank(STATE), np.zeros(len(actions), np.float32)
    state["rng"] = _ANY_GENERATOR  # The rules deal the next round, which nothing here looks at.
    _prove(knowledge, starts, actions, branches, state, proofs)
    return proofs


KERNELS = (_prove,)
