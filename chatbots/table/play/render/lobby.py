"""A lobby: who is in, who is still awaited, how the game is set up, and how to change that."""

from textwrap import wrap
from urllib.parse import quote

from brloh.chatbots.contract.outputs import Choice, Message, Role, Rows
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.play.commands import Claim, Deal, Join, Leave, Level, New, Rules, Unfold
from brloh.chatbots.table.play.model import Setup, Spot, Status
from brloh.chatbots.table.play.model.setup import OFFERED_CLOCKS, SERIES_LENGTHS
from brloh.chatbots.table.play.render.boards import unreachable_line
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.render.pickers import game_picker, game_pitches
from brloh.chatbots.table.play.rules import readiness
from brloh.chatbots.table.play.rules.levels import level_name
from brloh.chatbots.table.play.rules.readiness import Hindrance
from brloh.chatbots.table.play.rules.seating import table_size
from brloh.chatbots.text.markup import bold
from brloh.engine import GAMES
from brloh.engine.words import fold

CODE_GROUP = 4
Parts = tuple[list[str], str, Rows]  # the lines, the question and the choices


def lobby_board(display: Display, spot: Spot, *, amends: bool) -> Message:
    table = display.table
    render = _with_fixed_seats if table.is_fixed else _with_game if table.setup.game else _without_game
    lines, question, choices = render(display)
    lines += [*hindrance_lines(display), *display.queue_lines]
    if not spot.gets_boards:
        lines += ["", display.say("lobby-aside")]
    choices += display.audience.buttons(_links(display, spot))
    is_overdue = table.call and table.call.wait and not table.call.remind_at  # Then those who came may act.
    called = (
        s.person for s in table.seats if s.place == spot.place and (is_overdue or s.status is Status.ASKED)
    )
    return Message(
        spot.place,
        "\n".join([*lines, *spot.told.notes]),
        question=question,
        choices=choices,
        role=Role.BOARD,
        table=table.key,
        calls=() if amends else tuple(person for person in called if person),
        amends=amends,
    )


def _links(display: Display, spot: Spot) -> list[Choice]:
    table, style, links = display.table, display.audience.chat.style, []
    if table.code and style.share_link:
        url = style.share_link + quote(style.start_link + table.code, safe="")
        links.append(Choice(display.say("button-send-link"), "", url=url))
    seats = range(len(table.seats)) if table.call else ()
    hindrances = (readiness.hindrance(display.step, table, index) for index in seats)
    if not spot.gets_boards or Hindrance.UNREACHABLE in hindrances:
        links += display.audience.chat_button("button-open-chat")
    return links


def spaced_code(code: str) -> str:
    return "-".join(wrap(code, CODE_GROUP)).upper()


def hindrance_lines(display: Display) -> list[str]:
    """Why someone who has said yes still holds the deal up."""
    lines = []
    for index in range(len(display.table.seats)) if display.table.call else ():
        match readiness.hindrance(display.step, display.table, index):
            case Hindrance.BUSY:
                lines.append(display.say("lobby-busy", name=display.own_names[index]))
            case Hindrance.UNREACHABLE:
                lines.append(unreachable_line(display, index, display.mention(index)))
    return lines


def _with_fixed_seats(display: Display) -> Parts:
    """The next game of a match or a tournament, which only waits for its players."""
    table, audience, say = display.table, display.audience, display.say
    lines = [bold(display.presenter.title(audience.catalogue))]
    if table.setup.best_of > 1:
        lines.append(say("series-game", number=sum(table.series) + 1, games=table.setup.best_of))

    def name(index: int) -> str:
        if table.seats[index].status is Status.ASKED:
            return f"⏳ {display.mention(index)}"
        return f"{'✅ ' if table.seats[index].person else ''}{display.own_names[index]}"

    lines.append(say("versus").join(audience.catalogue.listed(list(map(name, side))) for side in table.sides))
    if table.setup.hints:
        lines.append(say("opening-hints"))
    ready = [seat.person for seat in table.seats if seat.person and seat.active]
    claim, deal = (display.offer(each, to=ready) if ready else [] for each in (Claim(), Deal()))
    question = [say("ready-tap" if audience.has_buttons else "ready-type")]
    if claim:
        question.append(say("ready-claim", tournament=int(bool(table.tournament))))
    elif deal:
        question.append(say("ready-deal"))
    elif table.call and table.call.wait:
        question.append(say("ready-wait", time=audience.duration(table.call.wait)))
    answers = [display.button(Join(), say("button-ready")), display.button(Leave(), say("button-not-ready"))]
    return lines, " ".join(question), audience.buttons(answers, claim or deal)


def _people_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    lines = [_seat_line(display, index) for index in range(len(table.seats))]
    if table.code:
        lines.append(say("lobby-code", code=spaced_code(table.code)))
    return lines


def _without_game(display: Display) -> Parts:
    audience, games = display.audience, display.step.config.presenters
    choices = game_picker(games, audience, New(), display.table.key)
    choices += audience.buttons(map(display.button, [Join(), Leave()]))
    lines = [game_pitches(games, audience), "", *_people_lines(display)]
    return lines, display.say("lobby-pick", host=display.host_name), choices


def _with_game(display: Display) -> Parts:
    table, audience, say, setup = display.table, display.audience, display.say, display.table.setup
    size, named = table_size(setup, table.seats) or 0, list(display.step.config.named_for(setup.game))
    lines = [game_pitches({setup.game: display.presenter}, audience), ""]
    lines += [
        say("lobby-setup", seats=size, teams=int(setup.teams), games=setup.best_of),
        *_people_lines(display),
    ]
    if empty := size - len(table.seats):
        lines.append(say("lobby-empty", count=empty, level=level_name(setup.level, audience.catalogue)))
    if empty and setup.teams and setup.partner != Setup().partner:
        lines.append(say("opening-partner", level=level_name(setup.partner, audience.catalogue)))
    if named and not audience.has_buttons:
        lines.append(say("lobby-named", names=audience.catalogue.listed(named, "or")))
    if setup.clock is not None:
        lines.append(say("lobby-clock", time=audience.clock_name(setup.clock)))
    if not setup.rated:
        lines.append(say("opening-hints" if setup.hints else "opening-unrated"))
    how = "tap" if audience.has_buttons else "type"
    if table.call:
        question = [say("rematch-wanted", name=display.host_name) if table.previous else say("deal-wanted")]
        question.append(say(f"call-{how}"))
    elif audience.private and len(table.seats) == 1:
        question = [say(f"friend-{how}")]
    else:
        question = [
            say(f"lobby-{how}", game=setup.game),
            *([say(f"lobby-{how}-partner")] if setup.teams else []),
        ]
    return lines, "\n".join(question), audience.buttons(*_button_rows(display, size, named))


def _seat_line(display: Display, index: int) -> str:
    table, seat = display.table, display.table.seats[index]
    if seat.status is Status.ASKED:
        return display.say("lobby-invited", name=display.mention(index))
    line = display.say("lobby-seat", name=display.own_names[index], host=int(seat.person == table.host))
    if not table.setup.teams:
        return line
    partner = next((display.own_names[i] for i, s in enumerate(table.seats) if s.ticket == seat.partner), "")
    wish = "person" if partner else "ai" if seat.partner == "ai" else "random"
    return display.say("lobby-partner", seat=line, wish=wish, partner=partner)


def _button_rows(display: Display, size: int, named: list[str]) -> list[list[Choice]]:
    """The few that most people need. The rest unfold in the same message."""
    table, say = display.table, display.say
    may_join = not display.audience.private or table.call or not all(seat.active for seat in table.seats)
    first = [display.button(command) for command in ([Join()] if may_join else []) + [Leave(), Deal()]]
    partners = [
        display.button(Join("person", seat.ticket), say("button-partner", name=name))
        for seat, name in zip(table.seats, display.own_names, strict=False)
        if table.setup.teams
    ]
    fold = display.button(
        Unfold(off=table.unfolded), say("button-fold" if table.unfolded else "button-unfold")
    )
    options = _option_rows(display, size, named) if table.unfolded else []
    return [first, *in_rows(partners, 3), *options, [fold, display.button(Rules())]]


def _option_rows(display: Display, size: int, named: list[str]) -> list[list[Choice]]:
    say, setup, words, clock = (
        display.say,
        display.table.setup,
        display.audience.catalogue,
        display.table.clock_limit,
    )

    def option(command: New, label: str, *, on: bool) -> Choice:
        return display.button(command, say("button-on", label=label) if on else label)

    ais = [
        option(New(level=fold(name)), say("button-level", level=name), on=name == setup.level)
        for name in named
    ]
    rows = [
        [option(New(players=n), say("button-seats", count=n), on=n == size) for n in setup.seat_counts],
        [display.button(Level(), say("button-pick-level", level=level_name(setup.level, words)))],
        *in_rows(ais, 3),
        [
            display.button(
                New(best_of=after(setup.best_of, SERIES_LENGTHS), teams=setup.teams),
                say("button-series", games=setup.best_of),
            ),
            display.button(
                New(clock=after(clock, OFFERED_CLOCKS)), f"⏱ {display.audience.clock_name(clock)}"
            ),
            display.button(
                New(rated=not setup.rated, hints=False), say("button-rated", rated=int(setup.rated))
            ),
        ],
        []
        if setup.rated
        else [option(New(hints=not setup.hints, rated=False), say("button-hints"), on=setup.hints)],
    ]
    if setup.teams:
        others = [
            display.button(Join("ai"), say("button-partner-ai")),
            display.button(Join("anyone"), say("button-partner-random")),
        ]
        rows.insert(0, others)
    games = display.step.config.presenters.items()
    last = [display.button(New(game=name), game.title(words)) for name, game in games if name != setup.game]
    if GAMES[setup.game].team_sizes:
        last.insert(0, option(New(teams=not setup.teams), say("button-teams"), on=setup.teams))
    return [*rows, last]


def after(value: int, values: tuple[int, ...]) -> int:
    """For a button that shows a value, and goes on to the next at each tap."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]
