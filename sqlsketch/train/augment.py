"""Noise that makes training questions and schemas look more like those that people bring."""

import re
from dataclasses import replace
from random import Random

from sqlsketch.database.schema import Convention, Schema
from sqlsketch.link.linker import Linking
from sqlsketch.query.tree import Query, Value
from sqlsketch.words import name_words

_SHORT_FORMS = {
    "number": "no", "quantity": "qty", "amount": "amt", "department": "dept",
    "address": "addr", "date": "dt", "average": "avg", "percentage": "pct", "count": "cnt",
    "manager": "mgr", "year": "yr", "account": "acct", "minutes": "mins", "total": "tot",
    "description": "descr",
}  # fmt: skip
_OPENING = re.compile(
    r"^(what (is|are|was|were)|(please )?(show|give|tell)( me)?|find|list|return)( all)? ", re.I
)
_QUOTES = re.compile(r"""(?<!\w)['"](.+?)['"](?!\w)""")


def as_typed(question: str, query: Query | None, rng: Random) -> str:
    """Sometimes lower case, unquoted, clipped or mistyped. Values are never mistyped."""
    if rng.random() < 0.25:
        question = question.lower()
    if rng.random() < 0.3:
        question = question.rstrip(" ?.") or question
    if rng.random() < 0.2:
        question = _QUOTES.sub(r"\1", question)
    if rng.random() < 0.1:
        question = _OPENING.sub("", question)
        question = re.sub(r"\b(the|an?) (?=[a-z])", "", question)
    if rng.random() < 0.07:
        tests = (test for scope in (query.scopes() if query else ()) for test in scope.conditions)
        values = " ".join(str(x.value) for t in tests for x in t.operands if isinstance(x, Value))
        words = [
            w for w in re.finditer(r"\b[a-z]{5,}\b", question) if w[0][:4] not in values.lower()
        ]
        if words:
            word = rng.choice(words)
            question = question[: word.start()] + _mistyped(word[0], rng) + question[word.end() :]
    return question


def with_links_dropped(linking: Linking, rng: Random) -> Linking:
    """Forgets some words' links, so that the model does not lean on exact matches."""
    rate = rng.choice((0, 0, 0.1, 0.3))
    lost = {index for index in range(len(linking.question.words)) if rng.random() < rate}
    return replace(linking, links=[x for x in linking.links if lost.isdisjoint(range(*x.span))])


def renamed(schema: Schema, convention: Convention, variant: int) -> Schema:
    """Variant 0 keeps the labels, 1 takes them from the raw names, and later ones mangle them."""
    rng = Random(variant)

    def label(name: str, old: str, owner: str = "") -> str:
        if variant < 2:
            return name_words(name) if variant else old
        words, roll = old.split(), rng.random()
        if roll < 0.25:
            return " ".join(_SHORT_FORMS.get(w, w[:4] if len(w) > 7 else w) for w in words)
        if roll < 0.35:
            return "".join(words)
        if roll < 0.55 and owner:
            owner = owner.removesuffix("s") + " "
            return old.removeprefix(owner) if old.startswith(owner) else owner + old
        return old

    tables = tuple(
        replace(
            table,
            label=label(table.name, table.label),
            fields=tuple(
                replace(f, label=label(f.name, f.label, table.label)) for f in table.fields
            ),
        )
        for table in schema.tables
    )
    return replace(schema, tables=tables, convention=convention)


def _mistyped(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1)
    head, letter, following, tail = word[:at], word[at], word[at + 1], word[at + 2 :]
    slips = (following, following + letter, letter * 2 + following, rng.choice("aeiou") + following)
    return head + rng.choice(slips) + tail
