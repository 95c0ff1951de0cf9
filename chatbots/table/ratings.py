"""Ratings and scores, kept for each chat and game."""

from collections.abc import Iterable
from statistics import fmean
from typing import Self

from openskill.models import PlackettLuce
from pydantic import BaseModel, model_validator

from brloh.ai.ladder import ALIASES
from brloh.chatbots.table.levels import level_at
from brloh.chatbots.table.model import Chat, Document, Outcome, Seat, Table, tag
from brloh.chatbots.table.outcomes import is_rated
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.names import unnumbered

_MODEL = PlackettLuce()
AI_PREFIX = "ai "
PROVISIONAL_GAMES = 10
_RENAMED = {AI_PREFIX + name: AI_PREFIX + level for name, level in ALIASES.items()}


class Score(BaseModel):
    played: int = 0
    won: int = 0

    def count(self, *, won: bool) -> None:
        self.played += 1
        self.won += won


class Standing(Score):
    name: str = ""  # empty for an AI level
    handle: str = ""
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rated: int = 0
    abandoned: int = 0
    matches: Score = Score()

    @property
    def rating(self) -> int:
        """The estimated skill, from a start of 1000. The uncertainty is left out: any game lessens it."""
        return round(1000 + 40 * (self.mu - _MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.rated < PROVISIONAL_GAMES


class Partnership(Score):
    members: tuple[str, ...]


class Leaderboard(Document):
    kind = "ladder"  # as it is stored; it has nothing to do with the ladder of AI levels
    standings: dict[str, Standing] = {}  # by a person's key, or AI_PREFIX and a level
    partnerships: list[Partnership] = []

    @model_validator(mode="after")
    def _number_the_levels(self) -> Self:
        """Format 1 knew three of them, by name."""
        self.standings = {_RENAMED.get(player, player): each for player, each in self.standings.items()}
        for pair in self.partnerships:
            pair.members = tuple(sorted(_RENAMED.get(player, player) for player in pair.members))
        return self

    def tags(self) -> set[str]:
        return {tag("names", player) for player in self.standings if not player.startswith(AI_PREFIX)}

    def erase(self, player: str) -> None:
        self.standings.pop(player, None)
        self.partnerships = [pair for pair in self.partnerships if player not in pair.members]


def leaderboard_key(chat_key: str, game: str) -> str:
    return f"{chat_key} {game}"


def chat_documents(step: Step, chat_key: str) -> list[Document]:
    """A chat's settings and its leaderboards. The key of each begins with the chat's."""
    boards = (step.store.get(Leaderboard, leaderboard_key(chat_key, game)) for game in step.config.presenters)
    return [document for document in (step.store.get(Chat, chat_key), *boards) if document]


def has_newcomer(step: Step, table: Table) -> bool:
    for seat in table.seats:
        if seat.person and seat.place:
            leaderboard = step.store.get(Leaderboard, leaderboard_key(seat.place.chat_key, table.setup.game))
            if leaderboard is None or not leaderboard.standings.get(seat.person.key, Standing()).played:
                return True
    return False


def record_result(step: Step, table: Table, outcomes: list[Outcome]) -> None:
    counted = [index for index, outcome in enumerate(outcomes) if outcome is not Outcome.VOID]
    if not counted:
        return
    for leaderboard in _leaderboards(step, table):
        standings = {index: _standing(leaderboard, table, index) for index in counted}
        for standing in _distinct(standings.values()):
            standing.count(won=any(outcomes[i] is Outcome.WON for i in counted if standings[i] is standing))
        if table.setup.teams:
            _count_partnerships(leaderboard, table, outcomes)
        if is_rated(table, outcomes):
            _rate(leaderboard, table, standings, outcomes)


def record_match(step: Step, table: Table, winners: tuple[int, ...]) -> None:
    for leaderboard in _leaderboards(step, table):
        for index, seat in enumerate(table.seats if table.dealt else table.lineup):
            if seat.person and not seat.kicked:
                _own_standing(leaderboard, seat).matches.count(won=index in winners)


def record_abandoned(step: Step, table: Table, indexes: list[int]) -> None:
    """These seats have lost, and the game counts for no other."""
    outcomes = [Outcome.LOST if index in indexes else Outcome.VOID for index in range(len(table.seats))]
    record_result(step, table, outcomes)
    for leaderboard in _leaderboards(step, table):
        for index in indexes:
            _standing(leaderboard, table, index).abandoned += 1


def _rate(
    leaderboard: Leaderboard, table: Table, standings: dict[int, Standing], outcomes: list[Outcome]
) -> None:
    before = [
        leaderboard.standings.get(_player(table, index), Standing()) for index in range(len(table.seats))
    ]

    def rating_after(index: int) -> tuple[float, float]:
        own = next(side for side in table.sides if index in side)
        if outcomes[index] is Outcome.LOST and table.winners in (own, ()):  # They gave up, so they come last.
            ranks = [float(side == own) for side in table.sides]
        else:
            ranks = [float(side != table.winners) for side in table.sides]
        teams = [[_MODEL.rating(before[i].mu, before[i].sigma) for i in side] for side in table.sides]
        new = _MODEL.rate(teams, ranks=ranks)[table.sides.index(own)][own.index(index)]
        # The losers are ranked as equals, which by itself could lift the weakest of them.
        limit = {Outcome.WON: max, Outcome.LOST: min}.get(outcomes[index])
        return (limit(new.mu, before[index].mu) if limit else new.mu), new.sigma

    after = {index: rating_after(index) for index in standings}
    # An AI level may fill several seats, and moves by the mean of their results.
    for standing in _distinct(standings.values()):
        mine = [after[index] for index in standings if standings[index] is standing]
        standing.mu, standing.sigma = fmean(mu for mu, _ in mine), fmean(sigma for _, sigma in mine)
        standing.rated += 1


def _distinct(standings: Iterable[Standing]) -> list[Standing]:
    return list({id(standing): standing for standing in standings}.values())


def _count_partnerships(leaderboard: Leaderboard, table: Table, outcomes: list[Outcome]) -> None:
    for side in table.sides:
        seats, results = [table.seats[index] for index in side], {outcomes[index] for index in side}
        if any(seat.person for seat in seats) and Outcome.VOID not in results:
            members = tuple(sorted(_player(table, index) for index in side))
            pair = next((pair for pair in leaderboard.partnerships if pair.members == members), None)
            if pair is None:
                leaderboard.partnerships.append(pair := Partnership(members=members))
            pair.count(won=results == {Outcome.WON})


def _leaderboards(step: Step, table: Table) -> list[Leaderboard]:
    leaderboards = []
    for key in dict.fromkeys(leaderboard_key(spot.place.chat_key, table.setup.game) for spot in table.spots):
        leaderboards.append(step.store.get(Leaderboard, key) or Leaderboard(key=key))
        step.store.add(leaderboards[-1])
    return leaderboards


def _standing(leaderboard: Leaderboard, table: Table, index: int) -> Standing:
    if table.seats[index].person:
        return _own_standing(leaderboard, table.seats[index])
    return leaderboard.standings.setdefault(_player(table, index), Standing())


def _own_standing(leaderboard: Leaderboard, seat: Seat) -> Standing:
    assert seat.person is not None
    standing = leaderboard.standings.setdefault(seat.person.key, Standing())
    standing.name, standing.handle = unnumbered(seat.name), seat.handle
    return standing


def _player(table: Table, index: int) -> str:
    person = table.seats[index].person
    return person.key if person else AI_PREFIX + level_at(table, index)
