"""Computes Medvěd's history features: who has robbed whom."""

from collections.abc import Sequence

from brloh.ai.features import flag, wrap
from brloh.ai.games.medved.records import History, MoveHistory, Thief
from brloh.ai.kernels import Indices
from brloh.engine.jit import inner, kernel
from brloh.engine.medved.state import MAX_PLAYERS, VERB_OF, Action, Knowledge


@inner
def _describe_thief(known: Knowledge, seat: int, out: Thief) -> None:
    public, thefts = known.public, known.public.thefts
    count = 0
    for victim in range(MAX_PLAYERS):
        count += thefts.counts[seat, victim]
    share = 1 / (count + 1)  # One theft is a hint of a habit, and five are proof.
    out.thefts = count / (count + 3)
    out.idle = max(1 - (count + 0.5) / (0.15 * public.turns / public.players + 0.5), 0.0)
    out.from_next = share * thefts.counts[seat, wrap(seat + 1, public.players)]
    out.from_previous = share * thefts.counts[seat, wrap(seat - 1, public.players)]
    out.from_player = share * thefts.counts[seat, known.seat]
    out.from_leader = share * (thefts.from_leader[seat] - thefts.past_leader[seat])
    out.last_robbed_by_player = flag(thefts.last_thief[seat] == known.seat)


@inner
def _describe_threat(known: Knowledge, victim: int, out: Thief) -> None:
    public, thefts = known.public, known.public.thefts
    for thief in range(public.players):
        if thief != known.seat:
            count = 1
            for other in range(MAX_PLAYERS):
                count += thefts.counts[thief, other]
            out.robbed_by_others += thefts.counts[thief, victim] / count


@kernel
def describe(
    knowledge: Sequence[Knowledge],
    starts: Indices,
    actions: Indices,
    histories: Sequence[History],
    moves: Sequence[MoveHistory],
) -> None:
    """Fill in each decision's history, and each legal move's. They come zeroed."""
    for at in range(len(knowledge)):
        known, history = knowledge[at], histories[at]
        players = known.public.players
        if players == 2:  # There is no victim to choose.
            continue
        for away in range(players):
            seat = wrap(known.seat + away, players)
            _describe_thief(known, seat, history.seats[away])
            _describe_threat(known, seat, history.seats[away])
        for index in range(starts[at], starts[at + 1]):
            if VERB_OF[actions[index]] == Action.CORSAIR:
                away, out = actions[index] - Action.CORSAIR, moves[index]
                out.is_next, out.is_previous = flag(away == 1), flag(away == players - 1)
                out.victim = history.seats[away]


KERNELS = (describe,)
