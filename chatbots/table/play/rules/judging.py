"""Who has won and who has lost. This is the only place that decides it."""

from collections.abc import Collection, Sequence

from brloh.chatbots.table.play.model import Ending, Outcome, Side, Status, Table, Verdict
from brloh.chatbots.table.play.rules.readiness import READY_SECONDS


def verdict(table: Table, ending: Ending, scores: Sequence[int]) -> Verdict:
    """What ending the game in this way would mean now. `scores` say how far each seat has come."""
    leaders = [] if ending in (Ending.CALLED_OFF, Ending.EXPIRED) else _leaders(table, ending, scores)

    def outcome(index: int) -> Outcome:
        seat, side = table.seats[index], table.side_of(index)
        if not _counts(table, index) or not (leaders or seat.status is Status.CONCEDED):
            return Outcome.VOID
        if seat.has_given_up:
            return Outcome.LOST
        if side in leaders:
            return Outcome.WON if len(leaders) == 1 else Outcome.DRAWN
        return Outcome.VOID if seat.status is Status.CUT_OFF else Outcome.LOST

    outcomes = [outcome(index) for index in range(len(table.seats))]
    return Verdict(
        ending=ending,
        winners=leaders[0] if len(leaders) == 1 else (),
        outcomes=outcomes,
        rated=is_rated(table) and set(outcomes) != {Outcome.VOID},
    )


def is_rated(table: Table) -> bool:
    """Only a game between people is: it takes two sides with a person for whom it counts."""
    sides = [side for side in table.sides if any(table.seats[i].person and _counts(table, i) for i in side)]
    return table.setup.rated and len(sides) > 1


def sides_left(table: Table) -> list[Side]:
    """Those that can still win. One whose people have all gone cannot, whatever its stand-ins do."""

    def is_left(side: Side) -> bool:
        people = [index for index in side if table.seats[index].person]
        return not people or any(table.seats[index].active or _sleeps(table, index) for index in people)

    return [side for side in table.rivals if is_left(side)]


def can_claim(table: Table, index: int) -> bool:
    """Whether every rival who played has walked out on this player's side."""
    own = table.side_of(index)
    rivals = [seat for other, seat in enumerate(table.seats) if other not in own and seat.person]
    is_alone = [side for side in sides_left(table) if _has_people(table, side)] == [own]
    return is_alone and any(seat.has_given_up for seat in rivals)


def is_given_up(table: Table) -> bool:
    """Whether concessions have left nobody to play on, or nobody to play against."""

    def has_conceded(side: Side) -> bool:
        return _has_people(table, side) and not any(table.seats[index].in_game for index in side)

    has_players = any(seat.in_game for seat in table.seats)
    return not has_players or sum(not has_conceded(side) for side in table.rivals) < 2


def yet_to_agree(table: Table, offers: Collection[int], now: float) -> list[int]:
    """The players whose consent to call the game off is missing. Between sides, one from each is enough."""
    asked_at = table.pause.asked_at if table.pause else None
    # Or a loser could pause, have the others asked to resume, and end the game before they can answer.
    may_answer = asked_at is not None and now < table.after(asked_at, max(READY_SECONDS, table.clock_limit))

    def has_a_say(index: int) -> bool:
        return table.seats[index].is_playing or (may_answer and _sleeps(table, index))

    groups = table.sides if table.is_between_people else [(index,) for index in range(len(table.seats))]
    playing = (list(filter(has_a_say, group)) for group in groups)
    return [index for group in playing if set(group).isdisjoint(offers) for index in group]


def _leaders(table: Table, ending: Ending, scores: Sequence[int]) -> list[Side]:
    """The winner, or the sides that draw. If the game's own winner cannot win, the furthest side does."""
    game, sides = table.game, sides_left(table)
    if ending is Ending.CLAIMED:
        return [side for side in sides if _has_people(table, side)]
    if game.over and (game.winners in sides or not game.winners):
        return [game.winners] if game.winners else sides

    def rank(side: Side) -> tuple[int, ...]:
        """People beat the AI in a tie. Between AIs the lead in the match decides, and then the seat."""
        tie_break = (1,) if _has_people(table, side) else (0, table.series[side[0]], -side[0])
        return scores[side[0]], *tie_break

    return [side for side in sides if rank(side) == max(map(rank, sides))]


def _counts(table: Table, index: int) -> bool:
    return not table.seats[index].is_guest and table.seats[index].status is not Status.REMOVED


def _sleeps(table: Table, index: int) -> bool:
    """Whether the seat is empty only because the game waits for everyone to agree to play on."""
    return table.seats[index].status is Status.ASKED and not table.seats[index].is_guest


def _has_people(table: Table, side: Side) -> bool:
    return any(table.seats[index].person for index in side)
