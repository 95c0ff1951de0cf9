"""Ratings and scores, kept for each chat and game."""

from statistics import fmean

from openskill.models import PlackettLuce
from pydantic import BaseModel

from brloh.chatbots.table.model import Document, Seat, Table, tag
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


class Ladder(Document):
    kind = "ladder"
    standings: dict[str, Standing] = {}  # by a person's key, or AI_PREFIX and a level
    partnerships: list[Partnership] = []

    def tags(self) -> set[str]:
        return {tag("names", player) for player in self.standings if not player.startswith(AI_PREFIX)}

    def erase(self, player: str) -> None:
        self.standings.pop(player, None)
        self.partnerships = [pair for pair in self.partnerships if player not in pair.members]


def ladder_key(chat_key: str, game: str) -> str:
    return f"{chat_key} {game}"


def has_newcomer(step: Step, table: Table) -> bool:
    for seat in table.seats:
        if seat.person and seat.place:
            ladder = step.ledger.get(Ladder, ladder_key(seat.place.chat_key, table.setup.game))
            if ladder is None or not ladder.standings.get(seat.person.key, Standing()).played:
                return True
    return False


def record_result(step: Step, table: Table) -> None:
    """A person who walked away takes the seat's loss, but not a win that the AI earned."""
    game = table.game
    for ladder in _ladders(step, table):
        standings = [_standing(ladder, table, seat) for seat in table.seats]
        counted = [not (seat.away and index in game.winners) for index, seat in enumerate(table.seats)]
        for standing in _distinct(standings):
            standing.played += 1
            standing.won += any(counted[index] and standings[index] is standing for index in game.winners)
        if table.setup.teams:
            _count_partnerships(ladder, table)
        if not table.hinted:
            _rate(table, standings, counted)


def record_abandoned(step: Step, table: Table, culprits: list[Seat]) -> None:
    for ladder in _ladders(step, table):
        for seat in culprits:
            if seat.person:
                _standing(ladder, table, seat).abandoned += 1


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


def _count_partnerships(ladder: Ladder, table: Table) -> None:
    for side in table.game.sides:
        seats = [table.seats[index] for index in side]
        if any(seat.person for seat in seats):
            members = tuple(sorted(_player(table, seat) for seat in seats))
            pair = next((pair for pair in ladder.partnerships if pair.members == members), None)
            if pair is None:
                ladder.partnerships.append(pair := Partnership(members=members))
            pair.played += 1
            pair.won += side == table.game.winners and not any(seat.away for seat in seats)


def _ladders(step: Step, table: Table) -> list[Ladder]:
    ladders = []
    for key in dict.fromkeys(ladder_key(spot.place.chat_key, table.setup.game) for spot in table.spots):
        ladders.append(step.ledger.get(Ladder, key) or Ladder(key=key))
        step.ledger.add(ladders[-1])
    return ladders


def _standing(ladder: Ladder, table: Table, seat: Seat) -> Standing:
    standing = ladder.standings.setdefault(_player(table, seat), Standing())
    standing.name = seat.name if seat.person else ""
    return standing


def _player(table: Table, seat: Seat) -> str:
    return seat.person.key if seat.person else AI_PREFIX + table.setup.level
