"""What people are called in a list."""

from collections import Counter
from collections.abc import Iterable

from brloh.chatbots.contract.addresses import Person
from brloh.chatbots.table.core.step import Step
from brloh.chatbots.table.people.audience import Audience
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.text.names import distinct_name, safe_text, typed_name


def distinct_names(step: Step, audience: Audience, people: Iterable[Person]) -> dict[str, str]:
    """By each person's key. People who share a name get their handle too, or else a number."""
    profiles = {each.key: profile_of(step, each) for each in people}
    shared = Counter(typed_name(profile.name) for profile in profiles.values())
    names: dict[str, str] = {}
    for player, profile in profiles.items():
        name, has_namesake = profile.shown_name(audience.catalogue), shared[typed_name(profile.name)] > 1
        handle = f" ({safe_text(profile.handle)})" if profile.handle else ""
        names[player] = distinct_name(name + handle, names.values()) if has_namesake else name
    return names
