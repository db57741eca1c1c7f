"""Stretches of time as people write them: a day, a month, a quarter, a year, "last week"."""

import re
from datetime import date, datetime, timedelta
from typing import NamedTuple

from dateutil import parser
from dateutil.relativedelta import relativedelta

from sqlsketch.link.numbers import read_number

_UNITS = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}
_UNIT = f"({'|'.join(_UNITS)})"
_STEPS = {"last": -1, "previous": -1, "this": 0, "current": 0, "next": 1}
_DAYS = {"yesterday": "last day", "today": "this day", "now": "this day", "tomorrow": "next day"}
_ORDINALS = "first 1st second 2nd third 3rd fourth 4th".split()  # noqa: SIM905

_CALENDAR = re.compile(rf"({'|'.join(_STEPS)}) {_UNIT}")
_ROLLING = re.compile(rf"(last|past|previous|next|coming) (?:(.+) )?{_UNIT}s?")
_AGO = re.compile(rf"(.+) {_UNIT}s? ago")
_QUARTER = re.compile(rf"q([1-4])|({'|'.join(_ORDINALS)}) quarter")
_DECADE = re.compile(r"([12]\d\d0)'?s")
_YEAR = re.compile(r"[12]\d{3}")


class Period(NamedTuple):
    start: date
    end: date  # the day after the last
    has_year: bool = True  # if not, this is that month or day in the current year

    @property
    def last(self) -> date:
        return self.end - timedelta(days=1)

    def in_year(self, year: int) -> "Period":
        shift = relativedelta(years=year - self.start.year)
        return Period(self.start + shift, self.end + shift)

    def __str__(self) -> str:
        first, last = (f"{day.day} {day:%B %Y}" for day in (self.start, self.last))
        return first if first == last else f"{first} to {last}"


def read_period(text: str, today: date, month_first: bool = False) -> Period | None:
    """The days that the whole text names, if any. A time of day is no period.

    >>> for text in ("Feb 2024", "Q4 2023", "last month", "the past 7 days", "goat"):
    ...     print(read_period(text, date(2025, 3, 10)))
    1 February 2024 to 29 February 2024
    1 October 2023 to 31 December 2023
    1 February 2025 to 28 February 2025
    4 March 2025 to 10 March 2025
    None
    """
    text = re.sub(r"^(the )?(year )?", "", " ".join(text.lower().split()))
    try:
        return _relative(_DAYS.get(text, text), today) or _absolute(text, today, month_first)
    except (ValueError, OverflowError):  # not a date, or one outside the calendar
        return None


def _relative(text: str, today: date) -> Period | None:
    if match := _CALENDAR.fullmatch(text):
        return _containing(today + _UNITS[match[2]] * _STEPS[match[1]], match[2])
    if (match := _ROLLING.fullmatch(text)) and (count := read_number(match[2] or "1")):
        length, tomorrow = _UNITS[match[3]] * count, today + _UNITS["day"]
        ahead = match[1] in ("next", "coming")
        return Period(today, today + length) if ahead else Period(tomorrow - length, tomorrow)
    if (match := _AGO.fullmatch(text)) and (count := read_number(re.sub("^an?$", "1", match[1]))):
        return _containing(today - _UNITS[match[2]] * count, "day")
    return None


def _absolute(text: str, today: date, month_first: bool) -> Period | None:
    if match := _DECADE.fullmatch(text):
        return Period(date(int(match[1]), 1, 1), date(int(match[1]) + 10, 1, 1))
    year = _YEAR.search(text)
    if match := _QUARTER.search(text):
        quarter = int(match[1]) if match[1] else _ORDINALS.index(match[2]) // 2 + 1
        day = date(int(year[0]) if year else today.year, 3 * quarter, 1)
        return _containing(day, "quarter")
    if not year and not re.search(r"jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec|\d/\d", text):
        return None
    # What the text leaves out comes from the default, so two defaults show what it gives.
    day_first = not month_first and not _YEAR.match(text)
    one, other = (
        parser.parse(text, default=default, ignoretz=True, dayfirst=day_first)
        for default in (datetime(today.year, 1, 1), datetime(today.year + 4, 3, 3, 3))
    )
    if one.hour == other.hour:
        return None
    unit = "day" if one.day == other.day else "month" if one.month == other.month else "year"
    return _containing(one.date(), unit)._replace(has_year=one.year == other.year)


def _containing(day: date, unit: str) -> Period:
    """The calendar unit that a day lies in. A week starts on Monday."""
    start = {
        "day": day,
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "quarter": date(day.year, day.month - (day.month - 1) % 3, 1),
        "year": date(day.year, 1, 1),
    }[unit]
    return Period(start, start + _UNITS[unit])
