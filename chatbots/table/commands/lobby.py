"""Getting a game going: `new`, `join`, `invite`, `deal` and `rematch`."""

import re

from brloh.chatbots.contract.outputs import Answer
from brloh.chatbots.table import seating, transitions
from brloh.chatbots.table.commands import seats
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.commands.setup_words import read_setup
from brloh.chatbots.table.model import Partner, Seat, Setup, Stage, Table, tag
from brloh.chatbots.table.render.lobby import game_picker, game_pitches
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import safe_text
from brloh.engine.words import fold

TABLES_FOR_A_PERSON = 20
TABLES_IN_ALL = 50_000
CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that look alike
CODE_LENGTH = 16  # 79 bits


def new(request: Request, text: str) -> None:
    step, sender, audience, table = request.step, request.sender, request.audience, request.table_here()
    if table and table.stage is Stage.LOBBY:
        _change_setup(request, table, text)
        return
    if request.table_key:
        raise Refusal("stale")
    _check_place_is_free(request)
    _check_table_limits(request)
    setup = read_setup(text, Setup(), audience.catalogue, step.config.named)
    if sender.private and not setup.game:
        games = step.config.presenters
        picker = game_picker(games, audience, setup=text and f"{setup.players or ''} {fold(setup.level)}")
        request.post(f"{game_pitches(games, audience)}\n\n{request.say('pick-game')}", picker)
        return
    table = transitions.open_table(step, setup, sender.person, [request.new_seat([])], [request.new_spot()])
    if sender.private:
        transitions.deal(step, table, seating.first_seats(table, step.config.rng))
    else:
        transitions.update_lobby(step, table, repost_at=sender.place)
        step.answer = Answer(seated=True, language=request.chat.language)


def join(request: Request, text: str) -> None:
    code = re.sub(r"[\s-]", "", fold(text))
    if len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS):
        _join_by_code(request, code)
        return
    if text and not request.chosen and not request.has_live_table():
        raise Refusal("code-unknown")
    table = request.live_table()
    if table.stage is Stage.PLAYING:
        seats.take_back(request, table)
        return
    first, _, rest = text.partition(" ")
    wish = rest if fold(first) in spellings("with") else text
    index = table.seat_of(request.sender.person)
    wants_partner = bool(text or request.mentions)
    if index is not None and not wants_partner:
        raise Refusal("already-seated")
    people = table.seats if index is not None else _with_sender(request, table)
    if wants_partner:
        people = _with_partner(request, table, people, people[-1 if index is None else index], wish)
    transitions.update_lobby(request.step, table, seats=people)
    request.step.answer = Answer(seated=index is None, language=request.chat.language)


def invite(request: Request, _: str) -> None:
    table = _own_lobby(request)
    code = table.code or "".join(request.step.config.rng.choices(CODE_LETTERS, k=CODE_LENGTH))
    transitions.update_lobby(request.step, table, code=code, repost_at=request.sender.place)


def deal(request: Request, _: str) -> None:
    table = _own_lobby(request)
    if not table.setup.game:
        raise Refusal("no-game-picked")
    transitions.deal(request.step, table, seating.first_seats(table, request.step.config.rng))


def rematch(request: Request, _: str) -> None:
    sender, old = request.sender, request.table_here()
    _check_place_is_free(request)
    if old is None or old.dealt is None:
        raise Refusal("no-last-game")
    if old.seat_of(sender.person) is None:
        raise Refusal("rematch-not-yours")
    _check_table_limits(request)
    transitions.rematch(
        request.step, old, sender.person, seating.rematch_seats(old, sender.person, sender.place)
    )


def _change_setup(request: Request, table: Table, text: str) -> None:
    if request.sender.person != table.host:
        raise Refusal("host-sets-up" if request.chosen else "lobby-open", host=table.host_name)
    setup = read_setup(text, table.setup, request.audience.catalogue, request.step.config.named)
    if seating.table_size(setup, table.seats) is None:
        raise Refusal("setup-too-small", people=len(table.seats))
    transitions.update_lobby(
        request.step, table, setup=setup, repost_at=None if text else request.sender.place
    )


def _join_by_code(request: Request, code: str) -> None:
    step, place = request.step, request.sender.place
    table = next(iter(step.store.find(Table, tag("code", code))), None)
    if table is None:
        raise Refusal("code-unknown")
    if table.seat_of(request.sender.person) is not None:
        raise Refusal("already-seated")
    is_new_place = table.spot_at(place) is None
    if is_new_place:
        _check_place_is_free(request)
    people = _with_sender(request, table)
    if is_new_place:
        transitions.add_spot(step, table, request.new_spot())
    transitions.update_lobby(step, table, seats=people, repost_at=place if is_new_place else None)
    step.answer = Answer(seated=not request.sender.private, language=request.chat.language)


def _with_sender(request: Request, table: Table) -> list[Seat]:
    if request.sender.person in table.barred:
        raise Refusal("was-kicked")
    _check_table_limits(request)
    people = [*table.seats, request.new_seat(table.seats)]
    if seating.table_size(table.setup, people) is None:
        raise Refusal("lobby-full")
    return people


def _with_partner(request: Request, table: Table, people: list[Seat], me: Seat, wish: str) -> list[Seat]:
    if not table.setup.teams:
        raise Refusal("partner-no-pairs")
    people = seating.with_partner(people, me.ticket, _read_partner(request, people, me, wish))
    if seating.table_size(table.setup, people) is None:
        raise Refusal("partner-no-room")
    return people


def _read_partner(request: Request, people: list[Seat], me: Seat, wish: str) -> Partner:
    if fold(wish) in spellings("ai"):
        return "ai"
    if fold(wish) in spellings("anyone"):
        return None
    tickets = [f"#{seat.ticket}" for seat in people]  # as the buttons name them
    index = tickets.index(wish) if wish in tickets else request.named_seat(people, wish)
    if index is None:
        raise Refusal("partner-unknown" if wish else "partner-whom", name=safe_text(wish))
    other = people[index]
    if other is me:
        raise Refusal("partner-self")
    if other.partner not in (None, me.ticket):
        raise Refusal("partner-taken", name=other.name)
    return other.ticket


def _own_lobby(request: Request) -> Table:
    table = request.live_table()
    if table.stage is not Stage.LOBBY:
        raise Refusal("already-dealt")
    request.seat_at(table)
    return table


def _check_place_is_free(request: Request) -> None:
    if request.has_live_table():
        raise Refusal("place-busy")


def _check_table_limits(request: Request) -> None:
    if len(request.step.tables_of(request.sender.person)) >= TABLES_FOR_A_PERSON:
        raise Refusal("too-many-tables", limit=TABLES_FOR_A_PERSON)
    if request.step.store.live_tables() >= TABLES_IN_ALL:
        raise Refusal("server-full")
