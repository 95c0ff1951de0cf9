"""`forget`: erases what the bot holds about a person."""

from dataclasses import replace

from brloh.chatbots.table.ladder import Ladder, ladder_key
from brloh.chatbots.table.model import Chat, Stage, Table, tag
from brloh.chatbots.table.request import Request
from brloh.chatbots.table.seats import unseat
from brloh.chatbots.text.catalogue import spellings
from brloh.chatbots.text.names import ai_names
from brloh.engine.words import fold


def forget(request: Request, text: str) -> None:
    say, ledger, person = request.say, request.step.ledger, request.sender.person
    if fold(text) not in spellings("yes"):
        request.reply(say("forget-ask"))
        return
    private_chats = {request.sender.place.chat_key} if request.sender.private else set()
    for table in ledger.find(Table, tag("names", person)):
        private_chats |= {spot.place.chat_key for spot in table.spots if spot.owner == person}
        _erase_from(request, table)
    for ladder in ledger.find(Ladder, tag("names", person)):
        ladder.erase(person.key)
    for key in private_chats:
        ladders = [ledger.get(Ladder, ladder_key(key, game)) for game in request.step.config.presenters]
        if not ledger.find(Table, tag("in", key)):  # A group game may have been played there since.
            for document in filter(None, [ledger.get(Chat, key), *ladders]):
                ledger.remove(document)
    ledger.forget(person)
    request.reply(say("forgotten"))
    request.step.answer = replace(request.step.answer, forgot=True)


def _erase_from(request: Request, table: Table) -> None:
    """Others keep their game, with an AI in the seat."""
    step, person = request.step, request.sender.person
    table.barred = [other for other in table.barred if other != person]
    index = table.seat_of(person)
    if index is not None and table.stage is not Stage.OVER:
        table.seats[index].kicked = True  # They will not be back.
        unseat(step, table, index, "away-forgotten")
    table.spots = [spot for spot in table.spots if spot.owner != person]
    for seat in table.seats:
        if seat.person == person:
            seat.name = ai_names(other.name for other in table.seats)[0]
            seat.person = seat.place = None
            seat.away = seat.kicked = False
    if table.host == person:
        table.host = next(iter(table.people), None)
    if not (table.people and table.spots):
        step.ledger.remove(table)
