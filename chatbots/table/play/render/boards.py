"""A live game, for a place or for one player.

Every word here comes from the view and the events of the audience that will read it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from brloh.chatbots.contract.outputs import Message, Panel, Role, Rows, Turn
from brloh.chatbots.table.people.audience import Secrets
from brloh.chatbots.table.people.model import Reach
from brloh.chatbots.table.play import commands
from brloh.chatbots.table.play.model import Spot, Status, Told
from brloh.chatbots.table.play.render import menus
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.rules.readiness import READY_SECONDS
from brloh.chatbots.text.markup import bold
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
    unreachable = [index for index in called if display.reach(index) is not Reach.ARRIVED]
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
            lines += [unreachable_line(display, index, display.own_names[index]) for index in unreachable]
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
        caption=display.presenter.caption(view, display.wording),
        turn=Turn(table.decision.number, tuple(called)),
    )


def pause_line(display: Display, calling: Spot | None = None) -> str:
    """Why the game stands still, and what would go on from here."""
    table, pause = display.table, display.table.pause
    assert pause is not None
    if pause.by is not None:
        time = display.audience.duration(READY_SECONDS)
        return display.say(
            "paused-by", name=display.own_names[pause.by], time=time, timed=int(table.is_timed)
        )
    if pause.asked_at is None:
        return display.say("asleep")
    ready = [index for index, seat in enumerate(table.seats) if seat.active]
    return display.say(
        "resume-asked", names=display.people(ready), who=display.people(_asked(display), calling=calling)
    )


def paused_board(display: Display, spot: Spot, *, calls: bool) -> Message:
    """With `calls`, it notifies those whose answer it waits for. A game that falls asleep notifies nobody."""
    table = display.table
    called = [
        table.seats[index].person for index in _asked(display) if calls and table.spot_of(index) is spot
    ]
    return Message(
        spot.place,
        pause_line(display, spot),
        news=display.news(spot, display.new_events(spot)),
        choices=display.audience.buttons(map(display.button, [commands.Resume(), commands.More()])),
        role=Role.BOARD,
        table=table.key,
        calls=tuple(person for person in called if person),
        amends=not calls and table.pause is not None and table.pause.by is None,
        secret=table.seat_of(spot.owner) is not None,
    )


def private_message(display: Display, index: int, tip: Tip | None) -> Message:
    """A player's news, with their hand or, on their turn, their own board with their moves."""
    table, presenter, wording, decision = (
        display.table,
        display.presenter,
        display.wording,
        display.table.decision,
    )
    seat = table.seats[index]
    assert seat.person is not None
    view, events = table.view(index), table.game.events(index, seat.told.moves)
    scene, language = display.scene(view, events), display.audience.chat.language
    news = tuple(presenter.news(events, wording, index))
    message = Message(
        seat.person, "", news=news, table=table.key, secret=True, scene=scene, language=language
    )
    if index not in table.game.to_act or not table.running:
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
        amends=decision.continuing
        or bool(decision.draft(index) or decision.doubted),  # the same turn goes on
        turn=Turn(decision.number, (index,)),
    )


def panel(display: Display, index: int) -> Panel:
    table, presenter, wording = display.table, display.presenter, display.wording
    view, events = table.view(index), table.game.events(index, table.seats[index].told.moves)
    secrets = "\n".join(presenter.secrets(events, wording, index)[-SECRETS_IN_A_PANEL:])
    text = "\n\n".join(filter(None, [secrets, presenter.hand(view, wording), question(display, view)]))
    fallback = commands.Keyboard().data(table.key)
    return Panel(text, menus.own_moves(display, index), fallback, display.scene(view, events))


def new_tip(display: Display, told: Told, seats: Sequence[int]) -> Tip | None:
    """For a reader's next message: about a choice of one of these seats."""
    game = display.table.game
    if not display.table.teaching:
        return None
    view, events = game.view(None), game.events(None, told.moves)
    awaited_first = sorted(seats, key=lambda index: index not in game.to_act)
    tips = (Tip(key, index) for index in awaited_first for key in display.presenter.tips(view, events, index))
    return next((tip for tip in tips if tip.key not in told.tips), None)


def can_have_panel(display: Display, index: int) -> bool:
    table = display.table
    is_awaited = table.running and table.seats[index].active and index in table.game.to_act
    return is_awaited and display.audience.secrets is Secrets.ON_TAP and not display.has_keyboard


def unreachable_line(display: Display, index: int, name: str) -> str:
    if display.reach(index) is Reach.NO_KEY:
        return display.say("unreachable-no-key", name=name)
    return display.say(
        "unreachable-link" if display.audience.chat.style.start_link else "unreachable", name=name
    )


def open_chat(display: Display) -> Rows:
    """Goes with an `unreachable_line`."""
    return display.audience.buttons(display.audience.chat_button("button-open-chat"))


def question(display: Display, view: View, mentioning: Sequence[int] = ()) -> str:
    doubted, presenter, wording = display.table.decision.doubted, display.presenter, display.wording
    names = (display.mention(index) if index in mentioning else wording.names[index] for index in view.to_act)
    who = display.audience.catalogue.listed([bold(name) for name in names])
    if doubted and (warning := presenter.warning(doubted, wording)):
        return display.say("doubt", who=who, question=warning.caption)
    return presenter.question(view, wording, who)


def _asked(display: Display) -> list[int]:
    return [index for index, seat in enumerate(display.table.seats) if seat.status is Status.ASKED]


def _tip_lines(display: Display, tip: Tip | None, *, in_group: bool = False) -> list[str]:
    if tip is None:
        return []
    name = display.wording.names[tip.seat]
    return [display.say("tip.named" if in_group else "tip", tip=display.say(tip.key), name=name)]
