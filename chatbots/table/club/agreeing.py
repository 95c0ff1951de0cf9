"""`when` and `calendar`, for a fixture, a tournament's start or a game night."""

import math
import re
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from icalendar import Calendar, Event

from brloh.chatbots.contract.outputs import Attachment, Message
from brloh.chatbots.table.club import changes, entrants, meetings, nights, rounds
from brloh.chatbots.table.club.commands import SignUp
from brloh.chatbots.table.club.meeting import BY_TURNS, Meeting
from brloh.chatbots.table.club.model import Fixture, Tournament
from brloh.chatbots.table.club.night import GameNight
from brloh.chatbots.table.club.occasion import Occasion
from brloh.chatbots.table.club.timing import CalendarFile, When
from brloh.chatbots.table.core.commands import Refusal
from brloh.chatbots.table.core.documents import DAY, MINUTE, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.people.calendar import write_day
from brloh.chatbots.table.people.dates import read_time
from brloh.chatbots.table.people.model import Chat, chat_at
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Stage
from brloh.chatbots.text.catalogue import catalogue, spellings
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import safe_text

MOST_TIMES = 8
SOONEST, FURTHEST = 10 * MINUTE, 90 * DAY
DAYS_OFFERED = 8
HOURS_OFFERED = (9, 10, 12, 14, 16, 17, 18, 19, 20, 21)
Plan = Tournament | GameNight


def in_chat(request: Request, command: When | CalendarFile, chat: Chat) -> None:
    """Typed, it means what the chat has yet to find a time for, or else the sender's most urgent fixture."""
    store, sender, planned = request.step.store, request.sender, tag("run by", chat.key)
    tournaments = store.find(Tournament, tag("seats", sender.person) if sender.private else planned)
    plans: list[tuple[Plan, Meeting]] = []
    if not sender.private:
        plans += [(each, each.start) for each in tournaments if each.stage is Stage.LOBBY]
        plans += [(each, each.meeting) for each in store.find(GameNight, planned) if not each.evening]
    own = [(each, fixture) for each in tournaments for fixture in _own_fixtures(request, each)[:1]]
    if own and all(meeting.fixed for _, meeting in plans):
        tournament, fixture = min(own, key=lambda pair: pair[0].deadline or 0)
        at_plan(request, replace(command, number=tournament.number_of(fixture)), tournament)
    elif plans:
        at_plan(request, command, min(plans, key=lambda pair: bool(pair[1].fixed))[0])
    else:
        raise Refusal("when-nothing")


def at_plan(request: Request, command: When | CalendarFile, plan: Plan) -> None:
    step, occasion = request.step, _occasion(request, command.number, plan)
    if isinstance(command, CalendarFile):
        _send_file(request, occasion)
        return
    is_picking = command.day is not None
    if (
        (command.text or is_picking)
        and not request.sender.private
        and zones.ask_if_unknown(request, command, plan.key)
    ):
        return
    times = read_times(request, occasion, command.text) if command.time is None else [command.time]
    if command.time and command.suits is None and command.time not in occasion.meeting.ticks:
        raise Refusal("stale")
    is_offer = is_picking or not occasion.meeting.ticks.keys() >= set(times)
    if is_offer and not (occasion.sides or request.person == occasion.host or request.admin):
        raise Refusal("when-host-offers")
    if command.day is not None:
        _offer_times(request, occasion, command.day)
        return
    suit = (
        not occasion.meeting.suits(command.time, request.person) if command.suits is None else command.suits
    )
    check_times(request, occasion, times, suit=suit)
    request.save()
    meetings.tick_times(step, occasion, request.person, times, suit=suit)
    is_coming = suit and not command.number and command.time and command.time == occasion.meeting.fixed
    if is_coming and isinstance(plan, Tournament) and SignUp().refusal(request, plan) is None:
        entrants.sign_up(request, SignUp(), plan)
    first, sender = len(step.messages), request.sender
    answered = sender.page or (sender.person if sender.private else occasion.place)
    if isinstance(plan, GameNight):
        nights.advance(step, plan, answered)
    else:
        changes.advance(
            step, plan, plan.real_fixtures[command.number - 1] if command.number else None, answered
        )
    if not request.tapped:  # An edit far up the chat would be no answer to a typed line.
        step.messages[first:] = [replace(message, amends=False) for message in step.messages[first:]]


def read_times(request: Request, occasion: Occasion, text: str) -> list[int]:
    calendar, times = occasion.calendar(request.step), []
    listed = re.split(rf"[,;]| (?:{'|'.join(spellings('or'))}) ", text, flags=re.IGNORECASE)
    for words in filter(None, map(str.strip, listed)):
        if (time := read_time(calendar, words, request.step.now)) is None:
            raise Refusal("when-unknown", text=safe_text(words))
        if time <= request.step.now:
            raise Refusal("when-past", time=calendar.write(time, request.audience.catalogue))
        times.append(int(time))
    return times


def check_times(request: Request, occasion: Occasion, times: list[int], *, suit: bool = True) -> None:
    meeting, now, words = occasion.meeting, request.step.now, request.audience.catalogue
    latest = min(occasion.until or math.inf, now + FURTHEST)
    for time in times:
        if time == BY_TURNS and not occasion.sides:
            raise Refusal("when-nothing")
        if time != BY_TURNS and not now + SOONEST * (time not in meeting.ticks) < time < latest:
            raise Refusal("when-range", time=occasion.calendar(request.step).write(latest, words))
        if time == meeting.fixed and occasion.sides and not suit:
            raise Refusal("when-is-fixed")
    own = {
        time for time in meeting.open_times(now) if next(iter(meeting.ticks[time]), "") == request.person.key
    }
    if len(own | (set(times) - meeting.ticks.keys())) > MOST_TIMES // (len(occasion.people) // 2 or 1):
        raise Refusal("when-too-many")


def undeliverable(step: Step, message: Message) -> None:
    """A question about a time that could not be asked in private is asked in the group."""
    key, _, number = message.table.partition("-")
    if (
        number
        and message.calls
        and (tournament := step.store.get(Tournament, key))
        and message.to in message.calls
    ):
        fixture = tournament.real_fixtures[int(number) - 1]
        if fixture.is_open and tournament.stage is Stage.PLAYING:
            occasion = rounds.occasion(step, tournament, fixture)
            step.send(occasion.message(step, occasion.place, calls=message.calls))


def _own_fixtures(request: Request, tournament: Tournament) -> list[Fixture]:
    own = tournament.entrant_of(request.person)
    return tournament.open_fixtures(own) if own is not None and tournament.stage is Stage.PLAYING else []


def _occasion(request: Request, number: int, plan: Plan) -> Occasion:
    is_here = request.sender.place.chat_key == plan.place.chat_key
    if isinstance(plan, GameNight) and is_here and not (number or plan.evening):
        return nights.occasion(request.step, plan)
    if isinstance(plan, Tournament) and is_here and not number and plan.stage is Stage.LOBBY:
        return rounds.occasion(request.step, plan)
    for fixture in _own_fixtures(request, plan) if isinstance(plan, Tournament) else ():
        if isinstance(plan, Tournament) and plan.number_of(fixture) == number:
            return rounds.occasion(request.step, plan, fixture)
    raise Refusal("when-not-yours")


def _offer_times(request: Request, occasion: Occasion, ordinal: int) -> None:
    calendar = occasion.calendar(request.step)
    now = request.step.now
    words = catalogue(chat_at(request.step, occasion.place).language)

    def hours_of(day: date) -> list[int]:
        times = (int(calendar.at(day, hour)) for hour in HOURS_OFFERED)
        return [time for time in times if now + SOONEST < time < (occasion.until or math.inf)]

    days = [day for ahead in range(DAYS_OFFERED) if hours_of(day := calendar.day(now) + timedelta(ahead))]
    if picked := next((day for day in days if day.toordinal() == ordinal), None):
        choices = [
            When(occasion.number, time, True).button(f"{calendar.local(time).hour}:00", occasion.key)
            for time in hours_of(picked)
        ]
        text = words("when-which-hour", day=write_day(picked, words))
    else:
        choices = [
            When(occasion.number, day=day.toordinal()).button(write_day(day, words), occasion.key)
            for day in days
        ]
        text = words("when-which-day")
    request.post(text, tuple(map(tuple, in_rows(choices, 4))))


def _send_file(request: Request, occasion: Occasion) -> None:
    if not (time := occasion.meeting.fixed):
        raise Refusal("when-not-fixed")
    event, file = Event(), Calendar()
    start, stamp = (datetime.fromtimestamp(each, UTC) for each in (time, request.step.now))
    fields = {"uid": f"{occasion.key}-{occasion.number}-{time}@brloh", "summary": plain(occasion.title)}
    for name, value in (
        fields | {"dtstamp": stamp, "dtstart": start, "duration": timedelta(hours=1)}
    ).items():
        event.add(name, value)
    file.add("prodid", "-//Brloh//EN")
    file.add("version", "2.0")
    file.add_component(event)
    attachment = Attachment(f"brloh-{start:%Y-%m-%d}.ics", file.to_ical().decode())
    request.step.send(replace(request.message(f"📅 {occasion.title}"), attachment=attachment))
