"""Commands that only show something: `hand`, `table`, `rules` and `record`."""

import json
from dataclasses import replace

from brloh.chatbots.contract.outputs import Attachment
from brloh.chatbots.table import announce, lobbies, transitions
from brloh.chatbots.table.commands import moves
from brloh.chatbots.table.commands.request import Refusal, Request
from brloh.chatbots.table.model import State, Table
from brloh.chatbots.table.render.lobby import game_pitches
from brloh.chatbots.text.names import safe_text
from brloh.engine import InvalidInput, find_game, record_hash


def hand(request: Request, _: str) -> None:
    games = [] if request.table_key else request.games()
    for table in games if request.sender.private and games else [request.game_table()]:
        index, display = request.seat_at(table), request.display(table)
        if not request.audience.has_buttons:
            transitions.change_over(table, index, on_page=False)
        if request.tapped:
            moves.show_cards(request, table)
        elif announce.gets_private_messages(request.step, table, index):
            transitions.resend_cards(request.step, table, index)
        elif request.needs_tap:
            request.ask_for_tap(table, "hand")
        else:
            request.reply_privately(display.presenter.hand(table.view(index), display.wording))
    request.step.messages[:] = [replace(each, asked_again=each.secret) for each in request.step.messages]


def show_table(request: Request, _: str) -> None:
    step, sender = request.step, request.sender
    if request.plays_only_elsewhere():
        hand(request, "")
        return
    for table in request.live_tables() or [request.live_table()]:
        _show(request, table)
    step.messages[:] = [replace(message, asked_again=True) for message in step.messages]
    if sender.thread:
        step.messages[:] = [
            replace(message, thread=sender.thread) if message.to == sender.place else message
            for message in step.messages
        ]


def _show(request: Request, table: Table) -> None:
    step, sender = request.step, request.sender
    if (index := table.seat_of(sender.person)) is not None and table.seats[index].on_page:
        transitions.change_over(table, index, on_page=False)
        if table.running and not sender.private and announce.gets_private_messages(step, table, index):
            announce.privately(step, table, index)
    spot = table.spot_at(sender.place) or table.personal_spot(sender.person)
    if table.state is State.LOBBY:
        lobbies.update(step, table, repost_at=[(spot or table.spots[0]).place])
    elif spot is None:
        transitions.resend_cards(step, table, request.seat_at(table))
    elif spot not in table.board_spots:
        announce.moved_to_private(step, table, spot, amends=False)
    elif table.state is State.PAUSED:
        announce.paused(step, table, [spot])
    elif table.state is State.AWAITING:  # Otherwise a board is about to be sent.
        announce.board(step, table, spot)


def rules(request: Request, topic: str) -> None:
    say, words = request.say, request.audience.catalogue
    table = next(
        iter(request.own_tables() or request.live_tables()), request.step.table_at(request.sender.place)
    )
    presenters = request.step.config.presenters
    game = table.setup.game if table else ""
    if request.tapped and table and game and table.seat_of(request.sender.person) is None:
        request.reply(f"{presenters[game].pitch(words)} {say('rules-type')}")
        return
    try:
        game, topic = find_game(topic).name, ""
    except InvalidInput:
        if not topic and not game:
            request.post(f"{game_pitches(presenters, request.audience)}\n\n{say('rules-which')}")
            return
    for name in sorted(presenters, key=lambda name: name != game):
        if text := presenters[name].rules(words, topic):
            request.post(text if topic else f"{text}\n\n{say('rules-more')}")
            return
    raise Refusal("rules-unknown", topic=safe_text(topic))


def record(request: Request, number: str) -> None:
    table = request.finished_table(number)
    if request.chosen and table.seat_of(request.sender.person) is None:
        raise Refusal("record-type")
    game = table.game
    whole = record_hash(game.record())  # It is in the name, so that saving one game never replaces another.
    file = Attachment(f"{game.name}-{whole[:8]}.json", json.dumps(game.record(), indent=1) + "\n")
    text = request.say("record", file=file.name, deal=game.commitment(), whole=whole)
    request.step.send(replace(request.message(text), attachment=file))
