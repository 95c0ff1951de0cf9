"""The table's state machine: every change to a table, and what it does to the clocks.

| From            | To       | When                                | The clocks                     |
|-----------------|----------|-------------------------------------|--------------------------------|
|                 | LOBBY    | `open_table`                        | none                           |
| LOBBY           | DEALT    | `deal`                              | get their limit                |
| DEALT           | AWAITING | `settle` finds only people to move  | start on `delivered`           |
| AWAITING        | AWAITING | `tick`, at half of the limit        | start again with the reminder  |
| AWAITING        | DEALT    | `play`, or `tick` at the limit      | are cleared by the move        |
| DEALT, AWAITING | PAUSED   | no player, or no place, is left     | are cleared                    |
| PAUSED          | DEALT    | a player, or a place, is back       | are cleared                    |
| any             | OVER     | the result, `stop`, or expiry       | no longer run                  |

Callers have checked that a transition is allowed, so nothing here refuses. A change to a live game ends
in `_changed`, and the game is settled once, when the step's action is done.
"""

from collections.abc import Callable, Iterable

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table import announce, ratings, seating
from brloh.chatbots.table.levels import with_known_level
from brloh.chatbots.table.model import DAY, GAME_LIFE, Seat, Setup, Spot, Stage, Table, tag
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.names import ai_names
from brloh.engine import Move, new_game

MISSES_ALLOWED = 2
SECONDS_AFTER_AN_OUTAGE = 5 * 60


# The lobby


def open_table(step: Step, setup: Setup, host: Person, seats: list[Seat], spots: list[Spot]) -> Table:
    table = Table(
        key=f"{step.config.rng.getrandbits(56):014x}",
        setup=setup,
        host=host,
        spots=[],
        seats=seats,
        changed_at=step.now,
    )
    for spot in spots:
        add_spot(step, table, spot)
    step.store.add(table)
    return table


def add_spot(step: Step, table: Table, spot: Spot) -> None:
    """Show a table in one more place, where it takes over from a finished one."""
    for old in step.store.find(Table, tag("at", spot.place)):
        if old.stage is Stage.OVER and (old_spot := old.spot_at(spot.place)):
            old_spot.current = False
    table.spots.append(spot)


def update_lobby(
    step: Step,
    table: Table,
    *,
    setup: Setup | None = None,
    seats: list[Seat] | None = None,
    code: str = "",
    repost_at: Place | None = None,
) -> None:
    """Change what is given, put off the lobby's expiry, and show it."""
    table.setup, table.seats, table.code = setup or table.setup, seats or table.seats, code or table.code
    table.changed_at = step.now
    announce.lobby(step, table, repost_at)


def deal(step: Step, table: Table, seats: list[Seat]) -> None:
    config = step.config
    setup = table.setup = with_known_level(table.setup, config.named)
    config.before_deal(setup.game)
    options = config.options.get(setup.game, {})
    table.dealt = new_game(setup.game, len(seats), teams=setup.teams, seed=config.deal_seed(), **options)
    table.stage, table.seats = Stage.PLAYING, seats
    table.ai_seed = config.rng.getrandbits(128)
    table.clock_limit = step.audience(table.spots[0]).chat.clock
    table.teaching = ratings.has_newcomer(step, table)
    table.series = table.series or [0] * len(table.game.sides)
    announce.opening(step, table)
    _next_decision(step, table)
    _changed(step, table)


def rematch(step: Step, old: Table, host: Person, seats: list[Seat]) -> None:
    spots = [
        Spot(place=spot.place, owner=spot.owner, thread=spot.thread) for spot in old.spots if spot.current
    ]
    table = open_table(step, old.setup, host, seats, spots)
    table.spots = [spot for spot in table.spots if spot not in table.deserted_spots]
    table.series = list(old.series) if old.series_goes_on else []
    deal(step, table, seats)


# Moves


def set_draft(table: Table, index: int, moves: list[str]) -> None:
    table.seats[index].draft, table.seats[index].misses = moves, 0


def ask_to_confirm(step: Step, table: Table, index: int, move: str) -> None:
    _next_decision(step, table)  # so that a double tap does not answer the question
    table.doubted, table.seats[index].misses = move, 0
    _changed(step, table)


def play(step: Step, table: Table, index: int, moves: list[str]) -> None:
    """A person's move, with all of its steps."""
    _play(step, table, index, moves)
    table.seats[index].overdue, table.seats[index].misses = False, 0
    table.continuing = table.game.to_act == (index,)
    _changed(step, table)


def play_for_ai(step: Step, table: Table, index: int, move: Move) -> None:
    """The AI's move, in its own seat or for a person who is away or out of time."""
    seat = table.seats[index]
    standing_in = seat.overdue
    if standing_in and seat.reminded:
        seat.misses += 1
        if seat.misses < MISSES_ALLOWED:
            announce.note(step, table, "timed-out", name=seat.name)
        else:
            _hand_to_ai(step, table, seat, "away-missed")
    if not table.paused:
        if seat.person:
            table.stand_ins.append(table.game.moves_played)
        _play(step, table, index, [move])
        # The AI finishes a move of several steps that it began for a person.
        seat.overdue = (
            standing_in and seat.active and step.presenter(table).can_back_out(table.game.view(index))
        )
    _changed(step, table)


def use_hint(table: Table) -> None:
    table.hinted = True


def set_keyboard(table: Table, *, on: bool) -> None:
    table.keyboard = on


def resend_cards(step: Step, table: Table, index: int) -> None:
    """The first time in a decision the clock starts again, since the cards may have been unreadable."""
    seat = table.seats[index]
    if index in table.game.to_act and not (seat.asked_again or seat.overdue):
        seat.asked_again, seat.clock, seat.reminded = True, None, False
    announce.privately(step, table, index)


def settle(step: Step, table: Table) -> None:
    """After changes to a live game: play its forced moves, then end it, or say whom it waits for."""
    if table.stage is not Stage.PLAYING:
        return
    while forced := _forced_move(step, table):
        _play(step, table, table.game.to_act[0], [forced])
    if table.game.over:
        _finish(step, table)
    elif table.ai_to_act:
        return  # Nothing is sent yet, so that a run of AI moves is one message.
    elif table.announced != table.decision:
        table.announced = table.decision
        if table.paused:
            announce.paused(step, table, table.open_spots)
        else:
            prompted = announce.decision(step, table)
            # A seat that gets no new prompt has no delivery to wait for.
            _start_clocks(step, table, set(table.game.to_act) - prompted)
    announce.waiting_notes(step, table)


def _forced_move(step: Step, table: Table) -> Move | None:
    """Only from a public menu: playing a secret one at once would show that the hand had no choice."""
    if table.paused or table.game.over:
        return None
    first, *others = table.game.view(table.game.to_act[0]).moves
    return None if others or step.presenter(table).has_secret_menu(table.game.view(None)) else first


def _play(step: Step, table: Table, index: int, moves: Iterable[Move | str]) -> None:
    awaited = set(table.game.to_act)
    for move in moves:
        table.game.play(index, move)
    others_still_choose = not table.game.over and set(table.game.to_act) < awaited
    if not others_still_choose:
        _next_decision(step, table)


def _next_decision(step: Step, table: Table) -> None:
    """Outdate every choice offered so far, and clear the clocks."""
    table.decision += 1
    table.changed_at = step.now
    table.shared, table.continuing, table.doubted = len(table.game.to_act) > 1, False, ""
    for seat in table.seats:
        seat.draft, seat.clock = [], None
        seat.reminded = seat.asked_again = seat.overdue = False


def _changed(step: Step, table: Table) -> None:
    if table.paused != table.resting:
        table.resting = table.paused
        _next_decision(step, table)
    step.unsettled[table.key] = table


# People leave and come back. Each `reason` is the catalogue key that tells the others why.


def leave(step: Step, table: Table, index: int, reason: str) -> None:
    """In a lobby the seat is freed, in a game the AI takes it, and after one it misses the rematch."""
    seat = table.seats[index]
    if table.stage is Stage.OVER:
        seat.away = True
        return
    if table.stage is Stage.PLAYING:
        _hand_to_ai(step, table, seat, reason)
    else:
        table.seats = seating.with_partner(table.seats, seat.ticket, None)
        del table.seats[index]
    if not table.people:
        _discard(step, table, "table-deserted")
    elif table.stage is Stage.PLAYING:
        _changed(step, table)
    else:
        for spot in table.deserted_spots:
            announce.closed(step, table, [spot], "withdrawn")
            table.spots.remove(spot)
        _pass_host_on(step, table)
        update_lobby(step, table)


def kick(step: Step, table: Table, index: int) -> None:
    seat = table.seats[index]
    assert seat.person is not None
    table.barred.append(seat.person)
    seat.kicked = True
    leave(step, table, index, "away-kicked")


def withdraw(step: Step, table: Table, spot: Spot) -> None:
    """A place leaves the table, with everyone who sat down there."""
    if table.stage is Stage.PLAYING:
        announce.closed(step, table, [spot], "withdrawn")
        spot.current = False
    for person in [seat.person for seat in table.seats if seat.place == spot.place and seat.active]:
        if (index := table.seat_of(person)) is not None:
            leave(step, table, index, "away-withdrawn")


def come_back(step: Step, table: Table, index: int, place: Place) -> None:
    seat = table.seats[index]
    seat.away, seat.misses, seat.place = False, 0, place
    if index in table.game.to_act and table.announced == table.decision:
        seat.clock, seat.reminded = step.now, False
    announce.note(step, table, "seat-taken-back", name=seat.name)
    _pass_host_on(step, table)
    if not table.resting and announce.gets_private_messages(step, table, index):
        announce.privately(step, table, index)
    _changed(step, table)


def erase(step: Step, table: Table, person: Person) -> None:
    """Remove every trace of a person. The others keep their game, with an AI in the seat."""
    table.barred = [other for other in table.barred if other != person]
    if table.stage is not Stage.OVER and (index := table.seat_of(person)) is not None:
        table.seats[index].kicked = True  # They will not be back.
        leave(step, table, index, "away-forgotten")
    table.spots = [spot for spot in table.spots if spot.owner != person]
    for seat in table.seats:
        if seat.person == person:
            seat.name = ai_names(other.name for other in table.seats)[0]
            seat.person, seat.handle, seat.place, seat.away, seat.kicked = None, "", None, False, False
    if table.host == person:
        table.host = next(iter(table.people), None)
    if not (table.people and table.spots):
        table.stage = Stage.OVER
        step.store.remove(table)


def _hand_to_ai(step: Step, table: Table, seat: Seat, reason: str) -> None:
    seat.away, seat.overdue, seat.draft = True, False, []
    announce.note(step, table, reason, name=seat.name)
    _pass_host_on(step, table)


def _pass_host_on(step: Step, table: Table) -> None:
    """The host should be someone who is playing or, failing that, who could come back."""
    candidates = [seat for seat in table.seats if seat.active]
    candidates = candidates or [seat for seat in table.seats if seat.person and not seat.kicked]
    if candidates and table.host not in [seat.person for seat in candidates]:
        table.host = candidates[0].person
        announce.note(step, table, "new-host", name=candidates[0].name)


# Places and people that messages can, or cannot, reach


def delivered(step: Step, table: Table, message: Message) -> None:
    if message.turn and message.turn.decision == table.decision:
        _start_clocks(step, table, message.turn.seats)
    for seat in table.seats:
        if seat.person == message.to:
            seat.unreachable = False
    if message.role is Role.FINAL and table.absent:
        told = [index for index in table.absent if table.seats[index].place == message.to]
        table.absent = [index for index in table.absent if index not in told]
        ratings.record_abandoned(step, table, [table.seats[index] for index in told])


def undeliverable(step: Step, table: Table, message: Message) -> None:
    if table.stage is not Stage.PLAYING:
        return
    if message.turn and message.turn.decision == table.decision:
        _start_clocks(step, table, message.turn.seats)  # The others must not wait for ever.
    if isinstance(message.to, Place):
        if spot := table.spot_at(message.to):
            mute(spot)
    elif (index := table.seat_of(message.to)) is not None and not table.seats[index].unreachable:
        table.seats[index].unreachable = True
        announce.unreachable(step, table, index)
    _changed(step, table)


def reachable(step: Step, table: Table, index: int) -> None:
    table.seats[index].unreachable = False
    if table.running and announce.gets_private_messages(step, table, index):
        announce.privately(step, table, index)


def mute(spot: Spot) -> None:
    spot.muted = True


def lose_spot(step: Step, table: Table, spot: Spot) -> None:
    """A place has ended for good. Unless the table is shown elsewhere too, so has the table."""
    mute(spot)
    if table.stage is Stage.OVER:
        return
    if not any(other.current for other in table.spots if other is not spot):
        announce.called_off(step, table, spot)
        _discard(step, table, "lobby-closed")
        return
    withdraw(step, table, spot)
    if table.stage is Stage.PLAYING:
        _changed(step, table)


def reopen(step: Step, table: Table, spot: Spot, owner: Person | None) -> None:
    """The bot can post in a place again, or a private place has got other readers."""
    spot.owner, spot.muted, spot.awaited = owner, False, ()
    if table.stage is Stage.PLAYING:
        _prompt_again(step, table)


def readdress(step: Step, table: Table, rename: Callable[[Place], Place]) -> None:
    """A chat has a new id. Its old board stays behind, so a new one is posted."""
    for seat in table.seats:
        seat.place = seat.place and rename(seat.place)
    for spot in table.spots:
        if (place := rename(spot.place)) != spot.place:
            # A private place stays muted until its owner writes there, which shows that it is still private.
            spot.place, spot.muted, spot.awaited = place, spot.owner is not None, ()
    if table.stage is Stage.LOBBY:
        update_lobby(step, table)
    elif table.stage is Stage.PLAYING:
        for seat in table.seats:
            seat.clock, seat.reminded = None, False
        _prompt_again(step, table)


def _prompt_again(step: Step, table: Table) -> None:
    table.announced, table.continuing = -1, False
    _changed(step, table)


# Time


def tick(step: Step, table: Table) -> None:
    if table.stage is Stage.PLAYING and table.expires_at <= step.up_since:
        table.changed_at = step.up_since + DAY - GAME_LIFE  # It expired in downtime, so it gets one more day.
    if table.stage is not Stage.OVER and step.now >= table.expires_at:
        _expire(step, table)
    elif table.stage is Stage.PLAYING:
        for index in table.game.to_act:
            _check_clock(step, table, index)
        _changed(step, table)


def set_clock_limit(step: Step, table: Table, seconds: int) -> None:
    table.clock_limit = seconds
    for seat in table.seats:
        seat.clock = seat.clock and step.now  # Restarted, so that a shorter limit does not run out at once.


def _start_clocks(step: Step, table: Table, indexes: Iterable[int]) -> None:
    for seat in (table.seats[index] for index in indexes):
        if seat.clock is None:
            seat.clock = step.now


def _check_clock(step: Step, table: Table, index: int) -> None:
    seat = table.seats[index]
    if seat.clock is not None and seat.person:
        # An outage gives back a few minutes at most, or a long clock might never run out.
        not_given_back = max(table.clock_limit / 2 - SECONDS_AFTER_AN_OUTAGE, 0)
        seat.clock = max(seat.clock, step.up_since, step.outage_end(seat.person.platform) - not_given_back)
    alarm = table.alarm(index)
    if alarm is None or step.now < alarm or not seat.active:
        return
    if seat.reminded:
        seat.overdue = True
    elif table.spot_of(index).muted:
        seat.reminded, seat.clock = True, step.now
    else:
        # The second half runs from the reminder's delivery, so nobody loses a turn while a platform is down.
        seat.reminded, seat.clock = True, None
        announce.reminder(step, table, index)


# The end


def stop(step: Step, table: Table, stopper: Seat, *, excused: bool) -> None:
    if table.stage is Stage.LOBBY:
        _discard(step, table, "lobby-closed")
        return
    table.stage = Stage.OVER
    ratings.record_abandoned(step, table, [] if excused else [stopper])
    announce.ending(step, table, stopped_by=stopper.name)


def _finish(step: Step, table: Table) -> None:
    table.stage = Stage.OVER
    if table.game.winners:
        table.series[table.game.sides.index(table.game.winners)] += 1
    ratings.record_result(step, table)
    announce.ending(step, table)


def _expire(step: Step, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        _discard(step, table, "lobby-expired")
        return
    table.stage = Stage.OVER
    # Nobody is blamed until the notice is delivered, because the place may have been deleted long ago.
    table.absent = [
        index
        for index, seat in enumerate(table.seats)
        if (seat.away or index in table.game.to_act) and not seat.kicked
    ]
    announce.closed(step, table, table.open_spots, "game-expired")


def _discard(step: Step, table: Table, reason: str) -> None:
    table.stage = Stage.OVER
    step.store.remove(table)
    announce.closed(step, table, table.open_spots, reason)
