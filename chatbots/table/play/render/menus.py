"""The choices offered during a game."""

from dataclasses import replace

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Choice, Rows
from brloh.chatbots.table.core.commands import BACK, Play
from brloh.chatbots.table.core.presenter import Menu, Option
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.render.display import Display

_ONLOOKER = Person("", "")


def own_moves(display: Display, index: int) -> Rows:
    """A seat's legal moves, which only that seat may see."""
    draft = display.table.decision.draft(index)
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
    if not audience.has_buttons:
        return ()
    cards, tools = [], [*display.offer(commands.Hint()), *undo_button(display)]
    if not audience.private:
        has_panels = display.has_secret_menu and not display.has_keyboard
        cards.append(display.button(commands.Panel() if has_panels else commands.Hand()))
        tools.insert(0, display.button(commands.Panels() if display.has_keyboard else commands.Keyboard()))
    last = display.offer(commands.Join(), display.say("button-return")) or join_button(display)
    last += [display.button(commands.Rules())] if table.teaching else []
    last.append(display.button(commands.More()))
    return audience.buttons(page_button(display), cards, display.offer(commands.Claim()), tools, last)


def more_buttons(display: Display, person: Person) -> list[list[Choice]]:
    """What else a player can do, kept off the board to leave room for the moves."""
    is_private = display.table.personal_spot(person) is not None
    where = (
        commands.Private(off=is_private),
        display.say("button-private-off" if is_private else "button-private"),
    )
    rows: list[list[commands.TableCommand]] = [
        [commands.TakeBreak(), commands.Resume(), commands.SetClock(), commands.Rules()],
        [commands.Claim(), commands.Leave(), commands.Stop()],
    ]
    first, last = ([choice for each in row for choice in display.offer(each, to=[person])] for row in rows)
    return [first, display.offer(*where, to=[person]), last]


def join_button(display: Display) -> list[Choice]:
    return [] if display.audience.private else display.offer(commands.Join(), to=[_ONLOOKER])


def undo_button(display: Display) -> list[Choice]:
    return display.offer(commands.Undo(display.table.decision.number))


def page_button(display: Display) -> list[Choice]:
    code, link = display.table.watch_code, display.audience.chat.style.app_link
    return [replace(display.button(commands.Web()), url=link and link + code)] if code else []


def _rows(display: Display, menu: Menu, draft_length: int | None, *, with_back: bool) -> Rows:
    key, decision = display.table.key, display.table.decision
    warning = display.presenter.warning(decision.doubted, display.wording) if decision.doubted else None
    back = [Option(BACK, display.say("back"), display.say("back.caption"))] if with_back else []

    def choice(option: Option) -> Choice:
        data = Play(option.move, decision.number, draft_length).data(key)
        if warning and option.move == warning.move:
            return Choice(warning.label, data)
        return Choice(option.label, data, option.caption)

    return tuple(tuple(map(choice, row)) for row in (*menu, back) if row)
