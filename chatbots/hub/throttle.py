"""How much one person may ask of the bot in a minute."""

from dataclasses import dataclass

from brloh.chatbots.contract.addresses import Person

MINUTE = 60


@dataclass
class _Use:
    count: int = 0
    warned: bool = False


class Throttle:
    """Forgets all counts at each full minute, so that it holds only the people who are active."""

    def __init__(self, per_minute: int) -> None:
        self._limit = per_minute
        self._minute = 0
        self._uses: dict[Person, _Use] = {}

    def is_over_limit(self, person: Person, now: float) -> bool:
        if int(now // MINUTE) != self._minute:
            self._minute, self._uses = int(now // MINUTE), {}
        return 0 < self._limit <= self._uses.get(person, _Use()).count

    def count(self, person: Person) -> None:
        self._uses.setdefault(person, _Use()).count += 1

    def is_first_refusal(self, person: Person) -> bool:
        use = self._uses[person]
        first, use.warned = not use.warned, True
        return first
