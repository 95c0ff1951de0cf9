"""Who partners whom, and where everyone sits."""

import random

from brloh.chatbots.table.model import Seat, Table
from brloh.chatbots.table.request import Refusal
from brloh.chatbots.table.setups import table_size
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import ai_names, find_name, safe_text
from brloh.engine.words import fold


def with_partner(table: Table, seats: list[Seat], index: int, text: str) -> list[Seat]:
    """New seats in which one has the partner that `text` asks for: a person, the AI, or anyone."""
    if not table.setup.teams:
        raise Refusal("partner-no-pairs")
    seats = [seat.model_copy() for seat in seats]
    me = seats[index]
    release_partner(seats, me)
    if fold(text) in spellings("ai"):
        me.partner = "ai"
    elif fold(text) not in spellings("anyone"):
        other = _person_named(seats, text)
        if other is me:
            raise Refusal("partner-self")
        if other.partner is not None:
            raise Refusal("partner-taken", name=other.name)
        me.partner, other.partner = other.ticket, me.ticket
    if table_size(table.setup, seats) is None:
        raise Refusal("partner-no-room")
    return seats


def release_partner(seats: list[Seat], leaver: Seat) -> None:
    for seat in seats:
        if seat is leaver or seat.partner == leaver.ticket:
            seat.partner = None


def seating(table: Table, size: int, chance: random.Random) -> list[Seat]:
    """The lobby's people, with an AI in every empty seat. Partners sit opposite."""
    people = table.seats
    machines = [Seat(name=name) for name in ai_names(seat.name for seat in people)[: size - len(people)]]
    if not table.setup.teams:
        return people + machines
    pairs = [(seat, machines.pop(0)) for seat in people if seat.partner == "ai"]
    pairs += [(a, b) for a in people for b in people if a.partner == b.ticket and a.ticket < b.ticket]
    rest = [seat for seat in people if seat.partner is None] + machines
    chance.shuffle(rest)
    pairs += zip(rest[::2], rest[1::2], strict=True)
    return [pair[side] for side in (0, 1) for pair in pairs]


def _person_named(seats: list[Seat], text: str) -> Seat:
    for seat in seats:
        if text == f"#{seat.ticket}":
            return seat
    index = find_name(text, [seat.name for seat in seats])
    if index is None:
        raise Refusal("partner-unknown", name=safe_text(text))
    return seats[index]
