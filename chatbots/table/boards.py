"""Shows a live game: to each place, and to each player in private.

Every word here comes from the view and the events of the audience that will read it.
"""

from collections.abc import Sequence
from dataclasses import replace

from brloh.chatbots.contract.outputs import Message, Panel, Role, Rows, Scene, Turn
from brloh.chatbots.table.choices import CommandData, command_choice
from brloh.chatbots.table.menus import (
    board_buttons,
    has_secret_menu,
    own_moves,
    public_moves,
    view_for,
    wording_of,
)
from brloh.chatbots.table.model import Spot, Table
from brloh.chatbots.table.step import Step
from brloh.chatbots.text.markup import bold, mention
from brloh.chatbots.text.speaker import Speaker
from brloh.engine import Event, View

TIPS_AT_ONCE = 1
SECRETS_IN_A_PANEL = 3


def prompt(step: Step, table: Table) -> None:
    """Tell everyone about a new decision, with no more messages than it needs."""
    awaited, secret = table.game.to_act, has_secret_menu(step, table)
    for index in range(len(table.seats)):
        if hears_in_private(step, table, index) and (
            (secret and index in awaited) or _is_pressing(step, table, index)
        ):
            send_private(step, table, index)
    for spot in table.open_spots:
        # A board without moves stays true while one person takes several steps.
        if not (table.continuing and secret and not spot.shows_moves):
            send_board(step, table, spot, amends=spot.awaited == awaited)
    turns = (message.turn for message in step.messages if message.table == table.key)
    prompted = {index for turn in turns if turn and turn.decision == table.decision for index in turn.seats}
    for index in set(awaited) - prompted:
        table.seats[index].clock = step.now


def send_board(step: Step, table: Table, spot: Spot, *, amends: bool = False) -> None:
    say, reader = step.speaker(spot), table.seat_of(spot.owner)
    view, events = view_for(table, reader), table.game.events(reader, spot.told)
    awaited = tuple(index for index in table.game.to_act if table.seats[index].active)
    here = tuple(index for index in awaited if table.seats[index].place == spot.place)
    moves: Rows = ()
    if reader is None:
        moves = public_moves(step, table, spot)
    elif reader in awaited:
        moves = own_moves(step, table, reader, say)
    lines = _tips(step, table, spot, events)
    lines.append(_question(step, table, view, say, calling=() if spot.owner else here))
    if table.teaching and moves and not spot.owner and say.style.buttons:
        lines.append(say("cards-on-tap"))
    if not spot.owner and not say.style.buttons:
        lines += _where_to_look(step, table, here, say)
        if not moves:  # Then the private prompt calls the player and starts the clock, if it can reach them.
            here = tuple(index for index in here if table.seats[index].unreachable)
    step.send(
        Message(
            spot.place,
            step.presenter(table).board(view, wording_of(table, say)),
            news=take_news(step, table, spot, events),
            question="\n".join(lines),
            choices=moves + board_buttons(step, table, spot),
            role=Role.BOARD,
            table=table.key,
            calls=tuple(person for index in here if (person := table.seats[index].person)),
            amends=amends,
            secret=reader is not None,
            scene=scene_for(step, table, spot, view, events),
            turn=Turn(table.decision, here) if here else None,
        )
    )
    spot.awaited = table.game.to_act
    spot.shows_moves = bool(moves or spot.owner)


def send_paused(step: Step, table: Table, spot: Spot) -> None:
    say, reader = step.speaker(spot), table.seat_of(spot.owner)
    resume = ((command_choice(say("button-resume"), "join", table),),)
    step.send(
        Message(
            spot.place,
            say("paused"),
            news=take_news(step, table, spot),
            choices=resume if say.style.buttons else (),
            role=Role.BOARD,
            table=table.key,
            secret=reader is not None,
        )
    )
    spot.awaited = ()


def send_private(step: Step, table: Table, index: int) -> None:
    """A player's hand, and their moves if those are secret, where there are no buttons."""
    seat, spot, presenter = table.seats[index], home_of(table, index), step.presenter(table)
    assert seat.person is not None
    say = step.speaker(spot)
    wording, view, events = (
        wording_of(table, say),
        view_for(table, index),
        table.game.events(index, seat.told),
    )
    seat.told = table.game.moves_played
    if seat.active and index in table.game.to_act and has_secret_menu(step, table):
        message = Message(
            seat.person,
            presenter.board(view, wording),
            news=tuple(presenter.news(events, wording, index)),
            question=_question(step, table, view, say),
            choices=own_moves(step, table, index, say),
            role=Role.BOARD,
            table=table.key,
            calls=(seat.person,),
            secret=True,
            scene=scene_for(step, table, spot, view, events),
            turn=Turn(table.decision, (index,)),
        )
    else:
        message = Message(
            seat.person,
            presenter.hand(view, wording),
            news=tuple(presenter.secrets(events, wording, index)),
            table=table.key,
            secret=True,
            scene=scene_for(step, table, spot, view, events),
        )
    step.send(replace(message, language=say.catalogue.language))


def panel_for(step: Step, table: Table, index: int, say: Speaker) -> Panel:
    presenter, wording, view = step.presenter(table), wording_of(table, say), view_for(table, index)
    events = table.game.events(index, table.seats[index].told)
    secrets = "\n".join(presenter.secrets(events, wording, index)[-SECRETS_IN_A_PANEL:])
    parts = (secrets, presenter.hand(view, wording), _question(step, table, view, say))
    return Panel(
        "\n\n".join(part for part in parts if part),
        own_moves(step, table, index, say),
        fallback=str(CommandData(table.key, "keyboard")),
        scene=scene_for(step, table, home_of(table, index), view, events),
    )


def take_news(step: Step, table: Table, spot: Spot, events: list[Event] | None = None) -> tuple[str, ...]:
    """All that a place has not been told yet. `events` are those, if the caller has them."""
    lines, spot.notes = spot.notes, []
    if table.dealt:
        reader, wording = table.seat_of(spot.owner), wording_of(table, step.speaker(spot))
        events = table.game.events(reader, spot.told) if events is None else events
        lines += step.presenter(table).news(events, wording, reader)
        spot.told = table.game.moves_played
    return tuple(lines)


def scene_for(step: Step, table: Table, spot: Spot, view: View, events: Sequence[Event]) -> Scene | None:
    chat = step.chat(spot)
    if not chat.shows_pictures:
        return None
    data = step.presenter(table).scene(view, events, wording_of(table, step.speaker(spot)))
    return Scene(table.setup.game, chat.language, data)


def home_of(table: Table, index: int) -> Spot:
    return table.spot_at(table.seats[index].place) or table.spots[0]


def hears_in_private(step: Step, table: Table, index: int) -> bool:
    spot = home_of(table, index)
    return table.seats[index].active and not spot.owner and not step.chat(spot).style.buttons


def called(table: Table, index: int) -> str:
    seat = table.seats[index]
    return mention(seat.person, seat.name) if seat.person else seat.name


def _is_pressing(step: Step, table: Table, index: int) -> bool:
    if step.chat(home_of(table, index)).style.thrifty and has_secret_menu(step, table):
        return False
    return step.presenter(table).is_pressing(table.game.events(index, table.seats[index].told), index)


def _question(step: Step, table: Table, view: View, say: Speaker, calling: Sequence[int] = ()) -> str:
    presenter, wording = step.presenter(table), wording_of(table, say)
    names = [
        bold(called(table, index) if index in calling else wording.names[index]) for index in view.to_act
    ]
    who = say.catalogue.listed(names)
    if table.doubted and (warning := presenter.warning(table.doubted, wording)):
        return say("doubt", who=who, question=warning.caption)
    return presenter.question(view, wording, who)


def _where_to_look(step: Step, table: Table, here: Sequence[int], say: Speaker) -> list[str]:
    if unreachable := [table.seats[index].name for index in here if table.seats[index].unreachable]:
        return [say("unreachable", name=say.catalogue.listed(unreachable))]
    return [say("moves-in-private")] if here and has_secret_menu(step, table) else []


def _tips(step: Step, table: Table, spot: Spot, events: Sequence[Event]) -> list[str]:
    if not table.teaching:
        return []
    public = [event.seen_by(None) for event in events]
    keys = dict.fromkeys(step.presenter(table).tips(table.game.view(None), public))
    fresh = [key for key in keys if key not in spot.tips][:TIPS_AT_ONCE]
    spot.tips += fresh
    say = step.speaker(spot)
    return [say("tip", tip=say(key)) + "\n" for key in fresh]
