"""What the presenters of all games do alike. A game's catalogue keys begin with its name."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from brloh.chatbots import pictures
from brloh.chatbots.games.typed import Vocabulary, words_of
from brloh.chatbots.table.presenter import Menu, Option, Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import bold
from brloh.engine import Event, IllegalMove, View

HOUSE_RULE = "🏠"


class GamePresenter(ABC):
    name: ClassVar[str]
    topics: ClassVar[Mapping[str, str]]  # the icon of each message that has `.typed` and `.rules`

    @abstractmethod
    def menu(self, view: Any, wording: Wording) -> Menu: ...

    @abstractmethod
    def task(self, view: Any, wording: Wording) -> str:
        """What the awaited seats are to do."""

    @abstractmethod
    def open_cards(self, views: Sequence[Any], wording: Wording) -> str:
        """All that the seats know between them, from a view for each. For a replay, never for a table."""

    def title(self, say: Catalogue) -> str:
        return say(f"{self.name}-title")

    def pitch(self, say: Catalogue) -> str:
        return say(f"{self.name}-pitch")

    def rules(self, say: Catalogue, topic: str = "") -> str | None:
        if not topic.strip():
            return f"{bold(self.title(say))}\n{say(f'{self.name}-rules')}"
        key = Vocabulary(say, ((f"{key}.typed", key) for key in self.topics)).get(words_of(topic))
        if key is None:
            return None
        text = f"{self.topics[key]} {bold(say(key))}\n{say(f'{key}.rules')}"
        return f"{text}\n\n{say(f'{self.name}-rules-house')}" if HOUSE_RULE in text else text

    def question(self, view: View, wording: Wording, who: str) -> str:
        if view.over:
            return ""
        key = "games-turn.you" if view.seat in view.to_act else "games-turn"
        return wording.say(key, who=who, count=len(view.to_act), task=self.task(view, wording))

    def has_secret_menu(self, view: View) -> bool:
        return view.public_moves is None

    def can_back_out(self, view: View) -> bool:
        return False

    def warning(self, move: str, wording: Wording) -> Option | None:
        return None

    def describe(self, move: str, view: Any, wording: Wording) -> str:
        return {option.move: option.caption for row in self.menu(view, wording) for option in row}[str(move)]

    def refusal(self, error: IllegalMove, view: View, wording: Wording) -> str:
        who = wording.say.listed([wording.names[seat] for seat in view.to_act])
        values = {"who": who, "phase": view.phase, **self.named_in(error, wording)}
        return wording.say(f"{self.name}-refusal-{error.reason}", **values)

    def named_in(self, error: IllegalMove, wording: Wording) -> dict[str, str]:
        """The refusal's details, in words."""
        return {}

    def scene(self, view: View, events: Sequence[Event], wording: Wording) -> dict[str, Any]:
        return pictures.scene(view, events, wording.names)
