"""A game night: it asks who is coming, seats whoever came, mixes the tables, and closes with the scores."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table.club import meetings, mixing
from brloh.chatbots.table.club.meeting import Meeting
from brloh.chatbots.table.club.night import Evening, GameNight, Guest
from brloh.chatbots.table.club.occasion import Occasion
from brloh.chatbots.table.club.timing import Night
from brloh.chatbots.table.core.documents import MINUTE, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import chat_at, profile_of
from brloh.chatbots.table.play.changes import lobbies
from brloh.chatbots.table.play.model import Call, Outcome, Seat, Spot, Table, Verdict
from brloh.chatbots.table.play.rules import seating
from brloh.chatbots.table.scores.model import Standing, leaderboards_of
from brloh.chatbots.text.markup import bold, mention

GAMES = 3
GATHERING = 8 * MINUTE  # less than a person's word that they are ready holds
LONGEST_GAME = 60 * MINUTE  # Then the others go on without a table that has not finished.
EMPTY_WEEKS = 3  # Then a weekly night ends by itself.


def occasion(step: Step, night: GameNight) -> Occasion:
    say = _audience(step, night).say
    weekly = Night(weekly=not night.weekly).button(say("button-weekly", weekly=int(night.weekly)), night.key)
    buttons = ((weekly, Night(action="end").button(say("button-night-end"), night.key)),)
    return Occasion(
        night.key,
        night.meeting,
        night.place,
        _title(step, night),
        host=night.host,
        guests=tuple(night.regulars),
        buttons=buttons,
    )


def tick(step: Step, night: GameNight) -> None:
    evening = night.evening
    if evening is None:
        was_fixed = night.meeting.fixed
        if was_fixed and night.weekly and step.now > was_fixed + meetings.TOO_LATE:  # The bot has missed it.
            _plan_next_week(step, night)
        advance(step, night)
    elif step.now > evening.due + meetings.TOO_LATE:  # The bot was away, and people have gone to bed.
        _close(step, night, evening)
    elif evening.tables:
        _after_games(step, night, evening)
    else:
        _deal(step, night, evening)


def advance(step: Step, night: GameNight, answered: Address | None = None) -> None:
    if meetings.advance(step, occasion(step, night), answered=answered):
        night.evening = Evening(due=0, expected=night.meeting.people_at(night.meeting.fixed))
        _gather(step, night, night.evening)


def set_ready(step: Step, night: GameNight, evening: Evening, person: Person, *, ready: bool) -> None:
    evening.ready = [each for each in evening.ready if each != person] + [person] * ready
    evening.expected = [each for each in evening.expected if ready or each != person]
    if not evening.tables and len(evening.ready) > 1 and set(evening.expected) <= set(evening.ready):
        _deal(step, night, evening)
    else:
        show(step, night, evening, amends=True)


def record(step: Step, table: Table, verdict: Verdict) -> None:
    night = step.store.get(GameNight, table.night) if table.night else None
    if night is None or (evening := night.evening) is None:
        return
    for seat, outcome in zip(table.seats, verdict.outcomes, strict=False):
        if seat.person and outcome is not Outcome.VOID and (guest := evening.guests.get(seat.person.key)):
            guest.played, guest.won = guest.played + 1, guest.won + (outcome is Outcome.WON)
    tables = (step.store.get(Table, key) for key in evening.tables)
    if table.key in evening.tables and not any(each and each.running for each in tables):
        _after_games(step, night, evening)


def end(step: Step, night: GameNight) -> None:
    night.weekly = False
    if night.evening:
        _close(step, night, night.evening)
    else:
        step.store.remove(night)
        coming = tuple(night.meeting.people_at(night.meeting.fixed))
        names = " ".join(mention(person, _name(step, night, person)) for person in coming)
        lines = filter(None, [_audience(step, night).say("night-called-off"), names])
        step.send(replace(_message(step, night, list(lines), Role.FINAL), calls=coming))


def erase(step: Step, person: Person, chat_key: str = "") -> None:
    """From all game nights, or from that of a chat that they have left."""
    for night in step.store.find(GameNight, tag("names", person)):
        if chat_key not in ("", night.place.chat_key):
            continue
        night.meeting.erase(person)
        night.regulars = [each for each in night.regulars if each != person]
        night.host = None if night.host == person else night.host
        if evening := night.evening:
            evening.expected, evening.ready = (
                [p for p in each if p != person] for each in (evening.expected, evening.ready)
            )
            evening.guests.pop(person.key, None)
            for guest in evening.guests.values():
                guest.met.pop(person.key, None)


def readdress(step: Step, chat_key: str, rename: Callable[[Place], Place]) -> None:
    for night in step.store.find(GameNight, tag("run by", chat_key)):
        night.place = rename(night.place)


def show(
    step: Step, night: GameNight, evening: Evening, *, amends: bool, calls: Iterable[Person] = ()
) -> None:
    audience, calls = _audience(step, night), tuple(calls)
    names = [f"✅ {_name(step, night, person)}" for person in evening.ready]
    awaited = [] if evening.tables else [each for each in evening.expected if each not in evening.ready]
    names += [f"⏳ {mention(each, _name(step, night, each))}" for each in awaited]
    number, time = evening.games + 1, audience.duration(GATHERING)
    question = (
        audience.say("night-playing")
        if evening.tables
        else audience.say("night-gather", number=number, games=GAMES, time=time)
    )
    choices = [
        Night(action=each).button(audience.say(f"button-night-{each}"), night.key)
        for each in ("join", "leave")
    ]
    board = _message(step, night, [*_scores(step, night, evening), *names], Role.BOARD)
    step.send(replace(board, question=question, choices=(tuple(choices),), calls=calls, amends=amends))


def _gather(step: Step, night: GameNight, evening: Evening) -> None:
    evening.due, evening.tables = step.now + GATHERING, []
    evening.expected, evening.ready = list(dict.fromkeys(evening.expected + evening.ready)), []
    for person in evening.expected:  # They have asked to be called at this time, however late it is.
        profile_of(step, person).seen_at = step.now
    show(step, night, evening, amends=False, calls=evening.expected)


def _deal(step: Step, night: GameNight, evening: Evening) -> None:
    if len(evening.ready) < 2:
        _close(step, night, evening)
        return
    guests = {person: evening.guests.setdefault(person.key, Guest(person=person)) for person in evening.ready}
    board = leaderboards_of(step, night.place.chat_key).get(night.setup.game)
    standings = board.standings if board else {}
    ratings = {person: standings.get(person.key, Standing()).rating for person in guests}

    def have_met(one: Person, other: Person) -> int:
        return guests[one].met.get(other.key, 0)

    seatings = mixing.tables(evening.ready, night.setup, ratings, have_met, step.config.rng)
    evening.games, evening.due = evening.games + 1, step.now + LONGEST_GAME
    evening.expected, evening.ready = evening.ready, []
    for order in seatings:
        for one, other, weight in mixing.meetings(order, night.setup):
            guests[one].met[other.key] = guests[other].met[one.key] = have_met(one, other) + weight
        table = _open_table(step, night, order)
        evening.tables.append(table.key)
        lobbies.deal_or_show(step, table, [night.place])


def _open_table(step: Step, night: GameNight, order: Sequence[Person | None]) -> Table:
    """The AI's seats, which are None, come last."""
    tickets = enumerate(filter(None, order), 1)
    seats = [
        Seat(person=each, place=night.place, ticket=ticket, seen_at=step.now) for ticket, each in tickets
    ]
    seats += seating.new_ais(step, seats, len(order) - len(seats))
    setup = night.setup.model_copy(update={"players": len(seats)})
    sides = len(seats) // 2 if setup.teams else len(seats)
    fields = {"night": night.key, "series": [0] * sides, "call": Call(at=step.now)}
    return lobbies.open_table(step, setup, seats, [Spot(place=night.place)], **fields)


def _after_games(step: Step, night: GameNight, evening: Evening) -> None:
    (_gather if evening.games < GAMES else _close)(step, night, evening)


def _close(step: Step, night: GameNight, evening: Evening) -> None:
    say, night.evening = _audience(step, night).say, None
    night.regulars = [guest.person for guest in evening.guests.values()]
    night.missed = 0 if evening.games else night.missed + 1
    lines = [say("night-over"), *_scores(step, night, evening)] if evening.games else [say("night-too-few")]
    if night.weekly and night.missed < EMPTY_WEEKS:
        _plan_next_week(step, night)
        time = chat_at(step, night.place).calendar.write(
            night.meeting.fixed or 0, _audience(step, night).catalogue
        )
        lines.append(say("night-next", time=time))
    else:
        step.store.remove(night)
        lines += [say("night-lapsed", weeks=EMPTY_WEEKS)] if night.weekly else []
    step.send(_message(step, night, lines, Role.FINAL))


def _plan_next_week(step: Step, night: GameNight) -> None:
    """It asks who is coming two days before."""
    calendar, time = chat_at(step, night.place).calendar, night.meeting.fixed or step.now
    while time <= step.now:
        time = calendar.days_later(time, 7)
    night.meeting = Meeting()
    meetings.fix(step, each := occasion(step, night), int(time))
    meetings.ask_soon(step, each, max(step.now, calendar.days_later(time, -2)))


def _scores(step: Step, night: GameNight, evening: Evening) -> list[str]:
    say, guests = _audience(step, night).say, [guest for guest in evening.guests.values() if guest.played]
    places = {guest.person: 1 + sum(other.won > guest.won for other in guests) for guest in guests}
    return [
        say(
            "top-period-line",
            place=places[each.person],
            name=_name(step, night, each.person),
            won=each.won,
            played=each.played,
        )
        for each in sorted(guests, key=lambda guest: -guest.won)
    ]


def _message(step: Step, night: GameNight, lines: list[str], role: Role) -> Message:
    text = "\n".join([f"🌙 {bold(_title(step, night))}", *lines])
    language = chat_at(step, night.place).language
    return Message(night.place, text, role=role, table=f"{night.key}-0", language=language)


def _title(step: Step, night: GameNight) -> str:
    audience = _audience(step, night)
    game = step.config.presenters[night.setup.game].title(audience.catalogue)
    return audience.say("night-title", game=game, teams=int(night.setup.teams), weekly=int(night.weekly))


def _name(step: Step, night: GameNight, person: Person) -> str:
    return profile_of(step, person).shown_name(_audience(step, night).catalogue)


def _audience(step: Step, night: GameNight) -> Audience:
    return Audience(chat_at(step, night.place), private=False)
