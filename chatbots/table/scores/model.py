"""A chat's totals in one game. They are kept up to date at each verdict, so no list of games is ever read."""

from collections.abc import Iterable
from datetime import date

from openskill.models import PlackettLuce
from pydantic import BaseModel

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.core.step import Step

MODEL = PlackettLuce()
AI_PREFIX = "ai "
PROVISIONAL_GAMES = 10
DAYS_KEPT = 30


class Score(BaseModel):
    played: int = 0
    won: int = 0

    def count(self, *, won: bool) -> None:
        self.played += 1
        self.won += won


class Standing(Score):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    rated: int = 0
    abandoned: int = 0
    matches: Score = Score()
    beat: dict[str, int] = {}  # how often they have won a game that each other person lost

    @property
    def rating(self) -> int:
        """The estimated skill, from a start of 1000. The uncertainty is left out: any game lessens it."""
        return round(1000 + 40 * (self.mu - MODEL.mu))

    @property
    def is_provisional(self) -> bool:
        return self.rated < PROVISIONAL_GAMES


class Partnership(Score):
    members: tuple[str, ...]


class Leaderboard(Document):
    """A player is a person's key, or `AI_PREFIX` and a level."""

    kind = "leaderboard"
    standings: dict[str, Standing] = {}
    partnerships: list[Partnership] = []
    days: dict[int, dict[str, Score]] = {}  # people's games on each of the last days, by the date's ordinal

    @property
    def people(self) -> list[Person]:
        return [Person.from_key(player) for player in self.standings if not player.startswith(AI_PREFIX)]

    def tags(self) -> set[str]:
        return {tag("names", player) for player in self.standings if not player.startswith(AI_PREFIX)}

    def erase(self, player: str) -> None:
        self.partnerships = [pair for pair in self.partnerships if player not in pair.members]
        self.standings.pop(player, None)
        for scores in self.days.values():
            scores.pop(player, None)
        for standing in self.standings.values():
            standing.beat.pop(player, None)


def leaderboard_key(chat_key: str, game: str) -> str:
    return f"{chat_key} {game}"


def leaderboards_of(step: Step, chat_key: str) -> dict[str, Leaderboard]:
    """By game."""
    boards = {
        game: step.store.get(Leaderboard, leaderboard_key(chat_key, game)) for game in step.config.presenters
    }
    return {game: board for game, board in boards.items() if board}


def totals(boards: Iterable[Leaderboard], first: date, end: date) -> dict[str, Score]:
    """Each person's games from the day `first`, up to but not on the day `end`."""
    days, found = range(first.toordinal(), end.toordinal()), dict[str, Score]()
    for scores in (scores for board in boards for day, scores in board.days.items() if day in days):
        for player, score in scores.items():
            total = found.setdefault(player, Score())
            total.played, total.won = total.played + score.played, total.won + score.won
    return found


def ranked(scores: dict[str, int]) -> dict[str, int]:
    """Each player's place, the best first. Equal scores share one."""
    ordered = sorted(scores.values(), reverse=True)
    return {player: ordered.index(scores[player]) + 1 for player in sorted(scores, key=lambda p: -scores[p])}
