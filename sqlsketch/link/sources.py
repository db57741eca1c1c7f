"""When words of a question count as the source of a stored value."""

import re
from functools import lru_cache

from sqlsketch.database.kinds import FLAG_SPELLINGS
from sqlsketch.english import plural
from sqlsketch.link.numbers import BARE_NUMBER, read_number, read_ordinal
from sqlsketch.words import fold, stems

_FLAGS = {word: bool(at) for pair in FLAG_SPELLINGS for at, word in enumerate(pair)}
_ADJECTIVE_ENDINGS = ("n", "an", "ian", "ese", "ish", "i")
_SEXES = dict.fromkeys(stems("woman girl lady"), "female") | dict.fromkeys(("man", "boy"), "male")

# Words that tables commonly store as their first letter.
_SPELT_OUT = ("male", "female", "left", "right", "north", "south", "east", "west", "yes", "true")

_PLACE = re.compile(r"countr|nation|continent|region|state|origin|language|citizen|cuisine")
_PERSON = re.compile(r"(first|last|given|family|sur|fore|\b[fl]) ?name|^(given|family)$")

SAME, INFLECTED, DERIVED = 3, 2, 1


@lru_cache(maxsize=100_000)
def says(words: str, stored: str | int | float) -> int:
    """How plainly the words say the value; 0 if they do not. A misspelling does not.

    >>> says("six", 6), says("puffins", "Puffin"), says("women", "F"), says("Marek", "Maren")
    (3, 2, 1, 0)
    """
    said, meant = fold(words), fold(str(stored))
    number = read_number(said)
    if said == meant or (number is not None and number == read_number(meant)):
        return SAME
    if meant.isdecimal() and meant == str(read_ordinal(said)):
        return DERIVED
    key = stems(said)
    if key and key == stems(meant):
        return INFLECTED
    if not said.isalpha() or len(said) < 3 or not key:
        return 0
    said = _SEXES.get(key[0], said)
    if meant == said or (meant == said[0] and said.removesuffix("s") in _SPELT_OUT):
        return DERIVED
    roots = {meant, meant.rstrip("aeoy")} if len(meant) > 3 else set()  # Asian, Italian, Chinese
    return DERIVED * any(said == root + end for root in roots for end in _ADJECTIVE_ENDINGS)


def surely_says(words: str, stored: str, label: str) -> bool:
    """Whether the stored text may stand in for the words, in a column with that label.

    >>> surely_says("Italian", "Italy", "country"), surely_says("Julian", "Julia", "name")
    (True, False)
    """
    said, meant = (" ".join(re.findall(r"[^\W_]+|[+#]", fold(text))) for text in (words, stored))
    if BARE_NUMBER.fullmatch(words) and (number := read_number(words)) is not None:
        return bool(BARE_NUMBER.fullmatch(stored.strip())) and number == read_number(stored.strip())
    if said == meant or _PERSON.search(label):
        return said == meant
    if says(words, stored) == DERIVED:  # an ordinal, an initial, a sex, or an adjective's place
        is_plain = meant.isdecimal() or len(meant) == 1 or meant in _SEXES.values()
        return is_plain or bool(_PLACE.search(label))
    return plural(meant) == said or plural(said) == meant


def flag_of(stored: str | int | float) -> bool | None:
    return _FLAGS.get(str(stored).lower())
