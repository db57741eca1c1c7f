"""Numbers as people write them."""

import re
from decimal import Decimal
from functools import lru_cache

from text_to_num import alpha2digit, text2num

_SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "bn": 10**9}
_SCALES |= {"mn": 10**6, "billion": 10**9, "hundred": 100}
_COUNTS = {"once": 1, "single": 1, "twice": 2, "thrice": 3, "dozen": 12, "half": 0.5}
_DIGITS = re.compile(
    r"[$€£]?\s?(-?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.\d))(?:\.\d+)?)\s?"
    rf"(?:({'|'.join(_SCALES)})|%|percent|st|nd|rd|th|(?<=\d)[a-z]{{1,3}})?"
)
# Digits alone, or words alone. Among text, "40kg", "0420" and "single" are names, not numbers.
BARE_NUMBER = re.compile(rf"(?i)-?(0|[1-9]\d{{0,14}})(\.\d+)?|(?!({'|'.join(_COUNTS)})$)[^\d]+")
_PERCENT = re.compile(r"\s?(%|percent)$", re.IGNORECASE)


@lru_cache(maxsize=50_000)
def read_number(text: str) -> int | float | None:
    """The number that the whole text spells, if any. A percentage keeps its face value.

    >>> [read_number(text) for text in ("1,200", "1.5k", "twenty-six", "15%", "40kg", "goat")]
    [1200, 1500, 26, 15, 40, None]
    """
    text = text.lower()
    if match := _DIGITS.fullmatch(text):
        number = Decimal(match[1].replace(",", "")) * _SCALES.get(match[2], 1)
        return int(number) if number == number.to_integral() else float(number)
    if text in _COUNTS:
        return _COUNTS[text]
    if text in ("o", "oh"):  # text2num's other names for zero
        return None
    try:
        return text2num(_PERCENT.sub("", text), "en")
    except ValueError:
        return None


@lru_cache(maxsize=50_000)
def read_ordinal(text: str) -> int | None:
    """Kept apart from numbers, since "first" is far more often part of a name than a value.

    >>> read_ordinal("Fifth"), read_ordinal("twenty-first"), read_ordinal("five")
    (5, 21, None)
    """
    found = re.fullmatch(r"(\d{1,9})(st|nd|rd|th)", alpha2digit(text.lower(), "en", threshold=0))
    return int(found[1]) if found else None


def is_number_word(word: str) -> bool:
    return read_number(word) is not None


def is_percentage(text: str) -> bool:
    return bool(_PERCENT.search(text))
