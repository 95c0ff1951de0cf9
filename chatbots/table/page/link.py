"""`web`, which gives a player the link to their page."""

from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.page import access
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import turns
from brloh.chatbots.table.play.commands import Web
from brloh.chatbots.table.play.model import Table


def web(request: Request, _: Web, table: Table) -> None:
    step, sender, url = request.step, request.sender, request.step.config.web_url
    code = turns.watch_code(step, table)
    if sender.person not in table.people:
        request.post(request.say("web-watch", link=f"{url}/#code={code}"))
        return
    text = request.say("web-link", link=f"{url}/#code={code}&key={access.issue_key(step, sender.person)}")
    to = sender.place if sender.private else sender.person
    step.send(Message(to, text, secret=True, language=request.chat.language))
    # With a start link, the message arrives only if they have opened the chat.
    if not sender.private and sender.style.start_link:
        request.reply(request.say("web-sent"))
