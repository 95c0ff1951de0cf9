"""Someone with no account who follows an invitation, and is then known by a key that their page keeps."""

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.contract.inputs import Chosen, Sender
from brloh.chatbots.contract.live import PLATFORM
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.page.access import GUEST_LIFE, Visitor, home_place, issue_key
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.commands import JoinByCode
from brloh.chatbots.table.play.rules import finding


def joining(visitor: Visitor, name: str) -> Chosen | None:
    """None unless the page was opened by a lobby's invitation, and by nobody who is known."""
    table, home = visitor.origin, visitor.home_chat
    if visitor.person or table is None or table.code != visitor.viewer.code:
        return None
    guest = Person(PLATFORM, f"guest-{visitor.step.new_secret()[:16]}")
    sender = Sender(
        guest, name, home_place(guest), home.style, language=home.language, private=True, page=visitor.page
    )
    return Chosen(sender, JoinByCode(table.code).data())


def key_for(step: Step, guest: Sender) -> str:
    """Empty if they got no seat. Then nothing is stored about them."""
    return issue_key(Request(step, guest), GUEST_LIFE) if finding.tables_of(step, guest.person) else ""
