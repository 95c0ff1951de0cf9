"""Who is ready to play. A clock may start only on someone who is."""

from enum import StrEnum

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.core.documents import DAY, HOUR, MINUTE
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Secrets
from brloh.chatbots.table.people.model import Reach, profile_of
from brloh.chatbots.table.play.model import Channel, Side, Status, Table
from brloh.chatbots.table.play.model.table import SLOW_CLOCK
from brloh.chatbots.table.play.rules.finding import audience_at, games_of

READY_SECONDS = 10 * MINUTE  # for which a person's word that they are ready holds
ANSWER_SECONDS = 2 * MINUTE  # Then a game may go on without those who were asked to resume it.
BY_TURNS_CLOCK, BY_TURNS_READY = 12 * HOUR, 7 * DAY  # Such a game's people are seldom online together.


class Hindrance(StrEnum):
    ASKED = "asked"  # They have not answered.
    LAPSED = "lapsed"  # They answered too long ago, and have to be asked again.
    BUSY = "busy"  # A clock runs on them at another table.
    UNREACHABLE = "unreachable"  # They cannot be sent their cards.


def hindrance(step: Step, table: Table, index: int) -> Hindrance | None:
    """None for an AI, and for a person who is ready."""
    seat, pause = table.seats[index], table.pause
    if seat.status is Status.ASKED:
        return Hindrance.ASKED
    if not (seat.person and seat.active and table.is_timed):
        return None
    if is_busy(step, table, seat.person):
        return Hindrance.BUSY
    if pause and pause.by is not None:
        has_lapsed = step.now - max(seat.seen_at, pause.since) > READY_SECONDS
    else:
        has_lapsed = step.now - seat.seen_at > (
            READY_SECONDS if table.clock_limit < BY_TURNS_CLOCK else BY_TURNS_READY
        )
    if has_lapsed:
        return Hindrance.LAPSED
    is_unreachable = profile_of(step, seat.person).reach is not Reach.ARRIVED
    return Hindrance.UNREACHABLE if is_unreachable and needs_private_chat(step, table, index) else None


def is_busy(step: Step, table: Table, person: Person) -> bool:
    """Whether this table's clock would be the second to keep a person at a table."""

    def holds(other: Table) -> bool:
        return other.running and any(seat.person == person and seat.is_playing for seat in other.seats)

    others = (other for other in games_of(step, person) if other.key != table.key)
    return 0 < table.clock_limit < SLOW_CLOCK and any(other.is_fast and holds(other) for other in others)


def needs_private_chat(step: Step, table: Table, index: int) -> bool:
    spot = table.home_of(index)
    is_by_message = not spot.gets_boards or audience_at(step, spot).secrets is Secrets.BY_MESSAGE
    return is_by_message and table.seats[index].channel is not Channel.PAGE


def has_stalled(step: Step, table: Table) -> bool:
    """Whether something, such as an outage, has held the clock for so long that people may have gone."""
    return table.is_timed and step.now > table.after(table.changed_at, 2 * table.clock_limit + READY_SECONDS)


def sides_expected(table: Table) -> list[Side]:
    return [side for side in table.rivals if any(table.seats[index].in_game for index in side)]


def sides_present(step: Step, table: Table) -> list[Side]:
    """Those with a person who has said that they are ready, however long ago, and could play."""

    def has_come(index: int) -> bool:
        return table.seats[index].active and hindrance(step, table, index) in (None, Hindrance.LAPSED)

    return [side for side in table.rivals if any(map(has_come, side))]


def no_shows(step: Step, table: Table) -> list[Side]:
    """The sides of a called game that have let the whole wait pass, while another came in time."""
    call, present = table.call, sides_present(step, table)
    if call is None or all(call.punctual.isdisjoint(side) for side in present):
        return []

    def stays_away(index: int) -> bool:
        if (person := table.seats[index].person) is None:
            return True
        heard_since = max(call.at, step.heard_since(person.platform))
        # After an outage that outlasts the wait, it may be any hour of the night.
        could_come = heard_since < call.at + call.wait and step.now >= heard_since + call.wait
        return could_come and index not in call.punctual

    return [side for side in sides_expected(table) if side not in present and all(map(stays_away, side))]
