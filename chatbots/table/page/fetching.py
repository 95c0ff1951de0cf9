"""A table that was begun on the page is shown in no chat. So a player who has gone quiet is fetched."""

from brloh.chatbots.contract.live import PLATFORM
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page.access import own_chats
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.play.model import Table
from brloh.chatbots.table.play.render.display import Display


def delivered(step: Step, message: Message) -> None:
    """A prompt that notifies goes to the page's home only once its player has not moved for a while."""
    if message.to.platform != PLATFORM or not message.turn or message.amends:
        return
    table = step.store.get(Table, message.table)
    for person in message.calls if table and len(table.people) > 1 else ():
        if table and (chat := next(iter(own_chats(step, person)), None)):
            display, app = Display(step, table, Audience(chat, private=True)), chat.style.app_link
            if app:
                text, link = display.audience.with_link(
                    "web-turn", app + table.watch_code, table=display.label
                )
            else:
                text, link = (
                    display.say("web-turn", table=display.label, link=display.say("web-turn-type")),
                    (),
                )
            step.send(Message(person, text, choices=link, secret=True, language=chat.language))
