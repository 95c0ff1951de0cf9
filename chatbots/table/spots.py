"""Where a table is shown: which table has a place's board, and who plays from their private chat."""

from brloh.chatbots.table import announce
from brloh.chatbots.table.model import Spot, Stage, State, Table
from brloh.chatbots.table.step import Step

IDLE_SECONDS = 15 * 60  # Then a match between its games, or one person's game, gives way to another table.


def add(step: Step, table: Table, spot: Spot) -> None:
    claim_board(step, table, spot)
    table.spots.append(spot)


def claim_board(step: Step, table: Table, spot: Spot) -> None:
    """Take the place's board if its holder can spare it, or else stand aside."""
    holder = step.table_at(spot.place)
    if holder is None or holder is table or (held := holder.spot_at(spot.place)) is None:
        spot.aside = False
        return
    is_idle = step.now - holder.changed_at > IDLE_SECONDS
    if holder.stage is Stage.OVER and (is_idle or not holder.series_goes_on or holder.key == table.previous):
        held.current, spot.aside = False, False
    elif holder.stage is table.stage is Stage.PLAYING and is_idle and len(holder.people) == 1:
        set_aside(step, holder, held)
        spot.aside = False
    else:
        spot.aside = True


def set_aside(step: Step, table: Table, spot: Spot) -> None:
    spot.aside = True
    if not spot.gets_boards:
        announce.moved_to_private(step, table, spot)
        update_personal(step, table)


def at_deal(step: Step, table: Table) -> None:
    """The seats are final, so drop the places that have none, and find each seat its place."""
    drop_deserted(step, table)
    for spot in table.spots:
        if spot.owner and not any(seat.active and seat.place == spot.place for seat in table.seats):
            spot.personal = True  # Its owner has not just written there, so it may not be private any more.
        elif spot.aside:
            claim_board(step, table, spot)
    update_personal(step, table)


def drop_deserted(step: Step, table: Table) -> None:
    for spot in table.deserted_spots:
        announce.closed(step, table, [spot], "withdrawn")
        table.spots.remove(spot)


def play_in_private(step: Step, table: Table, index: int, *, private: bool) -> None:
    table.seats[index].private, home = private, table.home_of(index)
    if table.stage is not Stage.PLAYING:
        return
    if not private and home.aside:
        claim_board(step, table, home)
        home.told = table.game.moves_played
    update_personal(step, table)
    if all(seat.private for seat in table.seats if seat.in_game and seat.place == home.place):
        set_aside(step, table, home)
    elif not private and table.state is State.AWAITING:
        announce.board(step, table, home)


def update_personal(step: Step, table: Table) -> None:
    """Give a personal spot to each player who wants one, or whose group gets no boards."""
    for index, seat in enumerate(table.seats):
        home, personal = table.home_of(index), table.personal_spot(seat.person)
        wanted = seat.in_game and not home.owner and (seat.private or not home.gets_boards)
        if wanted and not personal:
            told = table.game.moves_played or None
            table.spots.append(spot := Spot(place=home.place, owner=seat.person, personal=True, told=told))
            if seat.private:
                spot.notes.append(step.audience(spot).say("private-here"))
            if table.state is State.AWAITING:
                announce.board(step, table, spot)
        elif personal and personal is not table.spots[0] and not (wanted or home.owner or seat.away):
            announce.closed(step, table, [personal], "back-in-group")
            table.spots.remove(personal)


def mute(spot: Spot) -> None:
    spot.muted = True
