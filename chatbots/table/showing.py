"""Commands that only look: `hand`, `table`, `rules`, `help` and `record`."""

import json

from brloh.chatbots.contract.commands import COMMANDS
from brloh.chatbots.contract.outputs import Attachment, Message
from brloh.chatbots.table import boards
from brloh.chatbots.table.choices import command_choice
from brloh.chatbots.table.lobby_board import game_picker, game_pitches, show_lobby
from brloh.chatbots.table.menus import view_for, wording_of
from brloh.chatbots.table.model import Stage, Table
from brloh.chatbots.table.request import Refusal, Request
from brloh.chatbots.text.names import safe_text
from brloh.engine import InvalidInput, find_game, record_hash


def hand(request: Request, _: str) -> None:
    step, sender, say = request.step, request.sender, request.say
    games = request.games()
    for table in games if sender.private and games else [request.game_table()]:
        index, presenter = request.seat_at(table), step.presenter(table)
        view, wording = view_for(table, index), wording_of(table, say)
        if request.tapped:
            request.whisper(presenter.peek(view, wording))
        elif boards.hears_in_private(step, table, index):
            boards.send_private(step, table, index)
        elif sender.style.buttons and not sender.private:
            request.post(say("tap-to-see"), ((command_choice(say("button-hand"), "hand", table),),))
        else:
            request.whisper(presenter.hand(view, wording))


def show_table(request: Request, _: str) -> None:
    if request.plays_only_elsewhere():
        hand(request, "")
        return
    step, table = request.step, request.live_table()
    spot = table.spot_at(request.sender.place)
    assert spot is not None
    if table.stage is Stage.LOBBY:
        show_lobby(step, table, fresh=spot)
    elif table.paused:
        boards.send_paused(step, table, spot)
    elif not table.ai_to_act:  # Otherwise a board is on its way.
        boards.send_board(step, table, spot)


def rules(request: Request, topic: str) -> None:
    step, say, table = request.step, request.say, request.table_here()
    presenters = step.config.presenters
    game = table.setup.game if table else ""
    if request.tapped and table and game and table.seat_of(request.sender.person) is None:
        request.reply(f"{presenters[game].pitch(say.catalogue)} {say('rules-type')}")
        return
    try:
        game, topic = find_game(topic).name, ""
    except InvalidInput:
        if not topic and not game:
            request.post(f"{game_pitches(step, say)}\n\n{say('rules-which')}")
            return
    for name in sorted(presenters, key=lambda name: name != game):
        if text := presenters[name].rules(say.catalogue, topic):
            request.post(text if topic else f"{text}\n\n{say('rules-more')}")
            return
    raise Refusal("rules-unknown", topic=safe_text(topic))


def show_help(request: Request, _: str) -> None:
    say = request.say
    lines = (say("help-line", command=f"/{name}", what=say(f"command-{name}")) for name in COMMANDS)
    request.post("\n".join([say("help"), "", *lines]))


def welcome(request: Request, _: str) -> None:
    step, say, table = request.step, request.say, request.table_here()
    if table and table.stage is not Stage.OVER:  # A game picker would take the place of the table's menu.
        show_help(request, "")
        return
    request.post(
        f"{say('welcome')}\n\n{game_pitches(step, say)}\n\n{say('pick-game')}", game_picker(step, say)
    )


def record(request: Request, _: str) -> None:
    table = finished_table(request)
    if request.chosen and table.seat_of(request.sender.person) is None:
        raise Refusal("record-type")
    game = table.game
    whole = record_hash(game.record())  # in the name, so that saving one game never replaces another
    file = Attachment(f"{game.name}-{whole[:8]}.json", json.dumps(game.record(), indent=1) + "\n")
    text = request.say("record", file=file.name, deal=game.commitment(), whole=whole)
    request.step.send(Message(request.sender.place, text, attachment=file))


def finished_table(request: Request) -> Table:
    """The game whose result the sender's choice stood under, or else the last one here."""
    place, step = request.sender.place, request.step
    table = step.ledger.get(Table, request.table_key) if request.table_key else step.table_at(place)
    if table is None or table.spot_at(place) is None or table.stage is Stage.LOBBY:
        raise Refusal("no-last-game")
    if table.stage is Stage.PLAYING:
        raise Refusal("not-over")
    return table
