"""The table's state machine: every change of its state, and what that does to the clocks.

| From            | To       | When                                      | The clocks                    |
|-----------------|----------|-------------------------------------------|-------------------------------|
| LOBBY           | DEALT    | `deal`                                    | get their limit               |
| DEALT           | AWAITING | `settle` finds only people to move        | start on `delivered`          |
| AWAITING        | AWAITING | `tick`, at half of the limit              | start again with the reminder |
| AWAITING        | DEALT    | `play`, or `tick` at the limit            | are cleared by the move       |
| DEALT, AWAITING | DEALT    | `undo`                                    | are cleared                   |
| DEALT, AWAITING | PAUSED   | `pause`, or no player or no place is left | are cleared                   |
| PAUSED          | DEALT    | `resume`, or a player or a place is back  | are cleared                   |
| any             | OVER     | the result, `concede`, `call_off`, expiry | no longer run                 |

Callers have checked that a transition is allowed, so nothing here refuses. A change to a live game ends
in `_changed`, and the game is settled once, when the step's action is done. `lobbies` and `spots` make
the changes that touch neither the state nor a clock.
"""

import math
from collections.abc import Callable, Iterable

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.table import announce, lobbies, outcomes, ratings, seating, skills, spots
from brloh.chatbots.table.levels import with_known_level
from brloh.chatbots.table.model import AUTO, DAY, GAME_LIFE, Outcome, Seat, Spot, Stage, State, Table
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.names import ai_names
from brloh.engine import Game, Move, new_game

MISSES_ALLOWED = 2
SECONDS_AFTER_AN_OUTAGE = 5 * 60
OFFER_SECONDS = 2 * 60  # After that, whoever plays on has taken back their offer to call the game off.


# The deal


def deal(step: Step, table: Table) -> None:
    config = step.config
    seats = seating.first_seats(table, config.rng)
    setup = table.setup = with_known_level(table.setup, config.named)
    config.before_deal(setup.game)
    options = config.options.get(setup.game, {})
    table.dealt = new_game(setup.game, len(seats), teams=setup.teams, seed=config.deal_seed(), **options)
    table.stage, table.seats, table.invited, table.lineup = Stage.PLAYING, seats, [], []
    table.picked = skills.pick_level(step, setup, seats) if setup.level == AUTO else ""
    table.ai_seed = config.rng.getrandbits(128)
    table.clock_limit = step.audience(table.spots[0]).chat.clock if setup.clock is None else setup.clock
    table.teaching = ratings.has_newcomer(step, table)
    table.series = table.series or [0] * len(table.sides)
    if config.web_url:
        watch_code(step, table)
    spots.at_deal(step, table)
    announce.opening(step, table)
    _next_decision(step, table)
    _changed(step, table)


def deal_if_all_came(step: Step, table: Table, seats: list[Seat], *, is_new: bool = False) -> None:
    """Seat these people. A lobby that only waited for answers is dealt at the last of them."""
    people = [seat.person for seat in seats]
    if (table.previous or table.lineup) and all(seat.person in people for seat in table.invited):
        table.seats, table.queue = seats, [seat for seat in table.queue if seat.person not in people]
        deal(step, table)
    else:
        lobbies.update(step, table, seats=seats, repost_at=[spot.place for spot in table.spots if is_new])


# Moves


def set_draft(table: Table, index: int, moves: list[str]) -> None:
    table.seats[index].draft, table.seats[index].misses = moves, 0


def ask_to_confirm(step: Step, table: Table, index: int, move: str) -> None:
    _next_decision(step, table)  # so that a double tap does not answer the question
    table.doubted, table.seats[index].misses = move, 0
    _changed(step, table)


def play(step: Step, table: Table, index: int, moves: list[str]) -> None:
    """A person's move, with all of its steps."""
    if table.allows_undo:
        table.undo_points.append(table.game.moves_played)
    _play(step, table, index, moves)
    seat = table.seats[index]
    seat.overdue, seat.misses, seat.moved_at = False, 0, step.now
    seat.awaits_outcome, seat.rushed = True, False
    if seat.agreed_at is not None and step.now - seat.agreed_at > OFFER_SECONDS:
        seat.agreed_at = None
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


def undo(step: Step, table: Table, index: int) -> None:
    """Back to before a person's last move. The decision is a new one, so old choices and AI jobs lapse."""
    number, record = table.undo_points.pop(), table.game.record()
    table.dealt = Game.from_record(record | {"moves": record["moves"][:number]})
    table.undos += 1
    table.stand_ins = [earlier for earlier in table.stand_ins if earlier < number]
    table.seats[index].moved_at = step.now
    announce.undone(step, table, index)
    _next_decision(step, table)
    _changed(step, table)


def use_hint(table: Table) -> None:
    if not table.hinted:
        table.hinted, table.hinted_late = True, outcomes.has_begun(table)


def set_keyboard(table: Table, *, on: bool) -> None:
    table.keyboard = on


def resend_cards(step: Step, table: Table, index: int) -> None:
    """The first time in a decision the clock starts again, since the cards may have been unreadable."""
    seat = table.seats[index]
    if index in table.game.to_act and not (seat.asked_again or seat.overdue):
        seat.asked_again, seat.clock, seat.reminded = True, None, False
    announce.privately(step, table, index)


def watch_code(step: Step, table: Table) -> str:
    table.watch_code = table.watch_code or step.new_secret()
    return table.watch_code


def change_over(table: Table, index: int, *, on_page: bool) -> None:
    """Between the page and the chat. The chat can tell, so a secret draft must never cause it."""
    table.seats[index].on_page = on_page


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
            announce.paused(step, table, table.board_spots)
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
        seat.reminded = seat.asked_again = seat.overdue = seat.unnotified = False


def _changed(step: Step, table: Table) -> None:
    if table.paused != table.resting:
        table.resting = table.paused
        _next_decision(step, table)
    step.unsettled[table.key] = table


# Breaks


def pause(step: Step, table: Table, index: int) -> None:
    table.paused_by = index
    table.seats[index].pauses += 1
    _changed(step, table)


def resume(step: Step, table: Table, index: int) -> None:
    table.paused_by = None
    announce.note(step, table, "resumed", name=table.seats[index].name)
    _changed(step, table)


# People leave and come back. Each `reason` is the catalogue key that tells the others why.


def leave(step: Step, table: Table, index: int, reason: str) -> None:
    """In a lobby the seat is freed, and in a game the AI takes it."""
    if table.stage is Stage.PLAYING:
        table.seats[index].rushed = False
        _hand_to_ai(step, table, table.seats[index], reason)
    else:
        lobbies.free_seat(table, index)
    if not table.people:
        _discard(step, table, "table-deserted")
    elif table.stage is Stage.PLAYING:
        _changed(step, table)
    else:
        spots.drop_deserted(step, table)
        _pass_host_on(step, table)
        lobbies.update(step, table)


def kick(step: Step, table: Table, index: int, by: Person) -> None:
    """It neither takes back a loss nor opens an easier way to a win."""
    seat, side = table.seats[index], table.side_of(by)
    assert seat.person is not None
    for own in side if seat.active and index not in side else ():
        table.seats[own].kicked_rival = True
    seat.conceded = seat.has_given_up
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
    seat.away, seat.rushed, seat.misses = False, False, 0
    if table.spot_at(place):
        seat.place = place
    announce.note(step, table, "seat-taken-back", name=seat.name)
    _welcome(step, table, index)


def take_over(step: Step, table: Table, index: int, latecomer: Seat) -> None:
    """A person from the queue takes an AI's seat."""
    assert latecomer.person is not None
    announce.note(step, table, "seat-taken-over", name=latecomer.name, ai=table.seats[index].name)
    lobbies.unlist(table, latecomer.person)
    table.stand_ins += [
        number for number, (seat, _) in enumerate(table.game.record()["moves"]) if seat == index
    ]
    table.seats[index] = latecomer.model_copy(update={"late": True, "told": table.game.moves_played})
    _next_decision(step, table)  # The clocks start anew, since the game may have had none.
    _welcome(step, table, index)


def _welcome(step: Step, table: Table, index: int) -> None:
    is_prompted = table.announced == table.decision
    if index in table.game.to_act and is_prompted:
        table.seats[index].clock, table.seats[index].reminded = step.now, False
    _pass_host_on(step, table)
    spots.update_personal(step, table)
    will_be_prompted = table.resting or (index in table.game.to_act and not is_prompted)
    if not will_be_prompted and announce.gets_private_messages(step, table, index):
        announce.privately(step, table, index)
    _changed(step, table)


def erase(step: Step, table: Table, person: Person) -> None:
    """Remove every trace of a person. The others keep their game, with an AI in the seat."""
    table.barred = [other for other in table.barred if other != person]
    lobbies.unlist(table, person)
    for seat in table.lineup:
        _anonymize(seat, table.lineup, person)
    if table.stage is not Stage.OVER and (index := table.seat_of(person)) is not None:
        table.seats[index].kicked = True  # They will not be back.
        leave(step, table, index, "away-forgotten")
    table.spots = [spot for spot in table.spots if spot.owner != person]
    for seat in table.seats:
        _anonymize(seat, table.seats, person)
    if table.host == person:
        table.host = next(iter(table.people), None)
    if not (table.people and table.spots):
        table.stage = Stage.OVER
        step.store.remove(table)


def _anonymize(seat: Seat, seats: list[Seat], person: Person) -> None:
    if seat.person == person:
        seat.name, seat.handle = ai_names(other.name for other in seats)[0], ""
        seat.person, seat.place, seat.away, seat.kicked = None, None, False, False


def _hand_to_ai(step: Step, table: Table, seat: Seat, reason: str) -> None:
    seat.away, seat.overdue, seat.draft = True, False, []
    announce.note(step, table, reason, name=seat.name)
    _pass_host_on(step, table)


def _pass_host_on(step: Step, table: Table) -> None:
    """The host should be someone who is playing or, failing that, who could come back."""
    candidates = [seat for seat in table.seats if seat.active]
    candidates = candidates or [seat for seat in table.seats if seat.in_game]
    if candidates and table.host and table.host not in [seat.person for seat in candidates]:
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
        told = [index for index in table.absent if table.spot_of(index).address == message.to]
        table.absent = [index for index in table.absent if index not in told]
        lost = [index for index in told if table.seats[index].person]
        table.outcomes = [
            Outcome.LOST if index in lost else old
            for index, old in enumerate(outcomes.stored_outcomes(table))
        ]
        ratings.record_abandoned(step, table, lost)


def undeliverable(step: Step, table: Table, message: Message, *, no_key: bool) -> None:
    if table.stage is not Stage.PLAYING:
        return
    if message.turn and message.turn.decision == table.decision:
        _start_clocks(step, table, message.turn.seats)  # The others must not wait for ever.
    if isinstance(message.to, Place):
        if spot := table.spot_at(message.to):
            spots.mute(spot)
    elif (index := table.seat_of(message.to)) is not None and not table.seats[index].unreachable:
        table.seats[index].unreachable, table.seats[index].no_key = True, no_key
        if spot := table.personal_spot(message.to):
            spots.mute(spot)
        announce.unreachable(step, table, index)
    _changed(step, table)


def reachable(step: Step, table: Table, index: int) -> None:
    table.seats[index].unreachable = False
    if spot := table.personal_spot(table.seats[index].person):
        spot.muted, spot.awaited = False, ()
        if table.state is State.AWAITING:
            announce.board(step, table, spot)
        _changed(step, table)
    elif table.running and announce.gets_private_messages(step, table, index):
        announce.privately(step, table, index)


def lose_spot(step: Step, table: Table, spot: Spot) -> None:
    """A place has ended for good. Unless the table is shown elsewhere too, so has the table."""
    spots.mute(spot)
    if not any(other.current for other in table.spots if other.place != spot.place):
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
    for seat in table.listed + table.lineup:
        seat.place = seat.place and rename(seat.place)
    for spot in table.spots:
        if spot.personal:
            spot.place = rename(spot.place)
        elif (place := rename(spot.place)) != spot.place:
            # A private place stays muted until its owner writes there, which shows that it is still private.
            spot.place, spot.muted, spot.awaited = place, spot.owner is not None, ()
    if table.stage is Stage.LOBBY:
        lobbies.update(step, table)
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
    if table.lineup:  # Nobody is a no-show while they could not be heard.
        table.changed_at = max(
            table.changed_at, step.up_since, step.outage_end(table.spots[0].place.platform)
        )
    if table.stage is not Stage.OVER and step.now >= table.expires_at:
        _expire(step, table)
    elif table.stage is Stage.PLAYING:
        for index in table.game.to_act:
            dues = [due for due in (table.notify_at(index), table.alarm(index)) if due is not None]
            if any(step.now >= due for due in dues) and table.seats[index].on_page:
                change_over(table, index, on_page=False)
                announce.after_silence(step, table, index)
            _check_clock(step, table, index)
            if (due := table.notify_at(index)) is not None and step.now >= due:
                announce.after_silence(step, table, index)
        _changed(step, table)


def set_clock_limit(step: Step, table: Table, seconds: int, by: Person | None) -> None:
    is_shorter = table.stage is Stage.PLAYING and 0 < seconds < (table.clock_limit or math.inf)
    table.clock_limit = seconds
    for index, seat in enumerate(table.seats):
        seat.rushed |= is_shorter and seat.active and index not in table.side_of(by)
        seat.clock = seat.clock and step.now  # Restarted, so that a shorter limit does not run out at once.


def set_own_clock(step: Step, table: Table, seconds: int) -> None:
    """The host's choice, which the chat's setting no longer overrides."""
    table.setup = table.setup.model_copy(update={"clock": seconds})
    set_clock_limit(step, table, seconds, table.host)
    announce.clock_changed(step, table)
    _changed(step, table)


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


def concede(step: Step, table: Table, index: int) -> None:
    """The game goes on while it has two sides, and a person, left."""
    seat = table.seats[index]
    seat.conceded, seat.away = True, True
    sides = outcomes.unconceded_sides(table)
    if len(sides) > 1 and any(other.in_game for other in table.seats):
        _hand_to_ai(step, table, seat, "away-conceded")
        _changed(step, table)
        return
    announce.note(step, table, "conceded", name=seat.name)
    table.awarded = sides[0] if len(sides) == 1 else ()
    _finish(step, table)


def agree_to_call_off(step: Step, table: Table, index: int) -> None:
    is_first = all(seat.agreed_at is None for seat in table.seats)
    table.seats[index].agreed_at = step.now
    if awaited := outcomes.yet_to_agree(table):
        announce.call_off_offer(step, table, index, awaited, is_first=is_first)
    else:
        call_off(step, table, table.seats[index].name if is_first else "")


def play_on(step: Step, table: Table, index: int) -> None:
    for seat in table.seats:
        seat.agreed_at = None
    announce.note(step, table, "plays-on", name=table.seats[index].name)
    _changed(step, table)


def call_off(step: Step, table: Table, name: str) -> None:
    """By one person, or without a name by agreement. It counts only against those who had given up."""
    if table.stage is Stage.LOBBY:
        _discard(step, table, "not-dealt-after-all" if table.lineup else "lobby-closed")
    else:
        announce.note(step, table, "stopped" if name else "called-off", name=name)
        _finish(step, table)


def _finish(step: Step, table: Table) -> None:
    table.stage, table.changed_at, table.outcomes = Stage.OVER, step.now, outcomes.outcomes(table)
    ratings.record_result(step, table, table.outcomes)
    skills.record_result(step, table)
    if side := outcomes.point_winner(table, step.presenter(table)):
        table.series[table.sides.index(side)] += 1
        if table.setup.best_of > 1 and not table.series_goes_on:
            ratings.record_match(step, table, side)
    announce.ending(step, table)
    step.ended.append(table)


def _expire(step: Step, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        _expire_lobby(step, table)
        return
    # A pause that anyone could have ended is nobody's fault.
    awaited = () if table.paused_by is not None and len(table.people) > 1 else table.game.to_act
    # Nobody is blamed until the notice is delivered, because the place may have been deleted long ago.
    table.absent = [
        index
        for index, seat in enumerate(table.seats)
        if seat.person and not seat.late and (seat.has_given_up or (index in awaited and seat.active))
    ]
    table.stage = Stage.OVER
    announce.closed(step, table, table.open_spots, "game-expired")


def _expire_lobby(step: Step, table: Table) -> None:
    """A side that alone has come to the next game of a match wins the match. Several play it."""
    present = seating.sides_present(table)
    if table.lineup and (len(present) > 1 or seating.is_ready(table)):
        deal(step, table)
        return
    if len(present) == 1 and table.open_spots:
        table.awarded = present[0]
        step.ended.append(table)
    if table.awarded and not table.tournament and (previous := step.store.get(Table, table.previous)):
        previous.series[table.sides.index(table.awarded)] = table.setup.best_of // 2 + 1
        ratings.record_match(step, table, table.awarded)
        _discard(step, table, "match-forfeited")
    else:
        _discard(step, table, "not-all-came" if table.lineup else "lobby-expired")


def _discard(step: Step, table: Table, reason: str) -> None:
    table.stage = Stage.OVER
    step.store.remove(table)
    announce.closed(step, table, table.open_spots, reason)
