"""Getting a game going: `new`, `join`, `invite`, `deal` and `rematch`."""

import re

from brloh.chatbots.table import pairs, seats
from brloh.chatbots.table.flow import start_game
from brloh.chatbots.table.lobby_board import game_picker, game_pitches, show_lobby
from brloh.chatbots.table.model import Seat, Setup, Spot, Stage, Table, tag
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.table.results import series_goes_on
from brloh.chatbots.table.setups import read_setup, table_size
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import ai_names
from brloh.engine.words import fold

TABLES_FOR_A_PERSON = 20
TABLES_IN_ALL = 50_000
CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike
CODE_LENGTH = 16  # 79 bits


def new(request: Request, text: str) -> None:
    table = request.table_here()
    if table and table.stage is Stage.LOBBY:
        _change_setup(request, table, text)
        return
    if request.table_key:
        raise Refusal("stale")
    _need_free_place(table)
    _need_room_for_table(request)
    step, say = request.step, request.say
    setup = read_setup(text, Setup(), say)
    if request.sender.private and not setup.game:
        words = f"{setup.players or ''} {setup.level}"
        request.post(f"{game_pitches(step, say)}\n\n{say('pick-game')}", game_picker(step, say, words=words))
        return
    table = _open_table(request, setup, [request.new_spot()], [request.new_seat([])])
    if request.sender.private:
        _deal(request, table)
    else:
        show_lobby(step, table, fresh=table.spots[0])


def join(request: Request, text: str) -> None:
    first, _, rest = text.partition(" ")
    code = re.sub(r"[\s-]", "", fold(text))
    if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS):
        _join_by_code(request, code)
        return
    if text and not request.chosen and not _has_live_table(request):
        raise Refusal("code-unknown")
    table = request.live_table()
    if table.stage is Stage.PLAYING:
        seats.take_back(request, table)
        return
    wish = rest if fold(first) in spellings("with") else text
    index = table.seat_of(request.sender.person)
    if index is not None and not wish:
        raise Refusal("already-seated")
    people = table.seats if index is not None else _with_sender(request, table)
    if wish:
        people = pairs.with_partner(table, people, len(people) - 1 if index is None else index, wish)
    table.seats = people
    show_lobby(request.step, table)


def invite(request: Request, _: str) -> None:
    table = _lobby(request)
    request.seat_at(table)
    table.code = table.code or "".join(request.step.config.chance.choices(CODE_LETTERS, k=CODE_LENGTH))
    show_lobby(request.step, table, fresh=table.spot_at(request.sender.place))


def deal(request: Request, _: str) -> None:
    table = _lobby(request)
    request.seat_at(table)
    if not table.setup.game:
        raise Refusal("no-game-picked")
    _deal(request, table)


def rematch(request: Request, _: str) -> None:
    """The same seats again, at once. In a series the pairs are fixed, so the absent keep their seats."""
    old = request.table_here()
    _need_free_place(old)
    if old is None or old.dealt is None:
        raise Refusal("no-last-game")
    if old.seat_of(request.sender.person) is None:
        raise Refusal("rematch-not-yours")
    _need_room_for_table(request)
    spots = [Spot(place=spot.place, owner=spot.owner) for spot in old.spots if spot.current]
    spare_names = iter(ai_names(seat.name for seat in old.seats))
    in_series = series_goes_on(old)
    again = []
    for seat in old.seats:
        mine = seat.person == request.sender.person
        place = request.sender.place if mine else seat.place
        away = seat.away and not mine
        gone = seat.kicked or (away and not in_series) or place not in [spot.place for spot in spots]
        if seat.person and not gone:
            again.append(Seat(name=seat.name, person=seat.person, place=place, away=away))
        else:
            again.append(Seat(name=next(spare_names) if seat.place else seat.name))
    table = _open_table(request, old.setup, spots, again)
    table.spots = [spot for spot in table.spots if spot not in table.deserted_spots()]
    table.series = list(old.series) if in_series else []
    start_game(request.step, table, again)


def _change_setup(request: Request, table: Table, text: str) -> None:
    if request.sender.person != table.host:
        raise Refusal("host-sets-up" if request.chosen else "lobby-open", host=table.host_name)
    setup = read_setup(text, table.setup, request.say)
    if table_size(setup, table.seats) is None:
        raise Refusal("setup-too-small", people=len(table.seats))
    table.setup = setup
    show_lobby(request.step, table, fresh=None if text else table.spot_at(request.sender.place))


def _join_by_code(request: Request, code: str) -> None:
    table = next(iter(request.step.ledger.find(Table, tag("code", code))), None)
    if table is None:
        raise Refusal("code-unknown")
    if table.seat_of(request.sender.person) is not None:
        raise Refusal("already-seated")
    arriving = table.spot_at(request.sender.place) is None
    if arriving:
        _need_free_place(request.table_here())
    table.seats = _with_sender(request, table)
    if arriving:
        table.spots.append(request.new_spot())
        _vacate(request, table.spots[-1])
    show_lobby(request.step, table, fresh=table.spots[-1] if arriving else None)


def _with_sender(request: Request, table: Table) -> list[Seat]:
    if request.sender.person in table.barred:
        raise Refusal("was-kicked")
    _need_room_for_table(request)
    people = [*table.seats, request.new_seat(table.seats)]
    if table_size(table.setup, people) is None:
        raise Refusal("lobby-full")
    return people


def _deal(request: Request, table: Table) -> None:
    size = table_size(table.setup, table.seats)
    assert size is not None, "every change to a lobby checks that its people fit"
    start_game(request.step, table, pairs.seating(table, size, request.step.config.chance))


def _open_table(request: Request, setup: Setup, spots: list[Spot], people: list[Seat]) -> Table:
    step = request.step
    for spot in spots:
        _vacate(request, spot)
    key = f"{step.config.chance.getrandbits(56):014x}"
    table = Table(
        key=key, setup=setup, host=request.sender.person, spots=spots, seats=people, changed_at=step.now
    )
    step.ledger.add(table)
    return table


def _vacate(request: Request, spot: Spot) -> None:
    """The last table in a place makes way."""
    for old in request.step.ledger.find(Table, tag("at", spot.place)):
        if old.stage is Stage.OVER and (old_spot := old.spot_at(spot.place)):
            old_spot.current = False


def _lobby(request: Request) -> Table:
    table = request.live_table()
    if table.stage is not Stage.LOBBY:
        raise Refusal("already-dealt")
    return table


def _has_live_table(request: Request) -> bool:
    table = request.table_here()
    return table is not None and table.stage is not Stage.OVER


def _need_free_place(table: Table | None) -> None:
    if table and table.stage is not Stage.OVER:
        raise Refusal("place-busy")


def _need_room_for_table(request: Request) -> None:
    if len(request.step.tables_of(request.sender.person)) >= TABLES_FOR_A_PERSON:
        raise Refusal("too-many-tables", limit=TABLES_FOR_A_PERSON)
    if request.step.ledger.live_tables() >= TABLES_IN_ALL:
        raise Refusal("den-full")
