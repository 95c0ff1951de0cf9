"""What a platform reports by itself: people leave, chats get a new id, messages cannot be read."""

from dataclasses import replace
from typing import TypeVar

from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.table import course_lookup, lobbies, spots, transitions
from brloh.chatbots.table.commands.request import Request
from brloh.chatbots.table.model import Stage, Table, tag
from brloh.chatbots.table.ratings import chat_documents
from brloh.chatbots.table.step import Step
from brloh.chatbots.table.tournament import changes

A = TypeVar("A", bound=Address)

UNREADABLE_PAUSE = 60 * 60  # An app that withholds its keys does so for every message.


def left(step: Step, person: Person, place: Place) -> None:
    for table in step.store.find(Table, tag("invites", person)) + step.store.find(
        Table, tag("queues", person)
    ):
        waiting = table.queue if table.lineup else table.invited + table.queue  # A lineup keeps its seats.
        if any(s.person == person and s.place and s.place.chat_key == place.chat_key for s in waiting):
            lobbies.unlist(table, person)
            if table.stage is Stage.LOBBY:
                lobbies.update(step, table)
    for table in step.tables_of(person):
        index = table.seat_of(person)
        assert index is not None
        spot = table.home_of(index)
        if spot.place.chat_key == place.chat_key:
            if spot.owner == person:
                spots.mute(spot)  # Whoever is there now must not get their hand.
            if table.seats[index].active:
                transitions.leave(step, table, index, "away-left")


def reachable(step: Step, address: Address) -> None:
    if isinstance(address, Person):
        course_lookup.reachable(step, address)
        for table in step.tables_of(address):
            if (index := table.seat_of(address)) is not None and table.seats[index].unreachable:
                transitions.reachable(step, table, index)
        return
    tables = step.live_tables_at(address) + step.store.find(Table, tag("run by", address.chat_key))
    for table in tables:
        for spot in table.spots:
            # A private place waits until its owner writes there, which shows that it is still private.
            if spot.muted and spot.current and not spot.owner and spot.place.chat_key == address.chat_key:
                transitions.reopen(step, table, spot, None)


def gone(step: Step, place: Place) -> None:
    for table in step.live_tables_at(place):
        if spot := table.spot_at(place):
            transitions.lose_spot(step, table, spot)
    changes.readdress(step, place.chat_key, lambda old: replace(old, topic="") if old == place else old)


def moved(step: Step, event: Moved) -> None:
    """The chat's queued messages, settings, ratings and tables follow it to its new id."""
    old, new = Place(event.platform, event.old_chat), Place(event.platform, event.new_chat)
    if old == new:
        return

    def renamed(address: A) -> A:
        if isinstance(address, Place) and address.chat_key == old.chat_key:
            return replace(address, chat=new.chat)
        return address

    step.store.readdress(renamed)
    for document in chat_documents(step, old.chat_key):
        step.store.remove(document)
        step.store.add(
            document.model_copy(update={"key": document.key.replace(old.chat_key, new.chat_key, 1)})
        )
    for table in step.store.find(Table, tag("in", old.chat_key)):
        transitions.readdress(step, table, renamed)
    changes.readdress(step, old.chat_key, renamed)


def unreadable(request: Request) -> None:
    if request.step.now - request.chat.unreadable_at > UNREADABLE_PAUSE:
        request.chat.unreadable_at = request.step.now
        request.save_chat()
        request.post(request.say("unreadable", name=request.name))
