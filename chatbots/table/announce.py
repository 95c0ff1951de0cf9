"""Sends what `render` makes to those who need it, and records what each place and seat has been told."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from brloh.chatbots.contract.addresses import Place
from brloh.chatbots.contract.outputs import Message, Role, Turn
from brloh.chatbots.table.audience import Secrets
from brloh.chatbots.table.choices import MoveData, parse_data
from brloh.chatbots.table.model import Seat, Spot, Stage, State, Table
from brloh.chatbots.table.render import boards, questions, results
from brloh.chatbots.table.render.display import Display
from brloh.chatbots.table.render.lobby import lobby_board
from brloh.chatbots.table.step import Step


def note(step: Step, table: Table, key: str, /, **values: str | float) -> None:
    """Tell everyone at a table, with the next board if one is coming."""
    for spot in table.open_spots if table.stage is Stage.LOBBY else table.board_spots:
        spot.notes.append(step.audience(spot).say(key, **values))


def waiting_notes(step: Step, table: Table) -> None:
    """Send the notes that no board has taken along."""
    for spot in table.open_spots:
        if spot.notes:
            _send(step, spot, Message(spot.place, "\n".join(spot.notes), table=table.key))
            spot.notes = []


def lobby(step: Step, table: Table, repost_at: Sequence[Place]) -> None:
    """Edit the lobby's board everywhere, but post it anew at `repost_at`."""
    for spot in table.open_spots:
        named, amends = step.config.named_for(table.setup.game), spot.place not in repost_at
        _send(step, spot, lobby_board(_display(step, table, spot), spot, named, amends=amends))
        spot.notes = []


def opening(step: Step, table: Table) -> None:
    for spot in table.open_spots:
        display = _display(step, table, spot)
        if step.config.web_url and not display.audience.has_buttons:
            spot.notes.append(
                display.say("web-offer", link=f"{step.config.web_url}/#code={table.watch_code}")
            )
        if spot not in table.board_spots:
            _send(step, spot, Message(spot.place, results.seal_line(display), table=table.key))
            moved_to_private(step, table, spot)
        elif display.audience.has_buttons:  # Boards are edited there, and the seal's message must never be.
            _send(step, spot, Message(spot.place, "\n".join(results.opening_lines(display)), table=table.key))
        else:
            spot.notes += results.opening_lines(display)


def moved_to_private(step: Step, table: Table, spot: Spot, *, amends: bool = True) -> None:
    _send(step, spot, replace(results.played_in_private(_display(step, table, spot), spot), amends=amends))
    spot.notes, spot.awaited = [], ()


def clock_changed(step: Step, table: Table) -> None:
    for spot in table.board_spots:
        audience = step.audience(spot)
        spot.notes.append(audience.say("clock-changed", time=audience.clock_name(table.clock_limit)))


def undone(step: Step, table: Table, index: int) -> None:
    """The news goes on from the move that the game has gone back to."""
    for spot in table.spots:
        spot.told = table.game.moves_played
    for seat in range(len(table.seats)):
        mark_told(table, seat)
    note(step, table, "undone", name=table.seats[index].name)


def call_off_offer(step: Step, table: Table, index: int, awaited: list[int], *, is_first: bool) -> None:
    for spot in table.board_spots:
        _send(
            step,
            spot,
            questions.call_off(_display(step, table, spot), spot, index, awaited, is_first=is_first),
        )


def latecomer(step: Step, table: Table, seat: Seat) -> None:
    """Ask the host, in the place where they play."""
    host = table.seat_of(table.host)
    assert host is not None
    hosts_spot = table.spot_of(host)
    _send(step, hosts_spot, questions.latecomer(_display(step, table, hosts_spot), hosts_spot, seat, host))


def decision(step: Step, table: Table) -> set[int]:
    """Tell of a new decision in as few messages as it needs. Returns the seats that those prompt."""
    awaited, first = table.game.to_act, len(step.messages)
    secret = step.presenter(table).has_secret_menu(table.game.view(None))
    for index in range(len(table.seats)):
        if gets_private_messages(step, table, index) and _needs_cards_now(step, table, index):
            privately(step, table, index)
    for spot in table.board_spots:
        if spot.personal and not step.audience(spot).has_buttons and table.seat_of(spot.owner) not in awaited:
            continue  # Such a board cannot be edited, and their next one will bring the news along.
        # A board without moves stays true while one person takes several steps.
        if spot.shows_moves or not (table.continuing and secret):
            _next_board(step, table, spot)
    for spot in (spot for spot in table.open_spots if spot not in table.board_spots):
        spot.told = table.game.moves_played
        if spot.awaited:
            moved_to_private(step, table, spot)  # This takes a reminder, or the last moves, off it.
    for index in (index for index, seat in enumerate(table.seats) if seat.on_page):
        mark_told(table, index)
    return {index for message in step.messages[first:] if message.turn for index in message.turn.seats}


def _next_board(step: Step, table: Table, spot: Spot) -> None:
    """Notify only those who may have looked away. That depends on nothing but who moved, and when."""
    called, is_same = table.awaited_at(spot), spot.awaited == table.game.to_act
    if step.audience(spot).has_buttons:
        amends = bool(spot.awaited) and all(table.seats[index].is_present(step.now) for index in called)
        for index in called:
            table.seats[index].unnotified = amends and not is_same
    else:
        amends = is_same or bool(spot.owner and spot.awaited and not called)
    board(step, table, spot, amends=amends)


def after_silence(step: Step, table: Table, index: int) -> None:
    """Notify a player who has not answered on the page, or a board that was only edited."""
    spot, seat = table.spot_of(index), table.seats[index]
    seat.unnotified = False
    if seat.active and not seat.overdue and spot in table.board_spots:
        board(step, table, spot)
        if gets_private_messages(step, table, index):
            privately(step, table, index)


def board(step: Step, table: Table, spot: Spot, *, amends: bool = False, remark: str = "") -> None:
    display = _display(step, table, spot)
    here = [index for index, seat in enumerate(table.seats) if seat.active and table.spot_of(index) is spot]
    tip = boards.new_tip(display, spot, here)
    message = boards.board(display, spot, tip, amends=amends, remark=remark)
    _send_with_news(step, table, spot, message)
    spot.tips += [tip.key] if tip else []
    spot.awaited = table.game.to_act
    for index in table.awaited_at(spot):
        table.seats[index].unnotified &= amends
    spot.shows_moves = bool(spot.owner) or any(isinstance(parse_data(c.data), MoveData) for c in message.menu)


def paused(step: Step, table: Table, spots: Iterable[Spot]) -> None:
    for spot in spots:
        _send_with_news(step, table, spot, boards.paused_board(_display(step, table, spot), spot))
        spot.awaited = ()


def ending(step: Step, table: Table) -> None:
    for spot in table.open_spots:
        _send_with_news(step, table, spot, results.ending(_display(step, table, spot), spot))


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
    spot, seat = table.spot_of(index), table.seats[index]
    return (
        seat.active
        and not seat.on_page
        and spot.gets_boards
        and step.audience(spot).secrets is Secrets.BY_MESSAGE
    )


def privately(step: Step, table: Table, index: int) -> None:
    """Send a player their hand, and their moves if it is their turn."""
    display, seat = _display(step, table, table.spot_of(index)), table.seats[index]
    tip = boards.new_tip(display, seat, [index])
    step.send(boards.private_message(display, index, tip))
    seat.tips += [tip.key] if tip else []
    mark_told(table, index)


def mark_told(table: Table, index: int) -> None:
    table.seats[index].told, table.seats[index].awaits_outcome = table.game.moves_played, False


def reminder(step: Step, table: Table, index: int) -> None:
    spot, person = table.spot_of(index), table.seats[index].person
    audience = step.audience(spot)
    assert person is not None
    time = audience.duration(table.clock_limit // 2)
    text = audience.say("reminder", name=boards.mention_of(table, index), time=time)
    if table.seats[index].unreachable and not spot.gets_boards:
        text += "\n" + boards.unreachable_line(_display(step, table, spot), index, table.seats[index].name)
    turn = Turn(table.decision, (index,))
    if not audience.has_buttons:
        _send(step, spot, Message(spot.place, text, table=table.key, calls=(person,), turn=turn))
    elif spot.gets_boards:  # The buttons are sent again: their board may be deleted or far up the chat.
        board(step, table, spot, remark=text)
    else:
        message = results.played_in_private(_display(step, table, spot), spot)
        _send(step, spot, replace(message, question=text, calls=(person,), turn=turn))
        spot.awaited = table.game.to_act


def unreachable(step: Step, table: Table, index: int) -> None:
    spot, person = table.spot_of(index), table.seats[index].person
    assert person is not None
    if table.state is State.AWAITING and index in table.game.to_act and spot.gets_boards:
        board(step, table, spot)  # It says so, and offers the moves that can be public.
    else:
        text = boards.unreachable_line(_display(step, table, spot), index, boards.mention_of(table, index))
        _send(step, spot, Message(spot.place, text, table=table.key, calls=(person,)))


def _needs_cards_now(step: Step, table: Table, index: int) -> bool:
    if index in table.game.to_act:
        return True
    if step.audience(table.spot_of(index)).chat.style.thrifty:
        return False  # Their next menu will bring the news along.
    seat = table.seats[index]
    return seat.awaits_outcome or step.presenter(table).is_pressing(
        table.game.events(index, seat.told), index
    )


def _send(step: Step, spot: Spot, message: Message) -> None:
    language = step.audience(spot).chat.language
    step.send(replace(message, to=spot.address, thread=spot.thread, language=language))


def _send_with_news(step: Step, table: Table, spot: Spot, message: Message) -> None:
    _send(step, spot, message)
    spot.notes, spot.told = [], table.game.moves_played


def _display(step: Step, table: Table, spot: Spot) -> Display:
    return Display(table, step.audience(spot), step.config.presenters)
