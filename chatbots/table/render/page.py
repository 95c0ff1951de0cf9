"""A table as its page shows it. Everything in it comes from the viewer's own view and events."""

from collections.abc import Iterable, Iterator

from brloh.chatbots.contract.layout import Rich
from brloh.chatbots.contract.outputs import Choice
from brloh.chatbots.contract.screens import Button, LobbyScreen, MoveButton, Player, Result, TableScreen
from brloh.chatbots.contract.wire import Frame, Guide
from brloh.chatbots.table.choices import MoveData, command_choice, parse_data
from brloh.chatbots.table.levels import steps_offered
from brloh.chatbots.table.model import Seat, Stage, Table
from brloh.chatbots.table.render import boards, menus, results
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.table.render.lobby import lobby_board
from brloh.chatbots.text.markup import plain, rich
from brloh.engine import Game

LOG_MOVES = 200


def lobby(display: Display, named: list[str], seat: Seat | None) -> LobbyScreen:
    """Without the buttons that would do nothing for this viewer."""
    table = display.table
    board = lobby_board(display, table.spots[0], named, amends=True)
    useless = [display.button("join").data] if seat in table.seats else []
    if not display.audience.chat.style.has_other_people:
        useless.append(display.button("leave").data)
    rows = display.audience.buttons(*([c for c in row if c.data not in useless] for row in board.choices))
    text = board.full_text if display.audience.chat.style.has_other_people else board.text
    return LobbyScreen(table.key, rich(text), [_buttons(row) for row in rows] if seat else [])


def present(display: Display, index: int | None) -> TableScreen:
    """A game as it stands: who is to do what, and the viewer's choices."""
    table = display.table
    view, is_over = table.view(index), table.stage is Stage.OVER
    seat = None if index is None else table.seats[index]
    may_move = seat is not None and seat.active and table.running and index in table.game.to_act
    if is_over:
        conceded = [display.say("conceded", name=each.name) for each in table.seats if each.conceded]
        question = "\n".join([*conceded, *results.result_lines(display, has_told_why=False)])
    elif table.paused:
        question = display.say("page-paused")
    else:
        question = boards.question(display, view)
    offers = [number for number, each in enumerate(table.seats) if each.agreed_at is not None and not is_over]
    if offers:
        question += "\n" + display.say("page-offer", names=display.names(offers))
    main, more = _commands(display, index)
    is_playing = seat is not None and seat.active and not is_over and not table.paused
    return TableScreen(
        table=table.key,
        layout=display.presenter.layouts(view, [], display.wording)[-1],
        players=[
            Player(
                each.name,
                each.away,
                table.running and n in view.to_act,
                n in table.winners,
                _deadline(table, n),
            )
            for n, each in enumerate(table.seats)
        ],
        you=index,
        alone=seat is not None and sum(each.person is not None for each in table.seats) == 1,
        question=[] if is_over else rich(question),
        moves=_moves(display, index) if may_move and index is not None else [],
        main=_buttons(main),
        more=_buttons(more),
        hint=_buttons([display.button("hint")])[0] if may_move and table.allows_hints else None,
        undo=next(iter(_buttons(menus.undo_button(display))), None) if is_playing else None,
        result=_result(display, index, question) if is_over else None,
    )


def _result(display: Display, index: int | None, text: str) -> Result:
    if index is None or not display.table.winners:
        return Result(display.say("page-over"), rich(text), "plain")
    if index in display.table.winners:
        return Result(display.say("page-won"), rich(text), "good")
    return Result(display.say("page-lost"), rich(text), "bad")


def frames(display: Display, index: int | None, game: Game) -> Iterator[Frame]:
    """What the page shows of a game's last move, one after another, and its news."""
    presenter, wording, events = display.presenter, display.wording, game.events(index, game.moves_played - 1)
    news = [rich(line.strip()) for line in presenter.news(events, wording, index)]
    mover = next((getattr(event, "seat", None) for event in events), None)
    for layout in presenter.layouts(game.view(index), events, wording):
        yield Frame(layout, news, mover)
        news = []


def log(display: Display, index: int | None) -> list[Rich]:
    game = display.table.game
    events = game.events(index, game.moves_played - LOG_MOVES if game.moves_played > LOG_MOVES else None)
    news = display.presenter.news(events, display.wording, index)
    return [rich(line.strip()) for line in (*results.level_lines(display), *news)]


def guide(display: Display) -> Guide:
    presenter, words = display.presenter, display.audience.catalogue
    glossary = {topic: rich(text) for topic, text in presenter.glossary(words).items()}
    title, rules = plain(presenter.title(words)), rich(presenter.rules(words) or "")
    return Guide(display.table.setup.game, title, rules, glossary)


def _deadline(table: Table, index: int) -> float | None:
    alarm = table.alarm(index) if table.stage is Stage.PLAYING else None
    if alarm is None:
        return None
    return alarm + (0 if table.seats[index].reminded else table.clock_limit / 2)


def _moves(display: Display, index: int) -> list[MoveButton]:
    view = display.table.view(index)
    legal = {str(move): move for move in view.moves}

    def taps(choice: Choice) -> list[str]:
        data = parse_data(choice.data)
        move = legal.get(data.move) if isinstance(data, MoveData) else None
        return display.presenter.taps(move, view) if move and str(move) != display.table.doubted else []

    return [
        MoveButton(choice.caption or choice.label, choice.label, choice.data, taps(choice))
        for row in menus.own_moves(display, index)
        for choice in row
    ]


def _commands(display: Display, index: int | None) -> tuple[list[Choice], list[Choice]]:
    """Those that are offered beside the moves, and those in the menu."""
    table, say = display.table, display.say
    if index is None:
        return [], []
    seat, key = table.seats[index], "button-tournament-standings"
    scores = command_choice(say(key), "tournament standings" if table.tournament else "top")
    if table.stage is Stage.OVER:
        label = say("button-rematch", series=int(table.series_goes_on or bool(table.tournament)))
        main, more = [display.button("rematch", label), display.button("review")], [scores]
        main += map(display.button, steps_offered(table))
    elif not seat.active:
        main, more = [] if seat.conceded else [display.button("resume", say("button-return"))], [scores]
    else:
        main = [display.button("resume")] if table.paused else []
        main += _answers(display, index)
        more = [*([] if table.paused else [display.button("pause")]), scores, display.button("stop")]
    return main, more


def _answers(display: Display, index: int) -> list[Choice]:
    """To an offer to call the game off."""
    seats = display.table.seats
    if seats[index].agreed_at is not None or all(seat.agreed_at is None for seat in seats):
        return []
    agree, refuse = display.say("button-agree"), display.say("button-play-on")
    return [display.button("stop yes", agree), display.button("stop no", refuse)]


def _buttons(choices: Iterable[Choice]) -> list[Button]:
    return [Button(choice.label, choice.data) for choice in choices]
