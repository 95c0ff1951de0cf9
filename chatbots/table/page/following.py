"""How far a page has followed its game: the moves that it has played, and the tips that it has had."""

from collections.abc import Callable
from dataclasses import dataclass, field

from brloh.chatbots.contract.wire import Frame
from brloh.chatbots.table.page.screens.story import Story
from brloh.engine import Game

MOST_MOVES_SHOWN = 24  # A page that is further behind jumps to the present.


@dataclass
class Following:
    game: Game | None = None  # as far as the page has been told it
    _telling: tuple[object, ...] = ()
    _tips: list[str] = field(default_factory=list)
    _tip: tuple[int, str] = (-1, "")  # the number of moves after which it was given, and its key

    def frames(self, story: Story | None) -> list[Frame] | None:
        """The moves since the last call. None for a page that is new to the game or far behind."""
        if story is None:
            self.game = None
            return []
        behind = story.game.moves_played - self.game.moves_played if self.game else 0
        if self.game is None or story.telling != self._telling or behind > MOST_MOVES_SHOWN:
            self.game, self._telling = story.game.copy(), story.telling
            return None
        frames: list[Frame] = []
        for seat, move in story.moves()[-behind:] if behind else ():
            self.game.play(seat, move)
            frames += story.frames(self.game)
        return frames

    def tip(self, story: Story, tips_since: Callable[[int], list[str]]) -> str:
        """One tip a position, and each only once."""
        played = story.game.moves_played
        if self._tip[0] != played:
            since = (
                min(self.game.moves_played, played)
                if self.game and story.telling == self._telling
                else played
            )
            self._tip = played, next((key for key in tips_since(since) if key not in self._tips), "")
            self._tips += filter(None, [self._tip[1]])
        return self._tip[1]
