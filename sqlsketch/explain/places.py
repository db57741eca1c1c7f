"""Where a choice shows: in the question's words, in the SQL, and among the tables."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlsketch.decode.choice import Choice, Clause
from sqlsketch.explain.tokens import Token
from sqlsketch.join.search import JoinPath
from sqlsketch.link.linker import Match
from sqlsketch.prediction import Prediction
from sqlsketch.query.tree import Column, Source, Value


class Word(NamedTuple):
    """A word of the question."""

    space: str  # before it
    text: str
    clause: Clause | None  # where the query uses it
    is_value: bool
    mention: str | None  # what the linker took it for: "column", "partial table", "value" ...


def marked_words(prediction: Prediction) -> list[Word]:
    linking = prediction.linking
    words = linking.question.words
    claims: list[list[tuple[tuple[int, float], Clause]]] = [[] for _ in words]
    values = set()
    for choice in prediction.choices:
        value, attention = choice.taken.value, prediction.attention(choice.id)
        if isinstance(value, Value) and value.span:
            inside = [i for i, w in enumerate(words) if value.span[0] <= w.start < value.span[1]]
            values.update(inside)
            claimed = [(index, max(Match) + 1) for index in inside]
        else:
            claimed = [
                (index, link.match)
                for link in linking.links
                if link.item in _items(choice) and link.match not in (Match.CELL, Match.IN_CELL)
                for index in range(*link.span)
            ]
        for index, strength in claimed:  # between equals, the choice that looked hardest has it
            claims[index].append(((strength, attention[index]), choice.clause))
    mentions = {
        index: "partial " * (not mention.exact) + mention.kind
        for mention in linking.mentions
        for index in range(*mention.span)
    }
    return [
        Word(
            " " * (index > 0 and words[index - 1].end < word.start),
            word.text,
            max(claims[index])[1] if claims[index] else None,
            index in values,
            mentions.get(index),
        )
        for index, word in enumerate(words)
    ]


def tables_of(choice: Choice) -> set[str]:
    return {table for table, _ in _items(choice)}


def sql_places(prediction: Prediction, choice: Choice, tokens: Sequence[Token]) -> set[int]:
    """The tokens that the choice decided. A choice of shape has the keywords of its clause."""
    scopes = list(dict.fromkeys(each.scope for each in prediction.choices))
    scope = scopes.index(choice.scope) + (prediction.query.counted and "counted." not in scopes)
    clauses = ("where", "having") if choice.clause == "filter" else (choice.clause,)
    inside = [
        index
        for index, token in enumerate(tokens)
        if token.scope == scope and (token.clause in clauses or choice.clause == "structure")
    ]
    if choice.role == "path":
        return set(inside)
    words = _sql_words(prediction, choice)
    found = [i for i in inside if tokens[i].word in words and tokens[i].kind != "opener"]
    twins = [
        other.id
        for other in prediction.choices
        if (other.scope, other.clause, other.role) == (choice.scope, choice.clause, choice.role)
        and other.taken.label == choice.taken.label
    ]
    if len(found) == len(twins):  # as in MIN(x), MAX(x)
        return {found[twins.index(choice.id)]}
    return set(found or (index for index in inside if tokens[index].kind == "opener"))


def _items(choice: Choice) -> set[tuple[str, str]]:
    value = choice.taken.value
    if isinstance(value, Column):
        return {(value.source.table, value.name)}
    if isinstance(value, JoinPath):
        return {(source.table, "*") for source in value.sources}
    return {(value.table, "*")} if isinstance(value, Source) else set()


def _sql_words(prediction: Prediction, choice: Choice) -> set[str]:
    value = choice.taken.value
    if isinstance(value, Column):
        return {value.name.lower()}
    if isinstance(value, Source):
        return {value.table.lower()}
    if isinstance(value, Value):
        stored = (x for each in prediction.values if each.span == value.span for x in each.stored)
        return {str(each).lower() for each in (value.value, *stored)}
    if choice.role in ("count", "size", "template", "memory", "copy"):
        return set()
    label = choice.taken.label.lower()
    return {label, *label.strip("()").split()} - {"a", "v", "z", "n", "r"} | {label}
