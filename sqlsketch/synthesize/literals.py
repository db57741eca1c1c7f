"""Constants, each with the words that say it: stored values where there are any, else made up."""

import calendar
import re
from typing import NamedTuple

from sqlsketch.english import spelt
from sqlsketch.query.tree import Value
from sqlsketch.synthesize.attributes import Attribute
from sqlsketch.synthesize.speaker import Speaker

_NUMBER = re.compile(r"-?\d{1,9}(\.\d+)?")
_SAYABLE = re.compile(r"\w[\w .,&@/+'-]{0,38}\w|\w")


class Said(NamedTuple):
    words: str
    value: Value


def small_number(speaker: Speaker, low: int = 2, high: int = 12) -> tuple[str, int]:
    number = speaker.rng.randint(low, high)
    return spelt(number) if speaker.chance(0.3, 0.08) else str(number), number


def number(speaker: Speaker, attribute: Attribute, rounded: bool = False) -> int | float:
    stored = _NUMBER.fullmatch(_stored(speaker, attribute))
    found = float(stored[0]) if stored else _made_up_number(speaker, attribute)
    if rounded and attribute.role == "measure" and speaker.chance(0.7, 0.1):
        found = float(f"{found:.2g}")
    return int(found) if found == int(found) else round(found, 2)


def say_number(speaker: Speaker, attribute: Attribute, amount: float, unit: bool = True) -> Said:
    words = str(amount)
    if attribute.role != "measure" or speaker.chance(0.45, 0.9):
        return Said(words, Value(amount))
    if isinstance(amount, int) and 0 <= amount <= 20 and speaker.chance(0.4):
        return Said(spelt(amount), Value(amount))
    if amount >= 1e6 and amount % 1e5 == 0:
        words = f"{amount / 1e6:g} million"
    elif 1000 <= amount < 1e6 and amount % 100 == 0 and speaker.chance(0.4):
        words = f"{amount / 1000:g}k"
    elif amount >= 1000 and speaker.chance(0.5):
        words = f"{amount:,}"
    if unit and amount >= 0:
        words = speaker.fill(attribute.unit or attribute.sense.get("unit", "{n}"), n=words)
    return Said(words, Value(amount))


def text(speaker: Speaker, attribute: Attribute) -> str:
    if attribute.mentions("gender") and speaker.chance(0.6):
        return speaker.say("made_up_gender")
    stored = _stored(speaker, attribute)
    stored = stored.replace(" , ", ", ")
    if _SAYABLE.fullmatch(stored):
        return stored
    if attribute.role in ("key", "reference") or attribute.mentions("key"):
        return speaker.say("made_up_code")
    if attribute.role in ("first name", "last name"):
        return speaker.say("made_up_word").title()
    if attribute.mentions("email"):
        return speaker.say("made_up_email")
    return speaker.say("made_up_text").title() if speaker.chance(0.5) else topic(speaker)


def topic(speaker: Speaker) -> str:
    return speaker.say("made_up_topic")


def say_text(speaker: Speaker, words: str, bare: bool = False) -> Said:
    """Bare text is seldom quoted: it stands where a name or an adjective would."""
    if speaker.chance(0.3, 0.03):
        words = words.lower()
    plain = "'" in words or (speaker.chance(0.93, 0.3) if bare else speaker.chance(0.65, 0.04))
    quote = "" if plain else '"' if speaker.chance(0.4, 0) else "'"
    return Said(quote + words + quote, Value(words))


def constant(speaker: Speaker, attribute: Attribute, bare: bool = False) -> Said:
    """A value that the attribute might equal."""
    if attribute.role == "date":
        return day(speaker)
    numeric_code = attribute.role in ("key", "reference") and not _stored(speaker, attribute)
    if attribute.field.kind == "number" or (numeric_code and speaker.chance(0.5)):
        return say_number(speaker, attribute, number(speaker, attribute), unit=not bare)
    return say_text(speaker, text(speaker, attribute), bare)


def fragment(speaker: Speaker, attribute: Attribute, shape: str = "%{}%") -> Said:
    """The part of a value that a LIKE pattern of this shape looks for."""
    if attribute.role == "key":
        return constant(speaker, attribute)
    words = text(speaker, attribute).replace(",", " ").split()
    word = {"{}%": words[0][: speaker.pick((1, 1, 3, 20))], "%{}": words[-1][-4:]}.get(shape)
    return say_text(speaker, word or max(words, key=len))


def day(speaker: Speaker, year: int | None = None) -> Said:
    return _date(speaker, "day", year)


def period(speaker: Speaker, year: int | None = None) -> Said:
    return _date(speaker, "period", year)


def year(speaker: Speaker, attribute: Attribute) -> int:
    stored = re.search(r"\b(18|19|20)\d\d", _stored(speaker, attribute))
    return int(stored[0]) if stored else speaker.rng.randint(1975, 2027)


def _date(speaker: Speaker, bank: str, year: int | None) -> Said:
    month = speaker.rng.randint(1, 12)
    words = speaker.say(
        bank,
        year=year or speaker.rng.randint(1990, 2027),
        month=month,
        name=calendar.month_name[month],
        day=speaker.rng.randint(1, 28),
    )
    return Said(words, Value(words))


def _stored(speaker: Speaker, attribute: Attribute) -> str:
    stored = speaker.values((attribute.field.table, attribute.field.name))
    return " ".join(str(speaker.pick(stored)).split()) if stored else ""


def _made_up_number(speaker: Speaker, attribute: Attribute) -> float:
    if attribute.role == "year":
        return year(speaker, attribute)
    if attribute.role != "measure":
        return speaker.rng.randint(1, speaker.pick((50, 1200, 1200, 1200, 900_000)))
    amount = speaker.rng.randint(0, speaker.pick((10, 100, 100, 600, 600, 9000, 900_000)))
    return amount * speaker.pick((1,) * 30 + (0.5, 0.1, -1))
