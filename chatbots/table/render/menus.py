"""The choices offered during a game."""

from dataclasses import replace

from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table.choices import BACK, MoveData
from brloh.chatbots.table.presenter import Menu, Option
from brloh.chatbots.table.render.display import Display


def own_moves(display: Display, index: int) -> Rows:
    """A seat's legal moves, which only that seat may see."""
    draft = display.table.seats[index].draft
    menu = display.presenter.menu(display.table.view(index), display.wording)
    return _rows(display, menu, len(draft), with_back=bool(draft))


def public_moves(display: Display) -> Rows:
    """The moves on a group's board, the same whatever the hands. Empty where they are offered privately."""
    secret = display.has_secret_menu
    if secret and not display.has_keyboard:
        return ()
    menu = display.presenter.open_menu(display.table.view(None), display.wording)
    return _rows(display, menu, None, with_back=secret)


def board_buttons(display: Display) -> Rows:
    """The commands under the moves."""
    table, audience = display.table, display.audience
    top, tools = [], []
    if not audience.private:
        top.append("panel" if display.has_secret_menu and not display.has_keyboard else "hand")
        tools.append("panels" if display.has_keyboard else "keyboard")
    if table.allows_hints:
        tools.append("hint")
    last = [*map(display.button, ["rules", "more"] if table.teaching else ["more"])]
    if any(seat.away and seat.in_game for seat in table.seats):
        last.insert(0, display.button("join", display.say("button-return")))
    elif not (audience.private or table.tournament):
        last.insert(0, display.button("join"))
    middle = [*map(display.button, tools), *undo_button(display)]
    return audience.buttons(page_button(display), map(display.button, top), middle, last)


def undo_button(display: Display) -> list[Choice]:
    table = display.table
    is_offered = table.allows_undo and table.undo_points
    return [display.button(f"undo {table.decision}", display.say("button-undo"))] if is_offered else []


def page_button(display: Display) -> list[Choice]:
    code, link = display.table.watch_code, display.audience.chat.style.app_link
    button = display.button("web")
    return [replace(button, url=link and link + code)] if code else []


def _rows(display: Display, menu: Menu, draft_length: int | None, *, with_back: bool) -> Rows:
    table = display.table
    warning = display.presenter.warning(table.doubted, display.wording) if table.doubted else None
    back = [Option(BACK, display.say("back"), display.say("back.caption"))] if with_back else []

    def choice(option: Option) -> Choice:
        data = str(MoveData(table.key, table.decision, draft_length, option.move))
        if warning and option.move == warning.move:
            return Choice(warning.label, data)
        return Choice(option.label, data, option.caption)

    return tuple(tuple(map(choice, row)) for row in (*menu, back) if row)
