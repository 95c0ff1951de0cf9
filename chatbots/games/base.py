"""The `Presenter` that every game fills in. A game's catalogue keys begin with its name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from brloh.chatbots.contract.layout import Layout
from brloh.chatbots.games.typed import Vocabulary, words_of
from brloh.chatbots.table.core.lesson import Lesson
from brloh.chatbots.table.core.presenter import Menu, Option, Wording
from brloh.chatbots.text.catalogue import Catalogue
from brloh.chatbots.text.markup import bold, plain
from brloh.engine import Event, IllegalMove, Move, View

HOUSE_RULE = "🏠"
SCENE_FORMAT = 1
V = TypeVar("V", bound=View)


@dataclass(frozen=True, kw_only=True)
class GamePresenter(Generic[V]):
    """`Presenter` explains most of these. `V` is the game's own kind of view."""

    name: str
    topics: Mapping[str, str]  # for `rules CARD`: the icon of each message that has `.typed` and `.rules`
    board: Callable[[V, Wording], str]
    hand: Callable[[V, Wording], str]
    peek: Callable[[V, Wording], str]
    task: Callable[[V, Wording], str]  # what the awaited seats are to do
    open_cards: Callable[[Sequence[V], Wording], str]  # all hands, from each seat's view; only for a replay
    news: Callable[[Sequence[Event], Wording, int | None], list[str]]
    menu: Callable[[V, Wording], Menu]
    open_menu: Callable[[V, Wording], Menu]
    parse: Callable[[str, V, Wording], str | None]
    scene_data: Callable[[V, Sequence[Event]], dict[str, Any]]  # may use only the events' public details
    layouts: Callable[[V, Sequence[Event], Wording], list[Layout]]
    taps: Callable[[Move, V], list[str]]
    scores: Callable[[V], list[int]]
    progress: Callable[[V], int]  # the turn or the round, from 1
    card_words: Callable[[Mapping[str, Any], Catalogue], dict[str, str]]  # for the cards in a reason's facts
    lessons: Sequence[Lesson]
    cover: Sequence[str]
    tips: Callable[[V, Sequence[Event], int], list[str]] = lambda view, events, seat: []
    is_pressing: Callable[[Sequence[Event], int], bool] = lambda events, seat: False
    caption: Callable[[V, Wording], str] = lambda view, wording: ""
    can_back_out: Callable[[V], bool] = lambda view: False
    warning: Callable[[str, Wording], Option | None] = lambda move, wording: None
    refusal_values: Callable[[IllegalMove, Wording], dict[str, str]] = lambda error, wording: {}

    def title(self, say: Catalogue) -> str:
        return say(f"{self.name}-title")

    def pitch(self, say: Catalogue) -> str:
        return say(f"{self.name}-pitch")

    def rules(self, say: Catalogue, topic: str = "") -> str | None:
        if not topic.strip():
            return f"{bold(self.title(say))}\n{say(f'{self.name}-rules')}"
        key = Vocabulary(say, ((f"{key}.typed", key) for key in self.topics)).get(words_of(topic))
        return key and self._topic(say, key)

    def glossary(self, say: Catalogue) -> dict[str, str]:
        return {key: self._topic(say, key) for key in self.topics}

    def _topic(self, say: Catalogue, key: str) -> str:
        text = f"{self.topics[key]} {bold(say(key))}\n{say(f'{key}.rules')}"
        return f"{text}\n\n{say(f'{self.name}-rules-house')}" if HOUSE_RULE in text else text

    def question(self, view: V, wording: Wording, who: str) -> str:
        if view.over:
            return ""
        key = "games-turn.you" if view.seat in view.to_act else "games-turn"
        return wording.say(key, who=who, count=len(view.to_act), task=self.task(view, wording))

    def has_secret_menu(self, view: V) -> bool:
        return view.public_moves is None

    def secrets(self, events: Sequence[Event], wording: Wording, seat: int) -> list[str]:
        private = [event for event in events if event.seen_by(seat) != event.seen_by(None)]
        return self.news(private, wording, seat)

    def describe(self, move: str, view: V, wording: Wording) -> str:
        return {option.move: option.caption for row in self.menu(view, wording) for option in row}[str(move)]

    def reason(self, kind: str, facts: Mapping[str, Any], wording: Wording) -> str:
        name = {"seat": wording.names[facts["seat"]]} if "seat" in facts else {}
        return wording.say(
            f"{self.name}-reason-{kind}", **{**facts, **name, **self.card_words(facts, wording.say)}
        )

    def moment(self, view: V, say: Catalogue) -> str:
        return say(f"{self.name}-moment", number=self.progress(view))

    def refusal(self, error: IllegalMove, view: V, wording: Wording) -> str:
        who = wording.say.listed([wording.names[seat] for seat in view.to_act])
        values = {"who": who, "phase": view.phase, **self.refusal_values(error, wording)}
        return wording.say(f"{self.name}-refusal-{error.reason}", **values)

    def scene(self, view: V, events: Sequence[Event], wording: Wording) -> dict[str, Any]:
        return {
            "format": SCENE_FORMAT,
            "names": [plain(name) for name in wording.names],
            "seat": view.seat,
            "to_act": list(view.to_act),
            "winners": list(view.winners),
            **self.scene_data(view, events),
        }
