"""Commands that only show something: `hand`, `table`, `rules` and `record`."""

import json
from dataclasses import replace

from brloh.chatbots.contract.outputs import Attachment
from brloh.chatbots.table.core.commands import Command, Refusal
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play import announce
from brloh.chatbots.table.play.changes import lobbies, turns
from brloh.chatbots.table.play.commands import Hand, Panel, Record, Rules, ShowTable
from brloh.chatbots.table.play.commands.base import seat_at
from brloh.chatbots.table.play.handlers import moves
from brloh.chatbots.table.play.model import Channel, Stage, Table
from brloh.chatbots.table.play.render import boards
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.play.render.pickers import game_pitches
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.text.names import safe_text
from brloh.engine import InvalidInput, find_game, record_hash


def hand(request: Request, _: Hand | Panel, table: Table) -> None:
    """Whoever is to move gets their moves beside their cards, and need not remember them."""
    step, index, display = request.step, seat_at(request, table), Display.answering(request, table)
    if not request.audience.has_buttons:
        turns.change_over(table, index, on_page=False)
    if request.tapped and boards.can_have_panel(display, index):
        moves.show_panel(request, display, index)
    elif request.tapped:
        request.reply_privately(display.presenter.peek(table.view(index), display.wording))
    elif announce.gets_private_messages(step, table, index):
        turns.resend_cards(step, table, index)
    elif request.needs_tap:
        ask_for_tap(request, table, Hand())
    else:
        request.reply_privately(display.presenter.hand(table.view(index), display.wording))
    step.messages[:] = [replace(each, asked_again=each.secret) for each in step.messages]


def ask_for_tap(request: Request, table: Table, command: Command) -> None:
    request.post(request.say("tap-to-see"), ((Display.answering(request, table).button(command),),))


def show_table(request: Request, _: ShowTable, table: Table) -> None:
    step, sender = request.step, request.sender
    if not finding.reaches(request, table):
        if table.dealt is None:
            raise Refusal("not-dealt")
        hand(request, Hand(), table)
        return
    if (index := table.seat_of(sender.person)) is not None and table.seats[index].channel is Channel.PAGE:
        turns.change_over(table, index, on_page=False)
        if table.running and not sender.private and announce.gets_private_messages(step, table, index):
            announce.privately(step, table, index)
    spot = table.spot_at(sender.place) or table.personal_spot(sender.person)
    if table.stage is Stage.LOBBY:
        lobbies.show(step, table, [(spot or table.spots[0]).place])
    elif spot is None:
        turns.resend_cards(step, table, seat_at(request, table))
    elif spot not in table.board_spots:
        announce.moved_to_private(step, table, spot, amends=False)
    elif table.pause:
        announce.paused(step, table, [spot])
        step.messages[-1] = replace(step.messages[-1], amends=False)
    elif table.is_prompted:  # Otherwise a board is about to be sent.
        announce.board(step, table, spot)
    step.messages[:] = [replace(message, asked_again=True) for message in step.messages]
    if sender.thread:
        step.messages[:] = [
            replace(m, thread=sender.thread) if m.to == sender.place else m for m in step.messages
        ]


def rules_at_table(request: Request, command: Rules, table: Table) -> None:
    game, words = table.setup.game, request.audience.catalogue
    if request.tapped and game and table.seat_of(request.person) is None:
        request.reply(f"{request.step.config.presenters[game].pitch(words)} {request.say('rules-type')}")
    else:
        post_rules(request, command.topic, game)


def rules(request: Request, command: Rules, _: Chat) -> None:
    last = finding.table_at(request.step, request.sender.place)
    post_rules(request, command.topic, last.setup.game if last else "")


def post_rules(request: Request, topic: str, game: str) -> None:
    """Without a topic, those of `game`, which may be none."""
    say, presenters = request.say, request.step.config.presenters
    try:
        game, topic = find_game(topic).name, ""
    except InvalidInput:
        if not topic and not game:
            request.post(f"{game_pitches(presenters, request.audience)}\n\n{say('rules-which')}")
            return
    for name in sorted(presenters, key=lambda name: name != game):
        if text := presenters[name].rules(request.audience.catalogue, topic):
            request.post(text if topic else f"{text}\n\n{say('rules-more')}")
            return
    raise Refusal("rules-unknown", topic=safe_text(topic))


def record(request: Request, _: Record, table: Table) -> None:
    if request.chosen and table.seat_of(request.person) is None:
        raise Refusal("record-type")
    game = table.game
    whole = record_hash(game.record())  # It is in the name, so that saving one game never replaces another.
    file = Attachment(f"{game.name}-{whole[:8]}.json", json.dumps(game.record(), indent=1) + "\n")
    text = request.say("record", file=file.name, deal=game.commitment(), whole=whole)
    request.step.send(replace(request.message(text), attachment=file))
