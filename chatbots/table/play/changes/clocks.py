"""Time. A clock starts when its prompt is delivered, and its second half when the reminder is."""

import math

from brloh.chatbots.table.core.documents import DAY, MINUTE
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import decisions, endings, lobbies, presence, turns
from brloh.chatbots.table.play.model import Channel, Half, Stage, Table
from brloh.chatbots.table.play.model.table import GAME_LIFE
from brloh.chatbots.table.play.rules import finding, readiness

SECONDS_AFTER_AN_OUTAGE = 5 * MINUTE


def tick(step: Step, table: Table) -> None:
    if table.stage is Stage.PLAYING and table.expires_at <= step.up_since:
        table.changed_at = step.up_since + DAY - GAME_LIFE  # It expired in downtime, so it gets one more day.
    if call := table.call:  # Nobody is a no-show while they could not be heard.
        heard_since = step.heard_since(table.spots[0].place.platform)
        table.changed_at = max(table.changed_at, heard_since)
        call.remind_at = call.remind_at and max(call.remind_at, heard_since + call.wait)
    if table.verdict is None and step.now >= table.expires_at:
        endings.expire(step, table)
    elif call and call.remind_at and step.now >= call.remind_at:
        call.remind_at = None
        lobbies.show(step, table, [spot.place for spot in table.spots])
    elif table.running:
        for index in table.game.to_act:
            if table.running and table.seats[index].active:
                _check_seat(step, table, index)
        decisions.changed(step, table)


def _check_seat(step: Step, table: Table, index: int) -> None:
    seat, clock = table.seats[index], table.decision.clocks[index]

    def is_due(time: float | None) -> bool:
        return time is not None and step.now >= time and clock.half is not Half.OVER

    if seat.channel is Channel.PAGE and (is_due(table.notify_at(index)) or is_due(table.alarm(index))):
        turns.change_over(table, index, on_page=False)
        announce.after_silence(step, table, index)
    if clock.started is not None and seat.person:
        # An outage gives back a few minutes at most, or a long clock might never run out.
        not_given_back = max(table.clock_limit / 2 - SECONDS_AFTER_AN_OUTAGE, 0)
        clock.started = max(
            clock.started, step.up_since, step.outage_end(seat.person.platform) - not_given_back
        )
    if not is_due(table.alarm(index)):
        if is_due(table.notify_at(index)):
            announce.after_silence(step, table, index)
    elif readiness.has_stalled(step, table):
        presence.fall_asleep(step, table)
    elif clock.half is Half.FIRST:
        clock.half, clock.started = Half.SECOND, None
        announce.reminder(step, table, index)
    else:
        clock.half = Half.OVER
        presence.miss(step, table, index)


def set_limit(table: Table, seconds: int) -> bool:
    """Whether it holds from now on. A shorter one would rush people, and with none a loser could stall."""
    is_stalling = not seconds and table.clock_limit > 0 and table.is_between_people
    is_rushing = 0 < seconds < (table.clock_limit or math.inf)
    if table.dealt is not None and (table.tournament or is_rushing or is_stalling):
        return False
    table.clock_limit = seconds
    return True


def set_calendar(table: Table, calendar: Calendar) -> None:
    table.calendar = calendar


def set_own_limit(step: Step, table: Table, seconds: int) -> None:
    """The host's choice, which the chat's setting no longer overrides."""
    table.setup = table.setup.model_copy(update={"clock": seconds})
    key = "clock-changed" if set_limit(table, seconds) else "clock-next-game"
    announce.note(step, table, key, time=finding.audience_at(step, table.spots[0]).clock_name(seconds))
    decisions.changed(step, table)
