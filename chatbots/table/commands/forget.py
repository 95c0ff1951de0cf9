"""`forget`: erases what the bot holds about a person."""

from dataclasses import replace

from brloh.chatbots.table import access, transitions
from brloh.chatbots.table.commands.request import Request
from brloh.chatbots.table.course_lookup import course_of
from brloh.chatbots.table.model import Table, tag
from brloh.chatbots.table.ratings import Leaderboard, chat_documents
from brloh.chatbots.table.skills import Skills
from brloh.chatbots.table.tournament import changes
from brloh.chatbots.text.catalogue import spellings
from brloh.engine.words import fold


def forget(request: Request, text: str) -> None:
    step, person = request.step, request.sender.person
    if fold(text) not in spellings("yes"):
        request.reply(request.say("forget-ask"))
        return
    private_chats = {request.chat.key} if request.sender.private else set()
    for table in step.store.find(Table, tag("names", person)):
        private_chats |= {
            spot.place.chat_key for spot in table.spots if spot.owner == person and not spot.personal
        }
        transitions.erase(step, table, person)
    changes.erase(step, person)
    access.revoke(step, person)
    if course := course_of(step, person):
        step.store.remove(course)
    for leaderboard in step.store.find(Leaderboard, tag("names", person)):
        leaderboard.erase(person.key)
    if skills := step.store.get(Skills, person.key):
        step.store.remove(skills)
    for key in private_chats:
        if not step.store.find(Table, tag("in", key)):  # A group may have played there since.
            for document in chat_documents(step, key):
                step.store.remove(document)
    step.store.forget(person)
    request.reply(request.say("forgotten"))
    step.answer = replace(step.answer, forgot=True)
