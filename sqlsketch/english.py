"""A little English grammar: plurals, articles, lists and agreement."""

import re
from collections.abc import Sequence

from sqlsketch.words import IRREGULAR

_PLURALS = {one: many for many, one in IRREGULAR.items()}
_UNCHANGED = ("staff", "series", "species", "information", "data", "equipment", "news")
_THIRD_PERSON = {"have": "has", "are": "is", "were": "was", "do": "does", "don't": "doesn't"}
_VERBS = {
    "containing": "contain", "including": "include", "mentioning": "mention", "matching": "match",
    "starting": "start", "beginning": "begin", "ending": "end", "exceeding": "exceed",
}  # fmt: skip
_PARTICIPLE = re.compile(rf" (?:is|was) (not )?({'|'.join(_VERBS)}) ")
_SMALL = re.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen""",
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def singular(noun: str) -> str:
    """
    >>> [singular(noun) for noun in ("cities", "movies", "branches", "status", "people")]
    ['city', 'movie', 'branch', 'status', 'person']
    """
    if noun in IRREGULAR or noun.endswith((*_UNCHANGED, "ss", "us", "is")) or len(noun) < 3:
        return IRREGULAR.get(noun, noun)
    if noun.endswith("ies") and not noun.endswith(("movies", "cookies", "calories")):
        return noun[:-3] + "y"
    if noun.endswith(("sses", "ches", "shes", "xes", "tuses", "puses", "buses")):
        return noun[:-2]
    return noun.removesuffix("s")


def plural(noun: str) -> str:
    """
    >>> [plural(noun) for noun in ("city", "day", "class", "views", "date of birth")]
    ['cities', 'days', 'classes', 'views', 'dates of birth']
    """
    head, of, tail = noun.partition(" of ")
    if of:
        return plural(head) + of + tail
    if noun in _PLURALS or noun.endswith((*_UNCHANGED, "ed")) or singular(noun) != noun:
        return _PLURALS.get(noun, noun)
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def indefinite(noun: str) -> str:
    vowel = noun.startswith(tuple("aeiou")) and not noun.startswith(("us", "uni"))
    return f"an {noun}" if vowel else f"a {noun}"


def possessive(noun: str) -> str:
    return noun + ("'" if noun.endswith("s") else "'s")


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    *rest, last = items or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def third_person(predicate: str) -> str:
    """
    >>> third_person("have a lab"), third_person("cost 5")
    ('has a lab', 'costs 5')
    """
    verb, space, rest = predicate.partition(" ")
    if verb.endswith("ed") and verb != "exceed":
        return predicate
    if verb.endswith("n't") and verb != "don't":
        return f"{third_person(verb[:-3])}n't {rest}"
    return (_THIRD_PERSON.get(verb) or plural(verb)) + space + rest


def finite(clause: str) -> str:
    """
    >>> finite("whose name is starting with A"), finite("whose age is of at least 5")
    ('whose name starts with A', 'whose age is at least 5')
    """
    return _PARTICIPLE.sub(_finite_verb, clause).replace(" is of ", " is ", 1)


def _finite_verb(found: re.Match[str]) -> str:
    verb = _VERBS[found[2]]
    return f" does not {verb} " if found[1] else f" {plural(verb)} "


def spelt(number: int) -> str:
    """A number below a hundred in words.

    >>> spelt(26), spelt(40)
    ('twenty-six', 'forty')
    """
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")
