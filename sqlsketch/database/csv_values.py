"""Numbers and dates as spreadsheets write them. Each reader gives None for what it cannot read."""

import math
import re
import unicodedata
from datetime import datetime

_MONEY = r"[$€£¥₹]|USD|EUR|GBP|CHF|kr"
UNIT = (
    rf"{_MONEY}|%|°[CF]?|[kmc]?m|[km]?g|m?[lL]|lbs?|oz|ft|mi|km/h|mph|kWh?|[kKMG]B|ms|s|min|h|pcs"
)
_UNIT = re.compile(rf"^[-(]?({_MONEY})|(?<=\d)\s?({UNIT})\)?$")
_PLAIN = re.compile(r"-?(?:0|[1-9][0-9]{0,14})")
_DECIMAL = {
    mark: re.compile(
        rf"(0|[1-9]\d{{0,14}}|[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}}){{1,4}}|(?=[{mark}]))"
        rf"(?:[{mark}](\d+))?([eE][-+]?\d{{1,3}})?",
        re.ASCII,
    )
    for mark, group in (".,", ",.")
}
_MONTHS = "january february march april may june july august september october november december"
_DATE = re.compile(
    r"(\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?([-/. ]) ?(\d\d?|[a-z]{3,9})(?:st|nd|rd|th)?[-/.,]? ?"
    r"(?<=[-/., ])(\d{4}|\d\d?)(?:,?[ t](\d\d?):(\d\d)(?::(\d\d))? ?([ap]m)?)?"
)
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[ T]\d\d:\d\d[\d:.+Z-]*)?")


def unit_of(text: str) -> str:
    """
    >>> unit_of("$4"), unit_of("12 kg"), unit_of("12")
    ('$', 'kg', '')
    """
    found = _UNIT.search(text)
    return (found[1] or found[2]) if found else ""


def read_number(mark: str, text: str) -> int | float | None:
    """The number, where `mark` is the decimal mark. Leading zeros make a code, not a number.

    >>> read_number(",", "1.234,5 €"), read_number(".", "(12)"), read_number(".", "007")
    (1234.5, -12, None)
    """
    if _PLAIN.fullmatch(text):
        return int(text)
    if not (found := _DECIMAL[mark].fullmatch(text)):
        return _read_dressed(mark, text)
    whole, fraction, exponent = found.groups("")
    if not whole.isdigit():
        whole = re.sub(r"\D", "", whole)
    if not whole and not fraction:
        return None
    number = float(f"{whole}.{fraction}{exponent}")
    if number.is_integer() and number < 2**53:
        return int(number)
    return number if math.isfinite(number) else None


def _read_dressed(mark: str, text: str) -> int | float | None:
    """A number with a sign, a unit or typographic characters."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("−", "-").replace("’", "'")
    text = text.replace(unit_of(text), "").strip()
    negative = re.fullmatch(r"- ?(.+)|\((.+)\)|(.+)-", text)
    if negative:
        text = "".join(negative.groups("")).strip()
    elif not re.fullmatch(r"\+[\d ]{8,}", text):  # a telephone number keeps its plus
        text = text.removeprefix("+")
    number = read_number(mark, text) if _DECIMAL[mark].fullmatch(text) else None
    return -number if negative and number else number


def read_date(day_first: bool, text: str) -> str | None:
    """The date in ISO form. `day_first` settles only what the text leaves open.

    >>> read_date(True, "1/2/2024 6:30 PM"), read_date(True, "Mar 5, 2024")
    ('2024-02-01 18:30', '2024-03-05')
    """
    try:
        if _ISO.fullmatch(text):
            datetime.fromisoformat(text)
            return text.replace("T", " ")
        found = _DATE.fullmatch(text.lower())
        return _iso(day_first, *found.groups("")) if found else None
    except ValueError:
        return None


def _iso(day_first: bool, first: str, separator: str, second: str, third: str, *clock: str) -> str:
    named = first.isalpha() or second.isalpha()
    if len(first) == 4 and first.isdigit():
        year, month, day = first, second, third
    elif second.isalpha() or (not named and (day_first or separator == ".")):
        day, month, year = first, second, third
    else:
        month, day, year = first, second, third
    if not named and (separator == " " or (len(year) < 4 and separator != "/")):
        raise ValueError  # 1.2.10 is a version, and 10-12-14 a code
    if month.isalpha():
        month = str([name.startswith(month) for name in _MONTHS.split()].index(True) + 1)
    full_year = int(year) if len(year) == 4 else datetime.strptime(year, "%y").year
    hour, minute, seconds, half = clock
    hours = int(hour or 0) % 12 + 12 * (half == "pm") if half else int(hour or 0)
    moment = datetime(full_year, int(month), int(day), hours, int(minute or 0), int(seconds or 0))
    return moment.isoformat(" ")[: 19 if seconds else 16 if minute else 10]
