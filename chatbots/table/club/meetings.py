"""The one way to agree a time. People tick those that suit, and the bot fixes one and reminds them."""

from collections.abc import Iterable
from dataclasses import replace

from brloh.chatbots.contract.addresses import Address, Person
from brloh.chatbots.table.club.meeting import BY_TURNS, Meeting
from brloh.chatbots.table.club.occasion import Occasion
from brloh.chatbots.table.core.documents import DAY, HOUR, MINUTE
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import Reach, profile_of

OFFER_NOTICE, ANSWER_NOTICE = DAY, 3 * HOUR  # With so much, an offer can win at a deadline, or avert that.
REMINDER = HOUR
ASKING_PAUSE = 6 * HOUR
TOO_LATE = 15 * MINUTE  # A time that the bot itself has missed by more is agreed anew.


def tick_times(step: Step, occasion: Occasion, person: Person, times: Iterable[int], *, suit: bool) -> None:
    meeting = occasion.meeting
    for time in times:
        if suit:
            if time not in meeting.ticks:
                pause = ASKING_PAUSE if occasion.sides and meeting.open_times(step.now) else 0
                ask_soon(step, occasion, max(step.now, min(meeting.asked_at + pause, time - 2 * REMINDER)))
            meeting.ticks.setdefault(time, {}).setdefault(person.key, step.now)
        elif meeting.suits(time, person):
            del meeting.ticks[time][person.key]
            if not meeting.ticks[time] and time != meeting.fixed:
                del meeting.ticks[time]


def ask_soon(step: Step, occasion: Occasion, when: float) -> None:
    meeting, daytime = occasion.meeting, occasion.calendar(step).daytime(when)
    meeting.ask_at = min(meeting.ask_at or daytime, daytime)
    meeting.due = min(meeting.due or daytime, daytime)


def fix(step: Step, occasion: Occasion, time: int) -> None:
    meeting = occasion.meeting
    meeting.ticks = {
        each: who for each, who in meeting.ticks.items() if BY_TURNS < each <= step.now or each == time
    }
    meeting.ticks.setdefault(time, {})
    meeting.fixed, meeting.fixed_at, meeting.ask_at = time, step.now, None
    meeting.remind_at = time - REMINDER if time - REMINDER > step.now else None


def advance(step: Step, occasion: Occasion, *, answered: Address | None = None) -> bool:
    """Do what is due. True once the fixed time has come. `answered` is where somebody has just ticked."""
    meeting, now = occasion.meeting, step.now
    if meeting.fixed and now > meeting.fixed + TOO_LATE:
        meeting.fixed, meeting.remind_at = None, None
        ask_soon(step, occasion, now)
    choice, choose_at = _choice(step, occasion)
    if choice is not None and now >= choose_at:
        expected = meeting.people_at(meeting.fixed)
        fix(step, occasion, choice)
        if choice != BY_TURNS:
            concerned = [*occasion.people, *occasion.guests, *expected, *meeting.people_at(choice)]
            _tell(step, occasion, concerned, answered)
    elif meeting.remind_at and meeting.remind_at <= now < (meeting.fixed or 0):
        meeting.remind_at = None
        if coming := occasion.people or meeting.people_at(meeting.fixed):
            _tell(step, occasion, coming, answered, "when-soon")
    elif meeting.ask_at and now >= meeting.ask_at:
        meeting.ask_at, meeting.asked_at = None, now
        asked = (*occasion.people, *occasion.guests)
        _tell(step, occasion, [each for each in asked if not _has_answered(step, meeting, each)], answered)
    elif answered:
        _tell(step, occasion, [], answered)
    has_come = meeting.fixed is not None and now >= meeting.fixed
    meeting.remind_at = None if has_come else meeting.remind_at
    choice, choose_at = _choice(step, occasion)
    dues = [meeting.ask_at, meeting.remind_at, meeting.fixed, None if choice is None else choose_at]
    meeting.due = None if has_come else min(filter(None, dues), default=None)
    return has_come


def _has_answered(step: Step, meeting: Meeting, person: Person) -> bool:
    """Whether they have ticked a time since the last one was offered, and within a day."""
    offers = [meeting.ticks[time] for time in meeting.open_times(step.now)]
    since = max([step.now - DAY, *(min(ticks.values(), default=0) for ticks in offers)])
    return any(ticks.get(person.key, 0) >= since for ticks in offers)


def _choice(step: Step, occasion: Occasion) -> tuple[int | None, float]:
    """The time to fix, and when. It waits for those who have not answered, until a day before."""
    meeting, calendar = occasion.meeting, occasion.calendar(step)
    times = [time for time in meeting.open_times(step.now) if time != meeting.fixed]
    if occasion.sides:
        if suiting_all := [time for time in times if all(meeting.suits(time, p) for p in occasion.people)]:
            return suiting_all[0], step.now
        times = [t for t in times if all(any(meeting.suits(t, p) for p in side) for side in occasion.sides)]
        times = times if meeting.fixed is None else []  # Moving a fixed time takes everybody.
    if not times:
        return None, 0
    if not occasion.sides and len(times) == 1:
        return times[0], step.now
    first_ticks = {time: min(meeting.ticks[time].values(), default=step.now) for time in times}
    if occasion.sides:
        when = min(time - DAY if time else first_ticks[time] + DAY for time in times)
    else:
        when = min(min(first_ticks.values()) + DAY, times[0] - 3 * HOUR)
    when = min(calendar.daytime(when), min((time - REMINDER for time in times if time), default=float("inf")))
    return max(times, key=lambda time: (len(meeting.ticks[time]), time != BY_TURNS, -time)), when


def _tell(
    step: Step, occasion: Occasion, called: list[Person], answered: Address | None, lead: str = ""
) -> None:
    """A fixture's people are told in private, which keeps the group quiet, unless they cannot be reached."""
    called = list(dict.fromkeys(called))
    is_private = {p: occasion.sides and profile_of(step, p).reach is Reach.ARRIVED for p in called}
    for person in (person for person in called if is_private[person] and person != answered):
        step.send(occasion.message(step, person, calls=[person], lead=lead))
    in_group = [person for person in called if not is_private[person]]
    if in_group or not occasion.sides or answered == occasion.place:
        is_edit = answered is not None and not in_group and occasion.meeting.fixed_at != step.now
        step.send(replace(occasion.message(step, occasion.place, calls=in_group, lead=lead), amends=is_edit))
    if answered and answered != occasion.place and (occasion.sides or not isinstance(answered, Person)):
        step.send(replace(occasion.message(step, answered, lead=lead), amends=True))


def notice_given(step: Step, occasion: Occasion, side: list[Person]) -> float:
    """The most time that a side has left its rivals to answer an offer for the daytime.

    Ticking a time with them counts as an answer, however late.
    """
    calendar, keys, notices = occasion.calendar(step), {each.key for each in side}, [0.0]
    for time, ticks in occasion.meeting.ticks.items():
        for ticked_at in (ticks[key] for key in keys & ticks.keys()):
            if time == BY_TURNS or not calendar.is_night(time):
                notices.append((time or occasion.until or step.now) - ticked_at)
            if ticks.keys() - keys:
                notices.append(ANSWER_NOTICE)
    return max(notices)
