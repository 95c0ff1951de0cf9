"""A lobby: who is in, how the game is set up, and how to change that."""

from collections.abc import Iterable, Mapping
from textwrap import wrap

from brloh.ai import LADDER
from brloh.chatbots.contract.outputs import Choice, Message, Role, Rows
from brloh.chatbots.table.audience import Audience
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.levels import SAME, level_name, number_of
from brloh.chatbots.table.model import AUTO, OFFERED_CLOCKS, Seat, Setup, Spot
from brloh.chatbots.table.presenter import Presenter
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.table.seating import SERIES_LENGTHS, seat_counts, table_size
from brloh.chatbots.text.markup import bold, mention
from brloh.engine import GAMES
from brloh.engine.words import fold

CODE_GROUP = 4


def lobby_board(display: Display, spot: Spot, named: Iterable[str], *, amends: bool) -> Message:
    """`named` are the host's own AIs that play the table's game."""
    table = display.table
    if table.lineup:
        lines, question, choices = _with_lineup(display)
    else:
        lines, question, choices = (
            _with_game(display, list(named)) if table.setup.game else _without_game(display)
        )
    if table.queue:
        lines.append(
            display.say("queue-next", names=display.audience.catalogue.listed([s.name for s in table.queue]))
        )
    if not spot.gets_boards:
        link = display.audience.chat.style.start_link
        lines += [
            "",
            display.say("lobby-aside-link", link=f"{link}hi") if link else display.say("lobby-aside"),
        ]
    called = () if amends else (seat.person for seat in table.invited if seat.place == spot.place)
    return Message(
        spot.place,
        "\n".join([*lines, *spot.notes]),
        question=question,
        choices=choices,
        role=Role.BOARD,
        table=display.table.key,
        calls=tuple(person for person in called if person),
        amends=amends,
    )


def game_pitches(games: Mapping[str, Presenter], audience: Audience) -> str:
    words = audience.catalogue
    return "\n\n".join(f"{bold(game.title(words))}\n{game.pitch(words)}" for game in games.values())


def game_picker(games: Mapping[str, Presenter], audience: Audience, table: str = "", setup: str = "") -> Rows:
    """A choice for each game. `setup` is more words for `new`; without any, pairs are offered too."""
    titles = {name: game.title(audience.catalogue) for name, game in games.items()}
    singles = [command_choice(title, f"new {name} {setup}".strip(), table) for name, title in titles.items()]
    pairs = [
        command_choice(audience.say("button-game-in-pairs", game=title), f"new {name} teams", table)
        for name, title in titles.items()
        if GAMES[name].team_sizes and not setup
    ]
    return tuple(tuple(row) for row in (singles, pairs) if row)


def level_picker(display: Display) -> tuple[str, Rows]:
    """What the lobby's level button opens. It has no ticks, since only the lobby is kept up to date."""
    audience, say = display.audience, display.say
    levels = [display.button(f"new {level}", f"🤖 {number_of(level)}") for level in LADDER]
    rows = [
        [display.button(f"new {AUTO}", say("button-level", level=say("level-auto")))],
        levels[:4],
        levels[4:],
    ]
    if display.table.setup.teams:
        partners = {"best": Setup().partner, "same": SAME}
        rows.append(
            [
                display.button(f"new partner {word}", say(f"button-partner-{key}"))
                for key, word in partners.items()
            ]
        )
    return "\n".join([say("level-ask"), *audience.typing_help("level-type")]), audience.buttons(*rows)


def friend_choice(audience: Audience) -> Rows:
    is_offered = audience.private and audience.chat.style.has_other_people
    return ((command_choice(audience.say("button-friend"), "invite"),),) if is_offered else ()


def spaced_code(code: str) -> str:
    return "-".join(wrap(code, CODE_GROUP)).upper()


def _with_lineup(display: Display) -> tuple[list[str], str, Rows]:
    """The next game of a match or a tournament, which only waits for its players."""
    table, audience, say = display.table, display.audience, display.say
    lines = [bold(display.presenter.title(audience.catalogue))]
    if table.setup.best_of > 1:
        lines.append(say("series-game", number=sum(table.series) + 1, games=table.setup.best_of))

    def name(seat: Seat) -> str:
        if seat.person is None:
            return seat.name
        return f"✅ {seat.name}" if seat.person in table.people else f"⏳ {mention(seat.person, seat.name)}"

    sides = (audience.catalogue.listed([name(table.lineup[i]) for i in side]) for side in table.sides)
    lines.append(say("versus").join(sides))
    if table.setup.hints:
        lines.append(say("opening-hints"))
    question = say(
        "ready-tap" if audience.has_buttons else "ready-type", time=audience.duration(table.lobby_life)
    )
    buttons = [display.button("join", say("button-ready")), display.button("leave", say("button-not-ready"))]
    return lines, question, audience.buttons(buttons)


def _invitation_lines(display: Display) -> list[str]:
    table, say = display.table, display.say
    lines = [
        say("lobby-invited", name=mention(seat.person, seat.name)) for seat in table.invited if seat.person
    ]
    if table.code:
        lines.append(say("lobby-code", code=spaced_code(table.code)))
    if table.code and (link := display.audience.chat.style.start_link):
        lines.append(say("lobby-link", link=link + table.code))
    return lines


def _without_game(display: Display) -> tuple[list[str], str, Rows]:
    table, audience, games = display.table, display.audience, display.presenters
    lines = [game_pitches(games, audience), "", *(_seat_line(display, seat) for seat in table.seats)]
    lines += _invitation_lines(display)
    choices = game_picker(games, audience, table.key) + audience.buttons(
        map(display.button, ["join", "leave"])
    )
    return lines, display.say("lobby-pick", host=table.host_name), choices


def _with_game(display: Display, named: list[str]) -> tuple[list[str], str, Rows]:
    table, audience, say, setup = display.table, display.audience, display.say, display.table.setup
    size = table_size(setup, table.seats + table.invited) or 0
    lines = [game_pitches({setup.game: display.presenter}, audience), ""]
    lines.append(say("lobby-setup", seats=size, teams=int(setup.teams), games=setup.best_of))
    lines += [_seat_line(display, seat) for seat in table.seats]
    lines += _invitation_lines(display)
    if empty := size - len(table.seats) - len(table.invited):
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
    if table.previous and table.invited:
        question = [say(f"rematch-{how}", name=table.host_name)]
    elif audience.private and len(table.seats) == 1:
        question = [say(f"friend-{how}")]
    else:
        question = [
            say(f"lobby-{how}", game=setup.game),
            *([say(f"lobby-{how}-partner")] if setup.teams else []),
        ]
    return lines, "\n".join(question), audience.buttons(*_button_rows(display, size, named))


def _seat_line(display: Display, seat: Seat) -> str:
    table = display.table
    line = display.say("lobby-seat", name=seat.name, host=int(seat.person == table.host))
    if not table.setup.teams:
        return line
    partner = next((other.name for other in table.listed if other.ticket == seat.partner), "")
    wish = "person" if partner else "ai" if seat.partner == "ai" else "random"
    return display.say("lobby-partner", seat=line, wish=wish, partner=partner)


def _button_rows(display: Display, size: int, named: list[str]) -> list[list[Choice]]:
    say, setup = display.say, display.table.setup
    clock = display.audience.chat.clock if setup.clock is None else setup.clock
    form = "teams" if setup.teams else "singles"

    def option(label: str, words: str | int, on: bool) -> Choice:
        return display.button(f"new {words}", say("button-on", label=label) if on else label)

    def levels(names: Iterable[str]) -> list[Choice]:
        return [option(say("button-level", level=name), fold(name), name == setup.level) for name in names]

    level = level_name(setup.level, display.audience.catalogue)

    rows = [
        [display.button(command) for command in ("join", "leave", "deal")],
        [option(say("button-seats", count=count), count, count == size) for count in seat_counts(setup)],
        [display.button("level", say("button-pick-level", level=level))],
        levels(named[:3]),
        levels(named[3:]),
        [
            display.button(
                f"new bo{_after(setup.best_of, SERIES_LENGTHS)} {form}",
                say("button-series", games=setup.best_of),
            ),
            display.button(
                f"new clock {_after(clock, OFFERED_CLOCKS)}s", f"⏱ {display.audience.clock_name(clock)}"
            ),
            display.button(
                "new unrated" if setup.rated else "new rated", say("button-rated", rated=int(setup.rated))
            ),
        ],
    ]
    if not setup.rated:
        rows.append([option(say("button-hints"), "no hints" if setup.hints else "hints", setup.hints)])
    if setup.teams:
        people = [
            display.button(f"join with #{seat.ticket}", say("button-partner", name=seat.name))
            for seat in display.table.seats
        ]
        rows += [
            [display.button(f"join with {who}", say(f"button-partner-{who}")) for who in ("ai", "random")],
            people[:3],
            people[3:],
        ]
    last = [
        option(game.title(display.audience.catalogue), name, False)
        for name, game in display.presenters.items()
        if name != setup.game
    ]
    if GAMES[setup.game].team_sizes:
        last.insert(0, option(say("button-teams"), "singles" if setup.teams else "teams", setup.teams))
    return [*rows, [*last, display.button("rules")]]


def _after(value: int, values: tuple[int, ...]) -> int:
    """For a button that shows a value, and goes on to the next at each tap."""
    return values[(values.index(value) + 1) % len(values)] if value in values else values[0]
