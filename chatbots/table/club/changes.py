"""Every change to a tournament. Callers have checked that it is allowed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.table.club import render, schedule
from brloh.chatbots.table.club.model import (
    CALL_SECONDS,
    CALLS_MISSED,
    Decided,
    Entrant,
    Fixture,
    Format,
    Tournament,
)
from brloh.chatbots.table.core.documents import DAY, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import chat_at, profile_of
from brloh.chatbots.table.play.changes import endings, lobbies
from brloh.chatbots.table.play.model import Call, Seat, Setup, Spot, Stage, Table, Verdict
from brloh.chatbots.table.play.rules import seating

# Signing up


def create(step: Step, place: Place, organiser: Person, form: Format, setup: Setup) -> None:
    key = step.new_key()
    tournament = Tournament(
        key=key, place=place, organiser=organiser, format=form, setup=setup, changed_at=step.now
    )
    step.store.add(tournament)
    show(step, tournament)


def set_up(step: Step, tournament: Tournament, form: Format, setup: Setup) -> None:
    if not setup.teams:
        tournament.entrants = [Entrant(members=[member]) for member in tournament.members]
    tournament.format, tournament.setup = form, setup
    show(step, tournament, amends=True)


def sign_up(step: Step, tournament: Tournament, seat: Seat, partner: Entrant | None, name: str) -> None:
    """With a partner who is alone so far, or else in the sender's own entry, which may be new."""
    assert seat.person is not None
    own = tournament.entrant_of(seat.person)
    if partner:
        _sign_off(tournament, seat.person)
        partner.members.append(seat)
    elif own is None:
        tournament.entrants.append(partner := Entrant(members=[seat]))
    else:
        partner = tournament.entrants[own]
    partner.name = name or partner.name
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
        entrants.remove(second)
    if len(alone) % 2:
        alone[-1].members.append(_new_ai(step, tournament))
    with _announced(step, tournament, "tournament-drawn"):
        draw = schedule.knockout if tournament.format is Format.KNOCKOUT else schedule.league
        tournament.stage, tournament.fixtures = Stage.PLAYING, draw(len(entrants))


# Playing


def live_table(step: Step, fixture: Fixture) -> Table | None:
    table = step.store.get(Table, fixture.table)
    return table if table and table.stage is not Stage.OVER else None


def is_playing(step: Step, tournament: Tournament, entrant: int) -> bool:
    tables = (live_table(step, fixture) for fixture in tournament.open_fixtures(entrant) if fixture.table)
    return any(table and table.stage is Stage.PLAYING for table in tables)


def call(step: Step, tournament: Tournament, fixture: Fixture, caller: Sender, spot: Spot) -> None:
    """Open the lobby of a fixture's next game, which asks the others whether they are ready."""
    sides, setup = [tournament.entrants[side].members for side in fixture.entrants], tournament.setup
    seats = [member for opposite in zip(*sides, strict=True) for member in opposite]
    seats = [seat.model_copy(update={"place": spot.place}) for seat in seats]
    fillers = seating.new_ais(step, seats, setup.players - len(seats))
    table = lobbies.open_table(
        step,
        setup,
        seating.asked_again(seats + fillers, step.now),
        [spot],
        host=None,
        tournament=tournament.key,
        previous=fixture.table,
        series=fixture.wins + [0] * len(fillers),
        call=Call.waiting(step.now, CALL_SECONDS[tournament.format]),
    )
    fixture.table, tournament.changed_at = table.key, step.now
    lobbies.sit(step, table, table.seats, caller)
    lobbies.show(step, table, [spot.place])


def record(step: Step, table: Table, verdict: Verdict) -> None:
    """A table has ended, with a game or with a no-show. It may be one of a tournament's."""
    tournament = step.store.get(Tournament, table.tournament)
    fixtures = tournament.fixtures if tournament and tournament.stage is Stage.PLAYING else []
    fixture = next((fixture for fixture in fixtures if fixture.table == table.key), None)
    if tournament is None or fixture is None:
        return  # It was decided in another way meanwhile.
    if table.dealt is None:
        _record_no_show(step, tournament, fixture, absent=1 - table.sides.index(verdict.winners))
        return
    fixture.wins = table.series[:2]
    if tournament.setup.wins_needed in fixture.wins:
        with _announced(step, tournament):
            fixture.winner = fixture.sides[fixture.wins.index(tournament.setup.wins_needed)]
            fixture.decided = Decided.PLAYED


def _record_no_show(step: Step, tournament: Tournament, fixture: Fixture, absent: int) -> None:
    entrant = fixture.entrants[absent]
    if is_playing(step, tournament, entrant) or step.now - fixture.missed_at < DAY:
        return
    limit, missed = CALLS_MISSED[tournament.format], fixture.missed[absent] + 1
    name = sheet(step, tournament).name(entrant)
    with _announced(step, tournament, "tournament-no-show", name=name, missed=missed, limit=limit):
        fixture.missed[absent], fixture.missed_at = missed, step.now
        if missed >= limit:
            schedule.decide(tournament, fixture, fixture.sides[1 - absent], Decided.WALKOVER)


# Changes on the way


def leave(step: Step, tournament: Tournament, person: Person) -> None:
    """The AI takes one player's place in a pair. When the last of them leaves, the entrant has withdrawn."""
    tournament.reserves = [seat for seat in tournament.reserves if seat.person != person]
    index = tournament.entrant_of(person)
    if index is None or tournament.stage is Stage.LOBBY:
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
            if any(member is old for member in entrant.members):
                entrant.members = [new if member is old else member for member in entrant.members]
                _close_lobbies(step, [fixture.table for fixture in tournament.open_fixtures(index)])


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
        if tournament.organiser == person:
            tournament.organiser = next((seat.person for seat in tournament.members if seat.person), None)
        if tournament.stage is not Stage.OVER:
            with _announced(step, tournament):
                pass  # Their withdrawal may decide fixtures.


def readdress(step: Step, chat_key: str, rename: Callable[[Place], Place]) -> None:
    for tournament in step.store.find(Tournament, tag("in", chat_key)):
        tournament.place = rename(tournament.place)


def show(step: Step, tournament: Tournament, *, amends: bool = False) -> None:
    tournament.changed_at = step.now
    step.send(render.board(sheet(step, tournament), amends=amends))


def sheet(step: Step, tournament: Tournament, audience: Audience | None = None) -> render.Sheet:
    return render.Sheet(
        step, tournament, audience or Audience(chat_at(step, tournament.place), private=False)
    )


@contextmanager
def _announced(step: Step, tournament: Tournament, key: str = "", /, **values: str | int) -> Iterator[None]:
    """After a change: move the tournament on, and tell the chat all that follows from it."""
    before = tournament.model_copy(deep=True)
    yield
    tournament.changed_at = step.now
    if tournament.stage is Stage.PLAYING:
        schedule.advance(tournament)
        if all(fixture.decided for fixture in tournament.fixtures):
            tournament.stage, tournament.champion = Stage.OVER, schedule.leader(tournament)
    tables = {fixture.table for fixture in tournament.fixtures}
    _close_lobbies(step, [fixture.table for fixture in before.fixtures if fixture.table not in tables])
    shown = sheet(step, tournament)
    for message in render.update(shown, before, [shown.audience.say(key, **values)] if key else []):
        step.send(message)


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
