"""Who may open which page. A link has its secrets after a #, so no proxy, log or preview is sent them."""

import hashlib
from dataclasses import dataclass
from functools import cached_property

from brloh.chatbots.contract.addresses import Person, Place, Style
from brloh.chatbots.contract.inputs import Sender
from brloh.chatbots.contract.live import PLATFORM, NoAccess, Viewer
from brloh.chatbots.table.club.model import Tournament
from brloh.chatbots.table.core.documents import DAY, Document, tag
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import Chat, Profile, chat_at, profile_of
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.table.play.model import Seat, Status, Table
from brloh.chatbots.table.play.render.display import Display
from brloh.chatbots.table.scores.model import Leaderboard
from brloh.chatbots.text.catalogue import nearest_language

LINK_LIFE = DAY  # of a personal link, and of a table's code after its game
GUEST_LIFE = 30 * DAY  # A guest has no chat in which to ask for another link.
GAMES_FOLLOWED = 30  # how many rematches a table's code also shows
LOCAL = Person(PLATFORM, "local")  # who plays `brloh play --web`


class PersonalLink(Document):
    """Its key is the hash of the link's, so that a copy of the database opens no page."""

    kind = "link"
    person: Person
    expires_at: float
    language: str = ""  # of the chat where it was asked for
    server: str = ""  # see `Sender.server`

    def tags(self) -> set[str]:
        return {tag("names", self.person)}


def issue_key(request: Request, life: int = LINK_LIFE) -> str:
    """It replaces the person's earlier one."""
    step, sender, key = request.step, request.sender, request.step.new_secret()
    for link in step.store.find(PersonalLink, tag("names", sender.person)):
        step.store.remove(link)
    own = {"person": sender.person, "language": request.chat.language, "server": sender.server}
    step.store.add(PersonalLink.model_validate({"key": _hashed(key), "expires_at": step.now + life, **own}))
    return key


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def own_chats(step: Step, person: Person) -> list[Chat]:
    """Those on their platform that they are known in, their private one first."""
    played = (board.key.rpartition(" ")[0] for board in step.store.find(Leaderboard, tag("names", person)))
    chats = [*step.store.find(Chat, tag("names", person)), *(step.store.get(Chat, key) for key in played)]
    return [chat for chat in chats if chat and not chat.key.startswith(f"{PLATFORM} ")]


def home_place(person: Person) -> Place:
    """A private chat that only the page shows. Each table begun there has a topic of its own."""
    return Place(PLATFORM, person.id)


@dataclass(frozen=True)
class Visitor:
    """A page's viewer as things stand in one step: who they are, and what they may see."""

    step: Step
    viewer: Viewer
    page: Place | None = None

    @cached_property
    def _link(self) -> PersonalLink | None:
        if not self.viewer.key:
            return None
        link = self.step.store.get(PersonalLink, _hashed(self.viewer.key))
        if link is None or link.expires_at <= self.step.now:
            raise NoAccess
        return link

    @property
    def person(self) -> Person | None:
        """Raises `NoAccess` for a link that has ended."""
        return self._link.person if self._link else self.viewer.person

    def check(self) -> None:
        """Raises `NoAccess` if there is nothing that they may see."""
        if self.person is None and self.origin is None:
            raise NoAccess

    @cached_property
    def origin(self) -> Table | None:
        """The table that the viewer's code belongs to."""
        code, store = self.viewer.code, self.step.store
        tables = (
            (store.find(Table, tag("watched by", code)) or store.find(Table, tag("code", code)))
            if code
            else []
        )
        return next(
            (t for t in tables if not (t.verdict and t.changed_at + LINK_LIFE <= self.step.now)), None
        )

    # Speaking and acting

    @cached_property
    def home_chat(self) -> Chat:
        """A new one is not stored."""
        key = home_place(self.person or LOCAL).chat_key
        language = nearest_language((self._link and self._link.language) or self.viewer.language)
        style = Style("/", buttons=True, has_other_people=self.person != LOCAL)
        stored = self.step.store.get(Chat, key) if self.person else None
        return stored or Chat(key=key, style=style, language=language)

    @cached_property
    def audience(self) -> Audience:
        """For what belongs to no other chat."""
        return Audience.of_page(self.home_chat)

    def request(self, place: Place | None = None) -> Request:
        """The person as if they wrote in a place, which is their home unless it is given."""
        person, link = self.person, self._link
        assert person is not None
        place, profile = place or home_place(person), profile_of(self.step, person)
        is_home = place.chat_key == self.home_chat.key
        chat = self.home_chat if is_home else chat_at(self.step, place)
        sender = Sender(
            person,
            profile.name or self.viewer.name,
            place,
            chat.style,
            language=chat.language,
            private=is_home or chat.owner == person,
            server=link.server if link else "",
            handle=profile.handle,
            page=self.page,
        )
        return Request(self.step, sender, chosen=True)

    def seat_at(self, table: Table) -> Seat | None:
        """Their seat, or their place in the queue."""
        seats = (seat for seat in table.seats + table.queue if seat.status is not Status.REMOVED)
        return next((seat for seat in seats if seat.person and seat.person == self.person), None)

    def place_at(self, table: Table) -> Place:
        """Where they sat down. Whoever has not is given the table's home."""
        seat = self.seat_at(table)
        return ((table.spot_at(seat.place) if seat else None) or table.spots[0]).place

    def display(self, table: Table) -> Display:
        return Display(self.step, table, Audience.of_page(chat_at(self.step, self.place_at(table))))

    # What they may see

    @cached_property
    def own_tables(self) -> list[Table]:
        """Their lobbies and live games."""
        return self.step.store.find(Table, tag("seats", self.person)) if self.person else []

    @cached_property
    def own_tournaments(self) -> list[Tournament]:
        return self.step.store.find(Tournament, tag("seats", self.person)) if self.person else []

    @cached_property
    def leaderboards(self) -> list[Leaderboard]:
        return self.step.store.find(Leaderboard, tag("names", self.person)) if self.person else []

    @cached_property
    def chat_keys(self) -> list[str]:
        """The chats in which they have finished a game, or sit at one. No platform says who is a member."""
        played = (board.key.rpartition(" ")[0] for board in self.leaderboards)
        return list(dict.fromkeys([*played, *(self.place_at(table).chat_key for table in self.own_tables)]))

    def table(self, key: str) -> Table | None:
        """As a spectator they may see their code's table and its rematches, and a tournament's games."""
        table = self.step.store.get(Table, key)
        if table is None or self.seat_at(table) or self.tournament(table.tournament):
            return table
        origin = self.origin
        for _ in range(GAMES_FOLLOWED):
            if origin is None or origin is table:
                break
            origin = self.step.store.get(Table, origin.following)
        return table if origin is table else None

    def tournament(self, key: str) -> Tournament | None:
        current = self.step.store.get(Tournament, key) if key else None
        if current is None or (self.origin and self.origin.tournament == key):
            return current
        is_named = self.person is not None and tag("names", self.person) in current.tags()
        return current if is_named or current.place.chat_key in self.chat_keys else None

    def may_sign_up(self, current: Tournament) -> bool:
        """Only a table's code, which is fresh, shows that they are still in the chat."""
        is_known = self.person is not None and self.step.store.get(Profile, self.person.key) is not None
        has_code = self.origin is not None and self.origin.spots[0].place.chat_key == current.place.chat_key
        return (
            is_known
            and has_code
            and self.person is not None
            and self.person.platform == current.place.platform
        )
