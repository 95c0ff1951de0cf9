"""Finds, once, what a command is about: a table, a lesson, a tournament, or else the chat."""

from collections.abc import Callable

from brloh.chatbots.table.club.commands import TournamentCommand
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.coach.course import Course, shown_course
from brloh.chatbots.table.core.commands import Command, Refusal, fits
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import TableCommand
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import finding

# By the stage of the chat's tournament, for which a table's command was probably meant.
_NO_TABLE = {Stage.LOBBY: "no-table-sign-up", Stage.PLAYING: "no-table-tournament", Stage.OVER: "no-table"}


def find(
    request: Request, command: Command, key: str, takes: Callable[[type[Document]], bool]
) -> list[Document]:
    """Where to carry it out. Raises `Refusal` if it is possible nowhere.

    `key` is the one that its button named, and `takes` says whether it has a handler for a kind of target.
    """
    if isinstance(command, TournamentCommand):
        return [_tournament(request, command, key, or_chat=takes(Chat))]
    course = request.step.store.get(Course, key) if key else None if request.chosen else shown_course(request)
    if course and takes(Course):
        return [course]
    candidates = [_table_of_button(request, key)] if key and takes(Table) else []
    if not isinstance(command, TableCommand):
        return [*candidates] or [request.chat]
    if not (candidates := candidates or command.candidates(request)):
        if takes(Chat):
            return [request.chat]
        raise command.no_table()
    refusals = [command.refusal(request, table) for table in candidates]
    tables = [table for table, refusal in zip(candidates, refusals, strict=True) if refusal is None]
    if not tables:
        raise next(filter(None, refusals))
    if len(tables) > 1 and command.several == "ask":
        displays = (Display.answering(request, table) for table in tables)
        choices = [display.button(command, display.label) for display in displays]
        raise Refusal(
            "which-table", tuple((choice,) for choice in choices) if all(map(fits, choices)) else ()
        )
    if (
        takes(Tournament)
        and tables[0].verdict
        and (current := request.step.store.get(Tournament, tables[0].tournament))
    ):
        return [current]
    return [*tables] if command.several == "each" else [tables[0]]


def move_targets(request: Request, answered: str) -> list[Course | Table]:
    """What typed words may be a move of, the likeliest first. `answered` is the key of what they reply to."""
    person, course = request.person, shown_course(request, answered)
    # In a group with buttons a typed move could not be refused in private.
    games = [] if request.needs_tap else finding.games_of(request.step, person)
    games = [table for table in games if finding.reaches(request, table)]
    games.sort(key=lambda table: (table.key != answered, table.seat_of(person) not in table.game.to_act))
    return [course, *games] if course else [*games]


def explained(request: Request, refusal: Refusal) -> Refusal:
    if refusal.key != "no-table":
        return refusal
    newest = next(request.step.store.newest(Tournament, tag("in", request.chat.key)), None)
    return Refusal(_NO_TABLE[newest.stage if newest else Stage.OVER])


def _table_of_button(request: Request, key: str) -> Table:
    table = request.step.store.get(Table, key)
    if table is None or not (
        request.person in table.people
        or finding.reaches(request, table)
        or table.spot_at(request.sender.place)
    ):
        raise Refusal("stale")
    return table


def _tournament(request: Request, command: TournamentCommand, key: str, *, or_chat: bool) -> Document:
    """The chat's newest. In private, one that the sender plays in."""
    sender = request.sender
    own = tag("seats", sender.person) if sender.private else tag("in", sender.place.chat_key)
    current = next(request.step.store.newest(Tournament, own), None)
    if key and (current is None or current.key != key):
        raise Refusal("stale")
    if current is None and or_chat:
        return request.chat
    if current is None:
        raise Refusal("tournament-groups-only" if sender.private else "tournament-none")
    if refusal := command.refusal(request, current):
        raise refusal
    return current
