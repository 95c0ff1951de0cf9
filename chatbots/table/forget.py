"""`forget`: erases what the bot holds about a person."""

from dataclasses import replace

from brloh.chatbots.table.club import changes, nights
from brloh.chatbots.table.coach.course import Course
from brloh.chatbots.table.coach.puzzle import posting
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.page.access import PersonalLink
from brloh.chatbots.table.people.commands import Forget
from brloh.chatbots.table.people.model import Chat, Profile
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import reach
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.scores.model import Leaderboard, leaderboards_of
from brloh.chatbots.table.scores.summary import Week

OWN_DOCUMENTS: tuple[type[Document], ...] = (Course, PersonalLink, Week)  # Each is about one person only.


def forget(request: Request, command: Forget, _: Chat) -> None:
    step, store, person = request.step, request.step.store, request.person
    if not command.confirmed:
        if request.sender.page:
            request.post(request.say("forget-ask"), ((Forget(True).button(request.say("page-forget")),),))
        else:
            request.reply(request.say("forget-ask"))
        return
    names_them = tag("names", person)
    for table in store.find(Table, names_them):
        reach.erase(step, table, person)
    changes.erase(step, person)
    posting.erase(step, person)
    nights.erase(step, person)
    for leaderboard in store.find(Leaderboard, names_them):
        leaderboard.erase(person.key)
    own = [document for kind in OWN_DOCUMENTS for document in store.find(kind, names_them)]
    for chat in store.find(Chat, names_them):
        chat.owner = None
        if not store.find(Table, tag("in", chat.key)):  # A group may have played there since.
            own += [chat, *leaderboards_of(step, chat.key).values()]
    for document in filter(None, [*own, store.get(Profile, person.key)]):
        store.remove(document)
    store.forget(person)
    request.reply(request.say("forgotten"))
    step.answer = replace(step.answer, forgot=True)
