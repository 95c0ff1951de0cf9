"""Finds the tables of a place or a person."""

from collections.abc import Iterator

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import chat_at
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Spot, Stage, Status, Table


def table_at(step: Step, place: Place) -> Table | None:
    """The table that has a place's board. It stays there after its end, until another takes over."""
    return next(iter(step.store.find(Table, tag("at", place))), None)


def live_tables_at(step: Step, place: Place) -> list[Table]:
    """That table first, and then those beside it."""
    tables = step.store.find(Table, tag("at", place)) + step.store.find(Table, tag("beside", place))
    return [table for table in tables if table.stage is not Stage.OVER]


def tables_of(step: Step, person: Person) -> list[Table]:
    """The lobbies and live games where a person has a seat."""
    return step.store.find(Table, tag("seats", person))


def games_of(step: Step, person: Person) -> list[Table]:
    return [table for table in tables_of(step, person) if table.stage is Stage.PLAYING]


def audience_at(step: Step, spot: Spot) -> Audience:
    return Audience(chat_at(step, spot.place), private=spot.owner is not None)


def reaches(request: Request, table: Table) -> bool:
    """Whether a table can be played from where the sender wrote."""
    spot, index = table.spot_at(request.sender.place), table.seat_of(request.person)
    if spot and spot.is_current:
        return True
    if index is None or not request.sender.private:
        return False
    is_asked = table.seats[index].status is Status.ASKED
    return is_asked or not request.audience.has_buttons or table.personal_spot(request.person) is not None


def live_tables(request: Request) -> list[Table]:
    """Those that can be played from where the sender wrote."""
    own = tables_of(request.step, request.person) if request.sender.private else []
    tables = {table.key: table for table in live_tables_at(request.step, request.sender.place) + own}
    return [table for table in tables.values() if reaches(request, table)]


def own_tables(request: Request) -> list[Table]:
    """Those of them where the sender is in the game."""
    tables = live_tables(request)
    return [table for table in tables if any(s.person == request.person and s.in_game for s in table.seats)]


def plays_only_elsewhere(request: Request) -> bool:
    """Whether this is a private place without a game of its own, and the sender has one in a group."""
    return (
        request.sender.private and not live_tables(request) and bool(games_of(request.step, request.person))
    )


def past_games(request: Request) -> Iterator[Table]:
    """The sender's finished games, the newest first: this chat's, or in private all of them."""
    sender = request.sender
    tags = [tag("names", sender.person), *([] if sender.private else [tag("in", sender.place.chat_key)])]
    for table in request.step.store.newest(Table, *tags):
        if table.verdict and table.dealt and sender.person in table.people:
            yield table


def last_game(request: Request) -> list[Table]:
    """The sender's own, or else the one that has the place's board. It may be empty."""
    table = next(past_games(request), None) or table_at(request.step, request.sender.place)
    return [table] if table and table.dealt else []
