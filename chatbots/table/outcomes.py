"""What a game's end means for each seat, and who has to agree to end it early."""

from brloh.chatbots.table.model import Outcome, Table
from brloh.chatbots.table.presenter import Presenter

Side = tuple[int, ...]


def outcomes(table: Table) -> list[Outcome]:
    """Whoever has conceded or walked away has lost, even if the AI then won in their seat."""

    def outcome(index: int) -> Outcome:
        seat = table.seats[index]
        if seat.late or (table.is_cut_off(index) and not seat.conceded):
            return Outcome.VOID
        if seat.away:
            return Outcome.LOST if seat.has_given_up else Outcome.VOID
        if index in table.winners:
            return Outcome.VOID if seat.kicked_rival else Outcome.WON
        if table.winners:
            return Outcome.LOST
        return Outcome.DRAWN if table.game.over else Outcome.VOID

    return [outcome(index) for index in range(len(table.seats))]


def stored_outcomes(table: Table) -> list[Outcome]:
    """A finished game's. The database's first format did not store them."""
    return table.outcomes or (outcomes(table) if table.game.over else [Outcome.VOID] * len(table.seats))


def is_rated(table: Table, results: list[Outcome]) -> bool:
    """After a hint only a loss is rated, or asking for one would be a way out of it."""
    people = (result for seat, result in zip(table.seats, results, strict=True) if seat.person)
    return table.is_rated and not (table.hinted and Outcome.LOST not in people)


def unconceded_sides(table: Table) -> list[Side]:
    """A side has conceded when all of its people have."""

    def has_conceded(side: Side) -> bool:
        seats = [table.seats[index] for index in side]
        return any(seat.conceded for seat in seats) and not any(seat.in_game for seat in seats)

    return [side for side in table.rivals if not has_conceded(side)]


def point_winner(table: Table, presenter: Presenter) -> Side | None:
    """The side that gets the game in a match. If one that cannot has won, it is the one that got furthest."""
    sides = unconceded_sides(table)
    if not table.winners or table.winners in sides:
        return table.winners or None
    scores = presenter.scores(table.game.view(None))
    leaders = [side for side in sides if scores[side[0]] == max(scores[other[0]] for other in sides)]
    return leaders[0] if len(leaders) == 1 else None


def sides_with_people(table: Table) -> list[Side]:
    return [side for side in table.sides if any(table.seats[index].in_game for index in side)]


def has_begun(table: Table) -> bool:
    """Whether a person has moved."""
    return any(table.seats[seat].person for seat, _ in table.game.record()["moves"])


def can_be_called_off(table: Table) -> bool:
    """The AI never agrees, or a rated loss to it could always be avoided."""
    is_at_stake = table.tournament or (table.is_rated and has_begun(table))
    return len(sides_with_people(table)) > 1 or not is_at_stake


def yet_to_agree(table: Table) -> list[int]:
    """The seats that could give a consent which is still missing: one from each side is enough."""
    sides = sides_with_people(table)
    groups = sides if len(sides) > 1 else [(index,) for side in sides for index in side]
    return [
        index
        for group in groups
        if all(table.seats[index].agreed_at is None for index in group)
        for index in group
        if table.seats[index].active
    ]
