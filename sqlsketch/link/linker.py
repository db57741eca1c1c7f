"""Schema linking, as in section 2.2 of IRNet: n-grams matched against names, and against cells."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Literal, NamedTuple

from rapidfuzz import fuzz, process

from sqlsketch.database.cells import LONGEST_PHRASE, Cells
from sqlsketch.database.schema import Schema, per_schema
from sqlsketch.link.question import Question, Span
from sqlsketch.words import STOP_WORDS, name_words, stem, stems

LONGEST_NAME = 6  # words in an n-gram

Item = tuple[str, str]  # a table and a column; "*" stands for the table itself


class Match(IntEnum):
    """How words match an item, from the weakest evidence to the strongest."""

    NONE = 0
    IN_CELL = 1  # a word of a longer cell
    NEAR = 2  # a word of the name, mistyped
    PARTIAL = 3
    CELL = 4
    EXACT = 5


class Link(NamedTuple):
    span: Span
    item: Item
    match: Match


@dataclass(frozen=True)
class Mention:
    """A typed span of the question. Mentions do not overlap."""

    span: Span
    kind: Literal["column", "table", "value"]
    exact: bool


@dataclass(frozen=True)
class Linking:
    question: Question
    links: list[Link]  # every match, overlapping or not
    saw_cells: bool

    @cached_property
    def mentions(self) -> list[Mention]:
        """Quoted text first, then longer n-grams before shorter, and a column before a table."""
        by_span: dict[Span, list[Link]] = defaultdict(list)
        for link in self.links:
            if link.match >= Match.PARTIAL:
                by_span[link.span].append(link)
        found = [Mention(span, "value", True) for span in self.question.quoted]
        taken = {index for mention in found for index in range(*mention.span)}
        for span in sorted(by_span, key=lambda span: span[0] - span[1]):
            if by_span[span] and taken.isdisjoint(range(*span)):
                taken.update(range(*span))
                found.append(_mention(span, by_span[span]))
        return sorted(found, key=lambda mention: mention.span)


def link(question: Question, schema: Schema, cells: Cells | None, names: bool = True) -> Linking:
    """`cells=None` and `names=False` each switch one kind of link off."""
    links = list(_name_links(question, schema)) if names else []
    if cells is not None:
        links += _cell_links(question, cells)
    return Linking(question, links, cells is not None)


def _mention(span: Span, links: list[Link]) -> Mention:
    match, is_column = max((link.match, link.item[1] != "*") for link in links)
    if match == Match.CELL:
        return Mention(span, "value", True)
    return Mention(span, "column" if is_column else "table", match == Match.EXACT)


def _ngrams(question: Question, longest: int) -> Iterator[tuple[Span, tuple[str, ...]]]:
    """Each run of words with its stems, punctuation passed over, unless all are stop words."""
    words = [(index, word) for index, word in enumerate(question.words) if word.stems]
    for at, (start, _) in enumerate(words):
        key: tuple[str, ...] = ()
        telling = False
        for last, word in words[at : at + longest]:
            key += word.stems
            telling |= word.text.lower() not in STOP_WORDS or (word.text.isupper() and last > 0)
            if telling:
                yield (start, last + 1), key


def _name_links(question: Question, schema: Schema) -> Iterator[Link]:
    phrases, vocabulary = _names(schema)
    for span, key in _ngrams(question, LONGEST_NAME):
        matches = phrases.get(key)
        if not matches and 1 < len(key) <= 3:  # "first name" for `firstname`
            matches = phrases.get((stem(question.text_of(span).lower().replace(" ", "")),))
        if matches:
            yield from (Link(span, item, match) for item, match in matches.items())
        elif len(key) == 1 and len(key[0]) >= 4:
            near = process.extract(key[0], vocabulary, scorer=fuzz.ratio, score_cutoff=78, limit=2)
            for word, _, _ in near:
                yield from (Link(span, item, Match.NEAR) for item in phrases[word,])


def _cell_links(question: Question, cells: Cells) -> Iterator[Link]:
    for span, key in _ngrams(question, LONGEST_PHRASE):
        yield from (Link(span, item, Match.CELL) for item in cells.equal(key))
        if len(key) == 1 and len(key[0]) >= 3:
            yield from (Link(span, item, Match.IN_CELL) for item in cells.containing(key[0]))


@per_schema
def _names(schema: Schema) -> tuple[dict[tuple[str, ...], dict[Item, Match]], list[str]]:
    """Every n-gram of every name with the items that it matches, and the single words."""
    phrases: dict[tuple[str, ...], dict[Item, Match]] = defaultdict(dict)
    named = [((table.name, "*"), table.name, table.label) for table in schema.tables]
    named += [((field.table, field.name), field.name, field.label) for field in schema.fields]
    for item, name, label in named:
        key = stems(label)
        for start in range(len(key)):
            for end in range(start + 1, min(start + LONGEST_NAME, len(key)) + 1):
                # "2024" is a date, even beside a table called "Orders 2024".
                if item[1] != "*" or not "".join(key[start:end]).isdigit():
                    phrases[key[start:end]][item] = Match.PARTIAL
        for whole in (key, stems(label.replace(" ", "")), stems(name_words(name))):
            phrases[whole][item] = Match.EXACT
    return dict(phrases), [key[0] for key in phrases if len(key) == 1 and len(key[0]) >= 3]
