"""A chat's time zone and night, and dates as its people write them."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_skeleton, format_time
from pydantic import BaseModel

from brloh.chatbots.text.catalogue import Catalogue


class Calendar(BaseModel, frozen=True):
    """Times are seconds since 1970. Until a chat has a zone, it goes by UTC and has no night."""

    zone: str = ""
    night: tuple[int, int] = (22, 8)  # the hours at which it begins and ends; equal ones are no night

    def local(self, when: float) -> datetime:
        return datetime.fromtimestamp(when, ZoneInfo(self.zone or "UTC"))

    def day(self, when: float) -> date:
        return self.local(when).date()

    def at(self, day: date, hour: int, minute: int = 0) -> float:
        return datetime.combine(day, time(hour, minute), ZoneInfo(self.zone or "UTC")).timestamp()

    def days_later(self, when: float, days: int) -> float:
        """The same time on the wall clock, also across a change to summer time."""
        return (self.local(when) + timedelta(days)).timestamp()

    def next_at(self, when: float, hour: int) -> float:
        """The first time after `when` that the wall clock shows this hour."""
        today = self.at(self.day(when), hour)
        return today if today > when else self.at(self.day(when) + timedelta(1), hour)

    @property
    def has_night(self) -> bool:
        return bool(self.zone) and self.night[0] != self.night[1]

    def is_night(self, when: float) -> bool:
        begins, ends = self.night
        return self.has_night and (self.local(when).hour - begins) % 24 < (ends - begins) % 24

    def daytime(self, when: float) -> float:
        """That time or, if it is at night, the morning after."""
        return self.next_at(when, self.night[1]) if self.is_night(when) else when

    def after_daytime(self, start: float, seconds: float) -> float:
        """When so many seconds will have passed, without counting the nights."""
        while self.has_night:
            start = self.daytime(start)
            if start + seconds < (nightfall := self.next_at(start, self.night[0])):
                break
            start, seconds = nightfall, seconds - (nightfall - start)
        return start + seconds

    def write(self, when: float, say: Catalogue) -> str:
        """With the weekday and the date, and never as "tomorrow": a message stays in its chat."""
        local, locale = self.local(when), say("date-locale")
        hour = format_time(local, "H:mm", local.tzinfo, locale)
        return f"{write_day(local.date(), say)} {hour}{'' if self.zone else ' UTC'}"


def write_day(day: date, say: Catalogue) -> str:
    locale = say("date-locale")
    return f"{format_date(day, 'EEE', locale)} {format_skeleton('MMMd', day, locale=locale)}"
