"""The commands that change a tournament for others. Each offers a missing detail as choices."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from brloh.chatbots.table.club import changes, render, schedule
from brloh.chatbots.table.club.commands import (
    Begin,
    Correct,
    End,
    Extend,
    Remove,
    Substitute,
    Withdraw,
    is_in_charge,
)
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.core.commands import Command, Refusal, Who
from brloh.chatbots.table.people import zones
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Seat, Stage
from brloh.chatbots.table.play.rules import seating
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import find_name, safe_text

MOST_CHOICES = 20  # A Matrix poll holds no more.
C = TypeVar("C", bound=Command)


def begin(request: Request, _: Begin, current: Tournament) -> None:
    changes.start(request.step, current)
    if current.deadline:
        zones.ask_if_unknown(request)


def end(request: Request, command: End, current: Tournament) -> None:
    confirm(request, command, current)
    changes.end(request.step, current, request.name)


def extend(request: Request, command: Extend, current: Tournament) -> None:
    if not command.days:
        options = {Extend(days): request.say("duration-days", count=days) for days in (1, 3, 7)}
        raise pick(request, command, current, "tournament-extend-ask", options)
    changes.extend(request.step, current, command.days, request.name)


def remove(request: Request, command: Remove, current: Tournament) -> None:
    if command.who == "" and not request.mentions:
        sheet = render.sheet(request.step, current)
        options = {
            Remove(e.members[0].ticket): sheet.title_of(e) for e in current.entrants if not e.withdrawn
        }
        raise pick(request, command, current, "tournament-remove-whom", options)
    changes.withdraw(request.step, current, current.entrants[named_entrant(request, current, command.who)])


def correct(request: Request, command: Correct, current: Tournament) -> None:
    sheet, fixtures, number = render.sheet(request.step, current), current.real_fixtures, command.number
    if not 1 <= number <= len(fixtures) or None in fixtures[number - 1].sides:
        known = sorted((each for each in fixtures if None not in each.sides), key=lambda f: not f.decided)
        options = {Correct(current.number_of(each)): plain(sheet.fixture_line(each)) for each in known}
        raise pick(request, command, current, "tournament-result-which", options)
    fixture = fixtures[number - 1]
    if later := schedule.later_result(current, fixture):
        raise Refusal("tournament-result-later", number=current.number_of(later))
    is_named = (command.winner != "" or request.mentions) and not command.again
    entrant = named_entrant(request, current, command.winner) if is_named else None
    if not command.again and entrant not in fixture.entrants:
        options = {
            Correct(number, current.entrants[side].members[0].ticket): sheet.name(side)
            for side in fixture.entrants
        }
        options[Correct(number, again=True)] = request.say("button-tournament-again")
        raise pick(
            request, command, current, "tournament-result-who", options, fixture=sheet.fixture_line(fixture)
        )
    changes.correct(request.step, current, fixture, entrant, request.name)


def substitute(request: Request, command: Substitute, current: Tournament) -> None:
    sheet = render.sheet(request.step, current)
    staying = (each for each in current.entrants if not each.withdrawn)
    entrants = [each for each in staying if request.person in each.people or is_in_charge(request, current)]
    members = [member for entrant in entrants for member in entrant.members]
    if (old := _named_seat(request, members, command.old)) is None:
        options = {Substitute(old=member.ticket): sheet.player(member) for member in members}
        raise pick(request, command, current, "tournament-sub-whom", options)
    ai_may_play = old.person is not None and any(
        old in each.members and len(each.people) > 1 for each in entrants
    )
    new = _named_seat(request, current.reserves, command.new)
    if new is None and not (ai_may_play and command.ai):
        options = {Substitute(seat.ticket, old.ticket): sheet.player(seat) for seat in current.reserves}
        options |= {Substitute(old=old.ticket, ai=True): "🤖 AI"} if ai_may_play else {}
        raise pick(request, command, current, "tournament-sub-who", options, name=sheet.player(old))
    changes.substitute(request.step, current, old, new)


def confirm(request: Request, command: End | Withdraw, current: Tournament) -> None:
    if not command.confirmed:
        options = {replace(command, confirmed=True): request.say(f"button-{command.name}")}
        has_winner = current.stage is Stage.PLAYING and schedule.leader(current) is not None
        raise pick(request, command, current, f"{command.name}-ask", options, winner=int(has_winner))


def named_entrant(request: Request, current: Tournament, who: Who) -> int:
    """By its name, by its number in the sign-up list, or by one of its players."""
    sheet, index = render.sheet(request.step, current), None
    # After the draw no list shows the numbers.
    if (
        isinstance(who, str)
        and not request.mentions
        and (current.stage is Stage.LOBBY or not who.isdecimal())
    ):
        index = find_name(who, list(map(sheet.title_of, current.entrants)))
    if index is None and (member := _named_seat(request, current.members, who, or_pointed_at=True)):
        index = next(at for at, entrant in enumerate(current.entrants) if member in entrant.members)
    if index is None:
        raise Refusal("tournament-unknown", name=safe_text(str(who)))
    return index


def _named_seat(request: Request, seats: list[Seat], who: Who, *, or_pointed_at: bool = False) -> Seat | None:
    """Of two names in one line, each may be a mention, or only words."""
    if isinstance(who, str) and (who.isdecimal() or not (who or or_pointed_at)):
        return None
    mentions = tuple(seat.person for seat in seats if seat.person and seat.person in request.mentions)
    index = seating.named_seat(request if or_pointed_at else replace(request, mentions=mentions), seats, who)
    return None if index is None else seats[index]


def pick(
    request: Request,
    asked: Command,
    current: Tournament,
    key: str,
    options: Mapping[C, str],
    **values: str | int,
) -> Refusal:
    """The question `key`, with one page of the options."""
    sheet, page = render.sheet(request.step, current, request.audience), max(getattr(asked, "page", 0), 0)
    choices = [sheet.button(command, label) for command, label in options.items()]
    if len(choices) > MOST_CHOICES:
        pages = in_rows(choices, MOST_CHOICES - 1)
        label = request.say("button-next-page", page=(page + 1) % len(pages) + 1, pages=len(pages))
        choices = [
            *pages[page % len(pages)],
            sheet.button(asked.changed(page=(page + 1) % len(pages)), label),
        ]
    return Refusal(key, request.audience.choices(*in_rows(choices, 1)), **values)
