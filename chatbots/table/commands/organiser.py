"""The words after `tournament` that change it for others. Each offers a missing detail as choices."""

from dataclasses import replace

from brloh.chatbots.table.commands.joining import split_replacement
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Seat, Stage
from brloh.chatbots.table.tournament import changes, render, schedule
from brloh.chatbots.table.tournament.model import Tournament
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.markup import plain
from brloh.chatbots.text.names import find_name, safe_text
from brloh.engine.words import fold

MOST_CHOICES = 20  # A Matrix poll holds no more.


def start(request: Request, current: Tournament, _: str) -> None:
    check_in_charge(request, current)
    if len(current.members) < (3 if current.setup.teams else 2):
        raise Refusal("tournament-too-few", teams=int(current.setup.teams))
    changes.start(request.step, current)


def end(request: Request, current: Tournament, answer: str) -> None:
    check_in_charge(request, current)
    confirm(request, current, answer, "end")
    changes.end(request.step, current, request.name)


def remove(request: Request, current: Tournament, text: str) -> None:
    check_in_charge(request, current)
    if not (text or request.mentions):
        entrants = [entrant for entrant in current.entrants if not entrant.withdrawn]
        options = {f"remove #{entrant.members[0].ticket}": entrant.title for entrant in entrants}
        raise _pick(request, current, "tournament-remove-whom", options)
    changes.withdraw(request.step, current, current.entrants[named_entrant(request, current, text)])


def correct(request: Request, current: Tournament, text: str) -> None:
    """`result NUMBER WINNER`, or `result NUMBER again`."""
    check_in_charge(request, current)
    sheet, fixtures = changes.sheet(request.step, current), current.real_fixtures
    number, _, winner = text.partition(" ")
    number = number.strip("#.")
    if (
        not (number.isdecimal() and 1 <= int(number) <= len(fixtures))
        or None in fixtures[int(number) - 1].sides
    ):
        known = sorted((each for each in fixtures if None not in each.sides), key=lambda f: not f.decided)
        options = {f"result {current.number_of(each)}": plain(sheet.fixture_line(each)) for each in known}
        raise _pick(request, current, "tournament-result-which", options)
    fixture = fixtures[int(number) - 1]
    if later := schedule.later_result(current, fixture):
        raise Refusal("tournament-result-later", number=current.number_of(later))
    is_replayed = fold(winner) in spellings("tournament-again")
    entrant = (
        named_entrant(request, current, winner) if (winner or request.mentions) and not is_replayed else None
    )
    if not is_replayed and entrant not in fixture.entrants:
        entrants = (current.entrants[side] for side in fixture.entrants)
        options = {f"result {number} #{each.members[0].ticket}": each.title for each in entrants}
        options[f"result {number} again"] = request.say("button-tournament-again")
        raise _pick(request, current, "tournament-result-who", options, fixture=sheet.fixture_line(fixture))
    changes.correct(request.step, current, fixture, entrant, request.name)


def substitute(request: Request, current: Tournament, text: str) -> None:
    """`sub NEW for OLD`. The entrant's own players may do it too. The new one is a reserve, or the AI."""
    new_name, old_name = split_replacement(text)
    entrants = [
        entrant
        for entrant in current.entrants
        if not entrant.withdrawn
        and (request.sender.person in entrant.people or is_in_charge(request, current))
    ]
    if not entrants:
        raise Refusal("tournament-organiser-only")
    members = [member for entrant in entrants for member in entrant.members]
    leaving, coming = (  # Each of the two may be a mention, or only words.
        replace(
            request,
            mentions=tuple(seat.person for seat in seats if seat.person and seat.person in request.mentions),
        )
        for seats in (members, current.reserves)
    )
    if not old_name or (old := _named_seat(leaving, members, old_name)) is None:
        options = {f"sub for #{member.ticket}": member.name for member in members}
        raise _pick(request, current, "tournament-sub-whom", options)
    entrant = next(entrant for entrant in entrants if old in entrant.members)
    ai_may_play = old.person is not None and len(entrant.people) > 1
    new = _named_seat(coming, current.reserves, new_name) if new_name else None
    if new is None and not (ai_may_play and fold(new_name) in spellings("ai")):
        options = {f"sub #{seat.ticket} for #{old.ticket}": seat.name for seat in current.reserves}
        options |= {f"sub ai for #{old.ticket}": "🤖 AI"} if ai_may_play else {}
        raise _pick(request, current, "tournament-sub-who", options, name=old.name)
    changes.substitute(request.step, current, old, new)


def is_in_charge(request: Request, current: Tournament) -> bool:
    return request.sender.person == current.organiser or (request.admin and not request.sender.private)


def check_in_charge(request: Request, current: Tournament) -> None:
    if not is_in_charge(request, current):
        raise Refusal("tournament-organiser-only")


def confirm(request: Request, current: Tournament, answer: str, word: str) -> None:
    """Ask first, for what cannot be taken back."""
    if fold(answer) not in spellings("yes"):
        options = {f"{word} yes": request.say(f"button-tournament-{word}")}
        has_winner = current.stage is Stage.PLAYING and schedule.leader(current) is not None
        raise _pick(request, current, f"tournament-{word}-ask", options, winner=int(has_winner))


def named_entrant(request: Request, current: Tournament, words: str) -> int:
    """By its name, by its number in the sign-up list, or by one of its players."""
    index = None if request.mentions else find_name(words, [entrant.title for entrant in current.entrants])
    if words.isdecimal() and current.stage is not Stage.LOBBY:
        index = None  # After the draw no list shows these numbers.
    elif index is None and (member := _named_seat(request, current.members, words)):
        index = next(at for at, entrant in enumerate(current.entrants) if member in entrant.members)
    if index is None:
        raise Refusal("tournament-unknown", name=safe_text(words))
    return index


def _named_seat(request: Request, seats: list[Seat], words: str) -> Seat | None:
    if words.startswith("#"):  # as the buttons name them
        return next((seat for seat in seats if words == f"#{seat.ticket}"), None)
    index = request.named_seat(seats, words)
    return None if index is None or words.isdecimal() else seats[index]


def _pick(
    request: Request, current: Tournament, key: str, options: dict[str, str], **values: str | int
) -> Refusal:
    sheet = changes.sheet(request.step, current, request.audience)
    choices = [sheet.button(words, label) for words, label in options.items()][:MOST_CHOICES]
    return Refusal(key, request.audience.choices(*render.in_rows(choices, 1)), **values)
