"""`notify`: a private message when a table opens in a group."""

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.outputs import Message
from brloh.chatbots.table.core.commands import Command, Refusal, Words
from brloh.chatbots.table.core.documents import HOUR, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.model import Chat, Profile, profile_of
from brloh.chatbots.table.people.request import Request

PAUSE = HOUR  # between two such messages to one person


class Notify(Command, name="notify"):
    in_help = "never"
    off: bool = False

    @classmethod
    def read(cls, words: Words) -> "Notify":
        if words.text and not words.means("on", "off"):
            raise Refusal("no-words", command="/notify")
        return cls(words.means("off"))


def notify(request: Request, command: Notify, chat: Chat) -> None:
    """In private, `off` is for all groups."""
    if request.sender.private and not command.off:
        raise Refusal("notify-in-group")
    request.save()
    profile = profile_of(request.step, request.person)
    others = [] if request.sender.private else [key for key in profile.watches if key != chat.key]
    profile.watches = others + [chat.key] * (not command.off)
    link = request.sender.style.start_link
    how = [request.say("notify-link", link=f"{link}hi")] if link and not command.off else []
    request.reply(" ".join([request.say("notify-off" if command.off else "notify-on"), *how]))
    request.report_seated()


def table_opened(request: Request) -> None:
    step, say = request.step, request.audience.catalogue
    if request.chat.calendar.is_night(step.now):
        return
    for profile in step.store.find(Profile, tag("watches", request.chat.key)):
        if profile.key != request.person.key and step.now - profile.notified_at > PAUSE:
            profile.notified_at, person = step.now, Person.from_key(profile.key)
            choices = (
                ((Notify(off=True).button(say("button-notify-off")),),)
                if request.audience.has_buttons
                else ()
            )
            text = say("notify-opened", name=request.name)
            step.send(Message(person, text, choices=choices, calls=(person,), language=say.language))


def rename(step: Step, old: str, new: str | None, person: Person | None = None) -> None:
    """A chat has a new key or, with None, this person has left it."""
    for profile in step.store.find(Profile, tag("watches", old)):
        if person is None or profile.key == person.key:
            profile.watches = [key for key in profile.watches if key != old] + ([new] if new else [])
