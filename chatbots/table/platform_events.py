"""What a platform reports by itself: people leave, chats get a new id, messages cannot be read."""

from dataclasses import replace
from typing import TypeVar

from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.contract.inputs import Moved
from brloh.chatbots.table.club import changes, nights
from brloh.chatbots.table.coach import course
from brloh.chatbots.table.coach.puzzle import posting
from brloh.chatbots.table.core.documents import HOUR, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import lobbies, reach
from brloh.chatbots.table.play.handlers import notify
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.rules import finding
from brloh.chatbots.table.scores import summary
from brloh.chatbots.table.scores.model import leaderboards_of

A = TypeVar("A", bound=Address)

_READDRESSED = (changes.readdress, nights.readdress, posting.readdress, summary.readdress)
UNREADABLE_PAUSE = HOUR  # An app that withholds its keys does so for every message.


def heard(request: Request) -> None:
    """An input from a place shows that the bot is in it, and whether it is still private."""
    step, sender = request.step, request.sender
    request.refresh()
    if sender.page:
        return
    for table in finding.live_tables_at(step, sender.place):
        if spot := table.spot_at(sender.place):
            owner = spot.owner if sender.private and sender.person == spot.owner else None
            if spot.muted or owner != spot.owner:
                reach.reopen(step, table, spot, owner)
    if sender.private:
        reachable(step, sender.person)


def left(step: Step, person: Person, place: Place) -> None:
    posting.left(step, person, place)
    for table in step.store.find(Table, tag("queues", person)):
        if any(
            seat.person == person and seat.place and seat.place.chat_key == place.chat_key
            for seat in table.queue
        ):
            lobbies.unqueue(table, person)
            if table.stage is Stage.LOBBY:
                lobbies.show(step, table)
    for table in finding.tables_of(step, person):
        index = table.seat_of(person)
        if index is not None and table.home_of(index).place.chat_key == place.chat_key:
            reach.left(step, table, index)
    changes.left_chat(step, person, place.chat_key)
    nights.erase(step, person, place.chat_key)
    notify.rename(step, place.chat_key, None, person)


def reachable(step: Step, address: Address) -> None:
    if isinstance(address, Person):
        course.reachable(step, address)
        reach.person_reached(step, address)
        return
    for table in finding.live_tables_at(step, address) + step.store.find(
        Table, tag("run by", address.chat_key)
    ):
        for spot in table.spots:
            # A private place waits until its owner writes there, which shows that it is still private.
            if spot.muted and spot.is_current and not spot.owner and spot.place.chat_key == address.chat_key:
                reach.reopen(step, table, spot, None)


def gone(step: Step, place: Place) -> None:
    for table in finding.live_tables_at(step, place):
        if spot := table.spot_at(place):
            reach.lose_spot(step, table, spot)
    for readdress in _READDRESSED:
        readdress(step, place.chat_key, lambda old: replace(old, topic="") if old == place else old)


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
    for document in filter(
        None, [step.store.get(Chat, old.chat_key), *leaderboards_of(step, old.chat_key).values()]
    ):
        step.store.remove(document)
        step.store.add(
            document.model_copy(update={"key": document.key.replace(old.chat_key, new.chat_key, 1)})
        )
    for table in step.store.find(Table, tag("in", old.chat_key)):
        reach.readdress(step, table, renamed)
    for readdress in _READDRESSED:
        readdress(step, old.chat_key, renamed)
    notify.rename(step, old.chat_key, new.chat_key)


def unreadable(request: Request) -> None:
    if request.step.now - request.chat.unreadable_at > UNREADABLE_PAUSE:
        request.chat.unreadable_at = request.step.now
        request.step.store.add(request.chat)
        request.post(request.say("unreadable", name=request.name))
