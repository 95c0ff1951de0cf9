"""Finds, once, what a command is about: a table, a lesson, a tournament, or else the chat."""

from collections.abc import Callable, Sequence
from itertools import islice

from brloh.chatbots.contract.outputs import Choice
from brloh.chatbots.table.club import render
from brloh.chatbots.table.club.commands import TournamentCommand
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.club.night import GameNight
from brloh.chatbots.table.coach.course import Course, shown_course
from brloh.chatbots.table.core.commands import Command, Refusal, fits
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import TableCommand
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.text.markup import plain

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
        plans = [request.step.store.get(kind, key) for kind in (Tournament, GameNight) if key and takes(kind)]
        if plans and not any(plans):
            raise Refusal("stale")
        return [*candidates, *filter(None, plans)] or [request.chat]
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
        _only(tables, [display.button(command, display.label) for display in displays], "which-table")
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
    if any(night.evening for night in request.step.store.find(GameNight, tag("run by", request.chat.key))):
        return Refusal("no-table-night")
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
    """One that the chat runs, or else its newest. In private, one that the sender plays in."""
    store, sender = request.step.store, request.sender
    if key:
        current = store.get(Tournament, key)
        is_own = current and (
            current.place.chat_key == request.chat.key or sender.person in [s.person for s in current.members]
        )
        candidates = [current] if current and is_own else []
    elif sender.private:
        candidates = store.find(Tournament, tag("seats", sender.person))
    else:
        candidates = store.find(Tournament, tag("run by", request.chat.key))
        candidates = candidates or list(islice(store.newest(Tournament, tag("in", request.chat.key)), 1))
    if not candidates:
        if or_chat and not key:
            return request.chat
        raise Refusal("stale" if key else "tournament-groups-only" if sender.private else "tournament-none")
    ranks = [(command.refusal(request, each), command.rank(request, each), each) for each in candidates]
    if not (possible := [(rank, each) for refusal, rank, each in ranks if refusal is None]):
        raise next(filter(None, (refusal for refusal, _, _ in ranks)))
    best = [each for rank, each in possible if rank == min(rank for rank, _ in possible)]
    sheets = (render.sheet(request.step, each, request.audience) for each in best)
    return _only(best, [sheet.button(command, plain(sheet.title)) for sheet in sheets], "which-tournament")


def _only(documents: Sequence[Document], choices: list[Choice], question: str) -> Document:
    if len(documents) > 1:
        raise Refusal(question, tuple((choice,) for choice in choices) if all(map(fits, choices)) else ())
    return documents[0]
