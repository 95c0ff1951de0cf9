"""Ratings and scores, kept for each chat and game."""

from itertools import compress
from statistics import fmean

from openskill.models import PlackettLuce
from pydantic import BaseModel

from brloh.chatbots.table.model import Chat, Document, Seat, Table, tag
from brloh.chatbots.table.step import Step

_MODEL = PlackettLuce()
AI_PREFIX = "ai "


class Score(BaseModel):
    played: int = 0
    won: int = 0


class Standing(Score):
    name: str = ""  # empty for an AI level
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rated: int = 0
    abandoned: int = 0

    @property
    def rating(self) -> int:
        """The skill that a player almost surely has, on a scale where everyone starts at 1000."""
        return round(1000 + 40 * (self.mu - 3 * self.sigma))


class Partnership(Score):
    members: tuple[str, ...]


class Leaderboard(Document):
    kind = "ladder"
    standings: dict[str, Standing] = {}  # by a person's key, or AI_PREFIX and a level
    partnerships: list[Partnership] = []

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


def record_result(step: Step, table: Table) -> None:
    """A person who is away gets their seat's loss, but not a win that the AI earned."""
    game = table.game
    for leaderboard in _leaderboards(step, table):
        standings = [_standing(leaderboard, table, seat) for seat in table.seats]
        present = [not table.is_cut_off(index) for index in range(len(table.seats))]
        counted = [present[i] and not (seat.away and i in game.winners) for i, seat in enumerate(table.seats)]
        for standing in _distinct(list(compress(standings, present))):
            standing.played += 1
            standing.won += any(counted[index] and standings[index] is standing for index in game.winners)
        if table.setup.teams:
            _count_partnerships(leaderboard, table)
        if not table.hinted:
            _rate(table, standings, counted)


def record_abandoned(step: Step, table: Table, seats: list[Seat]) -> None:
    for leaderboard in _leaderboards(step, table):
        for seat in seats:
            if seat.person:
                _standing(leaderboard, table, seat).abandoned += 1


def _rate(table: Table, standings: list[Standing], counted: list[bool]) -> None:
    game = table.game
    teams = [
        [_MODEL.rating(standings[index].mu, standings[index].sigma) for index in side] for side in game.sides
    ]
    rated = _MODEL.rate(teams, ranks=[float(side != game.winners) for side in game.sides])
    results = {
        i: new
        for side, team in zip(game.sides, rated, strict=True)
        for i, new in zip(side, team, strict=True)
    }
    # An AI level may fill several seats, and moves by the mean of their results.
    for standing in _distinct(standings):
        if mine := [new for index, new in results.items() if standings[index] is standing and counted[index]]:
            standing.mu, standing.sigma = fmean(new.mu for new in mine), fmean(new.sigma for new in mine)
            standing.rated += 1


def _distinct(standings: list[Standing]) -> list[Standing]:
    return list({id(standing): standing for standing in standings}.values())


def _count_partnerships(leaderboard: Leaderboard, table: Table) -> None:
    for side in table.game.sides:
        seats = [table.seats[index] for index in side]
        if any(seat.person for seat in seats):
            members = tuple(sorted(_player(table, seat) for seat in seats))
            pair = next((pair for pair in leaderboard.partnerships if pair.members == members), None)
            if pair is None:
                leaderboard.partnerships.append(pair := Partnership(members=members))
            pair.played += 1
            pair.won += side == table.game.winners and not any(seat.away for seat in seats)


def _leaderboards(step: Step, table: Table) -> list[Leaderboard]:
    leaderboards = []
    for key in dict.fromkeys(leaderboard_key(spot.place.chat_key, table.setup.game) for spot in table.spots):
        leaderboards.append(step.store.get(Leaderboard, key) or Leaderboard(key=key))
        step.store.add(leaderboards[-1])
    return leaderboards


def _standing(leaderboard: Leaderboard, table: Table, seat: Seat) -> Standing:
    standing = leaderboard.standings.setdefault(_player(table, seat), Standing())
    standing.name = seat.name if seat.person else ""
    return standing


def _player(table: Table, seat: Seat) -> str:
    return seat.person.key if seat.person else AI_PREFIX + table.setup.level
