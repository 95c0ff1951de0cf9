"""Sends what `render` makes to those who need it, and records what each place and seat has been told."""

from collections.abc import Iterable
from dataclasses import replace

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Message, Role, Turn
from brloh.chatbots.table.audience import Secrets
from brloh.chatbots.table.choices import MoveData, parse_data
from brloh.chatbots.table.model import Spot, Stage, State, Table
from brloh.chatbots.table.render import boards, results
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.table.render.lobby import lobby_board
from brloh.chatbots.table.step import Step


def note(step: Step, table: Table, key: str, /, **values: str | float) -> None:
    """Tell everyone at a table, with the next board if one is coming."""
    for spot in table.open_spots:
        spot.notes.append(step.audience(spot).say(key, **values))


def waiting_notes(step: Step, table: Table) -> None:
    """Send the notes that no board has taken along."""
    for spot in table.open_spots:
        if spot.notes:
            _send(step, spot, Message(spot.place, "\n".join(spot.notes), table=table.key))
            spot.notes = []


def lobby(step: Step, table: Table, repost_at: Place | None) -> None:
    """Edit the lobby's board everywhere, but post it anew at `repost_at`."""
    for spot in table.open_spots:
        named, amends = step.config.named_for(table.setup.game), spot.place != repost_at
        _send(step, spot, lobby_board(_display(step, table, spot), spot, named, amends=amends))
        spot.notes = []


def opening(step: Step, table: Table) -> None:
    for spot in table.open_spots:
        spot.notes += results.opening_lines(_display(step, table, spot))


def decision(step: Step, table: Table) -> set[int]:
    """Tell of a new decision in as few messages as it needs. Returns the seats that those prompt."""
    awaited, first = table.game.to_act, len(step.messages)
    secret = step.presenter(table).has_secret_menu(table.game.view(None))
    for index in range(len(table.seats)):
        if gets_private_messages(step, table, index) and _needs_cards_now(step, table, index):
            privately(step, table, index)
    for spot in table.open_spots:
        # A board without moves stays true while one person takes several steps.
        if spot.shows_moves or not (table.continuing and secret):
            board(step, table, spot, amends=spot.awaited == awaited)
    return {index for message in step.messages[first:] if message.turn for index in message.turn.seats}


def board(step: Step, table: Table, spot: Spot, *, amends: bool = False) -> None:
    display = _display(step, table, spot)
    tips = boards.new_tips(display, spot)
    message = boards.board(display, spot, tips, amends=amends)
    _send_with_news(step, table, spot, message)
    spot.tips += tips
    spot.awaited = table.game.to_act
    spot.shows_moves = bool(spot.owner) or any(isinstance(parse_data(c.data), MoveData) for c in message.menu)


def paused(step: Step, table: Table, spots: Iterable[Spot]) -> None:
    for spot in spots:
        _send_with_news(step, table, spot, boards.paused_board(_display(step, table, spot), spot))
        spot.awaited = ()


def ending(step: Step, table: Table, stopped_by: str | None = None) -> None:
    for spot in table.open_spots:
        _send_with_news(step, table, spot, results.ending(_display(step, table, spot), spot, stopped_by))


def closed(step: Step, table: Table, spots: Iterable[Spot], reason: str) -> None:
    """Replace the board with the catalogue's message `reason`."""
    for spot in spots:
        text = step.audience(spot).say(reason)
        _send(step, spot, Message(spot.place, text, role=Role.FINAL, table=table.key, amends=True))


def called_off(step: Step, table: Table, spot: Spot) -> None:
    """Tell the rest of a chat that a game has ended along with its topic."""
    if spot.place.topic and table.stage is Stage.PLAYING:
        step.send(Message(replace(spot.place, topic=""), step.audience(spot).say("topic-deleted")))


def gets_private_messages(step: Step, table: Table, index: int) -> bool:
    return table.seats[index].active and step.audience(table.spot_of(index)).secrets is Secrets.BY_MESSAGE


def privately(step: Step, table: Table, index: int) -> None:
    """Send a player their hand, and their moves if it is their turn."""
    step.send(boards.private_message(_display(step, table, table.spot_of(index)), index))
    mark_told(table, index)


def mark_told(table: Table, index: int) -> None:
    table.seats[index].told = table.game.moves_played


def reminder(step: Step, table: Table, index: int) -> None:
    spot, person = table.spot_of(index), table.seats[index].person
    audience = step.audience(spot)
    assert person is not None
    time = audience.duration(table.clock_limit // 2)
    text = audience.say("reminder", name=boards.mention_of(table, index), time=time)
    if audience.has_buttons:  # The buttons are sent again: their board may be deleted or far up the chat.
        spot.notes.append(text)
        board(step, table, spot)
    else:
        turn = Turn(table.decision, (index,))
        _send(step, spot, Message(spot.place, text, table=table.key, calls=(person,), turn=turn))


def unreachable(step: Step, table: Table, index: int) -> None:
    spot, person = table.spot_of(index), table.seats[index].person
    assert person is not None
    if table.state is State.AWAITING and index in table.game.to_act:
        board(step, table, spot)  # It says so, and offers the moves that can be public.
    else:
        text = step.audience(spot).say("unreachable", name=boards.mention_of(table, index))
        _send(step, spot, Message(spot.place, text, table=table.key, calls=(person,)))


def _needs_cards_now(step: Step, table: Table, index: int) -> bool:
    if index in table.game.to_act:
        return True
    if step.audience(table.spot_of(index)).chat.style.thrifty:
        return False  # Their next menu will bring the news along.
    return step.presenter(table).is_pressing(table.game.events(index, table.seats[index].told), index)


def _send(step: Step, spot: Spot, message: Message) -> None:
    step.send(replace(message, thread=spot.thread))


def _send_with_news(step: Step, table: Table, spot: Spot, message: Message) -> None:
    _send(step, spot, message)
    spot.notes, spot.told = [], table.game.moves_played


def _display(step: Step, table: Table, spot: Spot) -> Display:
    return Display(table, step.audience(spot), step.config.presenters)
