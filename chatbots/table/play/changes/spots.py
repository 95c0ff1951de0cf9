"""Where a table is shown: which table has a place's board, and who plays from their private chat."""

from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.model import Channel, Showing, Spot, Stage, Table, Told
from brloh.chatbots.table.play.rules.finding import audience_at, table_at

IDLE_SECONDS = 15 * 60  # Then a match between its games, or one person's game, gives way to another table.


def add(step: Step, table: Table, spot: Spot) -> None:
    if not spot.is_personal:
        _claim_board(step, table, spot)
    table.spots.append(spot)


def claim_boards(step: Step, table: Table) -> None:
    """When a game begins or wakes, take each board that is free by now, and find each seat its place."""
    for spot in table.spots:
        if spot.showing is Showing.ASIDE:
            _claim_board(step, table, spot)
    update_personal(step, table)


def _claim_board(step: Step, table: Table, spot: Spot) -> None:
    """Take the place's board if its holder can spare it, or else stand aside."""
    holder, spot.showing = table_at(step, spot.place), Showing.ASIDE
    seats = [seat for seat in table.seats if seat.in_game and seat.place == spot.place]
    if seats and not spot.owner and all(seat.channel is Channel.PRIVATE for seat in seats):
        return
    if holder and holder is not table and (held := holder.spot_at(spot.place)):
        is_idle = step.now - holder.changed_at > IDLE_SECONDS
        if holder.verdict and (is_idle or not holder.series_goes_on or holder.key == table.previous):
            held.showing = Showing.NO_MORE
        elif holder.verdict is None and holder.pause and not any(seat.active for seat in holder.seats):
            held.showing = Showing.ASIDE  # It sleeps, so there is nobody to tell.
        elif holder.stage is table.stage is Stage.PLAYING and is_idle and len(holder.people) == 1:
            _set_aside(step, holder, held)
        else:
            return
    spot.showing = Showing.BOARD


def _set_aside(step: Step, table: Table, spot: Spot) -> None:
    spot.showing = Showing.ASIDE
    if not spot.gets_boards:
        announce.moved_to_private(step, table, spot)
        update_personal(step, table)


def at_deal(step: Step, table: Table) -> None:
    drop_deserted(step, table)
    for spot in table.spots:
        if spot.owner and not any(seat.active and seat.place == spot.place for seat in table.seats):
            spot.showing = Showing.PERSONAL  # Its owner has not just written there, so it may not be private.
    claim_boards(step, table)


def drop_deserted(step: Step, table: Table) -> None:
    """The places, other than its home, where nobody sits or is expected."""
    for spot in table.spots[1:]:
        if all(seat.place != spot.place for seat in table.seats + table.queue):
            announce.closed(step, table, [spot], "withdrawn")
            table.spots.remove(spot)


def drop(step: Step, table: Table, spot: Spot) -> None:
    announce.closed(step, table, [spot], "withdrawn")
    spot.showing = Showing.NO_MORE


def play_in_private(step: Step, table: Table, index: int, *, private: bool) -> None:
    table.seats[index].channel, home = Channel.PRIVATE if private else Channel.CHAT, table.home_of(index)
    if table.stage is not Stage.PLAYING:
        return
    if not private and home.showing is Showing.ASIDE:
        _claim_board(step, table, home)
        home.told.moves = table.game.moves_played
    update_personal(step, table)
    if all(
        seat.channel is Channel.PRIVATE for seat in table.seats if seat.in_game and seat.place == home.place
    ):
        _set_aside(step, table, home)
    elif not private and table.is_prompted:
        announce.board(step, table, home)


def update_personal(step: Step, table: Table) -> None:
    """Give a personal spot to each player who wants one, or whose group gets no boards."""
    for index, seat in enumerate(table.seats):
        home, personal = table.home_of(index), table.personal_spot(seat.person)
        is_chosen = seat.channel is Channel.PRIVATE
        is_wanted = seat.in_game and not home.owner and (is_chosen or not home.gets_boards)
        if is_wanted and not personal:
            notes = [audience_at(step, home).say("private-here")] if is_chosen else []
            told = Told(moves=table.game.moves_played or None, notes=notes)
            table.spots.append(
                spot := Spot(place=home.place, owner=seat.person, showing=Showing.PERSONAL, told=told)
            )
            if table.is_prompted:
                announce.board(step, table, spot)
        elif personal and seat.active and seat.channel is Channel.CHAT and not (is_wanted or home.owner):
            announce.closed(step, table, [personal], "back-in-group")
            table.spots.remove(personal)
