"""Every change to a tournament. Callers have checked that it is allowed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.table.club import calls, meetings, render, rounds, schedule
from brloh.chatbots.table.club.meeting import Meeting
from brloh.chatbots.table.club.model import (
    Decided,
    Entrant,
    Fixture,
    Format,
    Tournament,
)
from brloh.chatbots.table.club.render import sheet
from brloh.chatbots.table.core.documents import MINUTE, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.play.changes import endings, lobbies
from brloh.chatbots.table.play.model import Seat, Stage, Table, Verdict
from brloh.chatbots.table.play.model.table import GAME_LIFE
from brloh.chatbots.table.play.rules import seating
from brloh.chatbots.table.play.rules.readiness import BY_TURNS_CLOCK

# How long people are taken to stay, so that a call in that time can make them a no-show.
AFTER_SIGNING_UP, BETWEEN_GAMES, BETWEEN_FIXTURES = 30 * MINUTE, 10 * MINUTE, 90 * MINUTE

# Signing up


def create(step: Step, place: Place, organiser: Person, choices: dict[str, Any]) -> None:
    tournament = Tournament(
        key=step.new_key(), place=place, organiser=organiser, changed_at=step.now, **choices
    )
    step.store.add(tournament)
    show(step, tournament)


def set_up(step: Step, tournament: Tournament, choices: dict[str, Any]) -> None:
    for name, value in choices.items():
        setattr(tournament, name, value)
    if not tournament.setup.teams:
        entries = ((member, each) for each in tournament.entrants for member in each.members)
        tournament.entrants = [
            Entrant(members=[member], here_until=each.here_until) for member, each in entries
        ]
    show(step, tournament, amends=True)


def sign_up(step: Step, tournament: Tournament, seat: Seat, partner: Entrant | None, name: str) -> None:
    """With a partner who is alone so far, or else in the sender's own entry, which may be new."""
    assert seat.person is not None
    own, tournament.organiser = tournament.entrant_of(seat.person), tournament.organiser or seat.person
    if partner:
        _sign_off(tournament, seat.person)
        partner.members.append(seat)
    elif own is None:
        tournament.entrants.append(partner := Entrant(members=[seat]))
    else:
        partner = tournament.entrants[own]
    partner.name = name or partner.name
    if tournament.start.fixed:  # Signing up agrees to the start that the sign-up shows.
        meetings.tick_times(
            step, rounds.occasion(step, tournament), seat.person, [tournament.start.fixed], suit=True
        )
    else:
        partner.here_until = step.now + AFTER_SIGNING_UP
    show(step, tournament, amends=True)


def _sign_off(tournament: Tournament, person: Person) -> None:
    for entrant in tournament.entrants:
        entrant.members = [member for member in entrant.members if member.person != person]
    tournament.entrants = [entrant for entrant in tournament.entrants if entrant.members]


def start(step: Step, tournament: Tournament) -> None:
    """Those who are alone are drawn into pairs, and the AI completes an odd one."""
    entrants = tournament.entrants
    step.config.rng.shuffle(entrants)
    alone = [entrant for entrant in entrants if tournament.setup.teams and len(entrant.members) == 1]
    for first, second in zip(alone[::2], alone[1::2], strict=False):
        first.members, first.name = first.members + second.members, first.name or second.name
        first.here_until = max(first.here_until, second.here_until)
        entrants.remove(second)
    if len(alone) % 2:
        alone[-1].members.append(_new_ai(step, tournament))
    with _announced(step, tournament, "tournament-drawn"):
        tournament.stage = Stage.PLAYING
        if tournament.format is Format.KNOCKOUT:
            tournament.fixtures = schedule.knockout(len(entrants))
        else:
            is_swiss = tournament.format is Format.SWISS
            tournament.fixtures = schedule.swiss(tournament) if is_swiss else schedule.league(len(entrants))
            rounds.extend(step, tournament, tournament.round_days)


# Playing


def tick(step: Step, tournament: Tournament) -> None:
    if tournament.stage is Stage.LOBBY:
        advance(step, tournament, None)
        return
    if tournament.deadline and tournament.deadline <= step.heard_since(tournament.place.platform):
        with _announced(step, tournament, "tournament-postponed"):
            rounds.extend(step, tournament, 1)
    if step.now >= min(filter(None, [tournament.deadline, tournament.check_at]), default=float("inf")):
        with _announced(step, tournament):
            rounds.close_overdue(step, tournament)
        if tournament.deadline and tournament.deadline <= step.now:  # The last round waits for a game.
            tournament.round, tournament.deadline = tournament.round + 1, step.now + GAME_LIFE
    for fixture in tournament.fixtures if tournament.stage is Stage.PLAYING else ():
        if fixture.is_open and fixture.meeting and step.now >= (fixture.meeting.due or float("inf")):
            rounds.advance_fixture(step, tournament, fixture)


def advance(
    step: Step, tournament: Tournament, fixture: Fixture | None, answered: Address | None = None
) -> None:
    """A fixture's meeting, or else that of the start, which in a knockout also calls the first games."""
    if fixture:
        rounds.advance_fixture(step, tournament, fixture, answered)
        return
    occasion = rounds.occasion(step, tournament)
    if not meetings.advance(step, occasion, answered=answered):
        return
    if len(tournament.members) < (3 if tournament.setup.teams else 2):
        tournament.start = Meeting()
        shown = sheet(step, tournament)
        why = shown.audience.say("tournament-too-few", teams=int(tournament.setup.teams))
        step.send(replace(render.board(shown, amends=False), news=(why,)))
        return
    start(step, tournament)
    for entrant in tournament.entrants:
        if any(tournament.start.suits(tournament.start.fixed, person) for person in entrant.people):
            entrant.here_until = step.now + BETWEEN_FIXTURES
    for each in tournament.fixtures if tournament.format is Format.KNOCKOUT else ():
        if each.is_open:
            calls.call_everyone(step, tournament, each)


def extend(step: Step, tournament: Tournament, days: int, by: str) -> None:
    with _announced(step, tournament, "tournament-extended", name=by):
        rounds.extend(step, tournament, days)


def record(step: Step, table: Table, verdict: Verdict) -> None:
    """A table has ended, with a game or with a no-show. It may be one of a tournament's."""
    tournament = step.store.get(Tournament, table.tournament)
    fixtures = tournament.fixtures if tournament and tournament.stage is Stage.PLAYING else []
    fixture = next((fixture for fixture in fixtures if fixture.table == table.key), None)
    if tournament is None or fixture is None:
        return  # It was decided in another way meanwhile.
    winner = fixture.sides[table.sides.index(verdict.winners)] if verdict.winners else None
    if table.is_fast or not table.is_timed:  # Whoever has just played stays for what follows.
        fixture.agreed_until = step.now + BETWEEN_GAMES * (winner is not None)
        for side in fixture.entrants if winner is not None else ():
            tournament.entrants[side].here_until = step.now + BETWEEN_FIXTURES
    if table.dealt is None:
        absent = sheet(step, tournament).name(next(side for side in fixture.entrants if side != winner))
        with _announced(step, tournament, "tournament-no-show", name=absent):
            schedule.decide(tournament, fixture, winner, Decided.WALKOVER)
        return
    fixture.wins = table.series[:2]
    if not table.series_goes_on:
        with _announced(step, tournament):
            fixture.winner, fixture.decided, fixture.meeting = winner, Decided.PLAYED, None
    elif table.clock_limit >= BY_TURNS_CLOCK and (winner is not None or table.game.over):
        agreed = [seat.person for seat in table.seats if seat.person and not seat.is_guest]
        calls.deal_by_turns(step, tournament, fixture, agreed)
    elif tournament.deadline:  # They are asked for a new time, unless they play on at once.
        meetings.ask_soon(step, rounds.occasion(step, tournament, fixture), step.now + 3 * BETWEEN_GAMES)


# Changes on the way


def leave(step: Step, tournament: Tournament, person: Person) -> None:
    """The AI takes one player's place in a pair. When the last of them leaves, the entrant has withdrawn."""
    tournament.reserves = [seat for seat in tournament.reserves if seat.person != person]
    index = tournament.entrant_of(person)
    if index is None or tournament.stage is Stage.LOBBY or tournament.entrants[index].withdrawn:
        if tournament.stage is Stage.LOBBY:
            _sign_off(tournament, person)
        show(step, tournament, amends=True)
    elif len(tournament.entrants[index].people) > 1:
        substitute(step, tournament, next(seat for seat in tournament.members if seat.person == person), None)
    else:
        withdraw(step, tournament, tournament.entrants[index])


def withdraw(step: Step, tournament: Tournament, entrant: Entrant) -> None:
    if tournament.stage is Stage.LOBBY:
        tournament.entrants.remove(entrant)
        show(step, tournament, amends=True)
        return
    with _announced(step, tournament, "tournament-withdrawn", name=sheet(step, tournament).title_of(entrant)):
        entrant.withdrawn = True


def add_reserve(step: Step, tournament: Tournament, seat: Seat) -> None:
    tournament.reserves.append(seat)
    show(step, tournament, amends=True)


def substitute(step: Step, tournament: Tournament, old: Seat, new: Seat | None) -> None:
    """From the next game on. Without `new`, the AI comes in."""
    before, new = sheet(step, tournament), new or _new_ai(step, tournament, old.person)
    names = {"old": before.player(old), "new": new.ai_name or before.player(new)}
    with _announced(step, tournament, "tournament-substituted", **names):
        tournament.reserves = [seat for seat in tournament.reserves if seat is not new]
        for index, entrant in enumerate(tournament.entrants):
            for position in (at for at, member in enumerate(entrant.members) if member is old):
                entrant.members[position] = new
                _hand_over(step, tournament, index, position, old.person)


def _hand_over(step: Step, tournament: Tournament, index: int, position: int, leaver: Person | None) -> None:
    """The side keeps its offers. A call stands too, or a no-show could get out of it."""
    entrant = tournament.entrants[index]
    new = entrant.members[position]
    for fixture in tournament.open_fixtures(index):
        if fixture.meeting and leaver and entrant.people:
            fixture.meeting.hand_over(leaver, new.person or entrant.people[0])
        if (table := calls.live_table(step, fixture)) and table.stage is Stage.LOBBY:
            lobbies.substitute(step, table, table.sides[fixture.sides.index(index)][position], new)


def correct(step: Step, tournament: Tournament, fixture: Fixture, winner: int | None, by: str) -> None:
    """Without a winner, the fixture is to be played again. A tournament that was ended early stays so."""
    was_ended = tournament.stage is Stage.OVER and not all(each.decided for each in tournament.fixtures)
    key = "tournament-reopened" if winner is None else "tournament-corrected"
    with _announced(step, tournament, key, name=by, number=tournament.number_of(fixture)):
        schedule.decide(tournament, fixture, winner, Decided.NOT_YET if winner is None else Decided.CORRECTED)
        if was_ended:
            schedule.advance(tournament)
            tournament.champion = schedule.leader(tournament)
        else:
            tournament.stage, tournament.champion = Stage.PLAYING, None
        if winner is None and tournament.deadline:  # It needs time to be played in.
            fixture.round = tournament.round = min(tournament.round, schedule.rounds(tournament) - 1)
            if tournament.deadline <= step.now:
                rounds.extend(step, tournament, tournament.round_days)


def end(step: Step, tournament: Tournament, by: str) -> None:
    """Before its time. A league goes to whoever leads it."""
    with _announced(step, tournament, "tournament-ended", name=by):
        tournament.champion = schedule.leader(tournament) if tournament.fixtures else None
        tournament.stage = Stage.OVER
    _close_lobbies(step, [fixture.table for fixture in tournament.fixtures])


def erase(step: Step, person: Person) -> None:
    """Remove every trace of a person. Where they played, it looks as if an AI had."""
    for tournament in step.store.find(Tournament, tag("names", person)):
        tournament.reserves = [seat for seat in tournament.reserves if seat.person != person]
        if not tournament.fixtures:
            _sign_off(tournament, person)
        for entrant in tournament.entrants:
            if entrant.people == [person]:
                entrant.name, entrant.withdrawn = "", entrant.withdrawn or tournament.stage is Stage.PLAYING
            entrant.members = [
                _new_ai(step, tournament, person) if m.person == person else m for m in entrant.members
            ]
        for meeting in tournament.meetings:
            meeting.erase(person)
        _pass_on(tournament, person)
        if tournament.stage is not Stage.OVER:
            with _announced(step, tournament):
                pass  # Their withdrawal may decide fixtures.


def left_chat(step: Step, person: Person, chat_key: str) -> None:
    for tournament in step.store.find(Tournament, tag("run by", chat_key)):
        own, was_organiser = tournament.entrant_of(person), tournament.organiser == person
        _pass_on(tournament, person)
        tournament.start.erase(person)
        is_in = own is not None and not tournament.entrants[own].withdrawn
        if is_in or was_organiser or any(seat.person == person for seat in tournament.reserves):
            leave(step, tournament, person)


def _pass_on(tournament: Tournament, leaving: Person) -> None:
    """Without an organiser, the next to sign up becomes one."""
    if tournament.organiser == leaving:
        staying = (person for each in tournament.entrants if not each.withdrawn for person in each.people)
        tournament.organiser = next((person for person in staying if person != leaving), None)


def readdress(step: Step, chat_key: str, rename: Callable[[Place], Place]) -> None:
    for tournament in step.store.find(Tournament, tag("in", chat_key)):
        tournament.place = rename(tournament.place)


def show(step: Step, tournament: Tournament, *, amends: bool = False) -> None:
    tournament.changed_at = step.now
    step.send(render.board(sheet(step, tournament), amends=amends))


@contextmanager
def _announced(step: Step, tournament: Tournament, key: str = "", /, **values: str | int) -> Iterator[None]:
    """After a change: move the tournament on, and tell the chat all that follows from it."""
    before = tournament.model_copy(deep=True)
    yield
    tournament.changed_at = step.now
    if tournament.stage is Stage.PLAYING:
        rounds.move_on(step, tournament)
        if all(fixture.decided for fixture in tournament.fixtures):
            tournament.stage, tournament.champion = Stage.OVER, schedule.leader(tournament)
    tables = {fixture.table for fixture in tournament.fixtures}
    _close_lobbies(step, [fixture.table for fixture in before.fixtures if fixture.table not in tables])
    shown = sheet(step, tournament)
    for message in render.update(shown, before, [shown.audience.say(key, **values)] if key else []):
        step.send(message)
    is_new_round = before.deadline is None or before.round < tournament.round
    if is_new_round and tournament.stage is Stage.PLAYING and tournament.deadline:
        rounds.open_round(step, tournament)


def _close_lobbies(step: Step, keys: list[str]) -> None:
    """A game that has been dealt is played out, so that no change here takes back a rated loss."""
    for table in (step.store.get(Table, key) for key in keys if key):
        if table and table.stage is Stage.LOBBY:
            endings.call_off(step, table)


def _new_ai(step: Step, tournament: Tournament, replaced: Person | None = None) -> Seat:
    """One that replaces a person plays only as well as they do."""
    [ai] = seating.new_ais(step, tournament.members + tournament.reserves, 1)
    ai.level = profile_of(step, replaced).skill(tournament.setup.form).stand_in if replaced else ""
    return ai
