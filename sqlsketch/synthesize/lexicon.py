"""The phrase banks and word lists in `banks/`, read once."""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

Sense = Mapping[str, str]  # templates for one meaning, by their use: {"most": "heaviest", ...}


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / "banks" / f"{name}.toml").read_text("utf-8"))


def _phrases(*names: str) -> dict[str, list[str]]:
    return {key: text.strip().splitlines() for name in names for key, text in _read(name).items()}


def _by_word(senses: Iterable[Sense]) -> dict[str, Sense]:
    return {word: sense for sense in senses for word in sense["words"].split()}


def _synonyms(groups: str) -> dict[str, list[str]]:
    """Each word before a line's colon may be replaced by any other word of the line."""
    found: dict[str, list[str]] = {}
    for line in groups.strip().splitlines():
        words = line.replace(":", ",").split(", ")
        for word in line.partition(":")[0].split(", "):
            found.setdefault(word, []).extend(other for other in words if other != word)
    return found


CASUAL = _phrases("questions", "conditions", "changes", "values")
FORMAL = _phrases("formal")

_SENSES = _read("senses")
SCALES = _by_word(_SENSES["scale"])  # what a number measures
EVENTS = _by_word(_SENSES["event"])  # what a date records
TOPICS = _by_word(_SENSES["topic"])  # what a text says
RELATIONS = _by_word(_SENSES["relation"])  # what a foreign key means
ACTIVITIES = _by_word(_SENSES["activity"])  # what a row of a table records
WORDS = {name: frozenset(words.split()) for name, words in _SENSES["words"].items()}
ABBREVIATIONS: Mapping[str, str] = _SENSES["abbreviations"]
UNITS: Mapping[str, str] = _SENSES["units"]

COLUMN_SYNONYMS, TABLE_SYNONYMS = (_synonyms(groups) for groups in _read("synonyms").values())


def in_full(label: str) -> str:
    """
    >>> in_full("tbl cust addr")
    'customer address'
    """
    return (
        " ".join(filter(None, (ABBREVIATIONS.get(word, word) for word in label.split()))) or label
    )


def sense_of(words: Iterable[str], senses: Mapping[str, Sense]) -> Sense:
    """The sense of the first word that has one."""
    return next((senses[word] for word in words if word in senses), {})
