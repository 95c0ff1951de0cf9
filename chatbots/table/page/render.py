"""A table as its page shows it. Everything in it comes from the viewer's own view and events."""

from collections.abc import Iterable, Iterator

from brloh.chatbots.contract.layout import Rich
from brloh.chatbots.contract.outputs import Choice
from brloh.chatbots.contract.screens import Button, LobbyScreen, MoveButton, Player, Result, TableScreen
from brloh.chatbots.contract.wire import Frame, Guide
from brloh.chatbots.table.club.commands import Standings
from brloh.chatbots.table.core.commands import Play, read_data
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.commands import TableCommand
from brloh.chatbots.table.play.model import Half, Outcome, Seat, Table
from brloh.chatbots.table.play.render import boards, menus, questions, results
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.render.lobby import lobby_board
from brloh.chatbots.table.scores.handlers import Top
from brloh.chatbots.text.markup import plain, rich
from brloh.engine import Game

LOG_MOVES = 200


def lobby(display: Display, seat: Seat | None) -> LobbyScreen:
    """With only the buttons that are possible for this viewer."""
    table, has_others = display.table, display.audience.chat.style.has_other_people
    board, viewer = (
        lobby_board(display, table.spots[0], amends=True),
        [seat.person] if seat and seat.person else [],
    )

    def is_useful(choice: Choice) -> bool:
        _, command = read_data(choice.data) or ("", None)
        is_possible = isinstance(command, TableCommand) and bool(
            viewer and display.offer(command, choice.label, to=viewer)
        )
        return is_possible and (has_others or not isinstance(command, commands.Leave))

    rows = display.audience.buttons(*(filter(is_useful, row) for row in board.choices))
    return LobbyScreen(
        table.key, rich(board.full_text if has_others else board.text), [_buttons(row) for row in rows]
    )


def present(display: Display, index: int | None) -> TableScreen:
    """A game as it stands: who is to do what, and the viewer's choices."""
    table, view = display.table, display.table.view(index)
    person, winners = (
        None if index is None else table.seats[index].person,
        table.verdict.winners if table.verdict else (),
    )
    may_move = (
        index is not None and table.seats[index].active and table.running and index in table.game.to_act
    )
    question = (
        "" if table.verdict else boards.pause_line(display) if table.pause else boards.question(display, view)
    )
    if table.offers and not table.verdict:
        question += "\n" + display.say("page-offer", names=display.people(table.offers))

    def button(command: TableCommand) -> Button | None:
        return next(iter(_buttons(display.offer(command, to=[person]))), None) if person else None

    main, more = _commands(display, index)
    return TableScreen(
        table=table.key,
        layout=display.presenter.layouts(view, [], display.wording)[-1],
        players=[
            Player(name, name != own, table.running and n in view.to_act, n in winners, _deadline(table, n))
            for n, (name, own) in enumerate(zip(display.wording.names, display.own_names, strict=False))
        ],
        you=index,
        alone=index is not None and sum(each.person is not None for each in table.seats) == 1,
        question=rich(question),
        moves=_moves(display, index) if may_move and index is not None else [],
        main=_buttons(main),
        more=_buttons(more),
        hint=button(commands.Hint()),
        undo=button(commands.Undo(table.decision.number)),
        result=_result(display, index),
    )


def _result(display: Display, index: int | None) -> Result | None:
    if (verdict := display.table.verdict) is None:
        return None
    outcome, text = (
        None if index is None else verdict.outcomes[index],
        rich("\n".join(results.result_lines(display))),
    )
    if outcome is Outcome.WON:
        return Result(display.say("page-won"), text, "good")
    if outcome is Outcome.LOST:
        return Result(display.say("page-lost"), text, "bad")
    return Result(display.say("page-over"), text, "plain")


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
    alarm = table.alarm(index) if table.running and index in table.game.to_act else None
    if alarm is None:
        return None
    return (
        table.after(alarm, table.clock_limit / 2)
        if table.decision.clocks[index].half is Half.FIRST
        else alarm
    )


def _moves(display: Display, index: int) -> list[MoveButton]:
    view = display.table.view(index)
    legal = {str(move): move for move in view.moves}

    def taps(choice: Choice) -> list[str]:
        _, command = read_data(choice.data) or ("", None)
        move = legal.get(command.move) if isinstance(command, Play) else None
        return (
            display.presenter.taps(move, view) if move and str(move) != display.table.decision.doubted else []
        )

    return [
        MoveButton(choice.caption or choice.label, choice.label, choice.data, taps(choice))
        for row in menus.own_moves(display, index)
        for choice in row
    ]


def _commands(display: Display, index: int | None) -> tuple[list[Choice], list[Choice]]:
    """Those that are offered beside the moves, and those in the menu."""
    table, say = display.table, display.say
    if index is None or (person := table.seats[index].person) is None:
        return [], []
    scores = (Standings() if table.tournament else Top()).button(say("button-tournament-standings"))
    if table.verdict:
        rematch, steps = results.next_games(display, [person])
        return [*rematch, display.button(commands.Review()), *steps], [scores]
    main = display.offer(
        commands.Resume(), say("button-resume" if table.pause else "button-return"), to=[person]
    )
    main += display.offer(commands.Claim(), to=[person])
    if table.offers and index not in table.offers and table.seats[index].in_game:
        main += questions.answers_to_offer(display)
    return main, [
        *display.offer(commands.TakeBreak(), to=[person]),
        scores,
        *display.offer(commands.Stop(), to=[person]),
    ]


def _buttons(choices: Iterable[Choice]) -> list[Button]:
    return [Button(choice.label, choice.data) for choice in choices]
