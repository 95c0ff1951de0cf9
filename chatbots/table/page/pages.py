"""One open page: which table it shows, and what it has been sent so far."""

from dataclasses import dataclass, field

from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.live import Viewer
from brloh.chatbots.contract.screens import Screen
from brloh.chatbots.contract.wire import Frame, Update
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page import access, render
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import chat_at, profile_of
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.model import Seat, Spot, Stage, Status, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.engine import Game

MOST_MOVES_SHOWN = 24  # A page that is further behind jumps to the present.


@dataclass
class Page:
    viewer: Viewer
    subjects: set[str] = field(default_factory=set)  # the keys and tags of the documents that it depends on
    _table: str = ""
    _shown: Game | None = None  # as far as the page has been told it
    _setting: tuple[object, ...] = ()  # If any of this changes, the page starts anew.
    _screen: Screen | None = None

    def update(self, step: Step) -> Update | None:
        """None if nothing has changed for this viewer. Even an empty update would tell of a secret draft."""
        table, person = access.table_of(step, self.viewer, self._table), access.person_of(step, self.viewer)
        seat, index = _listed_seat(table, step, self.viewer), table.seat_of(person)
        chat = chat_at(step, _spot_of(table, seat).place)
        display = Display(step, table, Audience.of_page(chat))
        self._table, self.subjects = table.key, {table.key, *([tag("names", person)] if person else [])}
        screen: Screen
        frames: list[Frame] | None = []
        if table.dealt is None:
            screen = render.lobby(display, seat)
        else:
            screen, frames = render.present(display, index), self._frames(display, index)
        if screen == self._screen and frames == []:
            return None
        self._screen = screen
        if frames is None:
            return Update(
                screen, chat.language, step.now, [], render.log(display, index), render.guide(display)
            )
        return Update(screen, chat.language, step.now, frames)

    def _frames(self, display: Display, index: int | None) -> list[Frame] | None:
        """The moves since the last update. None for a page that is new or far behind, and starts anew."""
        game = display.table.game
        setting = (display.table.key, display.table.undos, index, display.wording)
        behind = game.moves_played - self._shown.moves_played if self._shown else 0
        if self._shown is None or setting != self._setting or behind > MOST_MOVES_SHOWN:
            self._shown, self._setting = game.copy(), setting
            return None
        frames: list[Frame] = []
        for seat, move in game.record()["moves"][-behind:] if behind else ():
            self._shown.play(seat, move)
            frames += render.frames(display, index, self._shown)
        return frames


def arrive(step: Step, viewer: Viewer) -> None:
    """A player who opens the page is no longer asked in the chat. One who is being asked moves first."""
    table = access.table_of(step, viewer)
    index = table.seat_of(access.person_of(step, viewer))
    if index is None or viewer.returning or table.stage is Stage.OVER:
        return
    if not (table.is_prompted and index in table.game.to_act):
        turns.change_over(table, index, on_page=True)


def sender(step: Step, viewer: Viewer, shown: str) -> Sender | None:
    """The viewer as they would write in the chat where they sat down. None for a spectator."""
    table = step.store.get(Table, shown)
    seat = _listed_seat(table, step, viewer) if table else None
    if table is None or seat is None or seat.person is None:
        return None
    spot = _spot_of(table, seat)
    profile, style = profile_of(step, seat.person), chat_at(step, spot.place).style
    return Sender(seat.person, profile.name, spot.place, style, private=spot.owner == seat.person)


def _listed_seat(table: Table, step: Step, viewer: Viewer) -> Seat | None:
    person = access.person_of(step, viewer)
    seats = (seat for seat in table.seats + table.queue if seat.status is not Status.REMOVED)
    return next((seat for seat in seats if person and seat.person == person), None)


def _spot_of(table: Table, seat: Seat | None) -> Spot:
    return (table.spot_at(seat.place) if seat else None) or table.spots[0]
