"""A meeting together with what it is for, and the message in which people tick its times."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from brloh.chatbots.contract.addresses import Address, Person, Place
from brloh.chatbots.contract.outputs import Choice, Message, Role, Rows
from brloh.chatbots.table.club.meeting import BY_TURNS, Meeting
from brloh.chatbots.table.club.timing import CalendarFile, When
from brloh.chatbots.table.core.documents import HOUR
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.table.people.model import chat_at, profile_of
from brloh.chatbots.text.markup import bold, mention

NOTICE = 6 * HOUR  # of daytime. A time that was fixed later than that binds nobody.


@dataclass(frozen=True)
class Occasion:
    key: str  # of the tournament or the game night
    meeting: Meeting
    place: Place
    title: str
    number: int = 0  # a fixture's
    sides: tuple[list[Person], ...] = ()  # who has to agree, in private. Without any, it is open to the chat.
    host: Person | None = None  # who offers the times of an open one
    until: float | None = None
    guests: tuple[Person, ...] = ()  # who is asked to an open one, besides those who tick
    buttons: Rows = ()  # more for its message

    @property
    def people(self) -> list[Person]:
        return [person for side in self.sides for person in side]

    def calendar(self, step: Step) -> Calendar:
        return chat_at(step, self.place).calendar

    def is_binding(self, step: Step) -> bool:
        return self.calendar(step).after_daytime(self.meeting.fixed_at, NOTICE) <= (self.meeting.fixed or 0)

    def message(self, step: Step, to: Address, *, calls: Iterable[Person] = (), lead: str = "") -> Message:
        """`lead` is the catalogue's key of a first line."""
        chat, meeting, calls = chat_at(step, self.place), self.meeting, tuple(calls)
        audience = Audience(chat, private=to != self.place)
        say, listed, times = audience.say, audience.catalogue.listed, meeting.open_times(step.now)

        def name(person: Person) -> str:
            text = profile_of(step, person).shown_name(audience.catalogue)
            return mention(person, text) if person in calls and not audience.private else text

        lines = [*([say(lead)] if lead else []), f"🗓 {bold(self.title)}"]
        if self.until:
            lines.append(say("when-until", time=_written(audience, self.until)))
        for time in times:
            key = "when-fixed" if time == meeting.fixed else "when-offered"
            names = listed(list(map(name, meeting.people_at(time))))
            lines.append(say(key, time=_written(audience, time), names=names or "–"))
        if meeting.fixed is None:
            lines.append(say("when-tick" if times else "when-none", anyone=int(bool(self.sides))))
        elif not self.sides or self.is_binding(step):
            lines.append(say("when-binding" if self.sides else "when-who-comes"))
        unnamed = [each for each in calls if not any(meeting.suits(time, each) for time in times)]
        if unnamed and not audience.private:
            lines.append(listed(list(map(name, unnamed))))
        return Message(
            to,
            "\n".join(lines),
            choices=(*self._rows(audience, to, times), *self.buttons),
            role=Role.FINAL if meeting.fixed is not None and self.sides else Role.BOARD,
            table=f"{self.key}-{self.number}",
            calls=calls,
            language=chat.language,
        )

    def _rows(self, audience: Audience, to: Address, times: list[int]) -> Iterator[tuple[Choice, ...]]:
        meeting, say = self.meeting, audience.say

        def tick(time: int, suits: bool | None, label: str) -> Choice:
            return When(self.number, time, suits).button(label, self.key)

        for time in times:
            if time != meeting.fixed:
                is_ticked = meeting.suits(time, to) if isinstance(to, Person) else None
                label = f"{'☑️' if is_ticked else '⬜'} {_written(audience, time)}"
                yield (tick(time, None if is_ticked is None else not is_ticked, label),)
            elif not self.sides:
                yield tick(time, True, say("button-coming-1")), tick(time, False, say("button-coming-0"))
        last = [When(self.number, day=0).button(say("button-offer-time"), self.key)]
        if meeting.fixed:
            last.append(CalendarFile(self.number).button(say("button-calendar"), self.key))
        elif self.sides and BY_TURNS not in times:
            last.append(tick(BY_TURNS, True, say("button-by-turns")))
        yield tuple(last)


def _written(audience: Audience, time: float) -> str:
    if time == BY_TURNS:
        return audience.say("when-by-turns")
    return audience.chat.calendar.write(time, audience.catalogue)
