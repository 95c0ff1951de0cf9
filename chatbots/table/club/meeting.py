"""The times that people have offered for something, and the one that was fixed."""

from pydantic import BaseModel

from brloh.chatbots.contract.addresses import Person

BY_TURNS = 0  # in place of a time: play slowly, on a long clock


class Meeting(BaseModel):
    """Past times are kept, since a deadline asks who has tried to meet."""

    ticks: dict[int, dict[str, float]] = {}  # for each time, by a person's key, when they said that it suits
    fixed: int | None = None
    fixed_at: float = 0.0
    ask_at: float | None = None  # when those who have not answered are next asked
    asked_at: float = 0.0
    remind_at: float | None = None
    due: float | None = None  # when any of this next needs a tick

    def open_times(self, now: float) -> list[int]:
        return sorted(time for time in self.ticks if time > now or time == BY_TURNS)

    def suits(self, time: int | None, person: Person) -> bool:
        return time is not None and person.key in self.ticks.get(time, ())

    def people_at(self, time: int | None) -> list[Person]:
        return [Person.from_key(key) for key in self.ticks.get(time, ())] if time is not None else []

    @property
    def people(self) -> set[Person]:
        return {person for time in self.ticks for person in self.people_at(time)}

    def hand_over(self, person: Person, heir: Person) -> None:
        for ticks in self.ticks.values():
            if person.key in ticks:
                ticks.setdefault(heir.key, ticks.pop(person.key))

    def erase(self, person: Person) -> None:
        for ticks in self.ticks.values():
            ticks.pop(person.key, None)
