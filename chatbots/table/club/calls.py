"""Opens the table for a fixture's next game."""

from collections.abc import Collection

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.club.model import CALL_SECONDS, Fixture, Format, Tournament
from brloh.chatbots.table.core.documents import DAY
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play.changes import lobbies
from brloh.chatbots.table.play.model import Call, Channel, Setup, Spot, Stage, Status, Table
from brloh.chatbots.table.play.rules import seating


def live_table(step: Step, fixture: Fixture) -> Table | None:
    table = step.store.get(Table, fixture.table) if fixture.table else None
    return table if table and table.stage is not Stage.OVER else None


def call(step: Step, tournament: Tournament, fixture: Fixture, spot: Spot) -> Table:
    """A lobby that asks who is ready, and is not shown yet. Only at an agreed time is anyone a no-show."""
    agreed_until = fixture.agreed_until
    if tournament.format is Format.KNOCKOUT:
        agreed_until = max(
            agreed_until, min(tournament.entrants[side].here_until for side in fixture.entrants)
        )
    asking = Call.waiting(step.now, CALL_SECONDS) if step.now <= agreed_until else Call(at=step.now)
    return _open(step, tournament, fixture, tournament.setup, spot, asking)


def call_everyone(step: Step, tournament: Tournament, fixture: Fixture) -> None:
    lobbies.show(step, call(step, tournament, fixture, Spot(place=tournament.place)), [tournament.place])


def deal_by_turns(step: Step, tournament: Tournament, fixture: Fixture, agreed: Collection[Person]) -> None:
    """It is played in private, since it would hold the group's board for days."""
    setup = tournament.setup.model_copy(update={"clock": DAY})
    table = _open(
        step, tournament, fixture, setup, Spot(place=tournament.place), Call(at=step.now), Channel.PRIVATE
    )
    for seat in table.seats:
        seat.status = Status.HERE if seat.person in agreed else seat.status
    lobbies.deal(step, table)


def _open(
    step: Step,
    tournament: Tournament,
    fixture: Fixture,
    setup: Setup,
    spot: Spot,
    asking: Call,
    channel: Channel = Channel.CHAT,
) -> Table:
    sides = [tournament.entrants[side].members for side in fixture.entrants]
    members = (member for opposite in zip(*sides, strict=True) for member in opposite)
    seats = [member.model_copy(update={"place": spot.place, "channel": channel}) for member in members]
    fillers = seating.new_ais(step, seats, setup.players - len(seats))
    fields = {"host": None, "tournament": tournament.key, "previous": fixture.table, "call": asking}
    seats, series = seating.asked_again(seats + fillers, step.now), fixture.wins + [0] * len(fillers)
    table = lobbies.open_table(step, setup, seats, [spot], series=series, **fields)
    fixture.table, tournament.changed_at = table.key, step.now
    return table
