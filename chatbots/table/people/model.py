"""What is stored about a person and about a chat."""

from enum import StrEnum

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.table.core.documents import Document, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.table.people.skills import Skill
from brloh.chatbots.text.catalogue import Catalogue


class Reach(StrEnum):
    """What became of the last private message to a person."""

    ARRIVED = "arrived"
    NO_CHAT = "no chat"  # They have not opened a private chat, or have closed it.
    NO_KEY = "no key"  # None of their devices could decrypt it.


class Profile(Document):
    """A person's one record, under their key. Seats, standings and tournaments refer to it."""

    kind = "person"
    name: str = ""  # safe to show, and perhaps empty
    handle: str = ""  # see `Sender.handle`
    reach: Reach = Reach.ARRIVED
    finished: list[str] = []  # the games of which they have finished one, and so need no tips for
    skills: dict[str, Skill] = {}  # by `Setup.form`
    calendar: Calendar = Calendar()  # of the last chat with a time zone in which they did something
    seen_at: float = 0.0  # roughly when they last did something; kept only once they have a night
    waiting: str = ""  # a command's data, which is carried out once they have named their chat's time zone
    watches: list[str] = []  # the keys of the chats whose new tables they want to hear of
    notified_at: float = 0.0

    def shown_name(self, say: Catalogue) -> str:
        return self.name or say("nameless")

    def tags(self) -> set[str]:
        return {tag("watches", key) for key in self.watches}

    def skill(self, form: str) -> Skill:
        return self.skills.get(form) or Skill()


class Chat(Document):
    kind = "chat"
    style: Style
    language: str
    owner: Person | None = None  # whose private chat it is
    calendar: Calendar = Calendar()
    clock: int = 120  # seconds for a decision; 0 is off
    pictures: bool | None = None  # None follows the platform
    keyboard: bool = False  # every move is on the public keyboard, and none in a panel
    summary: bool | None = None  # whether it gets the weekly one; None is yes in a group
    unreadable_at: float = 0.0  # when it was last told of a message that could not be decrypted
    greeted_at: float = 0.0

    @property
    def shows_pictures(self) -> bool:
        return self.style.pictures if self.pictures is None else self.pictures

    def tags(self) -> set[str]:
        return {tag("names", self.owner)} if self.owner else set()


def profile_of(step: Step, person: Person) -> Profile:
    """An empty one, which is not stored, if they have none."""
    return step.store.get(Profile, person.key) or Profile(key=person.key)


def chat_at(step: Step, place: Place) -> Chat:
    chat = step.store.get(Chat, place.chat_key)
    assert chat is not None, "a chat is stored before anything is shown in it"
    return chat
