"""A person's home: what waits for them, the games to begin, and what they and their chats have played."""

from collections.abc import Iterator, MutableMapping
from dataclasses import replace
from itertools import islice

from brloh.ai import LADDER
from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.live import PLATFORM
from brloh.chatbots.contract.screens import Entry, GameOffer, HomeScreen, Shelf, Value
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.club.render import Sheet
from brloh.chatbots.table.coach.commands import Learn
from brloh.chatbots.table.coach.course import course_of
from brloh.chatbots.table.coach.puzzle.commands import ShowPuzzle
from brloh.chatbots.table.coach.puzzle.model import subscriptions_of
from brloh.chatbots.table.core.documents import tag
from brloh.chatbots.table.page.access import LOCAL, Visitor
from brloh.chatbots.table.page.commands import OpenLobby, Speak
from brloh.chatbots.table.page.routes import Route, buttons
from brloh.chatbots.table.page.screens.story import cover
from brloh.chatbots.table.people.commands import Forget
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import New
from brloh.chatbots.table.play.model import Outcome, Stage, Status, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.table.scores.handlers import Top
from brloh.chatbots.table.scores.model import leaderboards_of
from brloh.chatbots.text.catalogue import LANGUAGES, catalogue
from brloh.chatbots.text.markup import plain
from brloh.engine import GAMES

GAMES_LISTED = 6
CHATS_LISTED = 8
NAMES_OF_A_CHAT = 3
_OUTCOME_SIGNS = {Outcome.WON: "🏆", Outcome.DRAWN: "🤝", Outcome.LOST: "🐾", Outcome.VOID: "🏁"}


def screen(visitor: Visitor, places: MutableMapping[str, Place]) -> HomeScreen:
    """`places` is told where each button acts that is about another chat."""
    request, say = visitor.request(), visitor.audience.say

    def shelves(**entries: Iterator[Entry]) -> list[Shelf]:
        return [
            Shelf(say(f"page-shelf-{key}"), listed) for key, each in entries.items() if (listed := list(each))
        ]

    live = sorted(
        (_live_table(request, table) for table in visitor.own_tables), key=lambda entry: not entry.is_urgent
    )
    others = (language for language in LANGUAGES if language != request.chat.language)
    more = [Speak(each).button(f"🌐 {catalogue(each)('language-name')}") for each in others]
    if subscriptions_of(request.step, request.person):
        more.insert(0, ShowPuzzle().button(say("page-puzzle")))
    if request.person.platform == PLATFORM and request.person != LOCAL:  # A guest has no chat to ask in.
        more.append(Forget().button(say("page-forget")))
    return HomeScreen(
        say("page-greeting", name=request.name),
        shelves(tables=iter(live), tournaments=_tournaments(visitor)),
        [_offer(request, game) for game in request.step.config.presenters],
        shelves(past=_past_games(request), standings=_standings(visitor, places)),
        buttons(more),
    )


def _offer(request: Request, game: str) -> GameOffer:
    say, presenter = request.say, request.step.config.presenters[game]
    beaten, course = (
        profile_of(request.step, request.person).skill(game).beaten,
        course_of(request.step, request.person),
    )
    learn = say("page-learn")
    if course and course.game == game:
        learn = say("page-learn-on", number=course.lesson + 1, count=len(presenter.lessons))
    choices = [
        New(game=game).button(say("page-play")),
        OpenLobby(game=game).button(say("page-set-up")),
        Learn(game).button(learn),
    ]
    return GameOffer(
        cover(game, presenter, request.audience.catalogue),
        buttons(choices),
        say("page-ladder", beaten=beaten),
        [
            Value(str(number), New(game=game, level=level).data(), number <= beaten)
            for number, level in enumerate(LADDER, 1)
        ],
    )


def _entry(display: Display, index: int, sign: str, state: str) -> Entry:
    table = display.table
    game = plain(display.presenter.title(display.audience.catalogue)) if table.setup.game else "Brloh"
    others = display.people(other for other in range(len(table.seats)) if other != index)
    return Entry(sign, game, " · ".join(filter(None, [state, others])), Route("table", table.key).data)


def _live_table(request: Request, table: Table) -> Entry:
    display, index = Display.answering(request, table), table.seat_of(request.person)
    assert index is not None
    if table.seats[index].status is Status.ASKED:
        sign, state = "🔔", "called"
    elif table.stage is Stage.LOBBY or table.pause:
        sign, state = ("⏸", "paused") if table.pause else ("🪑", "lobby")
    else:
        sign, state = ("👉", "yours") if index in table.game.to_act else ("⏳", "theirs")
    return replace(
        _entry(display, index, sign, request.say(f"page-state-{state}")),
        is_urgent=state in ("called", "yours"),
    )


def _past_games(request: Request) -> Iterator[Entry]:
    calendar = profile_of(request.step, request.person).calendar
    for table in islice(finding.past_games(request), GAMES_LISTED):
        index = table.seat_of(request.person)
        assert table.verdict is not None and index is not None
        outcome = table.verdict.outcomes[index]
        days = (calendar.day(request.step.now) - calendar.day(table.changed_at)).days
        detail = request.say("page-past", outcome=outcome.value, days=days)
        yield _entry(Display.answering(request, table), index, _OUTCOME_SIGNS[outcome], detail)


def _newest_tournaments(visitor: Visitor) -> list[Tournament]:
    """Those that they play in, and each of their chats' newest."""
    store = visitor.step.store
    tags = [
        tag("names", visitor.request().person),
        *(tag("in", key) for key in visitor.chat_keys[:CHATS_LISTED]),
    ]
    newest = (each for one in tags for each in islice(store.newest(Tournament, one), 1))
    return list({each.key: each for each in (*visitor.own_tournaments, *newest)}.values())


def _tournaments(visitor: Visitor) -> Iterator[Entry]:
    for current in _newest_tournaments(visitor):
        sheet = Sheet(visitor.step, current, visitor.audience)
        detail = visitor.audience.say(f"page-tournament-{current.stage.value}")
        detail += "" if current.champion is None else f" 🏆 {sheet.name(current.champion)}"
        yield Entry("🏅", plain(sheet.title), plain(detail), Route("tournament", current.key).data)


def _standings(visitor: Visitor, places: MutableMapping[str, Place]) -> Iterator[Entry]:
    """No chat's name is stored, so each goes by its keenest players."""
    step, request = visitor.step, visitor.request()
    for number, key in enumerate(visitor.chat_keys[:CHATS_LISTED]):
        boards = leaderboards_of(step, key)
        played = sorted(
            ((board.standings[each.key].played, each) for board in boards.values() for each in board.people),
            key=lambda pair: -pair[0],
        )
        people = list(dict.fromkeys(person for _, person in played))
        if len(people) < 2:
            continue
        names = [
            profile_of(step, person).shown_name(request.audience.catalogue)
            for person in people[:NAMES_OF_A_CHAT]
        ]
        own = ((GAMES[game].title, board.standings.get(request.person.key)) for game, board in boards.items())
        ratings = (
            f"{game} {each.rating}{'?' * each.is_provisional}" for game, each in own if each and each.rated
        )
        data = Top().data(f"chat{number}")  # The key only tells the buttons apart.
        places[data] = Place(*key.split(" ", 1))
        yield Entry("📊", ", ".join(names) + "…" * (len(people) > len(names)), " · ".join(ratings), data)
