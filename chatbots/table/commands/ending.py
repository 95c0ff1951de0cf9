"""Ending a game early: `concede`, which is a loss, and `stop`, which needs the other side's consent."""

from brloh.chatbots.table import lobbies, outcomes, transitions
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import Stage, Table, tag
from brloh.chatbots.table.render import questions
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold


def concede(request: Request, _: str) -> None:
    table = request.game_table()
    index = request.seat_at(table)
    if table.seats[index].conceded:
        raise Refusal("has-conceded")
    transitions.concede(request.step, table, index)


def stop(request: Request, text: str) -> None:
    answer = fold(text)
    if answer and answer not in spellings("yes") | spellings("off"):
        raise Refusal("no-words", command="/stop")
    if answer not in spellings("off") and not request.has_live_table() and _stop_in_other_topics(request):
        return
    if not request.own_tables() and len(request.live_tables()) > 1:
        request.ask_which(request.live_tables())
    table = request.live_table()
    index = table.seat_of(request.sender.person)
    if answer in spellings("off"):
        _play_on(request, table, index)
    elif table.stage is Stage.LOBBY or index is None or table.seats[index].conceded:
        _stop_as_host_or_admin(request, table, confirmed=bool(answer))
    else:
        _stop_as_player(request, table, index, confirmed=bool(answer))


def _stop_as_player(request: Request, table: Table, index: int, *, confirmed: bool) -> None:
    is_alone = sum(seat.in_game for seat in table.seats) == 1
    if not confirmed and (request.chosen or not is_alone):
        request.post(*questions.how_to_end(request.display(table)))
    elif table.seats[index].agreed_at is not None and outcomes.yet_to_agree(table):
        raise Refusal("agreed-already")
    elif outcomes.can_be_called_off(table):
        transitions.agree_to_call_off(request.step, table, index)
    elif is_alone:
        transitions.concede(request.step, table, index)
    else:
        raise Refusal("stop-ask-concede", rated=1)


def _play_on(request: Request, table: Table, index: int | None) -> None:
    if index is not None and table.seats[index].in_game and any(s.agreed_at is not None for s in table.seats):
        transitions.play_on(request.step, table, index)
    else:
        request.reply(request.say("nothing-changes"))


def _stop_as_host_or_admin(request: Request, table: Table, *, confirmed: bool) -> None:
    """An admin who has a seat gets no say beyond a player's, or they could avoid their own loss."""
    step, sender, spot = request.step, request.sender, table.spot_at(request.sender.place)
    has_stake = sender.person in (seat.person for seat in table.lineup or table.seats)
    if table.stage is Stage.LOBBY and not table.lineup and request.is_in_charge(table):
        transitions.call_off(step, table, request.name)
    elif has_stake and table.lineup:
        raise Refusal("match-goes-on")
    elif has_stake and table.stage is Stage.PLAYING:
        raise Refusal("was-kicked" if sender.person in table.barred else "has-conceded")
    elif not (spot and (request.admin or sender.private)):
        raise (
            Refusal("host-only", host=table.host_name)
            if table.stage is Stage.LOBBY and table.host
            else Refusal("players-only")
        )
    elif not confirmed and table.stage is Stage.PLAYING:
        key = "stop-ask-admin" if request.is_in_charge(table) else "stop-ask-guest"
        request.post(*questions.confirm_stop(request.display(table), key))
    elif request.is_in_charge(table):
        transitions.call_off(step, table, request.name)
    else:  # A chat that joined by code cannot stop the others' game, but it can leave it.
        transitions.withdraw(step, table, spot)


def _stop_in_other_topics(request: Request) -> bool:
    """Nobody can type in a closed or deleted topic. Posting there again finds out which of them it is."""
    step, sender = request.step, request.sender
    tables = [] if sender.private else step.store.find(Table, tag("run by", sender.place.chat_key))
    tables = [table for table in tables if request.is_in_charge(table)]
    closed = [table for table in tables if not table.open_spots]
    for table in closed:
        transitions.call_off(step, table, request.name)
    for table in () if closed else tables:
        if table.stage is Stage.LOBBY:
            lobbies.update(step, table, repost_at=[table.spots[0].place])
        else:
            transitions.reopen(step, table, table.spots[0], table.spots[0].owner)
    if tables:
        request.reply(request.say("stopped-in-topic" if closed else "stop-in-topic"))
    return bool(tables)
