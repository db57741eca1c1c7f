"""A believable cell for a field, chosen from its kind and its name."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import cache

from faker import Faker

from sqlsketch.database.schema import Field
from sqlsketch.words import name_words

Cell = str | int | float | None
Maker = Callable[[Faker], Cell]


def _one_of(options: str) -> Maker:
    return lambda fake: fake.random.choice(options.split("|"))


def _whole(low: int, high: int) -> Maker:
    return lambda fake: fake.random.randint(low, high)


def _decimal(low: float, high: float) -> Maker:
    return lambda fake: round(fake.random.uniform(low, high), 2)


def _pattern(text: str) -> Maker:
    """`?` is a capital letter, `#` a digit and `%` a digit other than zero."""
    return lambda fake: fake.bothify(text).upper()


def _moment(first_year: int, last_year: int) -> Maker:
    start, days = datetime(first_year, 1, 1), 365 * (last_year - first_year + 1)
    return lambda fake: str(start + timedelta(minutes=fake.random.randrange(days * 24 * 60)))


_PEOPLE = (
    r"(customer|client|employee|staff|agent|author|actor|director|writer|producer|artist|player"
    r"|student|teacher|instructor|patient|doctor|physician|nurse|user|member|visitor|guest|people"
    r"|person|passenger|parent|child|children|relative|victim|lawyer|judge|officer|citizen|owner"
    r"|athlete|participant|expert|manager|technician|shopper|resident|driver|host|contact)s?"
)
_FIRMS = (
    r"(company|companies|agency|agencies|supplier|vendor|manufacturer|publisher|organi[sz]ation"
    r"|bank|airline|provider|institution|business|businesses|broker)s?"
)
_SITES = r"(store|hotel|branche|airport|lake|river|mountain|club|museum|hospital|school|team)s"

# Each pattern must end the words "<table> <column>". The first that does gives the cell.
_NUMBERS: tuple[tuple[str, Maker], ...] = (
    ("year", _whole(1985, 2024)),
    ("month", _whole(1, 12)),
    ("age", _whole(18, 80)),
    ("latitude", _decimal(-60, 70)),
    ("longitude", _decimal(-170, 170)),
    ("rating|stars|level|gpa|par|beds|bedrooms|bathrooms", _whole(1, 5)),
    ("salary|budget|revenue|balance|limit", _whole(8_000, 150_000)),
    ("price|cost|fees?|fare|charge|amount|deposit|paid|value|totals?", _decimal(5, 2_000)),
    ("rate|discount|commission|margin|percent|percentage|density", _decimal(1, 60)),
    ("population", _whole(20_000, 9_000_000)),
    ("area|mileage|views|reputation", _whole(50, 90_000)),
    ("id|number|altitude|elevation|length|distance|miles", _whole(100, 5_000)),
    (
        r"nights|duration|hours?|sequence|rank|goals?|credits?|stops|version|days to \w+",
        _whole(1, 20),
    ),
    (r"\w+", _whole(1, 200)),
)
_TEXTS: tuple[tuple[str, Maker], ...] = (
    ("first name|middle name|nickname", lambda fake: fake.first_name()),
    ("last name|surname", lambda fake: fake.last_name()),
    ("login|username|user name|login name", lambda fake: fake.user_name()),
    ("email|email address", lambda fake: fake.safe_email()),
    ("(phone|fax|mobile)( number)?", _pattern("%##-555-01##")),
    ("zip|zipcode|(zip|post|postal) code", _pattern("%####")),
    ("area code|cvv", _pattern("%##")),
    ("isbn", _pattern("978-#-####-####-#")),
    ("password|hash|guid", lambda fake: fake.hexify("^" * 12)),
    ("code|reference|license|doi|issn", _pattern("??%##")),
    ("url|homepage|website|web page|link", lambda fake: f"https://example.com/{fake.word()}"),
    ("photo|picture|filename|file name|path", lambda fake: f"{fake.word()}.jpg"),
    ("address|street|street name", lambda fake: fake.street_address()),
    ("(country|countries|nationality|origin)( name)?", lambda fake: fake.country()),
    ("(states?|province)( name)?", lambda fake: fake.state()),
    ("(city|cities|location|capital|venue|county|district|point)( name)?", lambda f: f.city()),
    ("gender|sex", _one_of("Female|Male")),
    ("marital status", _one_of("Single|Married|Divorced")),
    ("status", _one_of("Active|Pending|Completed|Cancelled")),
    ("type|class|category|group", _one_of("Standard|Premium|Basic|Special")),
    ("result|outcome", _one_of("Passed|Failed|Undecided")),
    ("method", _one_of("Cash|Card|Cheque|Transfer")),
    ("condition", _one_of("New|Good|Worn|Damaged")),
    ("frequency", _one_of("Daily|Weekly|Monthly|Yearly")),
    ("region|direction", _one_of("North|South|East|West")),
    ("continent", _one_of("Africa|America|Asia|Europe|Oceania")),
    ("season", _one_of("Spring|Summer|Autumn|Winter")),
    ("grade", _one_of("A|B|C|D")),
    ("currency", _one_of("USD|EUR|GBP|JPY")),
    ("qualifications|degree", _one_of("Diploma|Bachelor|Master|Doctorate")),
    ("departments?( name)?", _one_of("Sales|Finance|Research|Support|Legal|Marketing|Logistics")),
    ("languages?( name)?", _one_of("English|French|Spanish|Arabic|German|Hindi|Japanese")),
    ("day|day name|day of week", lambda fake: fake.day_of_week()),
    ("colou?r", lambda fake: fake.safe_color_name()),
    ("time", lambda fake: f"{fake.random.randint(6, 22):02}:{fake.random.randrange(0, 60, 5):02}"),
    ("roles?( name)?|job|job title|position|profession|speciality", lambda fake: fake.job()),
    (f"{_PEOPLE}( full)?( name)?", lambda fake: fake.name()),
    (f"{_FIRMS}( name)?", lambda fake: fake.company()),
    (f"{_SITES} name", lambda fake: fake.city()),
    ("title|subtitle|subject", lambda fake: fake.catch_phrase()),
    (
        "description|details?|text|body|content|comments?|notes?|remarks|summary|abstract|overview",
        lambda fake: fake.bs().capitalize(),
    ),
    ("name|label", lambda fake: f"{fake.word('adjective')} {fake.word('noun')}".title()),
    (r"\w+", lambda fake: fake.word("noun")),
)
_DATES: tuple[tuple[str, Maker], ...] = (
    ("birth|birth date|birthday", _moment(1950, 2004)),
    (r"\w+", _moment(2015, 2024)),
)
_MAKERS = {"number": _NUMBERS, "text": _TEXTS, "date": _DATES, "flag": ((r"\w+", _whole(0, 1)),)}


class Inventor:
    """Invents cells, the same ones for the same seed."""

    def __init__(self, seed: str) -> None:
        self._fake = Faker("en_US", use_weighting=False)  # weighting is far slower
        self._fake.seed_instance(seed)
        self.random = self._fake.random

    def cell(self, field: Field) -> Cell:
        cell = _maker(field)(self._fake)
        return str(cell)[:10] if field.kind == "date" and field.storage == "plain" else cell


@cache
def _maker(field: Field) -> Maker:
    words = f"{name_words(field.table)} {field.label}"
    return next(make for end, make in _MAKERS[field.kind] if re.search(rf"\b({end})$", words))
