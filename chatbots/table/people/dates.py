"""Reads a day and an hour as people type them."""

import re
from datetime import date, datetime, time, timedelta

from babel.dates import get_day_names

from brloh.chatbots.table.people.calendar import Calendar
from brloh.chatbots.text.catalogue import LANGUAGES, spellings
from brloh.engine.words import fold

LAST_EVENING_HOUR = 8  # Cards are played in the evening, so "at 8" is 20:00. "8:00" is not.
_CLOCK = r"(?<![\d:./-])(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))?(?![\d:.])"


def read_time(calendar: Calendar, text: str, now: float) -> float | None:
    """The next such time. None for words that name no time of day."""
    text = re.sub(rf"({_CLOCK}) ?[-–] ?\d\d?(:\d\d)?$", r"\1", fold(text))  # A span counts from its start.
    text = re.sub(r"(\d)([a-z]+)\b(?<!st)(?<!nd)(?<!rd)(?<!th)", r"\1 \2", text)
    before, after = _any_of("at"), _any_of("o-clock", "morning", "evening")
    places = (rf"(?=\d+:){_CLOCK}", rf"\b{before} {_CLOCK}", rf"{_CLOCK} (?={after}\b)", rf"{_CLOCK}$")
    if (clock := next(filter(None, (re.search(each, text) for each in places)), None)) is None:
        return None
    words = f"{text[: clock.start()]} {text[clock.end() :]}".split()
    hour, minute = int(clock["hour"]), int(clock["minute"] or 0)
    if spellings("morning") & {*words}:
        hour %= 12
    elif hour < 12 and (
        spellings("evening") & {*words} or (hour <= LAST_EVENING_HOUR and not clock["minute"])
    ):
        hour += 12
    if hour > 23 or minute > 59:
        return None
    times = (calendar.at(day, hour, minute) for day in _days(words, calendar.day(now)))
    return min(times, key=lambda each: (each <= now, abs(each - now)), default=None)


def _days(words: list[str], today: date) -> list[date]:
    """Those that the words may mean. The library takes today's weekday or date for the next such day."""
    import dateparser  # It takes a third of a second to load, and most hosts never need it.

    if spellings("this-day") & {*words}:
        return [today]
    # The library takes the Czech "st" for the end of "1st".
    weekdays = {
        fold(name): get_day_names("wide", locale="en")[number]
        for language in LANGUAGES
        for number, name in get_day_names("abbreviated", locale=language).items()
    }
    idle = {word for key in ("at", "o-clock", "morning", "evening", "following") for word in spellings(key)}
    if not (text := " ".join(weekdays.get(word, word) for word in words if word not in idle)):
        return [today, today + timedelta(1)]
    read = dateparser.parse(
        re.sub(r"(?<=\d)\. ?(?=\d)", "/", text).rstrip("."),  # It would take "10.03." for a time of day.
        languages=list(LANGUAGES),
        settings={
            "RELATIVE_BASE": datetime.combine(today, time()),
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": "YMD" if re.match(r"\d{4}", text) else "DMY",
        },
    )
    if read is None or read.tzinfo or read.time() != time():
        return []
    if re.search(r"\d", text):
        may_be_today = (read.month, read.day) == (today.month, today.day) and str(read.year) not in text
    else:
        may_be_today = read.date() == today + timedelta(7) and not spellings("following") & {*words}
    return [read.date(), *([today] if may_be_today else [])]


def _any_of(*keys: str) -> str:
    return f"(?:{'|'.join(word for key in keys for word in sorted(spellings(key)))})"
