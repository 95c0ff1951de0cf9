"""What the presenters of all games do alike. A game's catalogue keys begin with its name."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from brloh.chatbots import pictures
from brloh.chatbots.games.typed import Vocabulary, words_of
from brloh.chatbots.table.presenter import Menu, Option, Voice
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import bold
from brloh.engine import Event, IllegalMove, View

HOUSE_RULE = "🏠"


class GamePresenter(ABC):
    name: ClassVar[str]
    topics: ClassVar[Mapping[str, str]]  # the icon of each message that has `.typed` and `.rules`

    @abstractmethod
    def menu(self, view: Any, voice: Voice) -> Menu: ...

    @abstractmethod
    def task(self, view: Any, voice: Voice) -> str:
        """What the awaited seats are to do."""

    @abstractmethod
    def open_cards(self, views: Sequence[Any], voice: Voice) -> str:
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

    def question(self, view: View, voice: Voice, who: str) -> str:
        if view.over:
            return ""
        key = "games-turn.you" if view.seat in view.to_act else "games-turn"
        return voice.say(key, who=who, count=len(view.to_act), task=self.task(view, voice))

    def has_secret_menu(self, view: View) -> bool:
        return view.public_moves is None

    def can_back_out(self, view: View) -> bool:
        return False

    def warning(self, move: str, voice: Voice) -> Option | None:
        return None

    def describe(self, move: str, view: Any, voice: Voice) -> str:
        return {option.move: option.caption for row in self.menu(view, voice) for option in row}[str(move)]

    def refusal(self, error: IllegalMove, view: View, voice: Voice) -> str:
        who = voice.say.listed([voice.names[seat] for seat in view.to_act])
        values = {"who": who, "phase": view.phase, **self.named_in(error, voice)}
        return voice.say(f"{self.name}-refusal-{error.reason}", **values)

    def named_in(self, error: IllegalMove, voice: Voice) -> dict[str, str]:
        """The refusal's details, in words."""
        return {}

    def scene(self, view: View, events: Sequence[Event], voice: Voice) -> dict[str, Any]:
        return pictures.scene(view, events, voice.names)
