"""Sends what `render` makes to those who need it, and records what each place and seat has been told."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.outputs import Message, Panel, Role, Turn
from brloh.chatbots.table.core.step import Remark, Step
from brloh.chatbots.table.people.audience import Secrets
from brloh.chatbots.table.people.model import Chat, Reach, profile_of
from brloh.chatbots.table.play.model import Channel, Half, Spot, Stage, Table
from brloh.chatbots.table.play.model.table import AWAKE_SECONDS
from brloh.chatbots.table.play.render import boards, questions, results
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.render.lobby import lobby_board
from brloh.chatbots.table.play.rules.finding import audience_at

WATCHING_SECONDS = 90  # For so long after their own move, a player is taken to be watching the board.


def note(step: Step, table: Table, key: str, index: int | None = None, /, **values: str | float) -> None:
    """Tell everyone at a table, with the next board if one is coming. `index` is the seat that it names."""
    step.remarks.append(Remark(table.key, key, index, values))
    for spot in table.open_spots if table.dealt is None else table.board_spots:
        display = Display.at(step, table, spot)
        name = {} if index is None else {"name": display.own_names[index]}
        spot.told.notes.append(display.say(key, **name, **values))


def waiting_notes(step: Step, table: Table) -> None:
    """Send the notes that no board has taken along."""
    for spot in table.open_spots:
        if spot.told.notes:
            send(step, spot, Message(spot.place, "\n".join(spot.told.notes), table=table.key))
            spot.told.notes = []


def lobby(step: Step, table: Table, repost_at: Sequence[Place | None]) -> None:
    """Edit the lobby's board everywhere, but post it anew at `repost_at`."""
    for spot in table.open_spots:
        send(step, spot, lobby_board(Display.at(step, table, spot), spot, amends=spot.place not in repost_at))
        spot.told.notes = []


def opening(step: Step, table: Table) -> None:
    for spot in table.open_spots:
        display = Display.at(step, table, spot)
        if step.config.web_url and not display.audience.has_buttons:
            link = f"{step.config.web_url}/#code={table.watch_code}"
            spot.told.notes.append(display.say("web-offer", link=link))
        if spot not in table.board_spots:
            send(step, spot, results.sealing(display, spot, [results.seal_line(display)]))
            moved_to_private(step, table, spot)
        elif display.audience.has_buttons:  # Boards are edited there, and the seal's message must never be.
            send(step, spot, results.sealing(display, spot, results.opening_lines(display)))
        else:
            spot.told.notes += results.opening_lines(display)


def moved_to_private(step: Step, table: Table, spot: Spot, *, amends: bool = True) -> None:
    send(step, spot, replace(results.played_in_private(Display.at(step, table, spot), spot), amends=amends))
    spot.told.notes, spot.told.awaited = [], ()


def undone(step: Step, table: Table, index: int) -> None:
    """The news goes on from the move that the game has gone back to."""
    for told in (*(spot.told for spot in table.spots), *(seat.told for seat in table.seats)):
        told.moves = table.game.moves_played
    note(step, table, "undone", index)


def call_off_offer(step: Step, table: Table, index: int, awaited: list[int]) -> None:
    for spot in table.board_spots:
        send(step, spot, questions.call_off(Display.at(step, table, spot), spot, index, awaited))


def latecomer(step: Step, table: Table, host: int) -> None:
    """Ask the host, in the place where they play."""
    spot = table.spot_of(host)
    send(step, spot, questions.latecomer(Display.at(step, table, spot), spot, host))


def decision(step: Step, table: Table) -> set[int]:
    """Tell of a new decision in as few messages as it needs. Returns the seats that those prompt."""
    awaited, first, board_spots = table.game.to_act, len(step.messages), table.board_spots
    for index in range(len(table.seats)):
        if gets_private_messages(step, table, index) and _needs_cards_now(step, table, index):
            privately(step, table, index)
    for spot in table.open_spots:
        display = Display.at(step, table, spot)
        if spot not in board_spots:
            spot.told.moves = table.game.moves_played
            if spot.told.awaited:
                moved_to_private(step, table, spot)  # This takes a reminder, or the last moves, off it.
        elif (
            spot.is_personal and not display.audience.has_buttons and table.seat_of(spot.owner) not in awaited
        ):
            continue  # Such a board cannot be edited, and their next one will bring the news along.
        # A board without moves stays true while one person takes several steps.
        elif spot.told.had_moves or not (table.decision.continuing and display.has_secret_menu):
            _next_board(step, table, spot)
    for index in (index for index, seat in enumerate(table.seats) if seat.channel is Channel.PAGE):
        mark_told(table, index)
    return {index for message in step.messages[first:] if message.turn for index in message.turn.seats}


def _next_board(step: Step, table: Table, spot: Spot) -> None:
    """Notify only those who may have looked away. That depends on nothing but who moved, and when."""
    called, is_same = table.awaited_at(spot), spot.told.awaited == table.game.to_act
    if audience_at(step, spot).has_buttons:
        seats = (table.seats[index] for index in called)
        are_watching = all(
            s.last_move is not None and step.now - s.seen_at <= WATCHING_SECONDS for s in seats
        )
        amends = bool(spot.told.awaited) and are_watching
        for index in called:
            table.decision.clocks[index].silent = amends and not is_same
    else:
        amends = is_same or bool(spot.owner and spot.told.awaited and not called)
    board(step, table, spot, amends=amends)


def seats_changed(step: Step, table: Table) -> None:
    """Somebody has gone or come back between two decisions. Where boards can be edited, they show it now."""
    for spot in table.board_spots if table.is_prompted else ():
        if audience_at(step, spot).has_buttons:
            board(step, table, spot, amends=True)


def after_silence(step: Step, table: Table, index: int) -> None:
    """Notify a player who has not answered on the page, or a board that was only edited."""
    spot, clock = table.spot_of(index), table.decision.clocks[index]
    clock.silent = False
    if table.seats[index].active and clock.half is not Half.OVER and spot in table.board_spots:
        board(step, table, spot)
        if gets_private_messages(step, table, index):
            privately(step, table, index)


def board(step: Step, table: Table, spot: Spot, *, amends: bool = False, remark: str = "") -> None:
    display, told = Display.at(step, table, spot), spot.told
    here = [index for index, seat in enumerate(table.seats) if seat.active and table.spot_of(index) is spot]
    tip = boards.new_tip(display, told, here)
    message = boards.board(display, spot, tip, amends=amends, remark=remark)
    _send_with_news(step, table, spot, message)
    told.tips += [tip.key] if tip else []
    told.awaited = table.game.to_act
    told.had_moves = bool(spot.owner) or any(choice.data.startswith("m:") for choice in message.menu)
    for index in table.awaited_at(spot):
        table.decision.clocks[index].silent &= amends


def paused(step: Step, table: Table, spots: Iterable[Spot], *, calls: bool = False) -> None:
    for spot in spots:
        _send_with_news(
            step, table, spot, boards.paused_board(Display.at(step, table, spot), spot, calls=calls)
        )
        spot.told.awaited = ()


def ending(step: Step, table: Table) -> None:
    if table.dealt is None:
        closed(step, table, table.open_spots, "no-show-claimed" if table.tournament else "match-forfeited")
        return
    for spot in table.open_spots:
        _send_with_news(step, table, spot, results.ending(Display.at(step, table, spot), spot))


def closed(step: Step, table: Table, spots: Iterable[Spot], reason: str) -> None:
    """Replace the board with the catalogue's message `reason`."""
    for spot in spots:
        text = audience_at(step, spot).say(reason)
        send(step, spot, Message(spot.place, text, role=Role.FINAL, table=table.key, amends=True))


def topic_deleted(step: Step, table: Table, spot: Spot) -> None:
    """Tell the rest of a chat that a game has ended along with its topic."""
    if spot.place.topic and table.stage is Stage.PLAYING:
        general = Spot(place=replace(spot.place, topic=""))
        send(step, general, Message(general.place, audience_at(step, spot).say("topic-deleted")))


def gets_private_messages(step: Step, table: Table, index: int) -> bool:
    seat = table.seats[index]
    if not seat.active or seat.channel is Channel.PAGE:
        return False
    spot = table.spot_of(index)
    return spot.gets_boards and audience_at(step, spot).secrets is Secrets.BY_MESSAGE


def privately(step: Step, table: Table, index: int) -> None:
    """Send a player their hand, and their moves if it is their turn."""
    display, told = Display.at(step, table, table.spot_of(index)), table.seats[index].told
    tip = boards.new_tip(display, told, [index])
    step.send(boards.private_message(display, index, tip))
    told.tips += [tip.key] if tip else []
    mark_told(table, index)


def waiting_panel(step: Step, board: Message, person: Person) -> Panel | None:
    """None where the board has the moves, or a move goes on in the panel where it began."""
    table = step.store.get(Table, board.table)
    if not (table and table.stage is Stage.PLAYING) or (index := table.seat_of(person)) is None:
        return None
    display = Display.at(step, table, spot := table.spot_of(index))
    is_needed = spot.address == board.to and display.has_secret_menu and not table.decision.continuing
    return boards.panel(display, index) if is_needed and boards.can_have_panel(display, index) else None


def mark_told(table: Table, index: int) -> None:
    table.seats[index].told.moves = table.game.moves_played


def reminder(step: Step, table: Table, index: int) -> None:
    spot, person = table.spot_of(index), table.seats[index].person
    display, turn = Display.at(step, table, spot), Turn(table.decision.number, (index,))
    assert person is not None
    text = display.say(
        "reminder", name=display.mention(index), time=display.audience.duration(table.clock_limit // 2)
    )
    is_cut_off = display.reach(index) is not Reach.ARRIVED and not spot.gets_boards
    if is_cut_off:
        text += "\n" + boards.unreachable_line(display, index, display.own_names[index])
    if not display.audience.has_buttons:
        send(step, spot, Message(spot.place, text, table=table.key, calls=(person,), turn=turn))
    elif spot.gets_boards:  # The buttons are sent again: their board may be deleted or far up the chat.
        board(step, table, spot, remark=text)
    else:
        message = results.played_in_private(display, spot)
        choices = (boards.open_chat(display) if is_cut_off else ()) + message.choices
        send(step, spot, replace(message, question=text, choices=choices, calls=(person,), turn=turn))
        spot.told.awaited = table.game.to_act


def unreachable(step: Step, table: Table, index: int) -> None:
    spot, person = table.spot_of(index), table.seats[index].person
    assert person is not None
    if table.is_prompted and index in table.game.to_act and spot.gets_boards:
        board(step, table, spot)  # It says so, and offers the moves that can be public.
    else:
        display = Display.at(step, table, spot)
        text = boards.unreachable_line(display, index, display.mention(index))
        link = boards.open_chat(display)
        send(step, spot, Message(spot.place, text, choices=link, table=table.key, calls=(person,)))


def keep_the_night(step: Step) -> None:
    """Take the ring off the step's messages for whoever is asleep. A turn rings again in the morning."""
    for position, message in enumerate(step.messages):
        profiles = {person: profile_of(step, person) for person in message.calls}
        chat = (
            step.store.get(Chat, message.to.chat_key) if profiles and isinstance(message.to, Place) else None
        )
        table = step.store.get(Table, message.table) if profiles and message.table else None
        shared = next((each.calendar for each in (chat, table) if each and each.calendar.zone), None)
        calendars = {person: shared or each.calendar for person, each in profiles.items()}
        asleep = [
            p
            for p in profiles
            if calendars[p].is_night(step.now) and step.now - profiles[p].seen_at > AWAKE_SECONDS
        ]
        if not asleep:
            continue
        step.messages[position] = replace(message, calls=tuple(p for p in message.calls if p not in asleep))
        if message.turn and table:
            for index, clock in table.decision.clocks.items():
                clock.silent |= table.seats[index].person in asleep and table.calendar.is_night(step.now)


def send(step: Step, spot: Spot, message: Message) -> None:
    language = audience_at(step, spot).chat.language
    step.send(replace(message, to=spot.address, thread=spot.thread, language=language))


def _needs_cards_now(step: Step, table: Table, index: int) -> bool:
    seat, display = table.seats[index], Display.at(step, table, table.spot_of(index))
    if index in table.game.to_act:
        return True
    if display.audience.chat.style.thrifty:
        return False  # Their next menu will bring the news along.
    has_moved_since = seat.last_move is not None and seat.last_move >= (seat.told.moves or 0)
    return has_moved_since or display.presenter.is_pressing(table.game.events(index, seat.told.moves), index)


def _send_with_news(step: Step, table: Table, spot: Spot, message: Message) -> None:
    send(step, spot, message)
    spot.told.notes, spot.told.moves = [], table.game.moves_played
