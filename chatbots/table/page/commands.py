"""The commands that only the page has, and `web`, which leads there from a chat."""

from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.core.commands import Command, Refusal
from brloh.chatbots.table.page import access
from brloh.chatbots.table.people.model import Chat
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.changes import lobbies, turns
from brloh.chatbots.table.play.commands import Web
from brloh.chatbots.table.play.commands.setup_words import SetUp
from brloh.chatbots.table.play.handlers.lobby import open_table
from brloh.chatbots.table.play.model import Setup, Table
from brloh.chatbots.text.catalogue import LANGUAGES


class OpenLobby(SetUp, name="lobby"):
    """In private `new` deals at once. This shows the set-up first."""

    opens_table = True


class Speak(Command, name="speak"):
    """The language of the page's home, and of the tables that are begun there."""

    language: str = ""


def open_lobby(request: Request, command: OpenLobby, _: Chat) -> None:
    if not request.sender.page:
        raise Refusal("stale")
    setup = command.applied(Setup(), request.audience.catalogue, request.step.config.named)
    lobbies.show(request.step, open_table(request, setup))


def speak(request: Request, command: Speak, chat: Chat) -> None:
    if not (request.sender.page and request.sender.private and command.language in LANGUAGES):
        raise Refusal("stale")
    chat.language = command.language
    request.save()


def web(request: Request, _: Web, table: Table) -> None:
    code = turns.watch_code(request.step, table)
    if request.person in table.people:
        _send_link(request, f"code={code}&")
        return
    url = f"{request.step.config.web_url}/#code={code}"
    if request.unseen:
        request.reply(request.say("web-watch", link=url))
    else:
        request.post(*request.audience.with_link("web-watch", url))


def web_home(request: Request, _: Web, chat: Chat) -> None:
    request.save()
    _send_link(request, "")


def _send_link(request: Request, code: str) -> None:
    sender, url = request.sender, f"{request.step.config.web_url}/#{code}key={access.issue_key(request)}"
    if request.unseen:
        request.reply_privately(request.say("web-link", link=url))
        return
    text, link = request.audience.with_link("web-link", url)
    to = sender.place if sender.private else sender.person
    request.step.send(Message(to, text, choices=link, secret=True, language=request.chat.language))
    # With a start link, the message arrives only if they have opened the chat.
    if not sender.private and sender.style.start_link:
        request.reply(request.say("web-sent"))
