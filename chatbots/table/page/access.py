"""Who may open which page. A link has its secrets after a #, so no proxy, log or preview is sent them."""

import hashlib
from collections.abc import Iterator
from itertools import chain

from brloh.chatbots.contract.addresses import Person, Place
from brloh.chatbots.contract.live import NoAccess, Viewer
from brloh.chatbots.table.core.documents import DAY, Document, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.play.model import Stage, Table
from brloh.chatbots.table.play.rules.finding import tables_of

LINK_LIFE = DAY  # of a personal link, and of a table's code after its game


class PersonalLink(Document):
    """Its key is the hash of the link's, so that a copy of the database opens no page."""

    kind = "link"
    person: Person
    expires_at: float

    def tags(self) -> set[str]:
        return {tag("names", self.person)}


def issue_key(step: Step, person: Person) -> str:
    """It replaces the person's earlier one."""
    revoke(step, person)
    key = step.new_secret()
    step.store.add(PersonalLink(key=_hashed(key), person=person, expires_at=step.now + LINK_LIFE))
    return key


def revoke(step: Step, person: Person) -> None:
    for link in step.store.find(PersonalLink, tag("names", person)):
        step.store.remove(link)


def person_of(step: Step, viewer: Viewer) -> Person | None:
    if not viewer.key:
        return viewer.person
    link = step.store.get(PersonalLink, _hashed(viewer.key))
    if link is None or link.expires_at <= step.now:
        raise NoAccess
    return link.person


def table_of(step: Step, viewer: Viewer, shown: str = "") -> Table:
    """The table that is shown, or has the code. Once that is over, the viewer's next one in that place."""
    person = person_of(step, viewer)
    table = step.store.get(Table, shown) if shown else None
    table = table or next(iter(step.store.find(Table, tag("watched by", viewer.code))), None)
    if person and not (table or viewer.code):  # Telegram also opens the page from the bot's profile.
        table = next(iter(tables_of(step, person)), None)
    if person and table and table.stage is Stage.OVER and person in table.people:
        table = next(_later_tables(step, person, table.spots[0].place), table)
    if table is None or (table.stage is Stage.OVER and table.changed_at + LINK_LIFE <= step.now):
        raise NoAccess
    return table


def _later_tables(step: Step, person: Person, home: Place) -> Iterator[Table]:
    """The live ones first. After a reload the page has only its first game's code, so finished ones count."""
    past = step.store.newest(Table, tag("names", person), tag("in", home.chat_key))
    played = (table for table in past if table.verdict and table.dealt and person in table.people)
    return (table for table in chain(tables_of(step, person), played) if table.spot_at(home))


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
