"""Words of questions, names and cells, reduced so that equal things compare equal."""

import re
import unicodedata
from functools import lru_cache

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^\W\d_])(?=\d)")
_RUN = re.compile(r"[^\W_]+")
IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman"}

STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a all an and any are as at be by did do does each for from give had has have how in is
        it its list me of on or s show than that the their them there they this to was were what
        when where which who whose with""",
    )
)


def name_words(name: str) -> str:
    """A table's or column's name as a person would say it.

    >>> name_words("NetWeight_(g)")
    'net weight g'
    """
    return " ".join(_RUN.findall(_CAMEL.sub(" ", name))).lower() or name


@lru_cache(maxsize=100_000)
def stem(word: str) -> str:
    """One form for the singular and the plural of a lower-case word. Not always itself a word.

    >>> stem("cities") == stem("city"), stem("movies") == stem("movie"), stem("classes")
    (True, True, 'class')
    """
    word = IRREGULAR.get(word, word)
    if not word.isalpha() or len(word) < 3:
        return word
    if word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if len(word) > 3 and word.endswith("e"):
        word = word[:-1]
    if len(word) > 3 and word.endswith(("us", "is")):  # status and statuses
        word = word[:-1]
    return word[:-1] + "i" if len(word) > 3 and word.endswith("y") else word


def fold(text: str) -> str:
    """Text without its case, accents and padding.

    >>> fold("  São  PAULO ")
    'sao paulo'
    """
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(text.casefold().split())


@lru_cache(maxsize=20_000)
def stems(text: str) -> tuple[str, ...]:
    """The stem of each word, without punctuation: the key under which a phrase is looked up.

    >>> stems("Blue-footed Boobies")
    ('blu', 'footed', 'boobi')
    """
    return tuple(stem(word) for word in _RUN.findall(fold(text)))
