"""A live game, for a place or for one player.

Every word here comes from the view and the events of the audience that will read it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from brloh.chatbots.contract.outputs import Message, Panel, Role, Rows, Turn
from brloh.chatbots.table.audience import Secrets
from brloh.chatbots.table.model import Seat, Spot, Table
from brloh.chatbots.table.render import menus
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.text.markup import bold, mention
from brloh.engine import View

SECRETS_IN_A_PANEL = 3


class Tip(NamedTuple):
    key: str  # in the catalogue
    seat: int  # whose choice it is about


def board(display: Display, spot: Spot, tip: Tip | None, *, amends: bool, remark: str = "") -> Message:
    """A `remark` is true only for now, so it is not news, which stays in the chat."""
    table, say, secrets = display.table, display.say, display.audience.secrets
    reader = table.seat_of(spot.owner)
    view, events = table.view(reader), display.new_events(spot)
    called = table.awaited_at(spot)
    unreachable = [index for index in called if table.seats[index].unreachable]
    moves: Rows = ()
    if reader is None and (secrets is not Secrets.BY_MESSAGE or unreachable):
        moves = menus.public_moves(display)
    elif reader in table.game.to_act and table.seats[reader].active:
        moves = menus.own_moves(display, reader)
    lines = [question(display, view, mentioning=() if spot.owner else called), remark]
    if display.has_keyboard and display.has_secret_menu:
        lines.append(say("keyboard-in-use"))
    elif secrets is Secrets.ON_TAP and (table.teaching or not moves):
        lines.append(say("cards-on-tap"))
    if secrets is Secrets.BY_MESSAGE:
        if unreachable:
            lines += [unreachable_line(display, index, table.seats[index].name) for index in unreachable]
        elif called:
            lines.append(say("moves-in-private"))
        called = unreachable  # The others' private prompts notify them and start their clocks.
    lines += _tip_lines(display, tip, in_group=spot.owner is None)
    return Message(
        spot.place,
        display.presenter.board(view, display.wording),
        news=display.news(spot, events),
        question="\n".join(filter(None, lines)),
        choices=moves + menus.board_buttons(display),
        role=Role.BOARD,
        table=table.key,
        calls=tuple(person for index in called if (person := table.seats[index].person)),
        amends=amends,
        secret=reader is not None,
        scene=display.scene(view, events),
        turn=Turn(table.decision, tuple(called)),
    )


def paused_board(display: Display, spot: Spot) -> Message:
    table = display.table
    by_player = table.paused_by is not None and any(seat.active for seat in table.seats)
    return Message(
        spot.place,
        display.say("paused-by", name=table.seats[table.paused_by or 0].name)
        if by_player
        else display.say("paused"),
        news=display.news(spot, display.new_events(spot)),
        choices=display.audience.buttons(map(display.button, ["resume", "more"])),
        role=Role.BOARD,
        table=display.table.key,
        secret=display.table.seat_of(spot.owner) is not None,
    )


def private_message(display: Display, index: int, tip: Tip | None) -> Message:
    """A player's news, with their hand or, on their turn, their own board with their moves."""
    table, presenter, wording = display.table, display.presenter, display.wording
    seat = table.seats[index]
    assert seat.person is not None
    view, events = table.view(index), table.game.events(index, seat.told)
    scene, language = display.scene(view, events), display.audience.chat.language
    news = tuple(presenter.news(events, wording, index))
    message = Message(
        seat.person, "", news=news, table=table.key, secret=True, scene=scene, language=language
    )
    if index not in table.game.to_act:
        return replace(
            message, text=presenter.hand(view, wording), question="".join(_tip_lines(display, tip))
        )
    return replace(
        message,
        text=presenter.board(view, wording),
        question="\n".join([question(display, view), *_tip_lines(display, tip)]),
        choices=menus.own_moves(display, index),
        role=Role.BOARD,
        calls=(seat.person,),
        amends=table.continuing or bool(seat.draft or table.doubted),  # a further step of the same turn
        turn=Turn(table.decision, (index,)),
    )


def panel(display: Display, index: int) -> Panel:
    table, presenter, wording = display.table, display.presenter, display.wording
    view, events = table.view(index), table.game.events(index, table.seats[index].told)
    secrets = "\n".join(presenter.secrets(events, wording, index)[-SECRETS_IN_A_PANEL:])
    text = "\n\n".join(filter(None, [secrets, presenter.hand(view, wording), question(display, view)]))
    fallback = display.button("keyboard").data
    return Panel(text, menus.own_moves(display, index), fallback, display.scene(view, events))


def new_tip(display: Display, reader: Spot | Seat, seats: Sequence[int]) -> Tip | None:
    """For a place's next board or a player's next private message: about a choice of one of these seats."""
    game = display.table.game
    if not display.table.teaching:
        return None
    view, events = game.view(None), game.events(None, reader.told)
    awaited_first = sorted(seats, key=lambda index: index not in game.to_act)
    tips = (Tip(key, index) for index in awaited_first for key in display.presenter.tips(view, events, index))
    return next((tip for tip in tips if tip.key not in reader.tips), None)


def can_have_panel(display: Display, index: int) -> bool:
    table = display.table
    is_awaited = table.running and table.seats[index].active and index in table.game.to_act
    return is_awaited and display.audience.secrets is Secrets.ON_TAP and not display.has_keyboard


def unreachable_line(display: Display, index: int, name: str) -> str:
    if display.table.seats[index].no_key:
        return display.say("unreachable-no-key", name=name)
    link = display.audience.chat.style.start_link
    return (
        display.say("unreachable-link", name=name, link=f"{link}hi")
        if link
        else display.say("unreachable", name=name)
    )


def mention_of(table: Table, index: int) -> str:
    seat = table.seats[index]
    return mention(seat.person, seat.name) if seat.person else seat.name


def _tip_lines(display: Display, tip: Tip | None, *, in_group: bool = False) -> list[str]:
    if tip is None:
        return []
    name = display.wording.names[tip.seat]
    return [display.say("tip.named" if in_group else "tip", tip=display.say(tip.key), name=name)]


def question(display: Display, view: View, mentioning: Sequence[int] = ()) -> str:
    table, presenter, wording = display.table, display.presenter, display.wording
    names = (
        mention_of(table, index) if index in mentioning else wording.names[index] for index in view.to_act
    )
    who = display.audience.catalogue.listed([bold(name) for name in names])
    if table.doubted and (warning := presenter.warning(table.doubted, wording)):
        return display.say("doubt", who=who, question=warning.caption)
    return presenter.question(view, wording, who)
