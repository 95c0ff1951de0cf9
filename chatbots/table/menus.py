"""The choices offered during a game."""

from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table.choices import BACK, MoveData, command_choice
from brloh.chatbots.table.model import Spot, Table
from brloh.chatbots.table.presenter import Menu, Option, Wording
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.speaker import Speaker
from brloh.engine import Game, View


def wording_of(table: Table, say: Speaker) -> Wording:
    return Wording(say.catalogue, tuple([seat.name for seat in table.seats]))


def drafted(table: Table, moves: list[str], index: int) -> Game:
    """A copy of the game with a seat's draft played."""
    game = table.game.copy()
    for move in moves:
        game.play(index, move)
    return game


def view_for(table: Table, index: int | None) -> View:
    if index is not None and table.seats[index].draft:
        return drafted(table, table.seats[index].draft, index).view(index)
    return table.game.view(index)


def has_secret_menu(step: Step, table: Table) -> bool:
    return step.presenter(table).has_secret_menu(table.game.view(None))


def own_moves(step: Step, table: Table, index: int, say: Speaker) -> Rows:
    """A seat's legal moves, for its eyes only."""
    draft = table.seats[index].draft
    menu = step.presenter(table).menu(view_for(table, index), wording_of(table, say))
    return _rows(step, table, [*menu, [_back(say)]] if draft else menu, say, len(draft))


def public_moves(step: Step, table: Table, spot: Spot) -> Rows:
    """The moves on a group's board, the same whatever the hands. Empty where they are offered privately."""
    presenter, say, view = step.presenter(table), step.speaker(spot), table.game.view(None)
    if not presenter.has_secret_menu(view):
        return _rows(step, table, presenter.open_menu(view, wording_of(table, say)), say, None)
    if say.style.buttons and step.chat(spot).keyboard:
        return _rows(
            step, table, [*presenter.open_menu(view, wording_of(table, say)), [_back(say)]], say, None
        )
    return ()


def board_buttons(step: Step, table: Table, spot: Spot) -> Rows:
    """What stands under the moves. Without buttons, people type these as commands."""
    say = step.speaker(spot)
    if not say.style.buttons:
        return ()

    def button(command: str) -> Choice:
        return command_choice(say(f"button-{command}"), command, table)

    rows: list[tuple[Choice, ...]] = []
    tools = [] if spot.owner else [button("hand")]
    if not spot.owner and has_secret_menu(step, table):
        if step.chat(spot).keyboard:
            tools.append(button("panels"))
        else:
            rows.append((button("panel"),))
            tools.append(button("keyboard"))
    if table.allows_hints:
        tools.append(button("hint"))
    rows.append((*tools, button("rules")))
    if any(seat.away and not seat.kicked for seat in table.seats):
        rows.append((command_choice(say("button-return"), "join", table),))
    return tuple(rows)


def _back(say: Speaker) -> Option:
    return Option(BACK, say("back"), say("back.caption"))


def _rows(step: Step, table: Table, menu: Menu, say: Speaker, draft_length: int | None) -> Rows:
    warning = step.presenter(table).warning(table.doubted, wording_of(table, say)) if table.doubted else None

    def choice(option: Option) -> Choice:
        data = str(MoveData(table.key, table.decision, draft_length, option.move))
        if warning and option.move == warning.move:
            return Choice(warning.label, data)
        return Choice(option.label, data, option.caption)

    return tuple(tuple(map(choice, row)) for row in menu if row)
