"""What the table needs to know about a game, beyond the engine: how to put it into words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from brloh.chatbots.contract.layout import Layout
from brloh.chatbots.table.core.lesson import Lesson
from brloh.chatbots.text.catalogue import Catalogue
from brloh.engine import Event, IllegalMove, Move, View


@dataclass(frozen=True, slots=True)
class Wording:
    """A language, and what the seats are called."""

    say: Catalogue
    names: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Option:
    move: str  # in the engine's notation
    label: str  # plain, for a button
    caption: str  # plain, for a numbered menu: what the move does


Menu = list[list[Option]]
Remarks = Sequence[tuple[Event, str]]
V = TypeVar("V", bound=View, contravariant=True)  # a game's own kind of view


class Presenter(Protocol[V]):
    """Gets only views and events, so it cannot tell an audience more than they may know."""

    @property
    def lessons(self) -> Sequence[Lesson]:
        """For `learn`, in order. The message `NAME-lessons-end` sums them up."""

    @property
    def cover(self) -> Sequence[str]:
        """The art that stands for the game on the page."""

    def title(self, say: Catalogue) -> str:
        """The game's emoji and name."""

    def pitch(self, say: Catalogue) -> str:
        """One sentence, for someone who is picking a game."""

    def rules(self, say: Catalogue, topic: str = "") -> str | None:
        """A one-screen summary, or one card by a name that people type. None if it is not of this game."""

    def board(self, view: V, wording: Wording) -> str:
        """The whole table as the view's audience knows it, but not whose turn it is."""

    def caption(self, view: V, wording: Wording) -> str:
        """Only those lines of the board that its picture does not show."""

    def hand(self, view: V, wording: Wording) -> str:
        """What only this seat knows or could have remembered, in under 700 characters."""

    def peek(self, view: V, wording: Wording) -> str:
        """The same as plain text, as short as can be: an alert holds 200 characters."""

    def news(self, events: Sequence[Event], wording: Wording, seat: int | None) -> list[str]:
        """The events in plain words, for a seat or for spectators."""

    def secrets(self, events: Sequence[Event], wording: Wording, seat: int) -> list[str]:
        """Only what this seat learned from the events and spectators did not."""

    def is_pressing(self, events: Sequence[Event], seat: int) -> bool:
        """Whether the seat should get its `hand` now, not only with its next secret menu."""

    def tips(self, view: V, events: Sequence[Event], seat: int) -> list[str]:
        """Catalogue keys of the tips about the choice that a seat has now, or made in these events.

        The view and the events are a spectator's, since a group may read the tip.
        """

    def question(self, view: V, wording: Wording, who: str) -> str:
        """What the awaited seats, together called `who`, are to do."""

    def has_secret_menu(self, view: V) -> bool:
        """Whether the awaited seat's legal moves would show its hand. Decided from a spectator's view."""

    def menu(self, view: V, wording: Wording) -> Menu:
        """The legal moves of the view's seat."""

    def open_menu(self, view: V, wording: Wording) -> Menu:
        """From a spectator's view: every move that the awaited seats might have, whatever their hands.

        That includes the later steps of a move that can be backed out of.
        """

    def can_back_out(self, view: V) -> bool:
        """Whether the seat is part way through a move, and has so far learned and shown nothing."""

    def warning(self, move: str, wording: Wording) -> Option | None:
        """For a move that asks twice: the option that confirms it, with the question as its caption."""

    def parse(self, text: str, view: V, wording: Wording) -> str | None:
        """The notation of a move as people type it, legal or not. None for ordinary chat.

        Raises `Unclear` for what is plainly meant as a move, but is incomplete or names nothing.
        """

    def describe(self, move: str, view: V, wording: Wording) -> str:
        """A legal move of the view's seat in a few plain words."""

    def reason(self, kind: str, facts: Mapping[str, Any], wording: Wording) -> str:
        """One of the AI's reasons for or against a move, as a clause."""

    def progress(self, view: V) -> int:
        """The number of the turn or the round."""

    def moment(self, view: V, say: Catalogue) -> str:
        """The turn or the round, as a heading."""

    def refusal(self, error: IllegalMove, view: V, wording: Wording) -> str:
        """One sentence with the cause and what would work."""

    def scores(self, view: V) -> list[int]:
        """How far each seat has come towards winning, by a spectator's view."""

    def layouts(self, view: V, events: Sequence[Event], wording: Wording) -> list[Layout]:
        """What the page shows of a move's events, one after another. The last is the view itself."""

    def taps(self, move: Move, view: V) -> list[str]:
        """The ids of the pieces that are tapped on the page, in order, for a legal move."""

    def glossary(self, say: Catalogue) -> dict[str, str]:
        """The rules of each card or topic, by the key that a `Piece` names."""

    def scene(self, view: V, events: Sequence[Event], wording: Wording) -> dict[str, Any]:
        """JSON for a picture of the view, with the last move among the events marked."""


def news_with_remarks(
    presenter: Presenter[Any], events: Sequence[Event], wording: Wording, seat: int | None, remarks: Remarks
) -> list[str]:
    """The news, with each remark right after its event's."""
    lines = presenter.news(events, wording, seat)
    ends = [(events.index(event) + 1, remark) for event, remark in remarks if event in events]
    for end, remark in sorted(ends, reverse=True):
        lines.insert(len(presenter.news(events[:end], wording, seat)), remark)
    return lines


class Unclear(ValueError):
    """The message says how to type the move. It never depends on a hand."""
