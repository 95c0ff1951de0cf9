"""Asks a chat for its time zone, when that first matters."""

from functools import cache
from zoneinfo import available_timezones

from babel.dates import get_timezone_location

from brloh.chatbots.contract.outputs import Rows
from brloh.chatbots.table.core.commands import Command, read_data
from brloh.chatbots.table.people.audience import in_rows
from brloh.chatbots.table.people.model import profile_of
from brloh.chatbots.table.people.request import Request
from brloh.chatbots.text.catalogue import LANGUAGES
from brloh.engine.words import fold

OFFERED = ("Europe/Prague", "Europe/London", "America/New_York", "America/Los_Angeles")


class SetZone(Command, name="zone"):
    anonymous, admin_matters = True, True
    zone: str = ""  # Empty asks.


def find_zone(text: str) -> str | None:
    """By its name, or by its city's in any language."""
    return _by_name().get(fold(text).replace("_", " "))


def question(request: Request) -> tuple[str, Rows]:
    choices = [SetZone(zone).button(_city(zone, request.chat.language)) for zone in OFFERED]
    return request.say("zone-ask"), request.audience.choices(*in_rows(choices, 2))


def ask_if_unknown(request: Request, then: Command | None = None, key: str = "") -> bool:
    """Whether it had to ask. `then` is carried out once the sender has answered, at the target `key`."""
    if request.chat.calendar.zone:
        return False
    request.save()
    profile_of(request.step, request.person).waiting = then.data(key) if then else ""
    request.post(*question(request))
    return True


def take_waiting(request: Request) -> tuple[str, Command] | None:
    profile = profile_of(request.step, request.person)
    if not request.chat.calendar.zone:
        return None
    waiting, profile.waiting = profile.waiting, ""
    return read_data(waiting)


def _city(zone: str, language: str) -> str:
    return get_timezone_location(zone, language, return_city=True)


@cache
def _by_name() -> dict[str, str]:
    zones = sorted(available_timezones())
    cities = {_city(zone, language): zone for zone in zones if zone.count("/") for language in LANGUAGES}
    return {
        fold(name).replace("_", " "): zone for name, zone in (cities | {zone: zone for zone in zones}).items()
    }
