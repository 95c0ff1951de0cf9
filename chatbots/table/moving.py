"""A chat gets a new id, and its games, settings and scores follow it."""

from dataclasses import replace
from typing import TypeVar

from brloh.chatbots.contract.addresses import Address, Place
from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.table.flow import settle
from brloh.chatbots.table.ladder import Ladder, ladder_key
from brloh.chatbots.table.lobby_board import show_lobby
from brloh.chatbots.table.model import Chat, Document, Stage, Table, tag
from brloh.chatbots.table.step import Step

A = TypeVar("A", bound=Address | None)


def move_chat(step: Step, moved: Moved) -> None:
    old, new = Place(moved.platform, moved.old_chat), Place(moved.platform, moved.new_chat)
    if old == new:
        return

    def renamed(address: A) -> A:
        if isinstance(address, Place) and address.chat_key == old.chat_key:
            return replace(address, chat=new.chat)
        return address

    step.ledger.readdress(renamed)
    _rekey(step, step.ledger.get(Chat, old.chat_key), new.chat_key)
    for game in step.config.presenters:
        _rekey(step, step.ledger.get(Ladder, ladder_key(old.chat_key, game)), ladder_key(new.chat_key, game))
    for table in step.ledger.find(Table, tag("in", old.chat_key)):
        for seat in table.seats:
            seat.place = renamed(seat.place)
        for spot in table.spots:
            if (place := renamed(spot.place)) != spot.place:
                # A private place waits for a word from its owner, which shows that it is still theirs.
                spot.place, spot.muted, spot.awaited = place, spot.owner is not None, ()
        # The old board stays behind, so a new one is posted.
        if table.stage is Stage.LOBBY:
            show_lobby(step, table)
        elif table.stage is Stage.PLAYING:
            for seat in table.seats:
                seat.clock, seat.reminded = None, False
            table.announced, table.continuing = -1, False
            settle(step, table)


def _rekey(step: Step, document: Document | None, key: str) -> None:
    if document:
        step.ledger.remove(document)
        step.ledger.add(document.model_copy(update={"key": key}))
