"""A table before its deal: who sits there, the settings that apply, and what it waits for."""

from collections.abc import Iterator, Mapping

from brloh.ai import LADDER
from brloh.chatbots.contract.screens import Button, Chair, LobbyScreen, Setting, Value
from brloh.chatbots.table.page.access import Visitor, own_chats
from brloh.chatbots.table.page.routes import Route, buttons
from brloh.chatbots.table.page.screens.story import cover
from brloh.chatbots.table.play.commands import Claim, Deal, Invite, Join, JoinByCode, Leave, New, TableCommand
from brloh.chatbots.table.play.model import AUTO, Status
from brloh.chatbots.table.play.model.setup import OFFERED_CLOCKS, SERIES_LENGTHS
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.render.lobby import hindrance_lines
from brloh.chatbots.table.play.rules import seating
from brloh.chatbots.table.play.rules.levels import level_name, number_of
from brloh.chatbots.text.markup import plain, rich
from brloh.chatbots.text.names import AI_MARK
from brloh.engine import GAMES
from brloh.engine.words import fold


def screen(visitor: Visitor, display: Display) -> LobbyScreen:
    table, say, game = display.table, display.say, display.table.setup.game
    seat, has_others = visitor.seat_at(table), display.audience.chat.style.has_other_people
    is_invited = (
        seat is None and bool(table.code) and visitor.viewer.code == table.code and seating.has_room(table)
    )

    def offer(command: TableCommand, label: str = "") -> list[Button]:
        return buttons(display.offer(command, label, to=[seat.person])) if seat and seat.person else []

    main = offer(Join(), say("button-ready"))
    if seat and seat.active:
        main += offer(Claim()) or offer(Deal(), say("page-deal-now") if table.call else "")
    if seat and (len(table.seats) > 1 or seat in table.queue):
        main += offer(Leave(), say("button-not-ready") if table.is_fixed else "")
    if is_invited and visitor.person:
        main += buttons([JoinByCode(table.code).button(say("button-join"))])
    if table.verdict and table.tournament:
        main.append(Route("tournament", table.tournament).button(say("button-tournament-standings")))
    may_invite = offer(Invite(), say("page-invite")) if has_others and seating.has_room(table) else []
    return LobbyScreen(
        cover(game, display.presenter, display.audience.catalogue) if game else None,
        list(_chairs(display)),
        [] if table.is_fixed else list(_settings(display, table.seat_of(visitor.person))),
        rich("\n".join(_status(display, table.seat_of(visitor.person), is_invited=is_invited))),
        main,
        invite=may_invite[0] if may_invite and not table.code else None,
        link=_link(visitor, table.code) if may_invite and table.code else "",
        asks_name=is_invited and visitor.person is None,
    )


def _link(visitor: Visitor, code: str) -> str:
    """Into the inviter's app if it has one, where the friend is known. Otherwise the friend is a guest."""
    assert visitor.person is not None
    app_links = filter(None, (chat.style.app_link for chat in own_chats(visitor.step, visitor.person)))
    return next(app_links, f"{visitor.step.config.web_url}/#code=") + code


def _chairs(display: Display) -> Iterator[Chair]:
    table, say, names = display.table, display.say, display.own_names
    for index, seat in enumerate(table.seats):
        if seat.person is None:
            yield Chair(AI_MARK, names[index].removeprefix(f"{AI_MARK} "), "")
            continue
        partner = next((names[n] for n, other in enumerate(table.seats) if other.ticket == seat.partner), "")
        is_asked = seat.status is Status.ASKED
        detail = say("page-asked" if is_asked else "page-host" if seat.person == table.host else "page-ready")
        yield Chair(
            "⏳" if is_asked else "🙂",
            names[index],
            f"🤝 {partner}" if partner and table.setup.teams else detail,
        )
    level = level_name(table.setup.level, display.audience.catalogue)
    yield from [Chair(AI_MARK, say("page-ai"), level)] * _empty_seats(display)


def _empty_seats(display: Display) -> int:
    table = display.table
    size = seating.table_size(table.setup, table.seats) if table.setup.game and not table.is_fixed else None
    return size - len(table.seats) if size else 0


def _settings(display: Display, index: int | None) -> Iterator[Setting]:
    """The host is offered the values, and the others see the one that is set."""
    table, say, setup, words = display.table, display.say, display.table.setup, display.audience.catalogue
    is_host, config = index is not None and table.seats[index].person == table.host, display.step.config
    has_people = len(table.seats) > 1 or bool(table.code) or table.spots[0].owner is None

    def setting(
        key: str, values: Mapping[TableCommand, str], current: TableCommand, *, may: bool = is_host
    ) -> Iterator[Setting]:
        shown = [
            Value(label, each.data(table.key) * may, each == current)
            for each, label in values.items()
            if may or each == current
        ]
        if shown and (len(values) > 1 or not may):
            yield Setting(say(f"page-setting-{key}"), shown)

    if not setup.game:
        yield from setting(
            "game",
            {New(game=name): plain(game.title(words)) for name, game in config.presenters.items()},
            New(),
        )
        return
    if GAMES[setup.game].team_sizes:
        forms: dict[TableCommand, str] = {
            New(teams=False): say("page-singles"),
            New(teams=True): say("button-teams"),
        }
        yield from setting("teams", forms, New(teams=setup.teams))
    counts = [count for count in setup.seat_counts if count >= sum(seat.active for seat in table.seats)]
    size = len(table.seats) + _empty_seats(display)
    yield from setting("seats", {New(players=count): str(count) for count in counts}, New(players=size))
    if setup.teams and index is not None and len(table.seats) > 1:
        wishes: dict[TableCommand, str] = {
            Join("anyone"): say("button-partner-random"),
            Join("ai"): f"{AI_MARK} {say('page-ai')}",
        }
        wishes |= {
            Join("person", s.ticket): display.own_names[n] for n, s in enumerate(table.seats) if n != index
        }
        wish = table.seats[index].partner
        yield from setting(
            "partner",
            wishes,
            Join("person", wish) if isinstance(wish, int) else Join(wish or "anyone"),
            may=True,
        )
    if _empty_seats(display):
        levels = {AUTO: say("level-auto"), **{level: str(number_of(level)) for level in LADDER}}
        levels |= {name: name for name in (*config.named_for(setup.game), setup.level) if name not in levels}
        yield from setting(
            "level",
            {New(level=fold(level)): label for level, label in levels.items()},
            New(level=fold(setup.level)),
        )
    lengths: dict[TableCommand, str] = {
        New(best_of=n, teams=setup.teams): say("button-series", games=n) for n in SERIES_LENGTHS
    }
    yield from setting("series", lengths, New(best_of=setup.best_of, teams=setup.teams))
    if has_people:
        clocks = dict.fromkeys((*OFFERED_CLOCKS, table.clock_limit))
        yield from setting(
            "clock",
            {New(clock=n): display.audience.clock_name(n) for n in clocks},
            New(clock=table.clock_limit),
        )
        stakes = {"rated": (True, False), "unrated": (False, False), "hints": (False, True)}
        modes: dict[TableCommand, str] = {
            New(rated=r, hints=h): say(f"page-stakes-{key}") for key, (r, h) in stakes.items()
        }
        yield from setting("stakes", modes, New(rated=setup.rated, hints=setup.hints))


def _status(display: Display, index: int | None, *, is_invited: bool) -> Iterator[str]:
    table, say = display.table, display.say
    if table.verdict:
        yield say("no-show-claimed" if table.tournament else "match-forfeited")
        return
    if table.is_fixed:
        yield say("versus").join(map(display.people, table.sides))
    if table.is_fixed and table.setup.best_of > 1:
        yield say("page-match", score=":".join(map(str, table.series[: len(table.rivals)])))
    asked = [number for number, seat in enumerate(table.seats) if seat.status is Status.ASKED]
    if is_invited:
        yield say("page-invited", name=display.host_name)
    elif index in asked:
        yield say("page-are-you-ready")
    elif asked:
        yield say("page-waiting-for", names=display.people(asked))
    if table.call and table.call.wait and asked:
        yield say("ready-wait", time=display.audience.duration(table.call.wait))
    yield from (*hindrance_lines(display), *display.queue_lines)
