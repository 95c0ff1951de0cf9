"""What a table's host chooses before the deal."""

from pydantic import BaseModel

from brloh.ai.ladder import SEARCH_LEVEL
from brloh.chatbots.table.core.documents import DAY
from brloh.engine import GAMES

AUTO = "auto"  # as a level: the one that suits the people, picked at each deal
SAME = "same"  # as a partner's level: that of the rivals
SERIES_LENGTHS = (1, 3, 5)
OFFERED_CLOCKS = (60, 120, 600, DAY, 0)


class Setup(BaseModel, frozen=True):
    game: str = ""  # empty until one is picked
    players: int = 0  # 0 is the fewest that seat everyone
    teams: bool = False
    level: str = AUTO
    best_of: int = 1
    clock: int | None = None  # seconds for a decision; 0 is off, and None follows the chat
    rated: bool = True
    hints: bool = False  # among rivals too, which only an unrated table allows
    partner: str = SEARCH_LEVEL  # the level of an AI that is paired with a person

    @property
    def form(self) -> str:
        """Skill in pairs is kept apart, since a partner does half the work."""
        return f"{self.game} pairs" if self.teams else self.game

    @property
    def wins_needed(self) -> int:
        return self.best_of // 2 + 1

    @property
    def seat_counts(self) -> list[int]:
        if not self.game:
            return sorted({count for info in GAMES.values() for count in info.players})
        return list(GAMES[self.game].team_sizes if self.teams else GAMES[self.game].players)
