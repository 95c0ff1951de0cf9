"""One open page: the screen that it shows, what it has been sent so far, and where its picks lead."""

from dataclasses import dataclass, field, replace
from functools import partial

from cachetools import LRUCache

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.inputs import Chosen
from brloh.chatbots.contract.layout import Rich
from brloh.chatbots.contract.live import PLATFORM, NoAccess, Viewer
from brloh.chatbots.contract.outputs import Message, Role
from brloh.chatbots.contract.screens import Screen
from brloh.chatbots.contract.wire import Frame, Note, Update
from brloh.chatbots.table.club.commands import Standings
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.course import Course, course_of
from brloh.chatbots.table.coach.puzzle.commands import ShowPuzzle
from brloh.chatbots.table.core.commands import Play, read_data
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.core.step import Job, Remark, Step
from brloh.chatbots.table.page import notes
from brloh.chatbots.table.page.access import Visitor, home_place
from brloh.chatbots.table.page.commands import OpenLobby, Speak
from brloh.chatbots.table.page.following import Following
from brloh.chatbots.table.page.routes import HOME, Route
from brloh.chatbots.table.page.screens import game, home, lesson, lobby, replay, tournament
from brloh.chatbots.table.page.screens.story import Story, guide
from brloh.chatbots.table.people.commands import Forget
from brloh.chatbots.table.people.model import chat_at
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.commands import JoinByCode, New, Review
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.text.catalogue import catalogue
from brloh.chatbots.text.markup import rich
from brloh.engine.info import BaseDeck

PLACES_REMEMBERED = 200
_AT_HOME = New | OpenLobby | JoinByCode | Learn | ShowPuzzle | Speak | Forget  # from any screen


@dataclass(frozen=True)
class _Drawn:
    screen: Screen
    language: str
    game: str = ""  # whose rules and art it needs
    story: Story | None = None
    subjects: frozenset[str] = frozenset()


@dataclass
class Page:
    """Each method that takes a step only reads it, unless it says otherwise."""

    viewer: Viewer
    place: Place
    library: replay.Library
    decks: set[BaseDeck]  # It adds that of each game that it shows, so that its cards may be drawn.
    route: Route | None = None  # None until the first update
    subjects: set[str] = field(default_factory=set)  # the keys and tags of the documents that it depends on
    wanted: Job | None = None  # a search that the screen waits for
    following: Following = field(default_factory=Following)
    _sent: tuple[object, ...] = ()
    _guide: tuple[str, str] = ("", "")
    _told: int = 0  # how many notes
    _seats: set[str] = field(default_factory=set)  # the tables at which they sat before their last pick
    _last_place: Place | None = None  # of their last pick, which the choices in its reply are about too
    # Where each button acts whose data does not say.
    _places: LRUCache[str, Place] = field(default_factory=lambda: LRUCache(PLACES_REMEMBERED))

    def visitor(self, step: Step) -> Visitor:
        visitor = Visitor(step, self.viewer, self.place)
        visitor.check()
        return visitor

    # Showing

    def update(self, step: Step, news: list[notes.News]) -> Update | None:
        """None if nothing has changed for this viewer. Even an empty update would tell of a secret draft."""
        visitor, self.wanted = self.visitor(step), None
        route, drawn = self._first_open(visitor, self.route or Route.read(self.viewer.at))
        self.route, person = route, visitor.person
        self.subjects = {route.key, *drawn.subjects} - {""}
        if person:
            own = (each.key for each in (*visitor.own_tables, *visitor.own_tournaments))
            self.subjects |= {tag("names", person), person.key, visitor.home_chat.key, *own}
        frames: list[Frame] | None = self.following.frames(drawn.story)
        asks = list(notes.asks(visitor, route))
        remarks, told = self._tell(visitor, route, news, asks)
        if (shown := (route, drawn.screen, asks)) == self._sent and frames == [] and not (remarks or told):
            return None
        self._sent, back = shown, self._way_back(visitor, route)
        update = Update(
            route.data,
            drawn.screen,
            back.data if back else "",
            drawn.language,
            step.now,
            frames or [],
            asks,
            told,
            remarks,
        )
        if frames is None and drawn.story:
            update = replace(update, log=drawn.story.log())
        if drawn.game and self._guide != (drawn.game, drawn.language):
            self._guide = drawn.game, drawn.language
            update = replace(
                update, guide=guide(drawn.game, step.config.presenters[drawn.game], catalogue(drawn.language))
            )
        return update

    def _first_open(self, visitor: Visitor, wanted: Route | None) -> tuple[Route, _Drawn]:
        """The screen that is wanted, if it is still there. A new page opens on its code's table."""
        origin = visitor.origin if self.route is None or visitor.person is None else None
        for route in (wanted, origin and Route("table", origin.key), HOME):
            if route and (drawn := self._draw(visitor, route)):
                return route, drawn
        raise NoAccess

    def _draw(self, visitor: Visitor, route: Route) -> _Drawn | None:
        step, person = visitor.step, visitor.person
        if route.kind == "home" and person:
            chats = frozenset(tag("in", key) for key in visitor.chat_keys)
            return _Drawn(home.screen(visitor, self._places), visitor.home_chat.language, subjects=chats)
        if route.kind == "lesson" and person and (course := course_of(step, person)) and course.game:
            shown = lesson.display_of(visitor, course)
            return _Drawn(lesson.screen(shown), visitor.home_chat.language, course.game, lesson.story(shown))
        if route.kind == "tournament" and (current := visitor.tournament(route.key)):
            return _Drawn(tournament.screen(visitor, current), chat_at(step, current.place).language)
        if route.kind in ("table", "replay") and (table := visitor.table(route.key)):
            return self._draw_table(visitor, route, table)
        return None

    def _draw_table(self, visitor: Visitor, route: Route, table: Table) -> _Drawn | None:
        display, index = visitor.display(table), table.seat_of(visitor.person)
        language, name = display.audience.chat.language, table.setup.game
        if table.dealt is None:
            return _Drawn(lobby.screen(visitor, display), language, name)
        if self._sent[:1] != (route,):
            self.decks.update(filter(None, [getattr(table.game.view(None), "deck", None)]))
        if route.kind == "table":
            story = game.story(display, index)
            tip = self.following.tip(story, partial(game.tips, display, index))
            subjects = frozenset([table.tournament, table.following])
            return _Drawn(game.screen(visitor, display, index, tip), language, name, story, subjects)
        if table.verdict is None:
            return None
        mark = replay.shelf_mark(display, index)
        if (findings := self.library.get(mark)) is None:
            self.wanted = replay.analysis(display, index, partial(self.library.__setitem__, mark))
        return _Drawn(replay.screen(display, index, route.step, findings), language, name)

    def _way_back(self, visitor: Visitor, route: Route) -> Route | None:
        if route.kind == "replay":
            return Route("table", route.key)
        start = HOME if visitor.person or visitor.origin is None else Route("table", visitor.origin.key)
        return None if route == start else start

    def _tell(
        self, visitor: Visitor, route: Route, news: list[notes.News], asks: list[Note]
    ) -> tuple[list[Rich], list[Note]]:
        """The remarks about the table that is shown, and the messages that concern the viewer."""
        remarks, told = [], []
        asked = {button.data for ask in asks for row in ask.choices for button in row}
        for each in news:
            if isinstance(each, Remark):
                remarks += (
                    [rich(notes.remark_line(visitor, each))] if route == Route("table", each.table) else []
                )
            elif not (each.menu and {choice.data for choice in each.menu} <= asked):
                self._told += 1
                # A table's last message goes to each of its places.
                name = each.table if each.role is Role.FINAL else f"{self.place.chat[:6]} {self._told}"
                if note := notes.note_of(visitor, each, route, name):
                    told.append(note)
                    self._remember_place(each)
        return [line for line in remarks if line], told

    def _remember_place(self, message: Message) -> None:
        """A choice that names no table is about the chat where it was offered."""
        if isinstance(message.to, Place):
            self._places.update({choice.data: message.to for choice in message.menu})

    # Going and doing

    def route_of(self, data: str) -> Route | None:
        """The screen that a pick asks for, if that is all it does. A chat's button may have a screen here."""
        key, command = read_data(data) or ("", None)
        if isinstance(command, Review | Standings) and key:
            return Route("replay" if isinstance(command, Review) else "tournament", key)
        return Route.read(data)

    def go(self, route: Route) -> Route | None:
        """Returns the screen that it has left."""
        left, self.route = self.route, route
        return left

    def arrive(self, step: Step, left: Route | None = None) -> None:
        """It writes. A player who opens their table is no longer asked in the chat, unless they are now."""
        visitor, route = self.visitor(step), self.route or Route.read(self.viewer.at)
        old = visitor.table(left.key) if left and left != route else None
        if old and _is_own_draft(old, visitor.person):
            step.store.remove(old)
        table = (
            visitor.origin if route is None else visitor.table(route.key) if route.kind == "table" else None
        )
        if table is None or table.verdict or (index := table.seat_of(visitor.person)) is None:
            return
        if not (table.is_prompted and index in table.game.to_act):
            turns.change_over(table, index, on_page=True)

    def input_of(self, step: Step, data: str) -> Chosen | None:
        """The pick as the viewer's tap in the chat that it is about. None for a spectator."""
        visitor, (key, command) = self.visitor(step), read_data(data) or ("", None)
        if (person := visitor.person) is None:
            return None
        if not isinstance(command, Play):
            self._seats = _seated(visitor)
        if table := step.store.get(Table, key):
            place = visitor.place_at(table)
        elif current := step.store.get(Tournament, key):
            place = current.place
        elif isinstance(command, _AT_HOME) or step.store.get(Course, key):
            place = replace(home_place(person), topic=step.new_secret()[:12])
        else:
            place = self._places.get(data) or self._last_place or home_place(person)
        self._last_place = place
        return Chosen(visitor.request(place).sender, data)

    def follow_pick(self, step: Step, data: str) -> None:
        """Go to the table or the lesson that a pick has led to."""
        visitor, (_, command) = Visitor(step, self.viewer, self.place), read_data(data) or ("", None)
        if joined := _seated(visitor) - self._seats:
            self.route = Route("table", min(joined))
        elif isinstance(command, Learn):
            self.route = Route("lesson")


def _seated(visitor: Visitor) -> set[str]:
    tables = visitor.own_tables
    return {
        table.key for table in tables if any(s.person == visitor.person and s.active for s in table.seats)
    }


def _is_own_draft(table: Table, person: Person | None) -> bool:
    """A set-up that nobody else has seen."""
    is_alone = table.stage is Stage.LOBBY and table.people == [person] and not (table.code or table.is_fixed)
    return is_alone and table.spots[0].place.platform == PLATFORM
