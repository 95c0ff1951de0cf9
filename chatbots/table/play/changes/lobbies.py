"""A table before its deal: who sits at it, who is asked, who waits for the next game, and the deal."""

from collections.abc import Iterable, Iterator, Sequence

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import chat_at, profile_of
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import decisions, endings, presence, spots, turns
from brloh.chatbots.table.play.model import Call, Channel, Seat, Setup, Showing, Spot, Stage, Status, Table
from brloh.chatbots.table.play.model.table import LOBBY_LIFE
from brloh.chatbots.table.play.rules import finding, levels, readiness, seating
from brloh.chatbots.table.play.rules.readiness import Hindrance
from brloh.engine import new_game


def open_table(
    step: Step, setup: Setup, seats: list[Seat], places: Iterable[Spot], **fields: object
) -> Table:
    """Nothing is shown yet. Unless `fields` say otherwise, the first seat is the host's."""
    first = {
        "key": step.new_key(),
        "host": seats[0].person,
        "seats": seats,
        "spots": [],
        "changed_at": step.now,
    }
    table = Table.model_validate(first | fields)
    for spot in places:
        spots.add(step, table, spot)
    set_up(step, table, setup)
    step.store.add(table)
    return table


def open_next(step: Step, old: Table, caller: Sender, level: str) -> Table:
    """A match's next game, or a rematch. It deals as soon as everyone is ready."""
    setup = old.setup.model_copy(update={"level": level})
    fields = {"previous": old.key, "host": caller.person}
    if old.series_goes_on:
        seats, queue = seating.match_seats(step, old), old.queue
        # Later the others may be anywhere, and a call at an hour of one's own choosing must win nothing.
        is_one_sitting = step.now - old.changed_at <= readiness.READY_SECONDS
        call = Call.waiting(step.now, LOBBY_LIFE) if is_one_sitting else Call(at=step.now)
        fields |= {"series": old.series, "call": call}
    else:
        asked, counts = seating.rematch_seats(step, old, caller.person), setup.seat_counts
        size = next((count for count in counts if count >= max(len(old.seats), len(asked))), counts[-1])
        setup, seats, queue = setup.model_copy(update={"players": size}), asked[:size], asked[size:]
        fields |= {"call": Call(at=step.now)}
    table = open_table(step, setup, seats, _next_spots(old, seats + queue, caller), queue=queue, **fields)
    old.following = table.key
    return table


def _next_spots(old: Table, seats: list[Seat], caller: Sender) -> Iterator[Spot]:
    """Where these players sat down. The caller's private place may have got other readers since."""
    for spot in old.spots:
        if (spot.is_personal and old.spot_at(spot.place)) or all(seat.place != spot.place for seat in seats):
            continue
        new = Spot(place=spot.place, owner=spot.owner, thread=spot.thread)
        if spot.place != caller.place:
            new.showing = Showing.PERSONAL if spot.owner == caller.person else new.showing
        elif not (caller.private and spot.owner == caller.person):
            new.owner = None
        yield new


def set_up(step: Step, table: Table, setup: Setup) -> None:
    chat = chat_at(step, table.spots[0].place)
    table.setup, table.calendar = setup, chat.calendar
    table.clock_limit = chat.clock if setup.clock is None else setup.clock


def set_unfolded(table: Table, *, unfolded: bool) -> None:
    table.unfolded = unfolded


def set_code(table: Table, code: str) -> None:
    table.code = table.code or code


def sit(step: Step, table: Table, seats: list[Seat], sender: Sender) -> None:
    """The lobby has these seats from now on, and the sender's is ready."""
    table.seats, table.queue = seats, [seat for seat in table.queue if seat.person != sender.person]
    [seat] = (seat for seat in seats if seat.person == sender.person)
    seat.status, seat.seen_at = Status.HERE, step.now
    if table.call and table.call.wait and step.now <= table.call.at + table.call.wait:
        table.call.punctual.add(seats.index(seat))
    if sender.page or seat.channel is Channel.PAGE:
        seat.channel = Channel.PAGE if sender.page else Channel.CHAT


def enqueue(table: Table, seat: Seat) -> None:
    table.queue.append(seat)


def unqueue(table: Table, person: Person) -> None:
    table.queue = [seat for seat in table.queue if seat.person != person]


def leave(step: Step, table: Table, index: int, *, barred: bool = False) -> None:
    """A match keeps the seat, and the time by which its player has to come."""
    seat = table.seats[index]
    table.barred += [seat.person] if barred and seat.person else []
    if table.call:
        table.call.punctual.discard(index)
    if table.is_fixed:
        seat.status, seat.seen_at = Status.ASKED, 0.0
    else:
        table.seats = seating.with_partner(table.seats, seat.ticket, None)
        del table.seats[index]
    # Only the caller may take a call back, or a no-show could get out of it by coming and going.
    is_agreed = table.call and table.call.wait and seat.person != table.host
    if not (is_agreed or any(other.active for other in table.seats)):
        endings.discard(step, table, "table-deserted")
        return
    spots.drop_deserted(step, table)
    presence.pass_host_on(step, table)
    show(step, table)


def substitute(step: Step, table: Table, index: int, new: Seat) -> None:
    [seat] = seating.asked_again([new.model_copy(update={"place": table.spots[0].place})], step.now)
    seat.ticket, table.seats[index] = table.seats[index].ticket, seat
    deal_or_show(step, table, [seat.place] if seat.person else [])


def decline(step: Step, table: Table, index: int) -> None:
    """The others may have waited only for them. Someone who is left alone may not want to play the AI."""
    leave(step, table, index)
    if len(table.people) > 1:
        deal_if_ready(step, table)


def show(step: Step, table: Table, repost_at: Sequence[Place | None] = ()) -> None:
    if not table.is_fixed:  # A match's seats stay, and so does the time at which its lobby closes.
        table.changed_at = step.now
        repost_at = [*repost_at, *(seat.place for seat in _fit_queue(table))]  # An edit would notify nobody.
    announce.lobby(step, table, repost_at)


def _fit_queue(table: Table) -> list[Seat]:
    """Keep as many seats for those who wait as there is room for. Returns the newly asked."""
    before = len(table.seats)
    while table.queue and seating.has_room(table, table.queue[0]):
        table.seats.append(table.queue.pop(0).model_copy(update={"status": Status.ASKED}))
    for seat in reversed([seat for seat in table.seats if seat.status is Status.ASKED]):
        if seating.table_size(table.setup, table.seats) is None:
            table.seats.remove(seat)
            table.queue.insert(0, seat)
    return table.seats[before:]


def deal_or_show(step: Step, table: Table, repost_at: Sequence[Place | None] = ()) -> None:
    if not deal_if_ready(step, table):
        show(step, table, repost_at)


def deal_if_ready(step: Step, table: Table) -> bool:
    """Whether a lobby that was called has moved on: to its deal, or to asking again whoever may have gone."""
    hindrances = {readiness.hindrance(step, table, index) for index in range(len(table.seats))}
    if table.stage is not Stage.LOBBY or table.call is None or not hindrances <= {None, Hindrance.LAPSED}:
        return False
    start(step, table)
    return True


def deal_for_the_freed(step: Step, table: Table) -> None:
    """Other lobbies may have waited only for those who have stopped playing at this table."""
    for seat in table.seats:
        if seat.person and (table.verdict or not seat.is_playing):
            for waiting in finding.tables_of(step, seat.person):
                deal_if_ready(step, waiting)


def start(step: Step, table: Table) -> None:
    """Deal without those who have been asked in vain. Anyone else who is not ready is asked first."""
    hindrances = [readiness.hindrance(step, table, index) for index in range(len(table.seats))]
    lapsed = [seat for seat, why in zip(table.seats, hindrances, strict=True) if why is Hindrance.LAPSED]
    if lapsed or (table.call is None and set(hindrances) - {None, Hindrance.ASKED}):
        for seat in lapsed:
            seat.status, seat.seen_at = Status.ASKED, step.now
        call = table.call = table.call or Call(at=step.now)
        call.remind_at, table.changed_at = step.now + call.wait if call.wait else None, step.now
        show(step, table, [spot.place for spot in table.spots])
        return
    for seat, why in zip(table.seats, hindrances, strict=True):
        seat.status = Status.ASKED if why else seat.status
    deal(step, table)


def deal(step: Step, table: Table) -> None:
    config = step.config
    setup = table.setup = levels.with_known_level(table.setup, config.named)
    if not table.is_fixed:
        table.seats = seating.arranged(step, setup, [seat for seat in table.seats if seat.active], config.rng)
    config.before_deal(setup.game)
    options = config.options.get(setup.game, {})
    table.dealt = new_game(
        setup.game, len(table.seats), teams=setup.teams, seed=config.deal_seed(), **options
    )
    table.series, table.call = table.series or [0] * len(table.game.sides), None
    table.level, table.ai_seed = levels.rivals_level(step, setup, table.seats), config.rng.getrandbits(128)
    for seat in table.seats:
        if seat.person:
            profile = profile_of(step, seat.person)
            seat.level, seat.is_guest = profile.skill(setup.form).stand_in, not seat.active
            table.teaching |= setup.game not in profile.finished
    if config.web_url:
        turns.watch_code(step, table)
    decisions.begin_next(step, table)
    presence.pass_host_on(step, table)
    spots.at_deal(step, table)
    announce.opening(step, table)
