"""Time at a table: a clock starts when its prompt arrives, reminds once, then hands the move to the AI."""

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Turn
from brloh.chatbots.table import boards, results
from brloh.chatbots.table.flow import settle
from brloh.chatbots.table.model import DAY, GAME_LIFE, Stage, Table
from brloh.chatbots.table.step import Step

AFTER_AN_OUTAGE = 5 * 60


def tick(step: Step, key: str) -> None:
    table = step.ledger.get(Table, key)
    if table is None or table.stage is Stage.OVER:
        return
    if table.stage is Stage.PLAYING and table.expires_at <= step.awake_since:
        table.changed_at = step.awake_since + DAY - GAME_LIFE  # It ran out in downtime, so it gets a day.
    if step.now >= table.expires_at:
        results.expire(step, table)
    elif table.stage is Stage.PLAYING:
        for index in table.game.to_act:
            _check_clock(step, table, index)
        settle(step, table)


def delivered(step: Step, message: Message) -> None:
    is_private = isinstance(message.to, Person)
    if (message.turn or is_private) and (table := step.ledger.get(Table, message.table)):
        _start_clocks(step, table, message)
        for seat in table.seats:
            if seat.unreachable and seat.person == message.to:
                seat.unreachable = False


def undeliverable(step: Step, message: Message) -> None:
    table = step.ledger.get(Table, message.table)
    if table is None or table.stage is not Stage.PLAYING:
        return
    _start_clocks(step, table, message)  # The others must not wait for ever.
    if isinstance(message.to, Place):
        if spot := table.spot_at(message.to):
            spot.muted = True
    elif (index := table.seat_of(message.to)) is not None and not table.seats[index].unreachable:
        table.seats[index].unreachable = True
        spot = boards.home_of(table, index)
        text = step.speaker(spot)("unreachable", name=boards.called(table, index))
        step.send(Message(spot.place, text, table=table.key, calls=(message.to,)))
    settle(step, table)


def _start_clocks(step: Step, table: Table, message: Message) -> None:
    if message.turn and message.turn.decision == table.decision:
        for index in message.turn.seats:
            seat = table.seats[index]
            seat.clock = step.now if seat.clock is None else seat.clock


def _check_clock(step: Step, table: Table, index: int) -> None:
    seat = table.seats[index]
    if seat.clock is not None and seat.person:
        # After an outage some time is left, but not all of a long clock, which might then never run out.
        too_long = max(table.clock_limit / 2 - AFTER_AN_OUTAGE, 0)
        seat.clock = max(seat.clock, step.awake_since, step.deaf_until(seat.person.platform) - too_long)
    alarm = table.alarm(index)
    if alarm is None or step.now < alarm or not seat.active:
        return
    if seat.reminded:
        seat.overdue = True
        return
    # The second half runs from the reminder's delivery, so nobody loses a turn while a platform is down.
    spot = boards.home_of(table, index)
    seat.reminded, seat.clock = True, step.now if spot.muted else None
    if seat.person and not spot.muted:
        say = step.speaker(spot)
        text = say("reminder", name=boards.called(table, index), time=say.duration(table.clock_limit // 2))
        if say.style.buttons:  # The board comes along: it may have been deleted, or have scrolled away.
            spot.notes.append(text)
            boards.send_board(step, table, spot)
        else:
            turn = Turn(table.decision, (index,))
            step.send(Message(spot.place, text, table=table.key, calls=(seat.person,), turn=turn))
