"""A tournament's calendar: its rounds, their deadlines, and each fixture's agreed time."""

from datetime import timedelta

from brloh.chatbots.contract.addresses import Address
from brloh.chatbots.table.club import calls, meetings, render, schedule
from brloh.chatbots.table.club.meeting import BY_TURNS, Meeting
from brloh.chatbots.table.club.model import DEADLINE_HOUR, Decided, Fixture, Format, Tournament
from brloh.chatbots.table.club.occasion import Occasion
from brloh.chatbots.table.core.documents import DAY, HOUR
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import chat_at
from brloh.chatbots.table.play.changes import endings
from brloh.chatbots.table.play.model import Table

NUDGE = 3 * DAY  # before a deadline, when those who have no time yet are asked again


def occasion(step: Step, tournament: Tournament, fixture: Fixture | None = None) -> Occasion:
    """A fixture's, or without one that of the tournament's start."""
    sheet = render.sheet(step, tournament)
    if fixture is None:
        guests = tuple(seat.person for seat in tournament.members if seat.person)
        title = sheet.audience.say("tournament-start-title", title=sheet.title)
        return Occasion(
            tournament.key,
            tournament.start,
            tournament.place,
            title,
            host=tournament.organiser,
            guests=guests,
        )
    fixture.meeting = fixture.meeting or Meeting()
    title = f"{sheet.title} · {sheet.audience.say('versus').join(map(sheet.name, fixture.sides))}"
    sides = tuple(tournament.entrants[side].people for side in fixture.entrants)
    until = deadline_of(step, tournament, fixture)
    return Occasion(
        tournament.key,
        fixture.meeting,
        tournament.place,
        title,
        tournament.number_of(fixture),
        sides,
        until=until,
    )


def deadline_of(step: Step, tournament: Tournament, fixture: Fixture) -> float | None:
    days = (fixture.round - tournament.round) * tournament.round_days
    calendar = chat_at(step, tournament.place).calendar
    return tournament.deadline and calendar.days_later(tournament.deadline, days)


def extend(step: Step, tournament: Tournament, days: int) -> None:
    """From the deadline or, if there is none yet, from today. Later rounds move with it."""
    calendar = chat_at(step, tournament.place).calendar
    day = calendar.day(max(tournament.deadline or 0, step.now))
    tournament.deadline = calendar.at(day + timedelta(days), DEADLINE_HOUR)


def move_on(step: Step, tournament: Tournament) -> None:
    """Open the next round if this one is decided, or its deadline has passed."""
    schedule.advance(tournament)
    while tournament.format is not Format.KNOCKOUT and tournament.round + 1 < schedule.rounds(tournament):
        is_decided = all(each.decided for each in tournament.fixtures if each.round == tournament.round)
        if not (is_decided or step.now >= (tournament.deadline or float("inf"))):
            return
        tournament.round += 1
        if tournament.format is Format.SWISS:
            tournament.fixtures += schedule.swiss(tournament)
        if tournament.deadline:
            extend(step, tournament, tournament.round_days)
        schedule.advance(tournament)


def open_round(step: Step, tournament: Tournament) -> None:
    for fixture in tournament.fixtures:
        if fixture.round == tournament.round and fixture.is_open and not calls.live_table(step, fixture):
            each = occasion(step, tournament, fixture)
            if tournament.by_turns:
                calls.deal_by_turns(step, tournament, fixture, each.people)
            elif each.meeting.fixed is None:
                meetings.ask_soon(step, each, step.now)
                advance_fixture(step, tournament, fixture)


def advance_fixture(
    step: Step, tournament: Tournament, fixture: Fixture, answered: Address | None = None
) -> None:
    each, table = occasion(step, tournament, fixture), calls.live_table(step, fixture)
    meeting = each.meeting
    if table and not answered and meeting.ask_at:
        meeting.ask_at = each.calendar(step).daytime(step.now + DAY)  # They have met, so asking can wait.
    if meetings.advance(step, each, answered=answered):
        time, is_binding, meeting.fixed = meeting.fixed, each.is_binding(step), None
        if table and not _is_in_play(step, table):
            endings.call_off(step, table)  # The agreement replaces a call, or a game that was left asleep.
        if time == BY_TURNS:
            if not calls.live_table(step, fixture):
                calls.deal_by_turns(step, tournament, fixture, meeting.people_at(BY_TURNS))
            meeting.ticks[int(step.now)] = meeting.ticks.pop(BY_TURNS)  # It is spent, as a past time is.
        elif not calls.live_table(step, fixture):
            fixture.agreed_until = step.now + HOUR / 2 if is_binding else 0.0
            calls.call_everyone(step, tournament, fixture)
        meetings.ask_soon(step, each, step.now + 3 * HOUR)
    elif meeting.fixed is None and each.until and each.until - NUDGE > step.now + DAY:
        meetings.ask_soon(step, each, each.until - NUDGE - 3 * HOUR)


def close_overdue(step: Step, tournament: Tournament) -> None:
    """Decide the fixtures whose deadline has passed. A game that is being played is waited for."""
    tournament.check_at = None
    for fixture in (fixture for fixture in tournament.fixtures if fixture.is_open):
        deadline = deadline_of(step, tournament, fixture)
        if deadline is None or (fixture.round >= tournament.round and step.now < deadline):
            continue
        table = calls.live_table(step, fixture)
        if table and (_is_in_play(step, table) or (table.call and table.call.wait)):
            tournament.check_at = chat_at(step, tournament.place).calendar.daytime(step.now + HOUR)
            continue
        if table:
            endings.call_off_for_good(step, table)
        _decide_at_deadline(step, tournament, fixture)


def _is_in_play(step: Step, table: Table) -> bool:
    return table.dealt is not None and (table.pause is None or step.now - table.pause.since < HOUR)


def _decide_at_deadline(step: Step, tournament: Tournament, fixture: Fixture) -> None:
    """A match that was begun goes to the side that leads it, and otherwise to a side that alone has tried."""
    each, wins = occasion(step, tournament, fixture), fixture.wins
    notices = [meetings.notice_given(step, each, side) for side in each.sides]
    is_one_sided = max(notices) >= meetings.OFFER_NOTICE and min(notices) < meetings.ANSWER_NOTICE
    if wins[0] != wins[1]:
        schedule.decide(tournament, fixture, fixture.sides[wins.index(max(wins))], Decided.PLAYED)
        fixture.wins = wins
    elif is_one_sided and not any(wins):
        schedule.decide(tournament, fixture, fixture.sides[notices.index(max(notices))], Decided.WALKOVER)
    else:
        schedule.decide(tournament, fixture, None, Decided.UNPLAYED)
