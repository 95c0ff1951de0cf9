"""Who plays whom, and who is ahead. Entrants are numbered from 0, in the order of the draw."""

from dataclasses import dataclass

from brloh.chatbots.table.club.model import Decided, Fixture, Format, Tournament


def knockout(count: int) -> list[Fixture]:
    """The bracket, round by round. All byes are in the first round, spread over its halves."""
    order = [0]
    while len(order) < count:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    sides = [seed if seed < count else None for seed in order]
    fixtures = [Fixture(round=0, sides=sides[at : at + 2]) for at in range(0, len(sides), 2)]
    for number in range(1, len(sides).bit_length() - 1):
        fixtures += [Fixture(round=number, sides=[None, None]) for _ in range(len(sides) >> number + 1)]
    return fixtures


def league(count: int) -> list[Fixture]:
    """All play all, by the circle method. In an odd field each entrant sits one round out."""
    circle, fixtures = list(range(count + count % 2)), []
    for number in range(len(circle) - 1):
        pairs = ((circle[at], circle[-1 - at]) for at in range(len(circle) // 2))
        fixtures += [Fixture(round=number, sides=list(pair)) for pair in pairs if count not in pair]
        circle.insert(1, circle.pop())
    return fixtures


def rounds(tournament: Tournament) -> int:
    """Swiss rounds go on until at most one entrant can have won them all."""
    if tournament.format is Format.SWISS:
        return (len(tournament.entrants) - 1).bit_length()
    return max(fixture.round for fixture in tournament.fixtures) + 1


def swiss(tournament: Tournament) -> list[Fixture]:
    """The current round: neighbours in the standings who have not met. The lowest without a bye gets one."""
    order = [row.entrant for row in standings(tournament) if not tournament.entrants[row.entrant].withdrawn]
    met = {frozenset(fixture.sides) for fixture in tournament.fixtures}

    def paired(rest: list[int | None]) -> list[list[int | None]] | None:
        for other in rest[1:]:
            if (
                frozenset((rest[0], other)) not in met
                and (others := paired([e for e in rest[1:] if e != other])) is not None
            ):
                return [[rest[0], other], *others]
        return None if rest else []

    field: list[int | None] = [*order, *[None] * (len(order) % 2)]
    # After many withdrawals, some may have to meet again.
    pairs = paired(field) or [field[at : at + 2] for at in range(0, len(field), 2)]
    fixtures = [Fixture(round=tournament.round, sides=sides) for sides in pairs]
    for bye in (fixture for fixture in fixtures if None in fixture.sides):
        bye.winner, bye.decided = bye.entrants[0], Decided.BYE
    return fixtures


def following(tournament: Tournament, fixture: Fixture) -> Fixture | None:
    """Where a knockout fixture's winner plays next."""
    fixtures = tournament.fixtures
    position = next(at for at, each in enumerate(fixtures) if each is fixture)
    if tournament.format is not Format.KNOCKOUT or position == len(fixtures) - 1:
        return None
    return fixtures[(len(fixtures) + 1 + position) // 2]


def later_result(tournament: Tournament, fixture: Fixture) -> Fixture | None:
    """The next fixture with a result that rests on this one's, if any. A walkover would be given anew."""
    later = following(tournament, fixture)
    if later and later.decided is Decided.WALKOVER:
        return later_result(tournament, later)
    return later if later and any(later.wins) else None


def advance(tournament: Tournament) -> None:
    """Move winners on, and decide the fixtures that need no game."""
    for position, fixture in enumerate(tournament.fixtures):
        if fixture.round == 0 and None in fixture.sides:
            fixture.winner, fixture.decided = fixture.entrants[0], Decided.BYE
        elif fixture.is_open and any(tournament.entrants[side].withdrawn for side in fixture.entrants):
            left = [side for side in fixture.entrants if not tournament.entrants[side].withdrawn]
            if tournament.format is Format.KNOCKOUT:
                left = left or fixture.entrants  # One has to go on, to give the next opponent a walkover.
            decide(tournament, fixture, next(iter(left), None), Decided.WALKOVER)
        later = following(tournament, fixture)
        if later and later.sides[position % 2] != fixture.winner:
            later.sides[position % 2] = fixture.winner
            decide(tournament, later, None, Decided.NOT_YET)


def decide(tournament: Tournament, fixture: Fixture, winner: int | None, how: Decided) -> None:
    """Without play. The winner gets the games that it needs, and the loser none."""
    fixture.winner, fixture.decided, fixture.table = winner, how, ""
    fixture.meeting = None
    fixture.wins = [
        tournament.setup.wins_needed * (side is not None and side == winner) for side in fixture.sides
    ]


@dataclass(frozen=True)
class Row:
    entrant: int
    played: int
    won: int
    games_won: int
    games_lost: int


def standings(tournament: Tournament) -> list[Row]:
    """By fixtures won, then those among the tied, then game difference, games won, and the draw."""
    decided = [fixture for fixture in tournament.fixtures if fixture.winner is not None]  # A bye is a win.

    def row(entrant: int) -> Row:
        own = [(fixture, fixture.sides.index(entrant)) for fixture in decided if entrant in fixture.sides]
        won = sum(fixture.winner == entrant for fixture, _ in own)
        return Row(entrant, len(own), won, sum(f.wins[s] for f, s in own), sum(f.wins[1 - s] for f, s in own))

    rows = [row(entrant) for entrant in range(len(tournament.entrants))]

    def rank(own: Row) -> tuple[int, ...]:
        tied = {other.entrant for other in rows if other.won == own.won}
        among_tied = sum(fixture.winner == own.entrant for fixture in decided if tied >= {*fixture.sides})
        stays = not tournament.entrants[own.entrant].withdrawn
        return stays, own.won, among_tied, own.games_won - own.games_lost, own.games_won, -own.entrant

    return sorted(rows, key=rank, reverse=True)


def leader(tournament: Tournament) -> int | None:
    """Who wins if it ends now."""
    if tournament.format is Format.KNOCKOUT:
        best = tournament.fixtures[-1].winner
    else:
        best = next((row.entrant for row in standings(tournament) if row.won), None)
    return None if best is None or tournament.entrants[best].withdrawn else best
