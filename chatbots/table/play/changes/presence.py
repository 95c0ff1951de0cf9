"""People come and go. Each `reason` is the catalogue's key of what the others are told.

| From                 | To      | When                                                            |
|----------------------|---------|-----------------------------------------------------------------|
| HERE                 | MISSED  | their time runs out                                             |
| MISSED               | AWAY    | it runs out again                                               |
| HERE, MISSED         | AWAY    | they leave                                                      |
| CUT_OFF              | ASKED   | they leave, as does a guest who would be AWAY                   |
| any that is in game  | ASKED   | the last who was there goes, so the game falls asleep           |
| HERE, MISSED         | ASKED   | the game is to go on, and their word that they are ready is old |
| MISSED, AWAY, ASKED  | HERE    | they move or come back                                          |
| AWAY                 | GONE    | they are removed                                                |

Someone who is ASKED while the game goes on is a guest from then on.
"""

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import decisions, endings, spots
from brloh.chatbots.table.play.model import Ending, Pause, Seat, Spot, Status, Table, Told
from brloh.chatbots.table.play.rules import judging, readiness
from brloh.chatbots.table.play.rules.readiness import Hindrance


def miss(step: Step, table: Table, index: int) -> None:
    seat = table.seats[index]
    if seat.status is Status.HERE:
        seat.status = Status.MISSED
        _after_going(step, table, index, "timed-out", by_silence=True)
    else:
        leave(step, table, index, "away-missed", by_silence=True)


def leave(step: Step, table: Table, index: int, reason: str, *, by_silence: bool = False) -> None:
    seat = table.seats[index]
    seat.is_guest |= seat.status is Status.CUT_OFF
    seat.status = Status.ASKED if seat.is_guest else Status.AWAY
    _after_going(step, table, index, reason, by_silence=by_silence)


def concede(step: Step, table: Table, index: int) -> None:
    table.seats[index].status = Status.CONCEDED
    if judging.is_given_up(table):
        endings.finish(step, table, Ending.CONCEDED)
    else:
        _after_going(step, table, index, "away-conceded")


def remove(step: Step, table: Table, index: int, reason: str) -> None:
    """For good. That takes back no loss, and makes none."""
    seat = table.seats[index]
    if seat.in_game:
        seat.status = Status.GONE if seat.has_walked_out else Status.REMOVED
    if not table.people:
        endings.discard(step, table, "table-deserted")
    elif not any(other.in_game for other in table.seats):
        endings.call_off(step, table)
    else:
        _after_going(step, table, index, reason)


def kick(step: Step, table: Table, index: int, person: Person) -> None:
    table.barred.append(person)
    remove(step, table, index, "away-kicked")


def _after_going(step: Step, table: Table, index: int, reason: str, *, by_silence: bool = False) -> None:
    """Absence counts only beside somebody's presence, so when the last one goes, all absences are wiped."""
    table.decision.drafts.pop(index, None)
    is_asleep = table.pause is not None and table.pause.by is None
    there = (Status.HERE,) if by_silence else (Status.HERE, Status.MISSED)
    if any(seat.person and seat.status in there for seat in table.seats):
        announce.note(step, table, reason, index)
        if is_asleep:
            play_on_if_ready(step, table)
        elif table.seats[index].status is Status.AWAY and _is_claimable(table):
            announce.note(step, table, "may-claim")
    else:
        for seat in table.seats:
            seat.status = Status.ASKED if seat.in_game else seat.status
        _stand_still(step, table, Pause(since=step.now))
    pass_host_on(step, table)
    announce.seats_changed(step, table)
    decisions.changed(step, table)


def _is_claimable(table: Table) -> bool:
    return any(seat.active and judging.can_claim(table, index) for index, seat in enumerate(table.seats))


def fall_asleep(step: Step, table: Table) -> None:
    for seat in table.seats:
        seat.status = Status.ASKED if seat.active else seat.status
    _stand_still(step, table, Pause(since=step.now))


def pause(step: Step, table: Table, index: int) -> None:
    table.seats[index].pauses += 1
    _stand_still(step, table, Pause(since=step.now, by=index))


def resume(step: Step, table: Table, index: int, place: Place) -> None:
    """The player says that they are ready. If they had said so already, the game goes on without the rest."""
    seat, pause = table.seats[index], table.pause
    insists = pause and pause.asked_at is not None and readiness.hindrance(step, table, index) is None
    if not seat.active:
        seat.status = Status.HERE
        seat.place = place if table.spot_at(place) else seat.place
    seat.seen_at = step.now
    pass_host_on(step, table)
    if pause is None:
        announce.note(step, table, "seat-taken-back", index)
        _welcome(step, table, index)
        return
    play_on_if_ready(step, table, without_the_rest=bool(insists))
    if table.pause is None:
        announce.note(step, table, "resumed", index)


def play_on_if_ready(step: Step, table: Table, *, without_the_rest: bool = False) -> None:
    """Before a clock starts again, ask whoever may have gone."""
    seats = range(len(table.seats))
    unsure = [i for i in seats if readiness.hindrance(step, table, i) in (Hindrance.LAPSED, Hindrance.BUSY)]
    for index in unsure:
        table.seats[index].status = Status.ASKED
    pause, is_awaiting = table.pause, any(seat.status is Status.ASKED for seat in table.seats)
    if unsure or (pause and pause.by is None and is_awaiting and not without_the_rest):
        asked_at = pause.asked_at if pause and not unsure else None
        _stand_still(step, table, Pause(since=step.now, asked_at=asked_at or step.now))
    elif pause:
        _wake(step, table)


def _stand_still(step: Step, table: Table, pause: Pause) -> None:
    table.pause = pause
    decisions.begin_next(step, table)


def _wake(step: Step, table: Table) -> None:
    was_asleep, table.pause = table.pause is not None and table.pause.by is None, None
    decisions.begin_next(step, table)
    spots.claim_boards(step, table)
    for index, seat in enumerate(table.seats):
        if was_asleep and seat.status is Status.ASKED:
            seat.is_guest = True
            announce.note(step, table, "played-without", index)


def take_over(step: Step, table: Table, index: int, latecomer: Seat) -> None:
    """A person from the queue takes an AI's seat."""
    assert latecomer.person is not None
    ai, moves = table.seats[index], table.game.record()["moves"]
    table.queue.remove(latecomer)
    table.stand_ins += [number for number, (seat, _) in enumerate(moves) if seat == index]
    level = profile_of(step, latecomer.person).skill(table.setup.form).stand_in
    guest = {"is_guest": True, "level": level, "seen_at": step.now, "told": Told(moves=len(moves))}
    table.seats[index] = latecomer.model_copy(update=guest | {"status": Status.HERE})
    announce.note(step, table, "seat-taken-over", index, ai=ai.ai_name)
    decisions.begin_next(step, table)  # The clocks start anew, since the game may have had none.
    _welcome(step, table, index)


def _welcome(step: Step, table: Table, index: int) -> None:
    spots.update_personal(step, table)
    if index in table.game.to_act:  # Their stand-in was still thinking.
        decisions.begin_next(step, table)
    elif announce.gets_private_messages(step, table, index):
        announce.privately(step, table, index)
    announce.seats_changed(step, table)
    decisions.changed(step, table)


def withdraw(step: Step, table: Table, spot: Spot) -> None:
    """A place leaves the game, with everyone who sat down there."""
    spots.drop(step, table, spot)
    for index, seat in enumerate(table.seats):
        if seat.place == spot.place and seat.in_game and table.verdict is None:
            remove(step, table, index, "away-withdrawn")


def pass_host_on(step: Step, table: Table) -> None:
    """The host should be someone who is playing or, failing that, who could come back."""
    candidates = [index for index, seat in enumerate(table.seats) if seat.active]
    candidates = candidates or [index for index, seat in enumerate(table.seats) if seat.in_game]
    if candidates and table.host and table.seat_of(table.host) not in candidates:
        table.host = table.seats[candidates[0]].person
        announce.note(step, table, "new-host", candidates[0])
