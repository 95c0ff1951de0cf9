"""Places and people that messages can, or cannot, reach."""

from collections.abc import Callable

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import Profile, Reach
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import decisions, endings, lobbies, presence
from brloh.chatbots.table.play.model import Clock, Spot, Stage, Status, Table
from brloh.chatbots.table.play.rules import finding, readiness, seating


def delivered(step: Step, message: Message) -> None:
    if isinstance(message.to, Person):
        person_reached(step, message.to, message.table)
    if message.turn and message.turn.seats and (table := step.store.get(Table, message.table)):
        _start_clocks(step, table, message)


def undeliverable(step: Step, message: Message, *, no_key: bool) -> None:
    to, table, is_news = message.to, step.store.get(Table, message.table), False
    if isinstance(to, Person) and (profile := step.store.get(Profile, to.key)):
        is_news, profile.reach = profile.reach is Reach.ARRIVED, Reach.NO_KEY if no_key else Reach.NO_CHAT
    if table is None or table.stage is not Stage.PLAYING:
        return
    # Whoever has had their cards and then closes the chat has walked out, unless only a key is missing.
    if isinstance(to, Place) and (spot := table.spot_at(to)):
        index = table.seat_of(spot.owner)
        if index is None or no_key or table.seats[index].last_move is None or len(table.people) == 1:
            mute(table, spot)
        else:
            left(step, table, index)
    elif isinstance(to, Person) and (index := table.seat_of(to)) is not None:
        seat, personal = table.seats[index], table.personal_spot(to)
        is_news |= bool(personal and not personal.muted)
        if personal:
            personal.muted = True
        if (no_key or seat.last_move is None) and readiness.needs_private_chat(step, table, index):
            is_news |= _cut_off(table, index)
        if is_news:
            announce.unreachable(step, table, index)
    _start_clocks(step, table, message)
    decisions.changed(step, table)


def person_reached(step: Step, person: Person, by_table: str = "") -> None:
    """What could not be delivered is sent again, except by the table whose message has just arrived."""
    profile = step.store.get(Profile, person.key)
    if profile is None or profile.reach is Reach.ARRIVED:
        return
    profile.reach = Reach.ARRIVED
    for table in finding.tables_of(step, person):
        index = table.seat_of(person)
        if table.stage is Stage.LOBBY or index is None:
            if table.call:
                lobbies.deal_or_show(step, table)
            continue
        _restore(table, index)
        if spot := table.personal_spot(person):
            spot.muted, spot.told.awaited = False, ()
        if table.key == by_table:
            continue
        if spot and table.is_prompted:
            announce.board(step, table, spot)
        elif table.running and announce.gets_private_messages(step, table, index):
            announce.privately(step, table, index)
        decisions.changed(step, table)


def left(step: Step, table: Table, index: int) -> None:
    """They have left the place where they sat down. Whoever is there now must not get their hand."""
    seat, spot = table.seats[index], table.home_of(index)
    spot.muted |= spot.owner == seat.person
    if table.stage is Stage.LOBBY:
        lobbies.decline(step, table, index)
    elif seat.active:
        presence.leave(step, table, index, "away-left")


def mute(table: Table, spot: Spot) -> None:
    spot.muted = True
    for index in range(len(table.seats)) if table.dealt else ():
        if table.spot_of(index) is spot:
            _cut_off(table, index)


def reopen(step: Step, table: Table, spot: Spot, owner: Person | None) -> None:
    """The bot can post in a place again, or a private place has got other readers."""
    spot.owner, spot.muted, spot.told.awaited = owner, False, ()
    if table.stage is Stage.PLAYING:
        for index in range(len(table.seats)):
            if table.spot_of(index) is spot:
                _restore(table, index)
        table.announced, table.decision.continuing = -1, False
        decisions.changed(step, table)


def withdraw(step: Step, table: Table, spot: Spot) -> None:
    """A place leaves the table, with everyone who sat down there."""
    if table.stage is Stage.PLAYING:
        presence.withdraw(step, table, spot)
        return
    for seat in [seat for seat in table.seats if seat.place == spot.place]:
        if table.verdict is None and (index := table.seat_of(seat.person)) is not None:
            lobbies.leave(step, table, index)


def lose_spot(step: Step, table: Table, spot: Spot) -> None:
    """A place has ended for good. Unless the table is shown elsewhere too, so has the table."""
    spot.muted = True
    if any(other.is_current for other in table.spots if other.place != spot.place):
        withdraw(step, table, spot)
    else:
        announce.topic_deleted(step, table, spot)
        endings.discard(step, table, "lobby-closed")


def readdress(step: Step, table: Table, rename: Callable[[Place], Place]) -> None:
    """A chat has a new id. Its old board stays behind, so a new one is posted."""
    for seat in table.seats + table.queue:
        seat.place = seat.place and rename(seat.place)
    for spot in table.spots:
        old, spot.place = spot.place, rename(spot.place)
        if spot.place != old and not spot.is_personal and table.verdict is None:
            reopen(step, table, spot, spot.owner)
            if spot.owner:  # until its owner writes there, which shows that it is still private
                mute(table, spot)
    if table.stage is Stage.LOBBY:
        lobbies.show(step, table)
    elif table.stage is Stage.PLAYING:
        table.decision.clocks = {index: Clock() for index in table.decision.clocks}


def erase(step: Step, table: Table, person: Person) -> None:
    """Remove every trace of a person. The others keep their game, with an AI in the seat."""
    lobbies.unqueue(table, person)
    for spot in table.spots:
        spot.muted |= (
            spot.owner == person and len(table.people) > 1
        )  # A new board there would be a new trace.
    if table.verdict is None and (index := table.seat_of(person)) is not None:
        if table.stage is Stage.LOBBY:
            lobbies.leave(step, table, index)
        else:
            table.seats[index].status = Status.REMOVED  # They leave no loss behind: no name could hold it.
            presence.remove(step, table, index, "away-forgotten")
    for index, seat in enumerate(table.seats):
        if seat.person == person:
            [ai] = seating.new_ais(step, table.seats, 1)
            table.seats[index] = ai.model_copy(update={"level": seat.level, "last_move": seat.last_move})
            if table.verdict:
                table.verdict.ratings.pop(index, None)
    table.barred = [other for other in table.barred if other != person]
    table.spots = [spot for spot in table.spots if spot.owner != person]
    table.host = next(iter(table.people), None) if table.host == person else table.host
    if not (table.people and table.spots):
        step.store.remove(table)


def _start_clocks(step: Step, table: Table, message: Message) -> None:
    if message.turn and message.turn.decision == table.decision.number:
        decisions.start_clocks(step, table, message.turn.seats)


def _cut_off(table: Table, index: int) -> bool:
    """Whether that is new."""
    seat = table.seats[index]
    if not (seat.person and seat.status in (Status.HERE, Status.MISSED)):
        return False
    seat.status = Status.CUT_OFF
    if index in table.decision.clocks:
        table.decision.clocks[index] = Clock()
    return True


def _restore(table: Table, index: int) -> None:
    if table.seats[index].status is Status.CUT_OFF:
        table.seats[index].status = Status.HERE
